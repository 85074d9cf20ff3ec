#pragma once

#include "core/connectors/client.h"
#include "core/connectors/empty_reply.h"
#include "core/connectors/page.h"
#include "core/expression/template.h"

namespace tidemark {

/// A source's pages and details, in Tidemark's own terms.
class SourceApi {
public:
    /// A page that has been asked for. Dropping it gives up on the answer.
    class Asked {
    public:
        Asked(Client& client, PageQuery query, Call call);
        Asked(const Asked&) = delete;
        Asked& operator=(const Asked&) = delete;
        ~Asked() { m_client.abandon(m_pending); }

        const PageQuery& query() const { return m_query; }

    private:
        friend SourceApi;
        Client& m_client;
        PageQuery m_query;
        Client::Pending m_pending;
    };

    /// Past `pageLimit` list calls, asking fails.
    SourceApi(Client& client, const Source& source, int pageLimit);

    /// The source has had rows, so it is not believed to have none at all unless it says so plainly.
    void expectRows() { m_expectsRows = true; }

    Result<std::unique_ptr<Asked>> ask(const PageQuery& query);
    Result<Page> await(Asked& asked);
    Result<Page> fetch(const PageQuery& query);
    /// The call that asks for a page, without making it.
    Result<Call> listCall(const PageQuery& query) const;

    /// NotFound and WebPage are an HTTP 404, which may be a gateway's.
    enum class DetailReply { Given, Gone, NotFound, WebPage };
    /// Sets the row's detail, and its time where only the detail has one. One that is gone leaves the row as it is.
    Result<DetailReply> addDetail(Row& row);
    /// Sets the row's clear texts, and returns how many fields could not be decrypted.
    int decrypt(Row& row) const;

    /// A window that starts later is asked for from here, so dividing it gains nothing.
    Instant latestStart() const { return std::min(m_latest.start, m_latest.end); }
    const Client& client() const { return m_client; }

private:
    /// The latest start and end of a window that the source takes.
    struct Latest {
        Instant start = latestTime;
        Instant end = latestTime;
    };

    /// Outside the limit of pages.
    Result<Page> fetchOnce(const PageQuery& query);
    Result<Page> receive(Asked& asked);
    /// What shows that a page with no rows is an error. Empty where nothing does.
    Result<QString> failureIn(const ReplyStatus& status, const Page& page, const PageQuery& query);
    /// The same for a detail.
    QString failureInDetail(const Answer& answer, const Row& row) const;
    std::optional<Page> findAcceptedWindow(PageQuery query);
    Scope completed(const Scope& scope) const;
    Window boundsFor(const Window& window) const;

    Client& m_client;
    const Source& m_source;
    QTimeZone m_zone;
    QStringList m_indexedKeys;
    /// Fixed, so that DAYS_AGO_n selects the same rows on every page.
    Instant m_startedAt;
    int m_pageLimit;
    int m_pagesAsked = 0;
    Latest m_latest;
    /// Of the first reply that had rows.
    std::optional<ReplyStatus> m_usualStatus;
    bool m_saysEmptyPlainly = false;
    bool m_expectsRows = false;
    bool m_hasAskedForAll = false;
    bool m_hasRenewedToken = false;
};

} // namespace tidemark
