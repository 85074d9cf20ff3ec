#include "core/sync/walks.h"

namespace tidemark {
namespace {

using Kind = Finding::Kind;

/// Tells a source that repeats its only page from one that ignores the page number, by asking for the second row alone.
Result<bool> ignoresPosition(Pager& pager, const PageFacts& first)
{
    if (first.rows < 2 || pager.source().paging.sizeParam.isEmpty())
        return false;
    PageQuery query = pager.query(1);
    query.size = 1;
    TM_TRY(const PageFacts second, pager.read(query));
    return second.rows == 1 && second.firstKey == first.firstKey;
}

/// Going up, a row that leaves makes the walk skip one. Going down it cannot, so this finds what that cost.
Result<qint64> readBackDown(Pager& pager)
{
    const Walk& walk = pager.walk();
    qint64 found = 0;
    for (qint64 end = walk.position; end > 0; end -= walk.pageSize) {
        PageQuery query = pager.query(std::max<qint64>(end - walk.pageSize, 0));
        query.mayBePastEnd = !query.isFirst();
        TM_TRY(const PageFacts page, pager.read(query));
        found += page.fresh;
    }
    return found;
}

} // namespace

Finding wrongFlag(const Paging& paging)
{
    return {Kind::Stuck,
            Message::tr("\"%1\" is false on the first page, but more rows follow. source.paging.more must name a "
                        "flag that is true when they do.")
                .arg(paging.more.text())};
}

Finding brokenOff()
{
    return {Kind::Short, Message::tr("The source reports more rows, but its next pages have no new ones.")};
}

Result<Finding> walkUncounted(Pager& pager)
{
    Walk& walk = pager.walk();
    const int askedSize = walk.pageSize;
    const bool byOffset = pager.source().paging.style == Paging::Style::Offset;
    std::optional<PageFacts> previous;
    // A short page is not the end: only an empty or a repeated one is, or the source's own flag.
    for (int stale = 0; stale < stalePagesAtTheEnd;) {
        PageQuery query = pager.query(walk.position);
        query.mayBePastEnd = !query.isFirst();
        const Result<PageFacts> read = pager.read(query);
        // Some sources refuse the page after the last, which was not full.
        TM_TRY(const bool isPastEnd, !read && previous && previous->rows < (walk.calls == 1 ? askedSize : walk.pageSize)
                                         ? pager.isTooDeep(read.error())
                                         : false);
        TM_TRY(const PageFacts page, isPastEnd ? PageFacts() : Result<PageFacts>(read));
        if (page.rows == 0 && page.hasMore != true)
            break;
        if (query.isFirst() && page.rows >= leastPlausibleCap)
            walk.pageSize = static_cast<int>(page.rows);
        walk.hasLedOn |= previous && page.fresh * 2 >= page.rows;
        if (previous && page.rows > 0 && page.signature == previous->signature) {
            TM_TRY(const bool ignored, walk.calls == 2 ? ignoresPosition(pager, *previous) : false);
            if (ignored) {
                const Finding stuck = ignoredPosition(pager.source().paging);
                return page.rows >= askedSize ? stuck : Finding{Kind::Unproven, stuck.reason};
            }
            break;
        }
        stale = page.fresh == 0 ? stale + 1 : 0;
        previous = page;
        walk.position += byOffset && page.rows > 0 ? page.rows : walk.pageSize;
        TM_TRY(const bool isFlagWrong, query.isFirst() ? pager.isFlagWrong(page) : false);
        if (isFlagWrong)
            return wrongFlag(pager.source().paging);
        if (page.hasMore == false)
            break;
    }
    if (previous && previous->hasMore == true && walk.lastPageSaidMore)
        return brokenOff();
    if (walk.keys.isEmpty())
        return Finding();

    TM_TRY(const qint64 skipped,
           walk.position >= walk.pageSize && walk.keys.size() >= std::min(askedSize, leastPlausibleCap)
               ? readBackDown(pager)
               : 0);
    if (skipped > 0)
        return Finding{Kind::Disturbed,
                       Message::tr("A second read found %Ln row(s) that the first had skipped.", nullptr, skipped)};
    return Finding{Kind::Unproven,
                   Message::tr("The source returns no total, so Tidemark cannot verify that all rows were read.")};
}

} // namespace tidemark
