#include "core/hub/records/record_writer.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"

namespace tidemark {
namespace {

bool sameJson(const QByteArray& one, const QByteArray& other)
{
    return one == other || parseStoredJson(one) == parseStoredJson(other);
}

} // namespace

qint64 lastRecordId(Database& database)
{
    return database.integer("SELECT max(last_record_id, ifnull((SELECT max(id) FROM record), 0)) FROM workspace");
}

void reserveRecordIds(Database& database, qint64 upTo)
{
    database.execute("UPDATE workspace SET last_record_id = max(last_record_id, ?)", {upTo});
}

struct RecordWriter::Known {
    qint64 id;
    qint64 versionId;
    quint64 hash;
    QString number;
    QString name;
    bool enabled;
    bool deleted;
    bool missing;
    bool undated;
    std::optional<Instant> modified;
};

RecordWriter::RecordWriter(Database& database, qint64 datasetId, qint64 batch, Timestamp now, IdFilter* idFilter)
    : m_database(database), m_dataset(datasetId), m_keys(database, datasetId),
      m_newRecords(database,
                   "INSERT INTO record (id, dataset_id, source_id, number, name, enabled, undated, modified_at, hash, "
                   "version_id)",
                   10),
      m_newVersions(database,
                    "INSERT INTO version (id, record_id, run_id, previous_id, stored_ms, enabled, deleted, payload, "
                    "detail, decrypted)",
                    10),
      m_batch(batch), m_now(now), m_lastRecordId(lastRecordId(database)),
      m_lastVersionId(database.integer("SELECT max(id) FROM version"))
{
    if (idFilter &&
        idFilter->knowsAllUpTo(database.integer("SELECT max(id) FROM record WHERE dataset_id = ?", {datasetId})))
        m_idFilter = idFilter;
}

RecordWriter::Stored RecordWriter::store(const Row& row, const IsUndated& isUndated, const KeepsNewer& keepsNewer)
{
    if (const std::optional<Known> known = find(row.id.text()))
        return update(*known, row, isUndated(known->id), keepsNewer);

    const qint64 id = ++m_lastRecordId;
    m_newRecords.add({id, m_dataset, row.id.text(), row.number, row.name, row.enabled, isUndated(id), row.modified,
                      digest(row.payload), addVersion(id, std::nullopt, row)});
    m_keys.add(id, row.id.text(), row.number);
    if (m_idFilter)
        m_idFilter->add(id, row.id.text());
    ++m_added;
    ++m_liveAdded;
    return {id, Change::Added};
}

std::optional<RecordWriter::Known> RecordWriter::find(const QString& sourceId)
{
    if (m_idFilter && !m_idFilter->mayHave(sourceId))
        return std::nullopt;
    if (m_unflushed.contains(sourceId))
        flush();
    const std::optional<qint64> id = m_keys.withSourceId(sourceId);
    if (!id)
        return std::nullopt;
    Rows row = m_database.query("SELECT id, version_id, hash, number, name, enabled, deleted, missing, undated, "
                                "modified_at FROM record WHERE id = ?",
                                {id});
    row.next();
    return Known{row.integer(),     row.integer(), static_cast<quint64>(row.integer()),
                 row.text(),        row.text(),    row.flag(),
                 row.flag(),        row.flag(),    row.flag(),
                 row.maybeInstant()};
}

RecordWriter::Stored RecordWriter::update(const Known& known, Row row, bool undated, const KeepsNewer& keepsNewer)
{
    const quint64 hash = digest(row.payload);
    bool changed = known.deleted || known.enabled != row.enabled;
    if (changed || hash != known.hash || row.detail || row.decrypted) {
        Rows old = m_database.query("SELECT payload, detail, decrypted FROM version WHERE id = ?", {known.versionId});
        old.next();
        const bool samePayload = sameJson(old.bytes(), row.payload);
        changed |= !samePayload;
        for (std::optional<QByteArray>* extra : {&row.detail, &row.decrypted}) {
            const QByteArray before = old.bytes();
            if (*extra)
                changed |= !sameJson(before, **extra);
            else if (samePayload)
                *extra = before;
        }
    }
    if (changed && keepsNewer && !known.deleted && row.modified && row.modified < known.modified &&
        keepsNewer(known.id, *known.modified))
        return {known.id, Change::Refused};
    // A time that came from the detail stays while the detail does.
    if (!changed && !row.modified)
        row.modified = known.modified;
    undated &= !row.modified;

    const bool sameIndex = hash == known.hash && row.number == known.number && row.name == known.name &&
                           row.modified == known.modified && undated == known.undated && !known.missing;
    if (changed || !sameIndex) {
        m_database.execute(
            "UPDATE record SET number = ?, name = ?, enabled = ?, deleted = 0, missing = 0, undated = ?, "
            "modified_at = ?, hash = ?, version_id = ? WHERE id = ?",
            {row.number, row.name, row.enabled, undated, row.modified, hash,
             changed ? addVersion(known.id, known.versionId, row) : known.versionId, known.id});
    }
    if (row.number != known.number)
        m_keys.changeCode(known.id, known.number, row.number);
    m_liveAdded += known.deleted;
    return {known.id, changed ? Change::Changed : Change::None};
}

qint64 RecordWriter::addVersion(qint64 recordId, std::optional<qint64> previous, const Row& row)
{
    m_newVersions.add({++m_lastVersionId, recordId, m_batch, previous, m_now, row.enabled, false, row.payload,
                       row.detail, row.decrypted});
    m_unflushed.insert(row.id.text());
    return m_lastVersionId;
}

void RecordWriter::markDeleted(qint64 recordId)
{
    flush();
    m_database.execute(
        "INSERT INTO version (id, record_id, run_id, previous_id, stored_ms, enabled, deleted, payload, detail, "
        "decrypted) SELECT ?, record_id, ?, id, ?, enabled, 1, payload, detail, decrypted FROM version "
        "WHERE id = (SELECT version_id FROM record WHERE id = ?)",
        {++m_lastVersionId, m_batch, m_now, recordId});
    m_database.execute("UPDATE record SET deleted = 1, missing = 0, version_id = ? WHERE id = ?",
                       {m_lastVersionId, recordId});
    --m_liveAdded;
}

void RecordWriter::markMissing(qint64 recordId)
{
    flush();
    m_database.execute("UPDATE record SET missing = 1 WHERE id = ?", {recordId});
}

void RecordWriter::flush()
{
    if (m_unflushed.isEmpty())
        return;
    m_newVersions.flush();
    m_newRecords.flush();
    m_keys.flush();
    m_unflushed.clear();
}

void RecordWriter::finish()
{
    flush();
    if (m_liveAdded != 0)
        m_database.execute("UPDATE dataset SET live = live + ? WHERE id = ?",
                           {std::exchange(m_liveAdded, 0), m_dataset});
    m_keys.mergeIfDue(std::exchange(m_added, 0));
}

} // namespace tidemark
