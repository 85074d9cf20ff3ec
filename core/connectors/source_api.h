#pragma once

#include "core/connectors/detail.h"
#include "core/connectors/empty_page_check.h"
#include "core/connectors/source_calls.h"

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

    void expectRows() { m_emptyPages.expectRows(); }

    Result<std::unique_ptr<Asked>> ask(const PageQuery& query);
    Result<Page> await(Asked& asked);
    Result<Page> fetch(const PageQuery& query);

    Result<DetailReply> addDetail(Row& row);
    /// Sets the row's clear texts, and returns how many fields could not be decrypted.
    int decrypt(Row& row) const;

    /// A window that starts later is asked for from here, so dividing it gains nothing.
    Instant latestStart() const { return std::min(m_latest.start, m_latest.end); }
    /// The latest start of a window that has had rows.
    Instant latestStartWithRows() const { return m_latestStartWithRows; }
    const Client& client() const { return m_client; }

private:
    /// Outside the limit of pages.
    Result<Page> fetchOnce(const PageQuery& query);
    Result<Page> receive(Asked& asked);
    /// For an error inside a reply with a good status, which may be how the source refuses a token.
    Result<Page> retryOrRefuse(const Asked& asked, const Message& sign, const QString& words, const Message& advice);
    PageQuery widestQuery() const;
    std::optional<Page> findAcceptedWindow(PageQuery query);

    Client& m_client;
    const Source& m_source;
    SourceCalls m_calls;
    EmptyPageCheck m_emptyPages;
    LatestWindow m_latest;
    Instant m_latestStartWithRows = earliestTime;
    int m_pageLimit;
    int m_pagesAsked = 0;
    bool m_renewalDidNotHelp = false;
};

} // namespace tidemark
