#include "core/hub/detail_store.h"

namespace tidemark {

std::vector<qint64> DetailStore::lacking()
{
    return m_database
        .query("SELECT r.id FROM record r CROSS JOIN version v ON v.id = version_id WHERE dataset_id = ?1 AND r.id > "
               "(SELECT detailed_id FROM dataset WHERE id = ?1) AND NOT r.deleted AND detail ISNULL ORDER BY r.id",
               {m_dataset})
        .all(&Rows::integer);
}

void DetailStore::markAsked(qint64 recordId)
{
    m_database.execute("UPDATE dataset SET detailed_id = ? WHERE id = ?", {recordId, m_dataset});
}

void DetailStore::markAllAsked()
{
    markAsked(m_database.integer("SELECT max(id) FROM record WHERE dataset_id = ?", {m_dataset}));
}

} // namespace tidemark
