#include "core/hub/records/lacking_row_store.h"

#include "core/hub/records/record_store.h"

namespace tidemark {

void LackingRowStore::add(const SetAsideRow& row, qint64 batch)
{
    m_database.execute("INSERT INTO lacking_row (strategy_id, digest, run_id, source_id, number, reason, payload) "
                       "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET run_id = excluded.run_id",
                       {m_strategy, row.digest, batch, row.sourceId, row.number, row.reason, row.payload});
}

void LackingRowStore::dropUnmet(qint64 batch)
{
    m_database.execute("DELETE FROM lacking_row WHERE strategy_id = ? AND run_id < ?", {m_strategy, batch});
}

void LackingRowStore::dropArrived(qint64 batch)
{
    struct Lacking {
        qint64 id;
        QString sourceId;
        QString number;
    };
    const auto read = [](Rows& row) { return Lacking{row.integer(), row.text(), row.text()}; };
    RecordStore records(m_database, m_strategy);
    for (const Lacking& row : m_database
                                  .query("SELECT id, source_id, number FROM lacking_row WHERE strategy_id = ? AND "
                                         "run_id < ? AND number <> ''",
                                         {m_strategy, batch})
                                  .all(read)) {
        const auto isIt = [&](qint64 id) {
            const Record record = *loadRecord(m_database, id);
            return record.current.batch == batch && record.sourceId != row.sourceId;
        };
        if (std::ranges::any_of(records.withCode(row.number), isIt))
            m_database.execute("DELETE FROM lacking_row WHERE id = ?", {row.id});
    }
}

qint64 LackingRowStore::dismissAll()
{
    const qint64 count = tally().open;
    m_database.execute("UPDATE lacking_row SET dismissed = 1 WHERE strategy_id = ?", {m_strategy});
    return count;
}

std::vector<SetAsideRow> LackingRowStore::open()
{
    return m_database
        .query("SELECT reason, payload FROM lacking_row WHERE strategy_id = ? AND NOT dismissed ORDER BY id",
               {m_strategy})
        .all([](Rows& row) {
            return SetAsideRow{row.message(), row.bytes()};
        });
}

QSet<quint64> LackingRowStore::dismissed()
{
    const std::vector<qint64> digests =
        m_database.query("SELECT digest FROM lacking_row WHERE strategy_id = ? AND dismissed", {m_strategy})
            .all(&Rows::integer);
    return {digests.begin(), digests.end()};
}

LackingRows LackingRowStore::tally()
{
    Rows row = m_database.query(
        "SELECT count(*) FILTER (WHERE NOT dismissed), count(*) FROM lacking_row WHERE strategy_id = ?", {m_strategy});
    row.next();
    return {row.integer(), row.integer()};
}

} // namespace tidemark
