#include "core/sync/runner.h"

#include "core/connectors/connector.h"
#include "core/hub/alerts/activity_state_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/detail_store.h"
#include "core/hub/records/lacking_row_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/sync/clock_check.h"
#include "core/sync/deletions.h"
#include "core/sync/hidden_rows.h"
#include "core/sync/older_details.h"
#include "core/sync/run_start.h"
#include "core/sync/run_warnings.h"
#include "core/sync/setup_check.h"
#include "core/sync/windows.h"

namespace tidemark {
namespace {

using Bounds = Source::Bounds;

tl::unexpected<Error> notARead(RunKind kind)
{
    return invalid(
        Message::tr("A run of the kind \"%1\" does not read a source into the hub.").arg(nameOf(runKindNames, kind)));
}

class Runner {
public:
    Runner(const Job& job, const RunRequest& request, const RunSetup& setup, const RunStart& start)
        : m_job(job), m_request(request), m_database(setup.database), m_clock(setup.environment.clock),
          m_watermark(start.watermark), m_parentsUntil(m_watermark ? m_watermark->parentsUntil : std::nullopt),
          m_coverage(start.coverage), m_journal(m_database, m_clock, start.run, setup.observer),
          m_source(Connector::of(job.connection)
                       .openSource(job, setup.environment, m_journal, job.strategy.pageLimitFor(job.source))),
          m_ingest(m_database, m_clock, job, start.dataset, *m_source, m_journal),
          m_ids(job.source, *m_source, m_journal), m_reading{job, *m_source, m_ingest, m_journal, m_ids},
          m_reader(m_reading, setup.limits)
    {
        m_ingest.witness = setup.witness;
        m_ingest.setDismissed(start.dismissed);
        m_ingest.keepsNewerRows = !m_watermark || m_watermark->scope == job.scopeDigest();
        if (start.hasRecords)
            m_source->expectRows();
    }

    Run perform()
    {
        const Result<> outcome = m_journal.commit().and_then([this] { return readAsRequested(); });
        if (!outcome)
            endBadly(outcome.error());
        return m_journal.run();
    }

private:
    Result<> readAsRequested()
    {
        switch (m_request.kind) {
        case RunKind::Init:
            return init();
        case RunKind::Pull:
            return pull();
        case RunKind::Compensate:
            return compensate();
        case RunKind::Validate:
            return validate();
        case RunKind::Deliver:
        case RunKind::Reconcile:
        case RunKind::Repair:
        case RunKind::Group:
            break;
        }
        return notARead(m_request.kind);
    }

    Result<> init()
    {
        TM_CHECK(fullWindow(m_job, toInstant(m_clock.now())));
        TM_TRY(ReadPlan plan, resumeOrPlan([this](Instant now) { return planAll(now); }));
        TM_CHECK(checkFirstPage(m_reading, plan.window.to));
        TM_CHECK(readAll(plan, Resumable::Yes));
        const bool hasWindows = m_job.source.bounds != Bounds::None && m_job.source.passCount() > 0;
        if (hasWindows)
            TM_CHECK(checkTimeFilter(m_reading, plan.window, m_reader.isClosed()));
        checkChildren(m_reading);
        if (const std::optional<Instant> since = m_job.source.reach.since; since && since < plan.window.from)
            m_journal.warn(Message::tr("The source lists no rows before %1, so the read starts there.")
                               .arg(localText(plan.window.from)));
        if (hasWindows && !m_source->clockOffset())
            m_journal.warn(
                Message::tr("The source's responses have no Date header, so time windows use this computer's clock."));
        return endWell([&] {
            if (m_watermark && m_watermark->scope != m_job.scopeDigest())
                watermarks().forgetCoverage();
            m_watermark.reset();
            noteParentsRead();
            advance(plan);
        });
    }

    Result<> pull()
    {
        const Resumable resumable = m_job.source.pullsEveryRow() ? Resumable::No : Resumable::Yes;
        TM_TRY(const std::optional<qint64> latestEdit, m_database.read([this] {
            return pullsByVersion() ? latestEditFrom(m_database, m_job, *m_watermark->version) : std::nullopt;
        }));
        TM_TRY(std::optional<ReadPlan> unfinished, resume());
        if (unfinished) {
            TM_CHECK(m_reader.closingTime());
            TM_CHECK(read(*unfinished, resumable));
            TM_CHECK(ClockCheck(m_reading, m_reader, *m_watermark).finish(unfinished->window, readBefore()));
            TM_CHECK(m_journal.commit([&] { advance(*unfinished); }));
        }
        TM_TRY(const Instant now, m_reader.closingTime());
        TM_CHECK(readNewParents(now));
        ClockCheck clock(m_reading, m_reader, *m_watermark);
        ReadPlan plan = clock.plan(pullWindow(m_job, *m_watermark, now, m_source->clockOffset()));
        TM_CHECK(read(plan, resumable));
        // The two windows overlap, so their totals may count a row twice.
        if (Run& run = m_journal.run(); unfinished && run.counted > run.progress)
            run.counted = std::max({unfinished->counted, plan.counted, std::optional(run.progress)});
        m_hasLostItsVersion = hasLostItsVersion() || (latestEdit && !m_ingest.seen().contains(*latestEdit));
        if (m_hasLostItsVersion)
            m_journal.doubt(Verdict::Unproven,
                            Message::tr("The source no longer lists the row that had the latest version. That row was "
                                        "deleted, or versions have gone back and pulls miss edits. Run a validation."));
        TM_TRY(m_watermark->trustedOffset, clock.finish(plan.window, readBefore()));
        std::vector<qint64> vanished;
        if (m_job.source.rowsVanish) {
            TM_TRY(vanished, confirmMissing(now));
        }
        const auto finish = [&] {
            advance(plan);
            if (m_job.source.rowsVanish)
                markMissing(vanished);
        };
        if (!m_job.strategy.fetchDetails)
            return endWell(finish);
        TM_CHECK(m_journal.commit(finish));
        TM_CHECK(fetchOlderDetails(m_database, m_job, *m_source, m_journal, m_clock, m_ingest.seen()));
        return endWell([this] { DetailStore(m_database, datasetOf(m_database, m_job.strategy.id)).markAllAsked(); });
    }

    Result<> compensate()
    {
        TM_TRY(ReadPlan plan, resumeOrPlan([&](Instant now) {
                   return m_reader.plan(compensationWindow(m_job, m_request, now), readBefore());
               }));
        TM_CHECK(read(plan, m_request.range ? Resumable::Yes : Resumable::No));
        return endWell([&] { cover(plan); });
    }

    Result<> validate()
    {
        // Never resumed: a row that an earlier run saw may have been deleted since.
        TM_CHECK(fullWindow(m_job, toInstant(m_clock.now())));
        TM_TRY(const Instant now, m_reader.closingTime());
        ReadPlan plan = planAll(now, readBefore());
        TM_CHECK(checkFirstPage(m_reading, now));
        TM_CHECK(readAll(plan, Resumable::No));
        const bool lowersVersion = hasLostItsVersion();
        TM_TRY(const std::vector<qint64> missing, confirmMissing(now));
        return endWell([&] {
            if (lowersVersion)
                m_watermark->version.reset();
            lowersVersion ? advance(plan) : cover(plan);
            markMissing(missing);
        });
    }

    /// After a read of all rows: the live records that neither it nor a second one brings.
    Result<std::vector<qint64>> confirmMissing(Instant now)
    {
        TM_TRY(std::vector<qint64> missing, findMissing(m_database, m_job, m_ingest.seen(), now));
        if (missing.empty() && m_ingest.olderRows().isEmpty() && m_ingest.moves.held().isEmpty())
            return missing;
        return readAgain(missing);
    }

    void markMissing(const std::vector<qint64>& missing)
    {
        // A row that was set aside may be one of them, without its id. And a replica that lags lacks new rows.
        const bool mayBeUnread =
            m_journal.hasBlindSpot() || m_journal.run().counts.failed > 0 || m_ingest.rowsTakenBack() > 0;
        applyDeletions(m_database, m_job, {missing, mayBeUnread}, m_request.confirmedDeletions, m_journal.run());
        if (mayBeUnread && m_journal.run().counts.held > 0)
            m_journal.warn(Message::tr("This run could not read every row, so the missing rows may still exist. Check "
                                       "them in the source before you confirm their deletion."));
    }

    bool pullsByVersion() const { return m_watermark && m_watermark->hasVersionFor(m_job.scopeDigest()); }

    /// After a read that should have brought the row of the watermark's version, or a later edit of it.
    bool hasLostItsVersion() const { return pullsByVersion() && m_ingest.versions.highest() < m_watermark->version; }

    /// One whole read can miss a row that is there, such as one enabled between two passes. Two in a row cannot.
    /// A row that both find older than the hub's has really gone back. Gives the rows that are still missing.
    Result<std::vector<qint64>> readAgain(const std::vector<qint64>& suspects)
    {
        m_journal.enterStage(
            Message::tr("Reading again to confirm %Ln missing or older row(s).", nullptr,
                        std::ssize(suspects) + m_ingest.olderRows().size() + m_ingest.moves.held().size()));
        m_ingest.believeOlderRows();
        m_ingest.moves.believe();
        TM_TRY(const Instant now, m_reader.closingTime());
        const std::optional<qint64> counted = m_journal.run().counted;
        ReadPlan again = planAllAgain(now);
        TM_CHECK(readAll(again, Resumable::No));
        if (m_reader.isClosed()) {
            // What is stamped ahead lies outside both reads' windows, and was only glanced at.
            ReadPlan ahead = m_reader.plan({now, now + 24h});
            TM_CHECK(m_reader.read(ahead, {}));
            if (ahead.verdict == Verdict::Incomplete)
                m_journal.noteBlindSpot(ahead.doubt);
        }
        m_journal.run().counted = counted;

        TM_TRY(std::vector<qint64> missing, findMissing(m_database, m_job, m_ingest.seen(), now));
        if (!missing.empty() && missing.size() < suspects.size() && m_journal.verdict() != Verdict::Complete) {
            m_journal.warn(Message::tr("%Ln row(s) were not received, but two unproven reads gave different results, "
                                       "so nothing is marked as deleted.",
                                       nullptr, std::ssize(missing)));
            missing.clear();
        }
        return missing;
    }

    /// A parent that is new, or has changed, may have rows from before the watermark.
    Result<> readNewParents(Instant now)
    {
        const Source& source = m_job.source;
        ReadPlan plan{.window = {std::min(source.reach.startAt(now), now - 1s), now}};
        const bool needsOlderRows = source.bounds != Bounds::None && !source.reach.lacksStart();
        for (int pass = source.parents.empty() || !needsOlderRows ? -1 : source.passCount() - 1; pass >= 0; --pass) {
            if (source.parentAt(pass)->storedAt > m_watermark->parentsUntil.value_or(m_watermark->setAt))
                plan.pending.push_back({plan.window, pass, ReadLimits().sliceRows, true});
        }
        if (!plan.pending.empty())
            TM_CHECK(read(plan, Resumable::No));
        noteParentsRead();
        return {};
    }

    void noteParentsRead()
    {
        if (!m_job.source.parent.isEmpty())
            m_parentsUntil = Timestamp();
        for (const Parent& parent : m_job.source.parents)
            m_parentsUntil = std::max(*m_parentsUntil, parent.storedAt);
    }

    ReadPlan planAll(Instant now, const std::vector<Window>& known = {}) const
    {
        return m_reader.plan({std::min(m_job.source.reach.startAt(now), now - 1s), now}, known);
    }

    ReadPlan planAllAgain(Instant now) const
    {
        ReadPlan plan = planAll(now);
        for (Slice& slice : plan.pending)
            slice.countsForRun = false;
        return plan;
    }

    enum class Resumable { No, Yes };

    Result<> read(ReadPlan& plan, Resumable resumable)
    {
        std::optional<Window>& shown = m_journal.run().window;
        shown = Window{std::min(shown.value_or(plan.window).from, plan.window.from), plan.window.to};
        const WindowReader::Checkpointer save = [&](Database& database, const Json& state, std::vector<quint64> keys,
                                                    CheckpointStore::Keys mode) {
            CheckpointStore(database, m_job.strategy.id, m_request.kind)
                .save({m_journal.run().batch, fingerprint(), state, m_ingest.seen(), std::move(keys)}, mode);
        };
        TM_CHECK(m_reader.read(plan, resumable == Resumable::Yes ? save : nullptr));
        m_journal.doubt(plan.verdict, plan.doubt);
        const Result<> detailPath = m_ingest.details().finish(m_journal);
        if (plan.verdict != Verdict::Incomplete && detailPath)
            return {};
        // The slices that fell short are no longer in the plan, so the next run has to start afresh.
        TM_CHECK(m_journal.commit([this] { checkpoints().clear(); }));
        TM_CHECK(detailPath);
        return fail(
            Error::Kind::Incomplete, plan.doubt,
            Message::tr(
                "Run it again. If rows are still missing, compare the strategy's paging with the run's requests."));
    }

    Result<> readAll(ReadPlan& plan, Resumable resumable)
    {
        TM_CHECK(read(plan, resumable));
        if (m_job.source.bounds == Bounds::None)
            return {};
        // Rows with no time cannot be told from those before the start.
        if (m_job.source.reach.isLimited())
            return warnOfUndatedRows(m_reading, m_reader.caps().cap().has_value());
        m_journal.enterStage(Message::tr("Looking for rows that time filters hide."));
        TM_TRY(const qint64 total, readHiddenRows(m_reading, plan.window.to, m_reader));
        TM_TRY(const bool lacksRows, lacksMovedRows(m_reading, plan.window.to, total));
        if (!lacksRows)
            return {};
        m_journal.run().counted = total;
        ReadPlan again = planAllAgain(plan.window.to);
        return read(again, Resumable::No);
    }

    Result<std::optional<ReadPlan>> resume()
    {
        TM_TRY(const std::optional<Checkpoint> saved,
               m_database.read([this] { return checkpoints().load(fingerprint()); }));
        if (!saved)
            return std::nullopt;
        ReadPlan plan = ReadPlan::fromJson(saved->state, saved->keys);
        TM_TRY(const Evidence earlier, m_database.read([&] { return EvidenceStore(m_database).load(saved->batch); }));
        m_ingest.resume(saved->seen, earlier.setAside);
        m_journal.run().resumes = saved->batch;
        m_journal.run().counted = plan.counted;
        return plan;
    }

    Result<ReadPlan> resumeOrPlan(const std::function<ReadPlan(Instant now)>& planAfresh)
    {
        TM_TRY(std::optional<ReadPlan> unfinished, resume());
        TM_TRY(const Instant now, m_reader.closingTime());
        return unfinished ? std::move(*unfinished) : planAfresh(now);
    }

    QString fingerprint() const { return checkpointFingerprint(m_job, m_request, m_watermark); }
    std::vector<Window> readBefore() const { return settledRanges(m_job, m_coverage, m_watermark); }
    CheckpointStore checkpoints() { return {m_database, m_job.strategy.id, m_request.kind}; }
    WatermarkStore watermarks() { return {m_database, m_job.strategy.id}; }

    void cover(const ReadPlan& plan)
    {
        watermarks().cover({plan.window, plan.verdict == Verdict::Complete ? CoverageRange::Proof::Proven
                                                                           : CoverageRange::Proof::Unproven});
        m_coverage = watermarks().coverage();
        checkpoints().clear();
    }

    /// The only place where a run moves the watermark: after its whole window is stored.
    void advance(const ReadPlan& plan)
    {
        cover(plan);
        m_watermark = Watermark{nextWatermark(m_job, m_watermark, plan),
                                m_clock.now(),
                                m_journal.run().batch,
                                {},
                                plan.clockOffset,
                                m_watermark ? m_watermark->scope : m_job.scopeDigest(),
                                m_watermark ? m_watermark->trustedOffset : std::nullopt,
                                std::max(plan.settledVersion, m_watermark ? m_watermark->version : std::nullopt),
                                m_parentsUntil};
        watermarks().move(*m_watermark);
    }

    Result<> endWell(const std::function<void()>& work)
    {
        TM_CHECK(m_ingest.commit());
        if (const QHash<qint64, QString>& older = m_ingest.olderRows(); !older.isEmpty()) {
            m_journal.doubt(
                Verdict::Unproven,
                Message::tr("%Ln row(s), such as ID %1, had an older version than the hub and were not stored. If the "
                            "source was really rolled back, run a validation to accept them.",
                            nullptr, older.size())
                    .arg(*older.begin()));
        }
        if (const QHash<qint64, QString>& moved = m_ingest.moves.held(); !moved.isEmpty()) {
            m_journal.doubt(
                Verdict::Unproven,
                Message::tr("%Ln row(s), such as ID %1, are in the hub under another parent and were not stored. They "
                            "have moved, or IDs are not unique across parents. Run a validation, which tells and "
                            "accepts moves.",
                            nullptr, moved.size())
                    .arg(*moved.begin()));
        }
        Run& run = m_journal.run();
        run.state = Run::State::Done;
        run.verdict = m_journal.verdict();
        return m_journal.commit([&] {
            work();
            noteWhatIsLeft();
            addClosingWarnings(m_database, m_job, m_ingest, m_watermark, m_journal);
        });
    }

    /// For a person, for the next pulls and for the daily count.
    void noteWhatIsLeft()
    {
        const Run& run = m_journal.run();
        LackingRowStore lacking(m_database, m_job.strategy.id);
        const bool readsAll =
            run.kind == RunKind::Init || run.kind == RunKind::Validate || m_job.source.pullsEveryRow();
        if (readsAll || m_journal.hasBlindSpot())
            ActivityStateStore(m_database, m_job.strategy.id).setBlindSpot(m_journal.blindSpot());
        if (readsAll && !m_journal.hasBlindSpot())
            lacking.dropUnmet(run.batch);
        else if (run.counts.news() > 0)
            lacking.dropArrived(run.batch);
        if (run.counts.late > 0)
            watermarks().distrustClock();
        const bool keptOldRows = !m_ingest.olderRows().isEmpty() || !m_ingest.moves.held().isEmpty() ||
                                 m_ingest.lackedDetail() || m_hasLostItsVersion;
        if (keptOldRows || run.kind == RunKind::Validate)
            ActivityStateStore(m_database, m_job.strategy.id)
                .setWantsValidation(run.kind != RunKind::Validate || m_ingest.rowsTakenBack() > 0);
    }

    bool hasSpentBudgetInVain()
    {
        const Counts& counts = m_journal.run().counts;
        const auto tookMostOf = [&](int budget) { return budget > 0 && counts.requests > budget / 2; };
        const CallBudget& budget = m_job.connection.budget;
        return counts.news() == 0 && (tookMostOf(budget.perDay) || tookMostOf(budget.perMonth));
    }

    void endBadly(Error error)
    {
        if (error.kind == Error::Kind::RateLimited && m_ingest.commit() && hasSpentBudgetInVain())
            error.advice = Message::tr("This run alone spent most of it and brought no new rows. If that happens "
                                       "again, the list must be read in one run: raise the connection's budget.");
        m_journal.stopFor(error);
        if (error.kind == Error::Kind::Incomplete) {
            m_journal.doubt(Verdict::Incomplete, error.what);
            m_journal.run().verdict = Verdict::Incomplete;
        }
        // If even this cannot be written, the run is found without its lock later, and marked interrupted then.
        if (!m_ingest.commit())
            std::ignore = m_journal.commit();
    }

    const Job& m_job;
    const RunRequest& m_request;
    Database& m_database;
    Clock& m_clock;
    std::optional<Watermark> m_watermark;
    std::optional<Timestamp> m_parentsUntil;
    bool m_hasLostItsVersion = false;
    std::vector<CoverageRange> m_coverage;
    Journal m_journal;
    std::unique_ptr<PagedSource> m_source;
    Ingest m_ingest;
    IdCheck m_ids;
    Reading m_reading;
    WindowReader m_reader;
};

} // namespace

Result<Run> performRun(const Job& job, const RunRequest& request, const RunSetup& setup)
{
    if (!reads(request.kind))
        return notARead(request.kind);
    TM_TRY(const RunStart start, setup.database.write([&] {
        return RunStart::begin(setup.database, job, request, setup.environment.clock.now());
    }));
    Job own = job;
    // From just below the watermark's version, so that a source whose versions have not gone back has a row to give.
    if (const std::optional<Watermark>& mark = start.watermark;
        request.kind == RunKind::Pull && mark->hasVersionFor(job.scopeDigest()))
        own.source.paging.start = *mark->version > 1 ? Json(*mark->version - 1) : job.source.paging.start;
    return Runner(own, request, setup, start).perform();
}

} // namespace tidemark
