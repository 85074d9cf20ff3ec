#include "core/hub/delivery/missing_field_tracker.h"

#include "core/base/json_parser.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/project/source/source_fields.h"

namespace tidemark {
namespace {

std::vector<SourceField> fieldsWithoutDefault(const Route& route)
{
    std::vector<SourceField> fields = sourceFieldsOf(route);
    std::erase_if(fields, std::mem_fn(&SourceField::hasDefault));
    return fields;
}

Json pathsOf(const Route& route)
{
    return Json::arrayOf(fieldsWithoutDefault(route), [](const SourceField& field) { return field.path.text(); });
}

} // namespace

struct MissingFieldTracker::Entry {
    SourceField field;
    bool decides = false;
    qint64 witness = 0;
    bool isMissed = false;
    bool isAccepted = false;
    /// No record up to this version has it.
    qint64 searchedUpTo = 0;

    bool isSought() const { return witness == 0 && !isAccepted; }
};

bool MissingFieldTracker::isDue(const Route& route)
{
    return m_database.integer("SELECT census_of IS NOT ? OR census_version IS NOT version_id FROM route WHERE "
                              "strategy_id = ?",
                              {pathsOf(route), m_strategy}) != 0;
}

void MissingFieldTracker::take(const Route& route)
{
    std::vector<Entry> entries = entriesFor(route);
    search(entries);
    m_database.execute("DELETE FROM source_field WHERE strategy_id = ?", {m_strategy});
    for (const Entry& entry : entries) {
        m_database.execute(
            "INSERT INTO source_field VALUES (?, ?, ?, ?, ?, ?)",
            {m_strategy, entry.field.path.text(), entry.witness, entry.isMissed, entry.decides, entry.isAccepted});
    }
    m_database.execute("UPDATE route SET census_of = ?, census_version = version_id WHERE strategy_id = ?",
                       {pathsOf(route), m_strategy});
}

std::vector<MissingFieldTracker::Entry> MissingFieldTracker::entriesFor(const Route& route)
{
    std::vector<Entry> entries;
    for (const SourceField& field : fieldsWithoutDefault(route)) {
        const auto same =
            std::ranges::find(entries, field.path.text(), [](const Entry& entry) { return entry.field.path.text(); });
        Entry& entry = same == entries.end() ? entries.emplace_back(Entry{field}) : *same;
        entry.decides |= field.use == SourceField::Use::Filtered;
    }
    for (Entry& entry : entries) {
        Rows row = m_database.query("SELECT witness_id, missed, accepted, census_version FROM source_field JOIN route "
                                    "USING (strategy_id) WHERE strategy_id = ? AND path = ?",
                                    {m_strategy, entry.field.path.text()});
        if (!row.next())
            continue;
        entry = {entry.field, entry.decides, row.integer(), row.flag(), row.flag(), row.integer()};
        if (const std::optional<Record> witness = loadRecord(m_database, entry.witness);
            witness && (witness->current.deleted || !entry.field.isIn(witness->current.row())))
            entry = {entry.field, entry.decides};
    }
    return entries;
}

void MissingFieldTracker::search(std::vector<Entry>& entries)
{
    std::vector<SourceField> sought;
    qint64 after = std::numeric_limits<qint64>::max();
    for (const Entry& entry : entries) {
        if (entry.isSought()) {
            sought.push_back(entry.field);
            after = std::min(after, entry.searchedUpTo);
        }
    }
    const MemberPicker members(membersRead(sought));
    Rows records = m_database.query("SELECT r.id, payload, detail, decrypted FROM record r CROSS JOIN version v ON "
                                    "v.id = version_id WHERE dataset_id = ? AND version_id > ? AND NOT r.deleted",
                                    {datasetOf(m_database, m_strategy), after});
    while (std::ranges::any_of(entries, &Entry::isSought) && records.next()) {
        const qint64 id = records.integer();
        const Json row =
            Version{.payload = records.bytes(), .detail = records.bytes(), .decrypted = records.bytes()}.row(members);
        for (Entry& entry : entries) {
            if (entry.isSought() && entry.field.isIn(row))
                entry.witness = id;
            else if (entry.isSought())
                entry.isMissed |= entry.field.isMissingFrom(row);
        }
    }
}

void MissingFieldTracker::describeIn(Barrier& barrier)
{
    Rows row = m_database.query("SELECT path, decides FROM source_field WHERE strategy_id = ? AND witness_id = 0 AND "
                                "missed AND NOT accepted",
                                {m_strategy});
    while (row.next()) {
        barrier.unknownFields.append(row.text());
        barrier.hidesRows |= row.flag();
    }
}

QStringList MissingFieldTracker::fieldsOfDetails()
{
    QStringList paths;
    Rows row =
        m_database.query("SELECT path, payload FROM source_field JOIN record r ON r.id = witness_id JOIN version "
                         "v ON v.id = version_id WHERE strategy_id = ? AND detail NOTNULL",
                         {m_strategy});
    while (row.next()) {
        const FieldPath path(row.text());
        if (path.findAll(parseStoredJson(row.bytes())).empty())
            paths.append(path.text());
    }
    return paths;
}

void MissingFieldTracker::acceptUnknown()
{
    m_database.execute("UPDATE source_field SET accepted = 1 WHERE strategy_id = ? AND witness_id = 0 AND missed",
                       {m_strategy});
}

} // namespace tidemark
