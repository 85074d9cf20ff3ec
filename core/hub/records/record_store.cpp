#include "core/hub/records/record_store.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/hub/db/read_aside.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/project_store.h"

namespace tidemark {
namespace {

const std::string versionColumns = "v.run_id, v.stored_ms, v.enabled, v.deleted, v.payload, v.detail, v.decrypted";

Version readVersion(Rows& row)
{
    return {row.integer(), row.timestamp(), row.flag(), row.flag(), row.bytes(), row.bytes(), row.bytes()};
}

Record readRecord(Rows& row)
{
    return {row.integer(), row.text(), row.text(), row.text(),      row.maybeInstant(),
            row.flag(),    row.flag(), row.flag(), readVersion(row)};
}

std::string conditionOf(RecordFilter::State state)
{
    const std::string conditions[] = {"1",
                                      "NOT deleted",
                                      "NOT deleted AND NOT enabled",
                                      "deleted",
                                      "undated AND NOT deleted",
                                      "id IN (" + KeyStore::mayShareCode() + ") AND " + KeyStore::sharesCode(),
                                      "missing"};
    return conditions[static_cast<int>(state)];
}

/// The statement has the order's name in the table `ordering`.
std::string orderOf(const RecordOrder& order, qint64 strategyId)
{
    const std::string way = order.descending ? " DESC" : "";
    const std::string own = " FROM output WHERE record_id = r.id AND strategy_id = " + std::to_string(strategyId) + ")";
    const std::string named = "(SELECT id FROM strategy WHERE name = (SELECT name FROM ordering))";
    // In the order of RecordField::Kind. A RecordScan sorts by the last two.
    const std::string orders[] = {
        "id",
        "number",
        "name",
        "length(source_id)" + way + ", source_id",
        "deleted * 8 + missing * 4 + undated * 2 + NOT enabled",
        "version_id",
        "version_id",
        "modified_at",
        "(SELECT state" + own,
        "(SELECT cause" + own,
        "(SELECT printf('%40s', target_id) FROM output WHERE record_id = r.id AND strategy_id = " + named + ")",
        "id",
        "id"};
    return orders[static_cast<int>(order.by.kind)] + way + ", id";
}

} // namespace

RecordStore::RecordStore(Database& database, qint64 strategyId)
    : m_database(database), m_strategy(strategyId), m_dataset(datasetOf(database, strategyId)),
      m_keys(database, m_dataset)
{
}

bool RecordStore::fillsTheHub()
{
    return m_database.integer("SELECT live * 3 > (SELECT max(id) FROM record) FROM dataset WHERE id = ?", {m_dataset});
}

std::vector<qint64> RecordStore::ids(const RecordFilter& filter, int limit)
{
    return select(filter, "1", limit);
}

std::vector<qint64> RecordStore::lastStored(int most)
{
    return m_database
        .query("SELECT id FROM record WHERE dataset_id = ? AND NOT deleted AND NOT missing ORDER BY version_id DESC "
               "LIMIT ?",
               {m_dataset, most})
        .all(&Rows::integer);
}

std::vector<qint64> RecordStore::storedAfter(qint64 versionId)
{
    return select({}, "version_id > " + std::to_string(versionId), -1);
}

Result<std::vector<qint64>> RecordStore::idsOnTwoThreads(const RecordFilter& filter)
{
    // Only in the order of arrival do the halves simply follow each other.
    if (filter.search.isEmpty() || filter.order != RecordOrder())
        return ids(filter);
    const std::string middle =
        std::to_string(m_database.integer("SELECT ((SELECT min(id) FROM record WHERE dataset_id = ?1) + "
                                          "(SELECT max(id) FROM record WHERE dataset_id = ?1)) / 2",
                                          {m_dataset}));
    std::future<Result<std::vector<qint64>>> behind = readAside(m_database, [&](Database& second) {
        return RecordStore(second, m_strategy).select(filter, "id > " + middle, -1);
    });
    std::vector<qint64> found = select(filter, "id <= " + middle, -1);
    TM_TRY(const std::vector<qint64> later, behind.get());
    found.insert(found.end(), later.begin(), later.end());
    return found;
}

std::vector<qint64> RecordStore::select(const RecordFilter& filter, const std::string& among, int limit)
{
    // Only numbers of our own are written into the statement.
    const std::string outputs = "id IN (SELECT record_id FROM output WHERE strategy_id = " + std::to_string(m_strategy);
    const std::string search = filter.search.isEmpty()
                                   ? "coalesce(?3, '') = ''"
                                   : "(has_text(?3, number, name, source_id) OR +id IN (SELECT record_id FROM output "
                                     "INDEXED BY output_by_target_id WHERE strategy_id IN "
                                     "(SELECT id FROM strategy WHERE dataset_id = ?2) AND target_id <> '' AND "
                                     "has_text(?3, target_id) UNION ALL SELECT " +
                                         std::to_string(filter.searchesHubId ? filter.search.toLongLong() : 0) + "))";
    const std::string dataset = filter != RecordFilter() && fillsTheHub() ? "+dataset_id" : "dataset_id";
    const std::string batch = filter.batch ? "id IN (SELECT record_id FROM version WHERE run_id = ? UNION ALL "
                                             "SELECT record_id FROM sending WHERE run_id = ?)"
                                           : "? IS NULL AND ? IS NULL";
    const std::string states =
        filter.outputStates.empty() ? "? = '[]'" : outputs + " AND state IN (SELECT value FROM json_each(?)))";
    const std::string cause = filter.cause ? outputs + " AND cause = ?)" : "? IS NULL";
    const std::string chosen = filter.ids ? "id IN (SELECT value FROM json_each(?))" : "? IS NULL";
    const std::string modified = filter.modified ? "modified_at >= ? AND modified_at < ?" : "? IS NULL AND ? IS NULL";
    Rows joined = m_database.query(
        "WITH ordering (name) AS (SELECT ?1) SELECT CAST(group_concat(id) AS BLOB) FROM (SELECT id FROM record r "
        "WHERE " +
            dataset + " = ?2 AND " + among + " AND " + conditionOf(filter.state) + " AND " + search + " AND " + batch +
            " AND " + states + " AND " + cause + " AND " + chosen + " AND " + modified + " ORDER BY " +
            orderOf(filter.order, m_strategy) + " LIMIT ?)",
        {filter.order.by.name, m_dataset, filter.search, filter.batch, filter.batch,
         Json::arrayOf(filter.outputStates, [](Output::State state) { return static_cast<int>(state); }), filter.cause,
         filter.ids ? idList(*filter.ids) : SqlValue(Json()), startOf(filter.modified), endOf(filter.modified), limit});
    joined.next();
    return joined.ids();
}

std::optional<Record> RecordStore::load(qint64 id)
{
    std::optional<Record> record = loadRecord(m_database, id);
    if (!record)
        return record;
    record->output = OutputStore(m_database, m_strategy).find(id);
    record->targetIds = targetIdsOf(id);
    return record;
}

std::vector<TargetId> RecordStore::targetIdsOf(qint64 id)
{
    return m_database
        .query("SELECT s.name, target_id FROM strategy s CROSS JOIN output ON strategy_id = s.id AND "
               "record_id = ? WHERE dataset_id = ? AND target_id <> '' ORDER BY s.id",
               {id, m_dataset})
        .all([](Rows& row) {
            return TargetId{row.text(), row.text()};
        });
}

void RecordStore::skim(std::span<const qint64> ids, const FieldReader& reader,
                       const std::function<void(const Record&)>& visit)
{
    using Kind = RecordField::Kind;
    if (reader.readsOnlyJson())
        return skimJson(ids, reader, visit);
    const bool readsOutput = reader.reads(Kind::Mapped) || reader.reads(Kind::Delivery) || reader.reads(Kind::Reason);
    const std::string sql =
        "SELECT r.id, r.source_id, r.number, r.name, r.modified_at, r.undated, r.missing, " +
        (reader.reads(Kind::State) ? KeyStore::sharesCode() : "0") + ", v.run_id, v.stored_ms, v.enabled, v.deleted, " +
        (reader.reads(Kind::Source) ? "v.payload, v.detail, v.decrypted" : "NULL, NULL, NULL") +
        " FROM json_each(?) j CROSS JOIN record r ON r.id = j.value CROSS JOIN version v ON v.id = r.version_id";
    OutputStore outputs(m_database, m_strategy);
    for (Rows row = m_database.query(sql, {idList(ids)}); row.next();) {
        Record record = readRecord(row);
        if (readsOutput)
            record.output = outputs.find(record.id);
        if (reader.reads(Kind::TargetId))
            record.targetIds = targetIdsOf(record.id);
        visit(record);
    }
}

/// QtSql's cost is by the column, so this asks for few.
void RecordStore::skimJson(std::span<const qint64> ids, const FieldReader& reader,
                           const std::function<void(const Record&)>& visit)
{
    const bool readsSource = reader.reads(RecordField::Kind::Source);
    const bool readsMapped = reader.reads(RecordField::Kind::Mapped);
    std::string sql = "SELECT j.value";
    if (readsMapped)
        sql += ", (SELECT body FROM output WHERE strategy_id = " + std::to_string(m_strategy) +
               " AND record_id = j.value)";
    sql += readsSource ? ", payload, detail, decrypted FROM json_each(?) j CROSS JOIN record r ON r.id = j.value CROSS "
                         "JOIN version v ON v.id = r.version_id"
                       : " FROM json_each(?) j";
    Record record{.output = Output()};
    for (Rows row = m_database.query(sql, {idList(ids)}); row.next(); visit(record)) {
        record.id = row.integer();
        if (readsMapped)
            record.output->mapped.body = row.bytes();
        if (readsSource)
            record.current = {.payload = row.bytes(), .detail = row.bytes(), .decrypted = row.bytes()};
    }
}

std::vector<qint64> RecordStore::named(const QString& text)
{
    std::vector<qint64> found = withCode(text);
    if (const std::optional<qint64> id = find(text))
        found.push_back(*id);
    for (const qint64 id : OutputStore(m_database, m_strategy).recordsWith(text))
        found.push_back(id);
    return found;
}

void RecordStore::forEachCode(const std::function<void(qint64, const QString&)>& visit)
{
    for (Rows row = m_database.query("SELECT id, number FROM record WHERE dataset_id = ? ORDER BY id", {m_dataset});
         row.next();) {
        const qint64 id = row.integer();
        visit(id, row.text());
    }
}

std::optional<Record> loadRecord(Database& database, qint64 id)
{
    static const std::string sql = "SELECT r.id, r.source_id, r.number, r.name, r.modified_at, r.undated, r.missing, " +
                                   KeyStore::sharesCode() + ", " + versionColumns +
                                   " FROM record r JOIN version v ON v.id = r.version_id WHERE r.id = ?";
    Rows row = database.query(sql, {id});
    return row.next() ? std::optional(readRecord(row)) : std::nullopt;
}

std::vector<Record> loadForMapping(Database& database, std::span<const qint64> ids, qsizetype mostBytes)
{
    std::vector<Record> records;
    records.reserve(ids.size());
    Rows row =
        database.query("SELECT r.id, source_id, number, name, run_id, v.enabled, v.deleted, payload, detail, "
                       "decrypted FROM json_each(?) CROSS JOIN record r ON r.id = value CROSS JOIN version v ON v.id = "
                       "version_id",
                       {idList(ids)});
    for (qsizetype bytes = 0; bytes < mostBytes && row.next(); bytes += records.back().current.bytes()) {
        records.push_back(
            {.id = row.integer(),
             .sourceId = row.text(),
             .number = row.text(),
             .name = row.text(),
             .current = {row.integer(), {}, row.flag(), row.flag(), row.bytes(), row.bytes(), row.bytes()}});
    }
    return records;
}

std::vector<QString> sourceIdsOf(Database& database, std::span<const qint64> recordIds)
{
    return database.query("SELECT source_id FROM json_each(?) CROSS JOIN record r ON r.id = value", {idList(recordIds)})
        .all(&Rows::text);
}

QString sourceIdOf(Database& database, qint64 recordId)
{
    return database.query("SELECT source_id FROM record WHERE id = ?", {recordId}).all(&Rows::text).at(0);
}

std::optional<Version> loadVersion(Database& database, qint64 recordId, qint64 batch)
{
    static const std::string sql =
        "WITH RECURSIVE chain (id) AS (SELECT version_id FROM record WHERE id = ?1 UNION ALL SELECT previous_id FROM "
        "version JOIN chain USING (id) WHERE run_id > ?2) SELECT " +
        versionColumns + " FROM chain CROSS JOIN version v USING (id) WHERE run_id = ?2";
    Rows row = database.query(sql, {recordId, batch});
    return row.next() ? std::optional(readVersion(row)) : std::nullopt;
}

std::vector<Version> loadHistory(Database& database, qint64 recordId)
{
    return database
        .query("WITH RECURSIVE chain (id) AS (SELECT version_id FROM record WHERE id = ? UNION ALL "
               "SELECT previous_id FROM version JOIN chain USING (id)) SELECT " +
                   versionColumns + " FROM chain JOIN version v USING (id) ORDER BY id DESC",
               {recordId})
        .all(readVersion);
}

RecordTally RecordStore::tally()
{
    const qint64 live = m_database.integer("SELECT live FROM dataset WHERE id = ?", {m_dataset});
    Rows row = m_database.query("SELECT sum(deleted), sum(undated AND NOT deleted), sum(missing) FROM record "
                                "INDEXED BY record_flagged WHERE dataset_id = ? AND (deleted OR missing OR undated)",
                                {m_dataset});
    row.next();
    return {live, row.integer(), row.integer(), row.integer()};
}

std::optional<qint64> RecordStore::findWithDetail(const Row& row)
{
    const qint64 id =
        m_database.integer("SELECT r.id FROM record r JOIN version v ON v.id = r.version_id WHERE r.id = ? "
                           "AND r.hash = ? AND r.enabled = ? AND NOT r.deleted AND v.detail IS NOT NULL",
                           {find(row.id.text()), digest(row.payload), row.enabled});
    return id == 0 ? std::nullopt : std::optional(id);
}

bool RecordStore::has(const Row& row)
{
    const std::optional<qint64> id = find(row.id.text());
    if (!id)
        return false;
    const Version current = loadRecord(m_database, *id)->current;
    return !current.deleted && current.enabled == row.enabled &&
           parseStoredJson(current.payload) == parseStoredJson(row.payload);
}

std::pair<std::vector<Version>, std::vector<Version>> RecordStore::sampleAround(qint64 batch, int size)
{
    const std::string select = "SELECT " + versionColumns + " FROM version v WHERE NOT deleted AND id IN (";
    const std::string newest = " FROM version WHERE run_id = ?1 ORDER BY id DESC LIMIT ?2";
    std::vector<Version> stored = m_database.query(select + "SELECT id" + newest + ")", {batch, size}).all(readVersion);
    if (stored.empty())
        return {};
    return {std::move(stored),
            m_database
                .query(select + "SELECT * FROM (SELECT previous_id" + newest +
                           ") UNION ALL SELECT * FROM (SELECT version_id FROM record WHERE dataset_id = ?3 ORDER BY id "
                           "LIMIT ?2)) AND +run_id <> ?1",
                       {batch, size, m_dataset})
                .all(readVersion)};
}

qint64 RecordStore::countSharedNumbers(qint64 batch, qint64 stored)
{
    // Reading every key of the hub in order costs as much as looking up a tenth of them.
    const bool areMany = stored * 10 > m_database.integer("SELECT max(id) FROM record");
    const std::string which =
        areMany ? "id IN (" + KeyStore::mayShareCode() + ") AND (SELECT run_id FROM version WHERE id = version_id) = ?"
                : "id IN (SELECT record_id FROM version WHERE run_id = ?)";
    return m_database.integer("SELECT count(*) FROM record r WHERE " + which + " AND " + KeyStore::sharesCode(),
                              {batch});
}

} // namespace tidemark
