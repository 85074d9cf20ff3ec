#include "core/hub/alerts/activity_state_store.h"

namespace tidemark {

ActivityState ActivityStateStore::load()
{
    Rows row = m_database.query("SELECT pulled_at, written_at, pulled, written, waiting_since, counted_at, "
                                "wants_validation, blind_spot, checked_at, outcome, evidence "
                                "FROM vigil WHERE strategy_id = ?",
                                {m_strategy});
    if (!row.next())
        return {};
    ActivityState activity{row.maybeInstant(), row.maybeInstant(), row.integer(), row.integer(),
                           row.maybeInstant(), row.maybeInstant(), row.flag(),    row.message()};
    if (const std::optional<Instant> checkedAt = row.maybeInstant())
        activity.check = {*checkedAt, row.named(sourceCheckNames), row.message()};
    return activity;
}

void ActivityStateStore::ensureRow()
{
    m_database.execute("INSERT OR IGNORE INTO vigil (strategy_id) SELECT id FROM strategy WHERE id = ?", {m_strategy});
}

void ActivityStateStore::noteRows(Instant at, qint64 pulled, qint64 written)
{
    ensureRow();
    if (pulled > 0)
        m_database.execute("UPDATE vigil SET pulled_at = ?, pulled = pulled + ? WHERE strategy_id = ?",
                           {at, pulled, m_strategy});
    if (written > 0)
        m_database.execute("UPDATE vigil SET written_at = ?, written = written + ? WHERE strategy_id = ?",
                           {at, written, m_strategy});
}

void ActivityStateStore::setWaitingSince(std::optional<Instant> since)
{
    ensureRow();
    m_database.execute("UPDATE vigil SET waiting_since = ? WHERE strategy_id = ?", {since, m_strategy});
}

void ActivityStateStore::setCountedAt(Instant time)
{
    ensureRow();
    m_database.execute("UPDATE vigil SET counted_at = ? WHERE strategy_id = ?", {time, m_strategy});
}

void ActivityStateStore::setWantsValidation(bool wants)
{
    ensureRow();
    m_database.execute("UPDATE vigil SET wants_validation = ? WHERE strategy_id = ?", {wants, m_strategy});
}

void ActivityStateStore::setBlindSpot(const Message& reason)
{
    ensureRow();
    m_database.execute("UPDATE vigil SET blind_spot = ? WHERE strategy_id = ?", {reason, m_strategy});
}

void ActivityStateStore::setCheck(const SourceCheck& check)
{
    ensureRow();
    m_database.execute("UPDATE vigil SET checked_at = ?, outcome = ?, evidence = ? WHERE strategy_id = ?",
                       {check.at, nameOf(sourceCheckNames, check.outcome), check.evidence, m_strategy});
}

} // namespace tidemark
