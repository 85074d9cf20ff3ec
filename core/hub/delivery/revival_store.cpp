#include "core/hub/delivery/revival_store.h"

#include "core/state/delivery/output.h"

namespace tidemark {

void RevivalStore::add(qint64 recordId)
{
    m_database.execute("INSERT OR IGNORE INTO revived_row VALUES (?, ?)", {m_strategy, recordId});
}

void RevivalStore::remove(qint64 recordId)
{
    m_database.execute("DELETE FROM revived_row WHERE strategy_id = ? AND record_id = ?", {m_strategy, recordId});
}

qint64 RevivalStore::clear()
{
    const qint64 count = std::ssize(records());
    m_database.execute("DELETE FROM revived_row WHERE strategy_id = ?", {m_strategy});
    return count;
}

std::vector<qint64> RevivalStore::records()
{
    return m_database
        .query("SELECT record_id FROM revived_row CROSS JOIN output USING (strategy_id, record_id) WHERE "
               "strategy_id = ? AND presence = ?",
               {m_strategy, Output::Presence::Live})
        .all(&Rows::integer);
}

} // namespace tidemark
