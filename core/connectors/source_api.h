#pragma once

#include "core/connectors/client.h"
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

    private:
        friend SourceApi;
        Client& m_client;
        PageQuery m_query;
        Client::Pending m_pending;
    };

    /// Past `pageLimit` list calls, asking fails.
    SourceApi(Client& client, const Source& source, int pageLimit);

    Result<std::unique_ptr<Asked>> ask(const PageQuery& query);
    Result<Page> await(Asked& asked);
    Result<Page> fetch(const PageQuery& query);
    /// The call that asks for a page, without making it.
    Result<Call> listCall(const PageQuery& query) const;

    /// Sets the row's detail, and its time where only the detail has one. One that is gone leaves the row as it is.
    Result<> addDetail(Row& row);
    /// Sets the row's clear texts, and returns how many fields could not be decrypted.
    int decrypt(Row& row) const;

    const Client& client() const { return m_client; }

private:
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
    bool m_saysEmptyPlainly = false;
};

} // namespace tidemark
