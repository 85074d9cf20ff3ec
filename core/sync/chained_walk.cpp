#include "core/sync/walks.h"

namespace tidemark {
namespace {

using Kind = Finding::Kind;
using Style = Paging::Style;

/// A first page that leads to no second may be all, or the way on may be sought in the wrong place. A page of one row
/// tells, since that one has to lead on.
Result<Finding> checkLonePage(Pager& pager)
{
    PageQuery query = pager.query();
    query.size = 1;
    const Result<PageFacts> page = pager.read(query);
    if (!page && page.error().kind != Error::Kind::Rejected)
        return fail(page.error());
    if (page && !page->next.isNull())
        return Finding();
    return Finding{
        page && page->rows == 1 ? Kind::Short : Kind::Unproven,
        Message::tr("No second page was found after the first; check the path to the next page in the response.")};
}

/// Where the second page is the first again: the list has one page and starts over, or the cursor is ignored. Pages of
/// one row tell. Gives nothing for the former.
Result<std::optional<Finding>> checkRepeatedPage(Pager& pager, const PageFacts& first)
{
    const Walk& walk = pager.walk();
    if (first.rows < 2 || (walk.firstCount && walk.keys.size() >= walk.due()))
        return std::nullopt;
    const Finding stuck = ignoredPosition(pager.source().paging);
    if (walk.firstCount)
        return stuck;
    PageQuery query = pager.query();
    query.size = 1;
    query.after = {};
    TM_TRY(const PageFacts one, pager.read(query));
    if (one.rows != 1 || one.next.isNull())
        return first.rows >= walk.pageSize ? stuck : Finding{Kind::Unproven, stuck.reason};
    query.after = one.next;
    TM_TRY(const PageFacts two, pager.read(query));
    return two.firstKey == one.firstKey ? std::optional(stuck) : std::nullopt;
}

/// Reads a page, and takes its total if it is the first. On later pages, the total may be of the rows that remain.
Result<PageFacts> readOn(Pager& pager)
{
    TM_TRY(PageFacts page, pager.read(pager.query()));
    if (pager.walk().after.isNull())
        pager.tally(page);
    return page;
}

/// This and followCursors() give nothing once they have come to the end.
Result<std::optional<Finding>> followKeys(Pager& pager)
{
    Walk& walk = pager.walk();
    for (;;) {
        TM_TRY(const PageFacts page, readOn(pager));
        const bool isFull = page.rows >= walk.pageSize;
        if (!page.keysAscend && page.fresh == 0)
            return ignoredPosition(pager.source().paging);
        if (!page.keysAscend)
            return Finding{Kind::Stuck, Message::tr("The source does not return rows in ascending key order.")};
        if (page.next.isNull() && isFull)
            return Finding{Kind::Short, Message::tr("A full page has no key from which to request the next page."),
                           walk.pageSize};
        if (isFull && page.rows > 1 && page.keyBeforeNext.isNull())
            return Finding{
                Kind::Stuck,
                (pager.source().paging.version.isEmpty()
                     ? Message::tr("More rows share the ID %1 than fit on one page.")
                     : Message::tr("More rows share the version %1 than fit on one page. Raise the page size, or "
                                   "read the list by time windows."))
                    .arg(page.next.text())};
        if (page.rows == 0 && walk.lastPageSaidMore && !walk.firstCount)
            return brokenOff();
        // Where the bound is inclusive, the last row comes once more by itself.
        if (page.next.isNull() || page.next == walk.after)
            return std::nullopt;
        // The edge of a page may fall between rows that share a key, such as a bill's lines, so that key is read again.
        const bool readsLastAgain = (isFull || mayBeFullPage(page.rows)) && page.fresh > 0 &&
                                    !page.keyBeforeNext.isNull() && page.keyBeforeNext != walk.after;
        walk.after = readsLastAgain ? page.keyBeforeNext : page.next;
    }
}

/// Ranges of keys leave no gap, so no count has to bear them out.
Result<Finding> followRanges(Pager& pager)
{
    for (;;) {
        TM_TRY(const PageFacts page, readOn(pager));
        if (page.next.isNull())
            return Finding();
        pager.walk().after = page.next;
    }
}

Result<std::optional<Finding>> followCursors(Pager& pager)
{
    Walk& walk = pager.walk();
    TM_TRY(const PageFacts first, readOn(pager));
    if (walk.firstCount && pager.mustTestCount && pager.mustTestCount(*walk.firstCount))
        return Finding{Kind::Untested};
    TM_TRY(const bool isFlagWrong, pager.isFlagWrong(first));
    if (isFlagWrong)
        return wrongFlag(pager.source().paging);
    int stale = 0;
    for (Json next = first.next; !next.isNull();) {
        walk.after = next;
        TM_TRY(const PageFacts page, readOn(pager));
        if (page.rows == 0 && !page.hasMore && walk.lastPageSaidMore && page.next.isNull() && !walk.firstCount)
            return brokenOff();
        next = page.next;
        // After its last page, a source may start over or stand still.
        const bool isOld = page.fresh * 2 < page.rows;
        const bool startsOver = isOld && (page.firstKey == first.firstKey || next == first.next);
        if (startsOver && !walk.hasLedOn)
            return checkRepeatedPage(pager, first);
        if (startsOver || (next == walk.after && page.fresh == 0))
            return std::nullopt;
        walk.hasLedOn |= page.fresh > 0 && !isOld;
        stale = page.rows > 0 && page.fresh == 0 ? stale + 1 : 0;
        if (stale == stalePagesAtTheEnd)
            return Finding{Kind::Stuck, Message::tr("The source's pages repeat in a loop.")};
    }
    const bool lacksRows = walk.firstCount ? !walk.hasSeveralPages && walk.keys.size() < walk.due() && first.rows > 0
                                           : walk.lastPageSaidMore;
    if (!lacksRows)
        return std::nullopt;
    return Finding{Kind::Short,
                   pager.source().paging.style == Style::None
                       ? Message::tr("The list has more rows than it returned, but no paging is set for it.")
                       : Message::tr("The source reports more rows, but its response does not point to a next page; "
                                     "check source.paging.next."),
                   first.rows};
}

} // namespace

Result<Finding> walkChained(Pager& pager)
{
    const Walk& walk = pager.walk();
    const Style style = pager.source().paging.style;
    if (style == Style::Range)
        return followRanges(pager);
    TM_TRY(const std::optional<Finding> endedEarly, style == Style::Key ? followKeys(pager) : followCursors(pager));
    if (endedEarly)
        return *endedEarly;

    // A key or a cursor is meant to keep its place, so rows beyond the count are only new ones.
    const bool keepsItsPlace = style == Style::Key || style == Style::Cursor;
    if (walk.firstCount)
        return keepsItsPlace && walk.keys.size() >= walk.due() ? Finding() : checkByCount(walk);
    if (style != Style::None && walk.after.isNull() && pager.source().paging.more.isEmpty() &&
        walk.keys.size() >= std::clamp(walk.pageSize, 2, leastPlausibleCap))
        return checkLonePage(pager);
    if (keepsItsPlace || walk.keys.isEmpty())
        return Finding();
    return Finding{Kind::Unproven,
                   Message::tr("The source returns no total, so Tidemark cannot verify that all rows were read.")};
}

} // namespace tidemark
