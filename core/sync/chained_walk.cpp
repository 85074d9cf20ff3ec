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

} // namespace

Result<Finding> walkChained(Pager& pager)
{
    Walk& walk = pager.walk();
    const Style style = pager.source().paging.style;
    bool endsAfterOneFullPage = false;
    for (bool more = true; more;) {
        TM_TRY(const PageFacts page, pager.read(pager.query()));
        // On later pages, the total may be of the rows that remain.
        if (walk.after.isNull())
            pager.tally(page);
        if (const std::optional<Message> fault = faultOf(page, walk, style))
            return Finding{Kind::Short, *fault, walk.pageSize};
        more = !page.next.isNull() && page.next != walk.after;
        endsAfterOneFullPage = !more && walk.after.isNull() && page.rows == walk.pageSize;
        if (more)
            walk.after = page.next;
    }

    // A key or a cursor keeps its place whatever comes or leaves, so rows beyond the count are only new ones.
    const bool keepsItsPlace = style == Style::Key || style == Style::Cursor;
    if (walk.firstCount)
        return keepsItsPlace && walk.keys.size() >= walk.due() ? Finding() : judgeByCount(walk);
    if (endsAfterOneFullPage && style != Style::None)
        return Finding{Kind::Short,
                       Message::tr("A full first page led to no second; check where the reply has its next page.")};
    if (keepsItsPlace || walk.keys.isEmpty())
        return Finding();
    return Finding{Kind::Unproven,
                   Message::tr("The source gives no total, so nothing shows that its pages held every row.")};
}

} // namespace tidemark
