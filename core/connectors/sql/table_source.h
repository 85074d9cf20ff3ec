#pragma once

#include "core/connectors/call_environment.h"
#include "core/connectors/paged_source.h"
#include "core/connectors/sql/range_queries.h"
#include "core/project/strategy.h"

namespace tidemark {

/// A table or a view as a source. A page is a range of its key, read in a short read-only transaction of its own.
class TableSource final : public PagedSource {
public:
    /// The job must have an id.
    TableSource(const Job& job, Secret password, Clock& clock, std::stop_token stop, CallListener& listener,
                int pageLimit);

    Result<std::unique_ptr<Asked>> ask(const PageQuery& query) override;
    Result<Page> await(Asked& asked) override;
    Instant latestStartWithRows() const override { return m_latestStartWithRows; }
    Instant sourceTime() const override { return m_serverTime.value_or(toInstant(m_clock.now())); }
    std::optional<Seconds> clockOffset() const override { return m_clockOffset; }
    std::optional<QTimeZone> serverZone() const override { return m_serverZone; }

private:
    /// One try, which is reported.
    Result<Page> attempt(const PageQuery& query);
    Result<> connect();
    /// Learns the server's zone at the first read. Later, fails if a change of it would alter what stored times mean.
    Result<> settleZone();
    Result<Page> readInTransaction(const PageQuery& query);
    Result<> addRange(const PageQuery& query, Page& page);
    /// A row that shares its key with one outside the window would overwrite it unseen.
    Result<> checkKeysOfRange(const PageQuery& query, const Json& last);
    Result<> addRows(const QString& statement, Page& page);

    const Job& m_job;
    Secret m_password;
    Clock& m_clock;
    std::stop_token m_stop;
    CallListener& m_listener;
    int m_pageLimit;
    int m_pagesAsked = 0;
    std::unique_ptr<SqlTable> m_table;
    std::optional<RangeQueries> m_queries;
    /// The one that brought the page's rows, or else the last.
    QString m_statement;
    std::optional<QTimeZone> m_serverZone;
    std::optional<Instant> m_serverTime;
    std::optional<Seconds> m_clockOffset;
    Instant m_latestStartWithRows = earliestTime;
};

} // namespace tidemark
