#pragma once

#include "core/hub/db/database.h"
#include "core/project/strategy.h"
#include "core/state/records/record.h"

namespace tidemark {

/// Finds where the next pull of a source that is paged by version starts. A version is given when an edit begins, so
/// a lower one can still be committed after a higher one has been read. The mark therefore stays below the rows that
/// were modified within the overlap.
class VersionMark {
public:
    explicit VersionMark(std::optional<qint64> soFar = std::nullopt) : m_settled(soFar) {}

    /// Rows come in the order of their versions. Those with no time count as settled.
    void note(const Row& row, Instant overlapStart)
    {
        // The lowest versions were read when the first row was.
        const Instant start = m_overlapStart.emplace(m_overlapStart.value_or(overlapStart));
        // A time far ahead is a wrong date, which must not hold the mark for ever.
        m_hasMetFreshRow |= row.modified >= start && row.modified < start + 48h;
        m_highest = std::max(m_highest, row.version.toInteger());
        if (!m_hasMetFreshRow)
            m_settled = std::max(m_settled, row.version.toInteger());
    }

    std::optional<qint64> settled() const { return m_settled; }
    std::optional<qint64> highest() const { return m_highest; }

private:
    std::optional<qint64> m_settled;
    std::optional<qint64> m_highest;
    std::optional<Instant> m_overlapStart;
    bool m_hasMetFreshRow = false;
};

/// The record with the highest version, if that is `mark` or later. A pull brings it again unless it was deleted or the
/// source was restored. For inside a transaction.
std::optional<qint64> latestEditFrom(Database& database, const Job& job, qint64 mark);

} // namespace tidemark
