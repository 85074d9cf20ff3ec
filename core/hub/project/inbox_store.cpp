#include "core/hub/project/inbox_store.h"

#include "core/hub/delivery/link_store.h"

namespace tidemark {
namespace {

using Kind = UnmappedValue::Kind;

const std::string selectValues = "SELECT d.name, key, kind, max(former_key), holds, count(DISTINCT record_id) AS n "
                                 "FROM unmapped JOIN dictionary d ON d.id = dictionary_id ";

/// Of a row of code_owner. A mapping may have trimmed the code, or changed its case.
const std::string ownerHasCode = "EXISTS (SELECT 1 FROM record r WHERE r.id = record_id AND NOT r.deleted "
                                 "AND trim(r.number) = trim(key) COLLATE NOCASE)";

UnmappedValue readValue(Rows& row)
{
    return {row.text(),      row.text(), valueNamed(unmappedKindNames, row.text()).value_or(Kind::Unknown),
            row.maybeText(), row.flag(), row.integer()};
}

} // namespace

void InboxStore::clear(qint64 strategyId, qint64 recordId)
{
    m_database.execute("DELETE FROM unmapped WHERE strategy_id = ? AND record_id = ?", {strategyId, recordId});
}

void InboxStore::add(qint64 strategyId, qint64 recordId, const Entry& entry)
{
    const UnmappedValue& value = entry.value;
    m_database.execute("INSERT OR IGNORE INTO unmapped VALUES (?, ?, ?, ?, ?, ?, ?)",
                       {strategyId, recordId, entry.dictionaryId, value.key, nameOf(unmappedKindNames, value.kind),
                        value.formerKey, value.holdsRows});
}

std::vector<UnmappedValue> InboxStore::list(int limit)
{
    std::vector<UnmappedValue> values =
        m_database
            .query(selectValues + "GROUP BY dictionary_id, key, kind ORDER BY holds DESC, n DESC, 1, 2 LIMIT ?",
                   {limit})
            .all(readValue);
    for (UnmappedValue& value : values) {
        value.samples = m_database
                            .query("SELECT s.name, r.id, r.number, r.name FROM unmapped JOIN strategy s ON s.id = "
                                   "strategy_id JOIN record r ON r.id = record_id WHERE dictionary_id = (SELECT id "
                                   "FROM dictionary WHERE name = ?) AND key = ? AND kind = ? LIMIT 5",
                                   {value.dictionary, value.key, nameOf(unmappedKindNames, value.kind)})
                            .all([](Rows& row) {
                                return UnmappedValue::Sample{row.text(), row.integer(), row.text(), row.text()};
                            });
    }
    return values;
}

std::vector<UnmappedValue> InboxStore::ofRecord(qint64 strategyId, qint64 recordId)
{
    return m_database
        .query(selectValues + "WHERE strategy_id = ? AND record_id = ? GROUP BY dictionary_id, key",
               {strategyId, recordId})
        .all(readValue);
}

QStringList InboxStore::keys(qint64 dictionaryId)
{
    const auto keys =
        m_database.query("SELECT DISTINCT key FROM unmapped WHERE dictionary_id = ?", {dictionaryId}).all(&Rows::text);
    return {keys.begin(), keys.end()};
}

qint64 InboxStore::countHolding(qint64 dictionaryId)
{
    return m_database.integer("SELECT count(DISTINCT key) FROM unmapped WHERE dictionary_id = ? AND holds",
                              {dictionaryId});
}

std::vector<UnmappedValue> InboxStore::movable(qint64 dictionaryId)
{
    return m_database
        .query(selectValues + "WHERE dictionary_id = ? AND former_key IS NOT NULL GROUP BY key", {dictionaryId})
        .all(readValue);
}

std::vector<qint64> InboxStore::ownersOf(qint64 dictionaryId, const QString& key, qint64 datasetId)
{
    return m_database
        .query("SELECT record_id FROM code_owner WHERE dictionary_id = ? AND key = ? AND dataset_id = ?",
               {dictionaryId, key, datasetId})
        .all(&Rows::integer);
}

std::optional<QString> InboxStore::formerCode(qint64 dictionaryId, const QString& key, qint64 recordId)
{
    Rows row = m_database.query("SELECT key FROM code_owner INDEXED BY code_owner_by_record "
                                "WHERE record_id = ? AND dictionary_id = ? AND key <> ? ORDER BY version_id DESC",
                                {recordId, dictionaryId, key});
    return row.next() ? row.maybeText() : std::nullopt;
}

bool InboxStore::isInUse(qint64 dictionaryId, const QString& key)
{
    return m_database.integer("SELECT 1 FROM code_owner WHERE dictionary_id = ? AND key = ? AND " + ownerHasCode,
                              {dictionaryId, key}) != 0;
}

void InboxStore::claimCode(qint64 dictionaryId, const QString& key, qint64 datasetId, qint64 recordId)
{
    m_database.execute("INSERT OR REPLACE INTO code_owner SELECT ?, ?, ?, id, version_id FROM record WHERE id = ?",
                       {dictionaryId, key, datasetId, recordId});
}

void InboxStore::releaseCode(qint64 dictionaryId, const QString& key, bool hasEntry)
{
    m_database.execute("DELETE FROM code_owner WHERE dictionary_id = ? AND key = ? AND NOT (? AND " + ownerHasCode +
                           ")",
                       {dictionaryId, key, hasEntry});
    // A record that was held for its rename has no entry to move any more.
    m_database.execute(
        "UPDATE output SET stale = max(stale, 1) WHERE (strategy_id, record_id) IN (SELECT strategy_id, "
        "record_id FROM unmapped INDEXED BY unmapped_by_former_key WHERE dictionary_id = ? AND former_key = ?)",
        {dictionaryId, key});
}

qint64 InboxStore::handOver(qint64 dictionaryId, const QString& key)
{
    releaseCode(dictionaryId, key, true);
    m_database.execute(
        "INSERT OR IGNORE INTO code_owner SELECT dictionary_id, key, dataset_id, record_id, version_id "
        "FROM unmapped JOIN record r ON r.id = record_id WHERE dictionary_id = ? AND key = ? AND kind = 'reused'",
        {dictionaryId, key});
    const qint64 owners = m_database.integer("SELECT changes()");
    LinkStore(m_database).markStale(entryLink(dictionaryId, key));
    return owners;
}

} // namespace tidemark
