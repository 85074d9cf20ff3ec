#include "core/reconcile/snapshot.h"

#include "core/base/crypto.h"
#include "core/http/network_transport.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/sync/deletions.h"
#include "core/sync/runner.h"

namespace tidemark {

Snapshot::Snapshot(const ReconcileJob::Access& access, const ReconcileSetup& setup, Journal& journal,
                   ScratchFolder folder)
    : m_job(*access.list), m_secret(access.secret), m_setup(setup), m_journal(journal), m_folder(std::move(folder))
{
    m_job.strategy.decrypt = false;
}

Result<std::unique_ptr<Snapshot>> Snapshot::take(const ReconcileJob::Access& access,
                                                 const std::optional<Watermark>& watermark, const ReconcileSetup& setup,
                                                 Journal& journal, Details details)
{
    TM_TRY(ScratchFolder folder, ScratchFolder::create(setup.stateFolder));
    std::unique_ptr<Snapshot> snapshot(new Snapshot(access, setup, journal, std::move(folder)));
    Job& job = snapshot->m_job;
    job.strategy.fetchDetails &= details == Details::Fetch;
    TM_TRY(snapshot->m_database, Database::open(snapshot->m_folder.filePath("hub.sqlite")));
    Database& database = *snapshot->m_database;
    TM_CHECK(database.write([&] {
        job.strategy.id = ProjectStore(database).addPlaceholder();
        if (!watermark)
            return;
        // So that the read is cut where pulls begin, and its windows tell on which side of that a row lies.
        WatermarkStore watermarks(database, job.strategy.id);
        watermarks.move({.value = watermark->value, .scope = job.scopeDigest()});
        watermarks.cover({{earliestTime, watermark->value}, CoverageRange::Proof::Proven});
        snapshot->m_pullsFrom = watermark->value - job.strategy.overlap;
    }));

    TM_TRY(snapshot->m_first, snapshot->read());
    const Run& first = snapshot->m_first;
    const auto isAfterTheEnd = [&](Instant from) { return from >= first.window->to; };
    snapshot->m_obeysWindows = job.source.bounds != Source::Bounds::None && job.source.resolution == 1s &&
                               std::ranges::count_if(snapshot->m_windows, isAfterTheEnd) < first.counts.added;
    if (first.counts.failed > 0)
        journal.warn(Message::tr("\"%1\" has %Ln row(s) with no usable key, which cannot be compared.", nullptr,
                                 first.counts.failed)
                         .arg(job.connection.name));
    return snapshot;
}

Result<> Snapshot::readAgain()
{
    m_journal.enterStage(Message::tr("Reading \"%1\" again to confirm the missing rows.").arg(m_job.connection.name));
    TM_CHECK(read());
    return {};
}

Result<Run> Snapshot::read()
{
    TM_TRY(const std::unique_ptr<Transport> network, openNetwork(m_job.connection.network()));
    RunSetup setup{*m_database, m_setup.environmentFor(*network, m_secret)};
    setup.observer = [this](const Run& inner) {
        m_journal.run().counted = inner.counted;
        m_journal.run().progress = inner.progress;
        m_journal.delayed(inner.activity);
        std::ignore = m_journal.commit(); // Should this fail, so will the commit of the first rows.
    };
    setup.witness = [this](const Row& row, const Window& window) {
        if (window.from > earliestTime && m_first.batch == 0) {
            Instant& latest = m_windows[digest(row.id.text().toUtf8())];
            latest = std::max(latest, window.from);
        }
    };
    TM_TRY(Run run, performRun(m_job, {RunKind::Validate}, setup));
    TM_TRY(const Evidence evidence, m_database->read([&] { return EvidenceStore(*m_database).load(run.batch); }));
    for (const SliceReport& slice : evidence.slices)
        m_journal.report(slice);
    for (const RequestReport& listed : evidence.requests) {
        TM_TRY(RequestReport request, m_database->read([&] { return *EvidenceStore(*m_database).request(listed.id); }));
        request.connectionId = m_job.connection.id;
        m_journal.requested(request);
    }
    for (const SetAsideRow& row : m_first.batch == 0 ? evidence.setAside : std::vector<SetAsideRow>())
        m_journal.setAside(row);

    if (run.state == Run::State::Cancelled)
        return fail(Error::cancelled());
    if (run.error)
        return fail(run.error->kind,
                    Message::tr("\"%1\" could not be read completely. %2").arg(m_job.connection.name, run.error->what),
                    run.error->advice);
    m_isProven &= run.verdict == Verdict::Complete;
    m_journal.doubt(*run.verdict,
                    Message::tr("\"%1\" may have rows that were not read. %2").arg(m_job.connection.name, run.doubt));
    return run;
}

std::vector<qint64> Snapshot::ids()
{
    return RecordStore(*m_database, m_job.strategy.id).ids({});
}

bool Snapshot::has(const QString& sourceId)
{
    return RecordStore(*m_database, m_job.strategy.id).find(sourceId).has_value();
}

bool Snapshot::leavesOut(const Record& record) const
{
    return isOutOfReach(m_job.source, record, m_first.window->to, m_first.counts.undated > 0);
}

std::optional<Snapshot::Sighting> Snapshot::find(const QString& sourceId)
{
    const std::optional<qint64> id = RecordStore(*m_database, m_job.strategy.id).find(sourceId);
    return id ? std::optional(at(*id)) : std::nullopt;
}

Snapshot::Sighting Snapshot::at(qint64 id)
{
    Sighting sighting{*loadRecord(*m_database, id)};
    const Record& record = sighting.record;
    const Instant start = m_first.window->to;
    const Instant window = m_windows.value(digest(record.sourceId.toUtf8()));
    // A time far ahead is a wrong date, and no edit of this minute.
    const bool isFresh = record.modified
                             ? record.modified >= start && record.modified <= start + m_first.duration() + 1min
                             : m_obeysWindows && window >= start;
    sighting.isInFlight = isFresh || record.missing || record.current.batch != m_first.batch;
    sighting.isPastWatermark =
        m_job.source.bounds == Source::Bounds::None || m_pullsFrom <= earliestTime || window >= m_pullsFrom;
    return sighting;
}

} // namespace tidemark
