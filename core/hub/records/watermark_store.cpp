#include "core/hub/records/watermark_store.h"

namespace tidemark {

std::optional<Watermark> WatermarkStore::current()
{
    const std::vector<Watermark> newest = history(1);
    return newest.empty() ? std::nullopt : std::optional(newest.front());
}

std::vector<Watermark> WatermarkStore::history(int limit)
{
    return m_database
        .query("SELECT value, set_ms, run_id, reason, scope, clock_offset, trusted_offset, version, parents_until_ms "
               "FROM watermark WHERE strategy_id = ? ORDER BY id DESC LIMIT ?",
               {m_strategy, limit})
        .all([](Rows& row) {
            Watermark watermark{row.instant(), row.timestamp(), row.maybeInteger(), row.text(), {}, row.text()};
            if (const std::optional<qint64> offset = row.maybeInteger())
                watermark.clockOffset = Seconds(*offset);
            if (const std::optional<qint64> offset = row.maybeInteger())
                watermark.trustedOffset = Seconds(*offset);
            watermark.version = row.maybeInteger();
            if (const std::optional<qint64> millis = row.maybeInteger())
                watermark.parentsUntil = fromEpochMillis(*millis);
            return watermark;
        });
}

void WatermarkStore::move(const Watermark& watermark)
{
    const auto count = [](std::optional<Seconds> offset) {
        return offset ? std::optional(offset->count()) : std::nullopt;
    };
    m_database.execute("INSERT INTO watermark (strategy_id, value, set_ms, run_id, reason, scope, clock_offset, "
                       "trusted_offset, version, parents_until_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {m_strategy, watermark.value, watermark.setAt, watermark.batch, watermark.reason,
                        watermark.scope, count(watermark.clockOffset), count(watermark.trustedOffset),
                        watermark.version, watermark.parentsUntil});
}

void WatermarkStore::distrustClock()
{
    m_database.execute("UPDATE watermark SET trusted_offset = NULL WHERE id = (SELECT max(id) FROM watermark WHERE "
                       "strategy_id = ?)",
                       {m_strategy});
}

std::vector<CoverageRange> WatermarkStore::coverage()
{
    return m_database
        .query("SELECT window_from, window_to, proof FROM coverage WHERE strategy_id = ? ORDER BY window_from",
               {m_strategy})
        .all([](Rows& row) {
            return CoverageRange{{row.instant(), row.instant()},
                                 valueNamed(proofNames, row.text()).value_or(CoverageRange::Proof::Gap)};
        });
}

void WatermarkStore::cover(const CoverageRange& read)
{
    // Kept merged, so that years of pulls stay a few rows.
    std::vector<CoverageRange> reads = coverage();
    reads.push_back(read);
    forgetCoverage();
    for (const CoverageRange& range : timeline(reads, {Instant::min(), Instant::max()})) {
        if (range.proof != CoverageRange::Proof::Gap) {
            m_database.execute("INSERT INTO coverage VALUES (?, ?, ?, ?)",
                               {m_strategy, range.window.from, range.window.to, nameOf(proofNames, range.proof)});
        }
    }
}

void WatermarkStore::forgetCoverage()
{
    m_database.execute("DELETE FROM coverage WHERE strategy_id = ?", {m_strategy});
}

} // namespace tidemark
