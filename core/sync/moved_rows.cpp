#include "core/sync/moved_rows.h"

#include "core/base/json_parser.h"
#include "core/hub/records/record_store.h"
#include "core/project/variables/variables.h"

namespace tidemark {

MovedRows::MovedRows(const Job& job) : m_strategy(job.strategy.id)
{
    QSet<QString> keys;
    for (const Parent& parent : job.source.parents) {
        m_parents.insert(parent.fields.toUtf8());
        QStringList parts;
        for (const FieldPath& path : job.source.id.paths())
            parts.append(path.in(Json::object({{variables::parent, parent.fields}})).text());
        keys.insert(parts.join(u'\n'));
    }
    if (keys.size() == m_parents.size())
        m_parents.clear();
}

std::optional<qint64> MovedRows::holdBack(Database& database, const Row& row)
{
    const std::optional<qint64> id =
        m_parents.isEmpty() ? std::nullopt : RecordStore(database, m_strategy).find(row.id.text());
    if (!id || m_believed.contains(*id))
        return std::nullopt;
    const auto parentIn = [](const QByteArray& payload) {
        return parseStoredJson(payload)[variables::parent].toUtf8();
    };
    const Version stored = loadRecord(database, *id)->current;
    if (const QByteArray former = parentIn(stored.payload);
        stored.deleted || former == parentIn(row.payload) || !m_parents.contains(former))
        return std::nullopt;
    m_held.insert(*id, row.id.text());
    return id;
}

} // namespace tidemark
