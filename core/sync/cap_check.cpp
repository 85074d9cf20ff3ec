#include "core/sync/cap_check.h"

#include "core/state/records/run_text.h"
#include "core/sync/page_count.h"

#include <bit>

namespace tidemark {
namespace {

constexpr qint64 smallestCap = 10;
constexpr std::chrono::days usualHistory(12 * 365);

bool isRoundCount(qint64 rows)
{
    return rows % 5 == 0 || isUsualCap(rows);
}

qint64 rowsOf(const Walk& walk)
{
    return walk.firstCount.value_or(walk.keys.size());
}

} // namespace

bool isUsualCap(qint64 rows)
{
    const auto isRound = [](qint64 number) {
        if (std::has_single_bit(static_cast<quint64>(number)))
            return true;
        while (number % 10 == 0)
            number /= 10;
        return number <= 3 || number == 5 || number == 25;
    };
    return rows >= 100 && (rows >= 500 ? isRound(rows) || isRound(rows + 1) : rows % 50 == 0 && isRound(rows));
}

bool spansDecades(const Window& window)
{
    return window.length() > 2 * usualHistory;
}

Instant middleOf(const Window& window)
{
    // A full read begins in 1970, and plain halving would spend its first calls on empty decades.
    return spansDecades(window) ? window.to - usualHistory : window.from + window.length() / 2;
}

bool CapCheck::isInDoubt(qint64 rows) const
{
    // Each page by key is a query of its own. And without a total, a test costs a second reading.
    const Source& source = m_reading.job.source;
    const bool claimsProof = !source.total.isEmpty() || source.paging.style == Paging::Style::Cursor;
    return !source.paging.goesByKey() && !m_cap && rows > m_settled && rows != m_undivided &&
           !(m_cleared && m_cleared->rows == rows) && rows >= smallestCap && (claimsProof || isRoundCount(rows));
}

void CapCheck::enter(const Slice& slice)
{
    const bool isInside = m_cleared && slice.window && slice.pass == m_cleared->pass &&
                          slice.window->from >= m_cleared->window.from && slice.window->to <= m_cleared->window.to;
    if (!isInside)
        m_cleared.reset();
}

void CapCheck::clear(const Slice& slice, qint64 rows)
{
    m_settled = std::max(m_settled, rows - 1);
    m_cleared = {*slice.window, slice.pass, rows};
}

bool CapCheck::reaches(qint64 rows) const
{
    return m_cap && (m_reading.job.source.total.isEmpty() ? rows >= *m_cap : rows == *m_cap);
}

Finding CapCheck::finding() const
{
    return {Finding::Kind::Capped,
            Message::tr("The source returns at most %Ln row(s) per query.", nullptr, m_cap.value_or(0))};
}

Result<CapCheck::Half> CapCheck::peek(int pass, const Window& window)
{
    TM_TRY(const Page page, m_reading.api.fetch(m_reading.firstPage(window, pass)));
    return Half{!page.rows.empty() || page.total > 0, page.total.value_or(0), static_cast<int>(page.rows.size())};
}

Result<std::optional<CapCheck::Cut>> CapCheck::findCut(const Slice& slice, const std::optional<Window>& rowTimes)
{
    const Window& whole = *slice.window;
    const Seconds margin = 2 * m_reading.job.source.resolution;
    // Tried from the last. The rows that have been seen show where to begin.
    std::vector<Instant> guesses;
    if (rowTimes)
        guesses = {rowTimes->to + margin, rowTimes->from - margin};
    if (rowTimes && rowTimes->length() > 2 * margin)
        guesses.push_back(middleOf(*rowTimes));
    if (!rowTimes) // Most ledgers have rows on both sides of a year ago.
        guesses = {whole.to - 365 * 24h};

    for (Window range = whole; range.length() > 2 * margin + 1s;) {
        std::erase_if(guesses, [&](Instant time) { return time <= range.from || time >= range.to; });
        Cut cut{guesses.empty() ? middleOf(range) : guesses.back()};
        if (range == whole) { // The first guess is usually right.
            m_reading.api.announce(m_reading.firstPage(Window{whole.from, cut.time}, slice.pass));
            m_reading.api.announce(m_reading.firstPage(Window{cut.time, whole.to}, slice.pass));
        }
        TM_TRY(cut.older, peek(slice.pass, {whole.from, cut.time}));
        TM_TRY(cut.newer, cut.older.hasRows ? peek(slice.pass, {cut.time, whole.to}) : Half());
        if (cut.newer.hasRows)
            return cut;
        (cut.older.hasRows ? range.to : range.from) = cut.time;
    }
    return std::nullopt;
}

Result<bool> CapCheck::halvesAddUp(const Slice& slice, const Cut& cut, qint64 rows)
{
    const int size = std::max(cut.older.rowsOnFirstPage, cut.newer.rowsOnFirstPage);
    if (!isWorthCounting(m_reading.job.source, rows) || size < leastPlausibleCap)
        return false;
    TM_TRY(
        const std::optional<qint64> older,
        countByLastPage(m_reading.api, {Window{slice.window->from, cut.time}, slice.pass, size}, rows / 2, rows - 1));
    if (!older || *older == 0)
        return false;
    const qint64 rest = rows - *older;
    TM_TRY(const std::optional<qint64> newer,
           countByLastPage(m_reading.api, {Window{cut.time, slice.window->to}, slice.pass, size}, rest, rest));
    return newer == rest;
}

Result<Walk> CapCheck::readOnce(const Slice& slice, const Window& window)
{
    SliceReader reader(m_reading, {.window = window, .pass = slice.pass, .readBefore = slice.readBefore});
    Walk walk = reader.freshWalk();
    TM_CHECK(reader.walk(walk));
    return walk;
}

Result<bool> CapCheck::testHalves(const Slice& slice, qint64 rows, const std::optional<Window>& rowTimes)
{
    // A higher count for a wider window is the cheapest proof.
    TM_TRY(const qint64 all, m_reading.job.source.total.isEmpty() ? 0 : countAllTime(slice));
    if (all > rows) {
        m_settled = all - 1;
        return false;
    }
    TM_TRY(const std::optional<Cut> cut, findCut(slice, rowTimes));
    if (!cut) {
        m_undivided = rows;
        return false;
    }
    TM_TRY(const bool addUp, halvesAddUp(slice, *cut, rows));
    if (addUp) {
        clear(slice, rows);
        return false;
    }
    qint64 larger = std::max(cut->older.count, cut->newer.count);
    qint64 together = cut->older.count + cut->newer.count;
    if (m_reading.job.source.total.isEmpty()) {
        TM_TRY(Walk older, readOnce(slice, {slice.window->from, cut->time}));
        TM_TRY(const Walk newer, readOnce(slice, {cut->time, slice.window->to}));
        larger = std::max(older.keys.size(), newer.keys.size());
        together = older.keys.unite(newer.keys).size();
    } else if (together > rows) {
        // Both halves are asked for a little wider than they are.
        TM_TRY(const Half shared, peek(slice.pass, {cut->time, cut->time}));
        together -= shared.count;
    }

    if (together > rows)
        TM_CHECK(concludeFromSurplus(slice, rows, together));
    else if (larger == rows)
        m_undivided = rows;
    else
        clear(slice, rows);
    return true;
}

Result<> CapCheck::testLaterStart(const Slice& slice, const Walk& walk)
{
    const qint64 rows = rowsOf(walk);
    const Window& window = *slice.window;
    const Instant recent = window.to - m_reading.job.strategy.overlap;
    const Instant start = walk.modified ? middleOf(*walk.modified) : recent;
    if (window.from < start && start < recent && isRoundCount(rows)) {
        TM_TRY(Walk later, readOnce(slice, {start, window.to}));
        TM_TRY(const Walk newest,
               later.keys.subtract(walk.keys).isEmpty() ? Walk() : readOnce(slice, {recent, window.to}));
        // An add and a delete between two pages hide a row from one reading, and a cap hides it from every one.
        TM_TRY(const Walk whole, later.keys.subtract(newest.keys).isEmpty() ? Walk() : readOnce(slice, window));
        if (!later.keys.subtract(whole.keys).isEmpty())
            return concludeFromSurplus(slice, rows, rows + later.keys.size());
    }
    m_undivided = rows;
    return {};
}

Result<qint64> CapCheck::count(const Slice& slice, const Window& window)
{
    if (m_reading.job.source.total.isEmpty())
        return readOnce(slice, window).map(rowsOf);
    return peek(slice.pass, window).map([](Half whole) { return whole.count; });
}

Result<qint64> CapCheck::countAllTime(const Slice& slice)
{
    if (!slice.window || slice.window->from <= earliestTime || m_reading.job.source.reach.longestWindow ||
        m_reading.job.source.reach.history)
        return 0;
    Result<qint64> all = count(slice, {earliestTime, slice.window->to});
    return all || all.error().kind != Error::Kind::Rejected ? all : 0;
}

Result<> CapCheck::concludeFromSurplus(const Slice& slice, qint64 rows, qint64 shown)
{
    TM_TRY(const qint64 again, count(slice, *slice.window));
    // With no total, the rows of a reading are a few more or fewer than the cap, as rows leave and enter meanwhile.
    const qint64 slack = m_reading.job.source.total.isEmpty() ? 2 + rows / 20 : 0;
    if (again < shown && std::abs(again - rows) <= slack)
        m_cap = std::min(rows, again);
    else if (again >= shown)
        clear(slice, rows);
    else // Rows have left as well, so nothing is known of the higher count.
        m_settled = std::max(m_settled, std::max(rows, again) - slack - 1);
    return {};
}

Result<> CapCheck::weighUndivided(const Slice& slice, qint64 rows)
{
    m_undivided.reset();
    if (!isUsualCap(rows))
        return {};
    TM_TRY(const qint64 all, countAllTime(slice));
    if (all > rows)
        return {};
    // All time gives no more than this window, and yet the hub has rows that did not come.
    const RunKind kind = m_reading.journal.run().kind;
    TM_TRY(const qint64 unseen, all == rows && kind != RunKind::Validate && m_reading.job.source.passCount() == 1
                                    ? m_reading.ingest.countUnseen()
                                    : 0);
    if (unseen > 0)
        m_cap = rows;
    else
        m_reading.journal.noteBlindSpot(
            Message::tr("The source returned exactly %1 rows, which looks like a result cap. A narrower time window "
                        "cannot be used to check for more rows.")
                .arg(countText(rows)));
    return {};
}

} // namespace tidemark
