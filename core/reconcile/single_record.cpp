#include "core/reconcile/single_record.h"

#include "core/base/json_diff.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/record_writer.h"
#include "core/hub/records/run_store.h"
#include "core/mapping/mapper.h"
#include "core/reconcile/live_row.h"
#include "core/state/delivery/outbox.h"
#include "core/sync/journal.h"

namespace tidemark {

namespace {

using LiveFinding = LiveComparison::Finding;

Result<Record> recordOf(Database& database, const Strategy& strategy, qint64 recordId)
{
    const std::optional<Record> record = RecordStore(database, strategy.id).load(recordId);
    if (!record)
        return invalid(Message::tr("The hub has no record with that ID."));
    return *record;
}

Message goneAtSource()
{
    return Message::tr("The source no longer has this row. A validation marks it deleted.");
}

class LiveComparer final : private CallListener {
public:
    LiveComparer(const ReconcileJob& job, const ReconcileSetup& setup, Record record, LiveComparison comparison)
        : m_job(job), m_setup(setup), m_record(std::move(record)), m_result(std::move(comparison))
    {
    }

    Result<LiveComparison> compare()
    {
        TM_TRY(const Json own, mapped(m_record));
        for (const Json::Member& field : own.members())
            m_result.lines.push_back({field.key, field.value, field.value});
        if (m_job.target)
            TM_CHECK(keepFailure(lookAtTarget(own), m_result.target));
        if (m_job.source)
            TM_CHECK(keepFailure(lookAtSource(), m_result.source));
        std::stable_partition(m_result.lines.begin(), m_result.lines.end(),
                              [](const Line& line) { return line.sourceDiffers || line.targetDiffers; });
        std::tie(m_result.verdict, m_result.fix) = conclusion();
        return m_result;
    }

private:
    using Line = LiveComparison::Line;
    using Fix = LiveComparison::Fix;

    void requested(const RequestReport& request) override { m_result.requests.push_back(request); }

    /// One side's trouble leaves the other worth seeing.
    static Result<> keepFailure(const Result<>& outcome, LiveComparison::Look& look)
    {
        if (outcome || outcome.error().kind == Error::Kind::Cancelled)
            return outcome;
        look = {LiveFinding::Unknown, Message::verbatim(outcome.error().text())};
        return {};
    }

    Result<Json> mapped(const Record& record) const
    {
        return m_setup.database.read(
            [&] { return Mapper(m_setup.database, m_job.project, m_job.route).map(record).fields.row; });
    }

    Result<> lookAtSource()
    {
        TM_TRY(const RowSearch search, findAtSource(m_job, m_record, m_setup, *this));
        if (!search.row) {
            m_result.source = search.isAbsent
                                  ? LiveComparison::Look{LiveFinding::Absent}
                                  : LiveComparison::Look{LiveFinding::Unknown,
                                                         RowFinder::notFound(m_job.source->connection.name, "source")};
            return {};
        }
        Record fresh = m_record;
        fresh.number = search.row->number;
        fresh.current = {.enabled = search.row->enabled,
                         .payload = search.row->payload,
                         .detail = search.row->detail.value_or(m_record.current.detail),
                         .decrypted = search.row->decrypted.value_or(m_record.current.decrypted)};

        TM_TRY(const Json theirs, mapped(fresh));
        for (Line& line : m_result.lines) {
            line.source = theirs[line.field];
            line.sourceDiffers = line.source != line.hub;
        }
        for (const Difference& change : differences(m_record.current.row(), fresh.current.row())) {
            if (!m_job.route.mapping.isEmpty() || !m_record.current.row().find(change.place.section(u'.', 0, 0)))
                m_result.lines.push_back({"source." + change.place, change.after, change.before, {}, true});
        }
        if (fresh.current.enabled != m_record.current.enabled)
            m_result.lines.push_back({variables::enabled, fresh.current.enabled, m_record.current.enabled, {}, true});
        const bool differs = m_record.current.deleted || std::ranges::any_of(m_result.lines, &Line::sourceDiffers);
        m_result.source = {differs ? LiveFinding::Differs : LiveFinding::Same};
        return {};
    }

    Result<> lookAtTarget(const Json& own)
    {
        TM_TRY(const TargetRow found, findAtTarget(m_job, m_record, own, m_setup, *this));
        if (found.row.isNull()) {
            m_result.target =
                found.isAbsent
                    ? LiveComparison::Look{LiveFinding::Absent}
                    : LiveComparison::Look{LiveFinding::Unknown,
                                           RowFinder::notFound(m_job.target->connection.name, "target.list")};
            return {};
        }
        QStringList unread;
        for (Line& line : m_result.lines) {
            FieldRule rule = m_job.rules.fields.value(line.field);
            rule.readsDates |= found.timeFields.contains(line.field);
            line.target = found.row[line.field];
            if (found.row.find(line.field))
                line.targetDiffers = !rule.equates(line.hub, line.target, FieldRule::Spelling::Free, m_job.route.zone);
            else if (!line.hub.isNull())
                unread.append(line.field);
        }
        const bool isMeantLive = m_record.isWantedDownstream() && m_record.current.enabled;
        if (isMeantLive ? found.isEnabled == false : found.isEnabled == true && state() == Output::State::Withdrawn)
            m_result.lines.push_back({variables::enabled, isMeantLive, isMeantLive, *found.isEnabled, false, true});
        m_result.target = {
            std::ranges::any_of(m_result.lines, &Line::targetDiffers) ? LiveFinding::Differs : LiveFinding::Same,
            unread.isEmpty()
                ? Message()
                : Message::tr("The target's row has no %1, so that was not compared.").arg(unread.join(", "))};
        return {};
    }

    Output::State state() const { return m_record.output ? m_record.output->state() : Output::State::Mapped; }

    /// A difference upstream explains those after it.
    std::pair<Message, Fix> conclusion()
    {
        using State = Output::State;
        const LiveFinding source = m_result.source.finding;
        const LiveFinding target = m_result.target.finding;
        if (source == LiveFinding::Differs)
            return {Message::tr("The source has changes that the hub has not pulled."), Fix::Pull};
        if (source == LiveFinding::Absent && !m_record.current.deleted)
            return {goneAtSource(), Fix::None};

        const bool isSettled = state() == State::Sent || state() == State::Mapped;
        const bool isLeftOut = state() == State::Excluded || state() == State::Left || state() == State::Withdrawn;
        if (target == LiveFinding::Absent && m_record.output->presence == Output::Presence::Live &&
            fits(Decision::Recreate, state()))
            return {Message::tr("The row was delivered, but the target no longer has it."), Fix::Recreate};
        if (!isSettled && (!isLeftOut || target == LiveFinding::Differs || state() != State::Withdrawn)) {
            const bool canGo = state() == State::Waiting || state() == State::Refused || state() == State::Skipped;
            m_result.agrees = isLeftOut && target != LiveFinding::Differs;
            const Message why = m_record.output->why();
            return {Message::tr("The hub has not delivered this state of the row (%1).")
                        .arg(why.isEmpty() ? Message::verbatim(title(state()))
                                           : Message::tr("%1: %2").arg(title(state()), why)),
                    canGo ? Fix::Send : Fix::None};
        }
        if (target == LiveFinding::Differs)
            return {Message::tr("The row was changed in the target after it was delivered."), Fix::Send};
        if (source == LiveFinding::Unknown || target == LiveFinding::Unknown)
            return {Message::tr("No difference was found, but not every side could be read."), Fix::None};
        m_result.agrees = true;
        return {target == LiveFinding::NotAsked ? Message::tr("The source and the hub agree.")
                                                : Message::tr("The source, the hub and the target agree."),
                Fix::None};
    }

    const ReconcileJob& m_job;
    const ReconcileSetup& m_setup;
    Record m_record;
    LiveComparison m_result;
};

void storePulled(const ReconcileSetup& setup, const Record& record, const Row& row, Run& run)
{
    RecordWriter writer(setup.database, datasetOf(setup.database, run.strategyId), run.batch, setup.clock.now());
    const RecordWriter::Stored stored = writer.store(row, [&](qint64) { return record.undated && !row.modified; });
    ++(stored.change == RecordWriter::Change::Changed ? run.counts.changed : run.counts.unchanged);
    writer.finish();
}

} // namespace

Result<Run> pullRecord(const ReconcileJob& job, qint64 recordId, const ReconcileSetup& setup)
{
    Database& database = setup.database;
    const Strategy& strategy = job.route.strategy;
    TM_TRY(const Record record, database.read([&] { return recordOf(database, strategy, recordId); }));
    TM_TRY(Run run,
           database.write([&] { return RunStore(database).start(strategy.id, RunKind::Repair, setup.clock.now()); }));
    run.differences = 1;

    Journal journal(database, setup.clock, std::move(run), setup.observer);
    const Result<> outcome = findAtSource(job, record, setup, journal).and_then([&](const RowSearch& search) {
        journal.run().state = Run::State::Done;
        if (!search.row)
            journal.warn(search.isAbsent ? goneAtSource() : RowFinder::notFound(job.source->connection.name, "source"));
        return journal.commit([&] {
            if (search.row)
                storePulled(setup, record, *search.row, journal.run());
        });
    });
    if (!outcome) {
        journal.stopFor(outcome.error());
        std::ignore = journal.commit();
    }
    return journal.run();
}

Result<LiveComparison> compareRecord(const ReconcileJob& job, qint64 recordId, const ReconcileSetup& setup,
                                     LiveComparison comparison)
{
    TM_TRY(Record record, setup.database.read([&] { return recordOf(setup.database, job.route.strategy, recordId); }));
    return LiveComparer(job, setup, std::move(record), std::move(comparison)).compare();
}

} // namespace tidemark
