#include "core/hub/key_store.h"

namespace tidemark {
namespace {

// A merge rewrites the whole settled tier, and a commit the whole small one.
constexpr qint64 leastToSettle = 120'000;
constexpr qint64 settledPerUnsettled = 8;

constexpr std::string_view selectByKey =
    "SELECT record_id FROM record_key WHERE dataset_id = ?1 AND settled = 0 AND kind = ?2 AND key = ?3 UNION ALL "
    "SELECT record_id FROM record_key WHERE dataset_id = ?1 AND settled = 1 AND kind = ?2 AND key = ?3";

} // namespace

std::optional<qint64> KeyStore::withSourceId(const QString& sourceId)
{
    const qint64 id = m_database.integer(selectByKey, {m_dataset, Kind::SourceId, sourceId});
    return id == 0 ? std::nullopt : std::optional(id);
}

std::vector<qint64> KeyStore::withCode(const QString& code)
{
    std::vector<qint64> ids = m_database.query(selectByKey, {m_dataset, Kind::Code, code}).all(&Rows::integer);
    std::ranges::sort(ids);
    return ids;
}

std::string KeyStore::selectSharingCodes() const
{
    const std::string codes = " FROM record_key WHERE dataset_id = " + std::to_string(m_dataset) + " AND kind = 1 AND ";
    const auto repeatedIn = [&](const char* tier) {
        return "SELECT key" + codes + "key > '' AND settled = " + tier + " GROUP BY key HAVING count(*) > 1";
    };
    return "SELECT record_id" + codes + "settled IN (0, 1) AND key IN (" + repeatedIn("0") + " UNION ALL " +
           repeatedIn("1") + " UNION ALL SELECT key" + codes + "settled = 1 AND key IN (SELECT key" + codes +
           "settled = 0 AND key > '' AND EXISTS (SELECT 1" + codes + "settled = 1)))";
}

void KeyStore::add(qint64 recordId, const QString& sourceId, const QString& code)
{
    // One row to a statement, since several would need a journal of their own.
    constexpr std::string_view insert = "INSERT INTO record_key VALUES (?, 0, ?, ?, ?)";
    m_database.execute(insert, {m_dataset, Kind::SourceId, sourceId, recordId});
    m_database.execute(insert, {m_dataset, Kind::Code, code, recordId});
}

void KeyStore::changeCode(qint64 recordId, const QString& before, const QString& after)
{
    m_database.execute("UPDATE record_key SET key = ? WHERE dataset_id = ? AND settled IN (0, 1) AND kind = ? AND "
                       "key = ? AND record_id = ?",
                       {after, m_dataset, Kind::Code, before, recordId});
}

void KeyStore::settleIfDue(qint64 added)
{
    if (added == 0 ||
        !m_database.integer(
            "UPDATE dataset SET unsettled = unsettled + ? WHERE id = ? RETURNING unsettled >= max(?, live / ?)",
            {added, m_dataset, leastToSettle, settledPerUnsettled}))
        return;
    m_database.execute("INSERT OR FAIL INTO record_key SELECT dataset_id, 1, kind, key, record_id FROM record_key "
                       "WHERE dataset_id = ? AND settled = 0",
                       {m_dataset});
    m_database.execute("DELETE FROM record_key WHERE dataset_id = ? AND settled = 0", {m_dataset});
    m_database.execute("UPDATE dataset SET unsettled = 0 WHERE id = ?", {m_dataset});
}

void KeyStore::removeAll()
{
    m_database.execute("DELETE FROM record_key WHERE dataset_id = ?", {m_dataset});
}

} // namespace tidemark
