#include "core/mapping/grouper.h"

#include "core/base/clock.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/record_writer.h"
#include "core/hub/records/run_store.h"
#include "core/hub/records/watermark_store.h"

namespace tidemark {
namespace {

constexpr int rowsGroupedAtOnce = 2000;
// A preview is worked out on every keystroke.
constexpr int rowsSampledForGroups = 5000;

} // namespace

Grouper::Grouper(Database& database, const Project& project, const Strategy& strategy)
    : m_database(database), m_strategy(strategy), m_puller(project.pullerOf(strategy)), m_grouping(strategy.groupBy),
      m_fingerprint(strategy.groupBy.join(u'\n')), m_groups(database, strategy.id)
{
}

/// Part of the way through a read, an order may have only some of its lines, and must not be sent so.
bool Grouper::isSourceWhole()
{
    const auto hasEndedWell = [this](const std::vector<RunKind>& kinds) {
        const std::vector<Run> last = RunStore(m_database).list({.strategy = m_puller.name, .kinds = kinds});
        return last.empty() || (last.front().state == Run::State::Done && last.front().verdict != Verdict::Incomplete);
    };
    // A compensation may leave rows half read, and cannot make up for a pull that has.
    return WatermarkStore(m_database, m_puller.id).current() &&
           hasEndedWell({RunKind::Init, RunKind::Pull, RunKind::Validate}) &&
           hasEndedWell({RunKind::Init, RunKind::Pull, RunKind::Validate, RunKind::Compensate, RunKind::Repair});
}

RecordFeed Grouper::position()
{
    const std::optional<RecordFeed> stored = m_groups.position(m_fingerprint);
    return stored ? *stored : RecordFeed::start(m_database, m_puller.id);
}

bool Grouper::hasUnsortedRows()
{
    const RecordFeed now = position();
    return now.recordId || !now.next(m_database, m_puller.id, 1).records.empty();
}

bool Grouper::isBehind()
{
    return (hasUnsortedRows() || !m_groups.staleGroups(1).isEmpty()) && isSourceWhole();
}

Message Grouper::delay()
{
    if (isSourceWhole() ||
        (position().next(m_database, m_puller.id, 1).records.empty() && m_groups.staleGroups(1).isEmpty()))
        return {};
    return Message::tr(
               "Some rows are not in their groups yet, because the last read of \"%1\" has not finished. Let it "
               "finish, or run it again.")
        .arg(m_puller.name);
}

void Grouper::advance()
{
    hasUnsortedRows() ? sortRows() : storeGroups();
}

void Grouper::sortRows()
{
    const MemberPicker members(membersReached(m_grouping.fields()));
    const RecordFeed feed = position().next(m_database, m_puller.id, rowsGroupedAtOnce);
    for (const qint64 id : feed.records) {
        const Version now = loadRecord(m_database, id)->current;
        m_groups.place(id, now.deleted ? std::nullopt : std::optional(m_grouping.keyOf(now.row(members))));
    }
    m_groups.advance(m_fingerprint, feed);
    m_groups.setBatch(0); // A record has one version in a run at most.
}

void Grouper::storeGroups()
{
    const Timestamp now = systemClock().now();
    RunStore runs(m_database);
    if (m_groups.batch() == 0)
        m_groups.setBatch(runs.begin(m_strategy.id, RunKind::Group, now, {RunTrigger::Kind::AfterPull}));
    Run run = *runs.run(m_groups.batch());

    RecordWriter writer(m_database, datasetOf(m_database, m_strategy.id), run.batch, now);
    RecordStore records(m_database, m_strategy.id);
    qint64 rows = 0;
    for (const QString& key : m_groups.staleGroups(rowsGroupedAtOnce)) {
        const std::vector<qint64> members = m_groups.members(key, Grouping::mostRows + 1);
        if (!members.empty()) {
            const RecordWriter::Change change = writer.store(rowOf(key, members), [](qint64) { return false; }).change;
            ++(change == RecordWriter::Change::Added     ? run.counts.added
               : change == RecordWriter::Change::Changed ? run.counts.changed
                                                         : run.counts.unchanged);
        } else if (const std::optional<qint64> id = records.find(key);
                   id && !loadRecord(m_database, *id)->current.deleted) {
            writer.markDeleted(*id);
            ++run.counts.deleted;
        }
        m_groups.markStored(key);
        if ((rows += std::ssize(members)) >= rowsGroupedAtOnce)
            break;
    }
    writer.finish();

    // It holds no lock, and any process goes on with it, so it is never left as running.
    run.state = Run::State::Done;
    run.updated = now;
    runs.save(run);
}

Row Grouper::rowOf(const QString& key, const std::vector<qint64>& members)
{
    Row row{.id = key, .enabled = false};
    std::vector<Json> rows;
    for (const qint64 id : members) {
        const Record member = *loadRecord(m_database, id);
        row.enabled |= member.current.enabled;
        row.modified = std::max(row.modified, member.modified);
        rows.push_back(member.current.row());
    }
    row.number = m_grouping.codeOf(rows.front());
    row.payload = m_grouping.rowOf(std::move(rows)).toUtf8();
    return row;
}

std::vector<Record> Grouper::sample(const QString& search, int limit)
{
    const MemberPicker read(membersReached(m_grouping.fields()));
    QStringList keys;
    QHash<QString, std::vector<qint64>> members;
    for (const qint64 id :
         RecordStore(m_database, m_puller.id).ids({RecordFilter::State::Live}, rowsSampledForGroups)) {
        const QString key = m_grouping.keyOf(loadRecord(m_database, id)->current.row(read));
        if (!members.contains(key) && keys.size() < limit && key.contains(search, Qt::CaseInsensitive))
            keys.append(key);
        members[key].push_back(id);
    }
    std::vector<Record> records;
    for (const QString& key : std::as_const(keys)) {
        const Row row = rowOf(key, members[key]);
        records.push_back(
            {.sourceId = key, .number = row.number, .current = {.enabled = row.enabled, .payload = row.payload}});
    }
    return records;
}

} // namespace tidemark
