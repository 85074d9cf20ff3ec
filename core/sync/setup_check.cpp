#include "core/sync/setup_check.h"

namespace tidemark {
namespace {

bool sharesMostRows(const Page& one, const Page& other)
{
    QSet<QString> ids;
    for (const Row& row : other.rows)
        ids.insert(row.id.text());
    return 2 * std::ranges::count_if(one.rows, [&](const Row& row) { return ids.contains(row.id.text()); }) >
           std::ssize(one.rows);
}

} // namespace

Result<> checkFirstPage(const Reading& reading, Instant now)
{
    const Source& source = reading.job.source;
    if (source.paging.style != Paging::Style::Page || source.paging.first == 0 ||
        !reading.job.strategy.preset.isEmpty())
        return {};
    PageQuery one{.size = source.paging.size};
    if (source.bounds != Source::Bounds::None)
        one.window = Window{earliestTime, now};
    PageQuery zero = one;
    zero.startRow = -zero.size;
    zero.isTrial = true;

    const Page before = reading.api.fetch(zero).value_or(Page());
    if (before.rows.empty())
        return {};
    TM_TRY(const Page first, reading.api.fetch(one));
    // Most sources take 0 for 1, and some order their rows anew for each call.
    if (sharesMostRows(before, first) || !sharesMostRows(before, reading.api.fetch(zero).value_or(Page())))
        return {};
    return fail(Error::Kind::Incomplete,
                Message::tr("The source has a page 0, whose rows the strategy would never read."),
                Message::tr("Set source.paging.first to 0."));
}

Result<> checkUnitOfWindow(const Reading& reading, Instant now)
{
    constexpr Instant beforeAnyLedger = std::chrono::sys_days(std::chrono::year(1980) / 1 / 1);
    const Source& source = reading.job.source;
    for (int pass = 0; pass < std::ssize(source.passes); ++pass) {
        const Result<Page> page = reading.api.fetch({Window{beforeAnyLedger, now + 24h}, pass, source.paging.size});
        if (!page && page.error().kind != Error::Kind::Rejected)
            return fail(page.error());
        if (!page || !page->rows.empty())
            return {};
    }
    return fail(Error::Kind::Incomplete,
                Message::tr("The source gives rows since 1970 and none since 1980, so pulls would bring nothing."),
                Message::tr("Check the unit of the time parameters, such as milliseconds where seconds are wanted. "
                            "Probe can find the right one."));
}

} // namespace tidemark
