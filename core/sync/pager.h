#pragma once

#include "core/sync/id_check.h"
#include "core/sync/ingest.h"
#include "core/sync/read_plan.h"

#include <deque>

namespace tidemark {

/// The parts of a run that reading needs.
struct Reading {
    const Job& job;
    PagedSource& api;
    Ingest& ingest;
    Journal& journal;
    IdCheck& ids;

    /// As a walk asks for it, so that an announced page is the one that is wanted later.
    PageQuery firstPage(const std::optional<Window>& window, int pass) const
    {
        return {window, pass, job.source.paging.size};
    }
};

/// What is left of a page once its rows have been handed on.
struct PageFacts {
    qint64 rows = 0;
    /// Rows that this walk had not met before.
    qint64 fresh = 0;
    std::optional<qint64> total;
    /// The same for two pages with the same rows.
    quint64 signature = 0;
    quint64 firstKey = 0;
    /// The cursor, link or last key that leads on.
    Json next;
    /// The key before the last, where the page has two.
    Json keyBeforeNext;
    bool keysAscend = true;
    std::optional<bool> hasMore;
    Json nextPastEnd;
};

/// Fetches the pages of one walk, hands their rows to the ingest, and notes their keys in the walk.
class Pager {
public:
    Pager(const Reading& reading, const Slice& slice, Walk& walk);

    const Source& source() const { return m_reading.job.source; }
    Walk& walk() { return m_walk; }
    /// Called once, as soon as the source has counted the slice.
    std::function<void(qint64)> onCounted;
    /// Where set, a count for which it holds ends the walk at its first page.
    std::function<bool(qint64)> mustTestCount;
    /// The page that is read next if this walk ends well.
    std::optional<PageQuery> following;

    PageQuery query(qint64 startRow = 0) const;
    Result<PageFacts> read(const PageQuery& query);

    /// For several calls at once: pages are taken in the order in which they were asked for.
    bool canAskMore() const;
    Result<> ask(const PageQuery& query);
    Result<PageFacts> take();
    /// For a page that is to be read after those, so that the quota is not left unused while they are awaited.
    void announce(const PageQuery& query);

    /// After a page has failed with `error`: whether the source refuses that page for its depth, since it does so again
    /// and still gives the first.
    Result<bool> isTooDeep(const Error& error);
    /// The first row of the page that failed.
    qint64 depthOfFailure() const { return m_last.startRow > 0 ? m_last.startRow : m_walk.keys.size(); }

    /// After a first page whose flag calls it the last: whether the source has other rows behind it, and still says so.
    Result<bool> isFlagWrong(const PageFacts& first);

    /// Adds the page's total to the walk's tally, unless it is a total that proves nothing.
    void tally(const PageFacts& page);

private:
    Result<PageFacts> absorb(const PageQuery& query, Page page);

    const Reading& m_reading;
    const Slice& m_slice;
    Walk& m_walk;
    std::deque<std::unique_ptr<PagedSource::Asked>> m_asked;
    /// The one that was last waited for.
    PageQuery m_last;
    std::optional<bool> m_isTooDeep;
};

} // namespace tidemark
