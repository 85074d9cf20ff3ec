#include "core/sync/walks.h"

namespace tidemark {
namespace {

using Kind = Finding::Kind;
using Style = Paging::Style;

/// What speaks against going on from this page.
std::optional<Message> faultOf(const PageFacts& page, const Walk& walk, Style style)
{
    if (!page.keysAscend)
        return Message::tr("The source does not list in ascending order of the key, or ignores the last key sent.");
    if (style == Style::Key && page.next.isNull() && page.rows >= walk.pageSize)
        return Message::tr("A full page has no key to go on from.");
    // Where the bound is inclusive, the last row comes once more by itself.
    if (!page.next.isNull() && page.next == walk.after && page.rows > 1)
        return Message::tr("The source gives the same rows whichever page is asked for.");
    return std::nullopt;
}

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
    return Finding{page && page->rows == 1 ? Kind::Short : Kind::Unproven,
                   Message::tr("The first page led to no second; check where the reply has its next page.")};
}

} // namespace

Result<Finding> walkChained(Pager& pager)
{
    Walk& walk = pager.walk();
    const Style style = pager.source().paging.style;
    for (int stale = 0;;) {
        TM_TRY(const PageFacts page, pager.read(pager.query()));
        // On later pages, the total may be of the rows that remain.
        if (walk.after.isNull())
            pager.tally(page);
        if (const std::optional<Message> fault = faultOf(page, walk, style))
            return Finding{Kind::Short, *fault, walk.pageSize};
        if (page.next.isNull() || page.next == walk.after)
            break;
        stale = page.rows > 0 && page.fresh == 0 ? stale + 1 : 0;
        if (stale == stalePagesAtTheEnd)
            return Finding{Kind::Short, Message::tr("The source's pages lead round in a circle."), walk.pageSize};
        walk.after = page.next;
    }

    // A key or a cursor keeps its place whatever comes or leaves, so rows beyond the count are only new ones.
    const bool keepsItsPlace = style == Style::Key || style == Style::Cursor;
    if (walk.firstCount)
        return keepsItsPlace && walk.keys.size() >= walk.due() ? Finding() : judgeByCount(walk);
    if (style != Style::None && walk.after.isNull() &&
        walk.keys.size() >= std::clamp(walk.pageSize, 2, leastPlausibleCap))
        return checkLonePage(pager);
    if (keepsItsPlace || walk.keys.isEmpty())
        return Finding();
    return Finding{Kind::Unproven,
                   Message::tr("The source gives no total, so nothing shows that its pages held every row.")};
}

} // namespace tidemark
