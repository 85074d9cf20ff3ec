#pragma once

#include "core/connectors/api/detail.h"
#include "core/connectors/api/empty_page_check.h"
#include "core/connectors/api/source_calls.h"

#include <deque>

namespace tidemark {

/// A list API, as a Source describes it.
class ApiSource final : public PagedSource {
public:
    /// Past `pageLimit` list calls, asking fails.
    ApiSource(std::shared_ptr<Client> client, const Source& source, int pageLimit);

    void expectRows() override { m_emptyPages.expectRows(); }
    Result<std::unique_ptr<Asked>> ask(const PageQuery& query) override;
    Result<Page> await(Asked& asked) override;
    void announce(const PageQuery& query) override;
    Result<std::unique_ptr<AskedDetail>> askDetail(const Row& row) override;
    Result<DetailReply> awaitDetail(AskedDetail& asked, Row& row) override;
    Result<DetailReply> tryDetail(Row& row) override;
    int decrypt(Row& row) const override { return m_client->dialect().decrypt(row, m_source.encrypted); }
    Instant latestStart() const override { return std::min(m_latest.start, m_latest.end); }
    Instant latestStartWithRows() const override { return m_latestStartWithRows; }
    Instant sourceTime() const override { return m_client->sourceTime(); }
    std::optional<Seconds> clockOffset() const override { return m_client->clockOffset(); }

private:
    struct PageCall;
    struct DetailCall;

    Result<std::unique_ptr<Asked>> start(const PageQuery& query);
    /// Outside the limit of pages.
    Result<Page> fetchOnce(const PageQuery& query);
    Result<Page> receive(PageCall& asked);
    /// Further rows of the same system, for which anything but a list is an error.
    Result<std::vector<RawItem>> fetchItems(const Call& call);
    /// For an error inside a reply with a good status, which may be how the source refuses a token.
    Result<Page> retryOrRefuse(const PageCall& asked, const Message& sign, const QString& words, const Message& advice);
    PageQuery widestQuery() const;
    std::optional<Page> findAcceptedWindow(PageQuery query);

    std::shared_ptr<Client> m_client;
    const Source& m_source;
    SourceCalls m_calls;
    EmptyPageCheck m_emptyPages;
    LatestWindow m_latest;
    Instant m_latestStartWithRows = earliestTime;
    int m_pageLimit;
    int m_pagesAsked = 0;
    int m_pagesUnderWay = 0;
    bool m_renewalDidNotHelp = false;
    /// Last, since they use the other members until they are dropped.
    std::deque<std::unique_ptr<Asked>> m_announced;
};

} // namespace tidemark
