#include "core/state/records/run_text.h"
#include "core/sync/walks.h"

#include <cmath>

namespace tidemark {
namespace {

using Kind = Finding::Kind;
constexpr int mostEmptyPages = 10;

qint64 pageCount(const Walk& walk)
{
    return (*walk.firstCount + walk.pageSize - 1) / walk.pageSize;
}

/// A walk comes up short when a row leaves before it is read. The chance of that grows with the square of the slice's
/// pages, so this size makes it about 10% at the rate of leaving that the walk has met.
qint64 rowsForCalmWalk(const Walk& walk)
{
    const auto pages = static_cast<double>(pageCount(walk));
    const double callsPerLeaver = static_cast<double>(walk.calls) / static_cast<double>(walk.fallen);
    return walk.pageSize * static_cast<qint64>(std::max({std::sqrt(0.2 * callsPerLeaver * pages), pages / 64, 2.0}));
}

PageQuery laterPage(const Pager& pager, qint64 startRow)
{
    PageQuery query = pager.query(startRow);
    query.mayBePastEnd = true;
    return query;
}

/// Reads all pages but the first. Downward, a row that leaves moves unread rows only toward pages still to come.
Result<std::optional<Finding>> readLaterPages(Pager& pager, bool canSplit, quint64 firstSignature)
{
    Walk& walk = pager.walk();
    const qint64 pages = pageCount(walk);
    const auto startAt = [&](qint64 left) { return (walk.upward ? pages - left : left) * walk.pageSize; };
    std::optional<qint64> countBefore;
    int repeats = 0;
    int emptyInARow = 0;
    for (qint64 unasked = walk.position; walk.position > 0; --walk.position) {
        for (; unasked > 0 && pager.canAskMore(); --unasked)
            TM_CHECK(pager.ask(laterPage(pager, startAt(unasked))));
        if (unasked == 0 && walk.fallen == 0) {
            if (walk.lastPageWasFull && *walk.firstCount % walk.pageSize == 0)
                pager.announce(laterPage(pager, *walk.firstCount));
            if (pager.following)
                pager.announce(*pager.following);
        }
        TM_TRY(PageFacts page, pager.take());
        // With several calls under way, a higher count shows that this page was served before the one above it.
        const std::optional<qint64> servedAt = page.rows > 0 ? page.total : std::nullopt;
        if (walk.fallen > 0 && walk.risen == 0 && countBefore && servedAt > countBefore) {
            TM_TRY(page, pager.read(pager.query(startAt(walk.position))));
        }
        countBefore = servedAt;
        pager.tally(page);
        if (startAt(walk.position) == (pages - 1) * walk.pageSize)
            walk.lastPageWasFull = page.hasMore.value_or(page.rows >= walk.pageSize);

        if (page.rows > 0 && page.signature == firstSignature && ++repeats == 2)
            return ignoredPosition(pager.source().paging);
        emptyInARow = page.rows == 0 ? emptyInARow + 1 : 0;
        if (emptyInARow == mostEmptyPages)
            return Finding{Kind::Short,
                           Message::tr("The source reported a total of %1, far more than its pages contain.")
                               .arg(countText(walk.due()))};
        if (canSplit && walk.fallen > 0 && pages > 8 && walk.position > pages / 2) {
            return Finding{Kind::Disturbed,
                           Message::tr("Rows were removed during the read, so the slice is split and read in parts."),
                           rowsForCalmWalk(walk)};
        }
    }
    return std::nullopt;
}

/// A full last page may mean that the count is too low. Gives false where the source will not say.
Result<bool> readPastTheCount(Pager& pager)
{
    Walk& walk = pager.walk();
    for (qint64 index = std::max<qint64>(pageCount(walk), 1); walk.lastPageWasFull; ++index) {
        const Result<PageFacts> page = pager.read(laterPage(pager, index * walk.pageSize));
        if (!page)
            return page.error().kind == Error::Kind::Rejected ? Result<bool>(false) : fail(page.error());
        pager.tally(*page);
        walk.lastPageWasFull = page->fresh > 0;
    }
    return true;
}

} // namespace

Finding ignoredPosition(const Paging& paging)
{
    const Message fact = Message::tr("The source returns the same rows for every page.");
    return {Kind::Stuck,
            paging.positionParam.isEmpty()
                ? fact
                : Message::tr("%1 It seems to ignore the parameter \"%2\".").arg(fact, paging.positionParam)};
}

Finding checkByCount(const Walk& walk)
{
    const auto counts = [&](const Message& sentence) {
        return sentence.arg(countText(walk.due()), countText(walk.keys.size()));
    };
    if (walk.keys.size() > walk.due())
        return {Kind::Unproven,
                counts(Message::tr("The source reported a total of %1 but returned %2, so its total is unreliable."))};
    if (walk.keys.size() == walk.due())
        return {};
    if (walk.keys.isEmpty())
        return {Kind::Short,
                counts(Message::tr("The source reported a total of %1 for one slice but returned %2. Its total may "
                                   "include rows that it does not list, or its pages may start at another number."))};
    if (walk.fallen + walk.risen > 0)
        return {Kind::Short,
                counts(Message::tr(
                    "The source reported a total of %1 but returned %2; rows were added or removed during the read."))};
    return {Kind::Short, counts(Message::tr("The source reported a total of %1 but returned %2; its order may be "
                                            "unstable, or it may list a row twice."))};
}

Result<Finding> walkCounted(Pager& pager, std::optional<qint64> rowLimit)
{
    Walk& walk = pager.walk();
    quint64 firstSignature = 0;
    if (!walk.firstCount) {
        TM_TRY(const PageFacts first, pager.read(pager.query()));
        pager.tally(first);
        if (pager.mustTestCount && pager.mustTestCount(*walk.firstCount))
            return Finding{Kind::Untested};
        firstSignature = first.signature;
        // A source that cuts the size in silence may still place its pages by the size asked, so ask for the real one.
        if (first.rows > 0 && (first.rows < *walk.firstCount || mayBeFullPage(first.rows)))
            walk.pageSize = static_cast<int>(first.rows);
        walk.position = first.rows < *walk.firstCount ? pageCount(walk) - 1 : 0;
        walk.lastPageWasFull = first.hasMore.value_or(first.rows == walk.pageSize);
    }
    if (rowLimit && walk.position > 0 && *walk.firstCount > *rowLimit)
        return Finding{Kind::TooLarge};

    TM_TRY(const std::optional<Finding> endedEarly, readLaterPages(pager, rowLimit.has_value(), firstSignature));
    if (endedEarly)
        return *endedEarly;
    TM_TRY(const bool sawTheEnd, readPastTheCount(pager));
    if (!sawTheEnd)
        return Finding{
            Kind::Disturbed,
            Message::tr(
                "The last page was full and the source refused the next one, so its total may be a result cap.")};
    if (walk.fallen > 0 && walk.keys.size() < walk.due()) {
        TM_TRY(const PageFacts first, pager.read(pager.query()));
        pager.tally(first);
    }

    Finding finding = checkByCount(walk);
    if (walk.fallen > 0)
        finding.advisedRows = rowsForCalmWalk(walk);
    return finding;
}

} // namespace tidemark
