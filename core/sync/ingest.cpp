#include "core/sync/ingest.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/detail_store.h"
#include "core/hub/records/lacking_row_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/record_writer.h"

namespace tidemark {
namespace {

constexpr Micros commitInterval = 250ms;
constexpr std::size_t mostRowsWaiting = 8000;
constexpr qsizetype mostBytesWaiting = 16 << 20;
constexpr std::size_t leastRowsBehind = 1000;

} // namespace

Ingest::Ingest(Database& database, Clock& clock, const Job& job, qint64 datasetId, PagedSource& api, Journal& journal)
    : moves(job), m_database(database), m_clock(clock), m_job(job), m_dataset(datasetId), m_api(api),
      m_journal(journal), m_details(database, job, api), m_committedAt(clock.monotonic())
{
}

Result<std::vector<quint64>> Ingest::add(std::vector<Row> rows, Origin origin)
{
    struct Met {
        QByteArray payload;
        quint64 times = 0;
    };
    QHash<quint64, Met> met;
    std::vector<quint64> digests;
    std::vector<Row> needingDetails;
    for (Row& row : rows) {
        if (!row.version.isNull())
            versions.note(row, m_api.sourceTime() - m_job.strategy.overlap);
        // One page never has a row twice by accident, so a repeat within it is a row of its own in the source's count.
        const quint64 key = digest(row.hasKey() ? row.id.text().toUtf8() : row.payload);
        Met& earlier = met[key];
        digests.push_back(key + earlier.times++);
        const auto isTwin = [&] {
            return earlier.times > 1 ? earlier.payload != row.payload
                                     : !m_setAside.isEmpty() && m_setAside.contains(digest(row.payload));
        };
        if (!row.hasKey()) {
            setAside({Message::tr("It has no usable key at \"%1\".").arg(m_job.source.id.text()),
                      row.payload,
                      digests.back(),
                      {},
                      row.number},
                     origin);
        } else if (isTwin()) {
            setAside({Message::tr("Another row has the same key, %1.").arg(row.id.text()), row.payload,
                      digest(row.payload), row.id.text(), row.number},
                     origin);
        } else if (earlier.times == 1) {
            earlier.payload = row.payload;
            if (witness && origin.windowed)
                witness(row, origin.window);
            m_job.strategy.fetchDetails ? needingDetails.push_back(std::move(row)) : enqueue({std::move(row), origin});
        }
    }
    if (m_job.strategy.fetchDetails)
        TM_CHECK(enqueueWithDetails(std::move(needingDetails), origin));
    return digests;
}

void Ingest::setAside(const SetAsideRow& row, Origin origin)
{
    if (!m_setAside.contains(row.digest)) {
        m_waitingAside.push_back(row);
        if (!m_dismissed.contains(row.digest))
            m_journal.setAside(row);
    }
    m_setAside.insert(row.digest);
    if (origin.windowed)
        m_windowedSetAside.insert(row.digest);
}

Result<> Ingest::enqueueWithDetails(std::vector<Row> rows, Origin origin)
{
    std::vector<Row> lacking;
    TM_CHECK(m_database.read([&] {
        for (Row& row : rows) {
            if (hasFreshDetail(row, origin))
                enqueue({.row = std::move(row), .origin = origin, .keepsDetail = true});
            else
                lacking.push_back(std::move(row));
        }
    }));
    TM_CHECK(m_details.addTo(lacking, [&](std::size_t place, bool wasGiven) {
        const bool isLacking = !wasGiven && (!m_job.source.detail->isRare || lacking[place].detail);
        m_lackedDetail |= isLacking;
        if (isLacking)
            m_journal.warn(Message::tr("The source returned no detail for some listed rows. Their list rows are "
                                       "stored, and existing details in the hub are kept."));
        enqueue({std::move(lacking[place]), origin, !wasGiven});
        return commitIfDue();
    }));
    // Whether a detail is needed is looked up in the hub, so it must know of this page before the next.
    return commit();
}

void Ingest::enqueue(Waiting waiting)
{
    if (m_job.strategy.decrypt && !waiting.keepsDetail && m_api.decrypt(waiting.row) > 0)
        m_journal.warn(
            Message::tr("Some fields could not be decrypted with the client secret; they are kept as received."));
    // The time may have come with the detail.
    if (const std::optional<Instant> modified = waiting.row.modified; modified && *modified < m_newestLimit) {
        m_newest = std::max(m_newest, modified);
        m_rowTimes = spanning(m_rowTimes, {*modified, *modified + 1s});
    }
    m_bytesWaiting += waiting.row.payload.size();
    m_waiting.push_back(std::move(waiting));
}

bool Ingest::hasFreshDetail(const Row& row, Origin origin)
{
    const std::optional<qint64> known = RecordStore(m_database, m_job.strategy.id).findWithDetail(row);
    if (!known || m_seen.contains(*known))
        return known.has_value();
    const Source& source = m_job.source;
    if (const std::optional<Condition>& isOpen = source.detail->openWhen;
        isOpen && isOpen->holdsFor(parseStoredJson(loadRecord(m_database, *known)->current.detail)))
        return false;
    // A row in a pull's window has changed somewhere, perhaps only in its detail. Where rows are listed again and
    // again, the list row has to tell, if it can.
    const RunKind kind = m_journal.run().kind;
    if (kind == RunKind::Pull && origin.readBefore)
        return true;
    const bool isListedAgain = kind == RunKind::Validate || (kind != RunKind::Init && source.pullsEveryRow());
    return isListedAgain && !listHidesEdits(source, row);
}

Result<> Ingest::commitIfDue()
{
    const bool isFull = m_waiting.size() >= mostRowsWaiting || m_bytesWaiting >= mostBytesWaiting;
    if (!isFull && m_clock.monotonic() - m_committedAt < commitInterval)
        return {};
    return suitsWriterThread() ? commitBehind() : commit();
}

Result<> Ingest::commitIfMany()
{
    if (!suitsWriterThread())
        return {};
    return commitBehind().map([this] { m_journal.emptyLogBehind(); });
}

bool Ingest::suitsWriterThread() const
{
    // Details are looked up in the hub while their rows are read.
    return (m_waiting.size() >= leastRowsBehind || m_bytesWaiting >= mostBytesWaiting) &&
           !m_job.strategy.fetchDetails && !m_storageFailure;
}

Result<> Ingest::commitBehind()
{
    TM_CHECK(m_journal.settle());
    m_journal.commitBehind(takeWaiting());
    m_committedAt = m_clock.monotonic();
    return {};
}

Result<> Ingest::commit()
{
    // After a rollback the sets hold ids that were never stored, and no checkpoint may be made of them.
    if (m_storageFailure)
        return fail(*m_storageFailure);
    TM_CHECK(m_journal.settle());
    Result<> committed = m_journal.commit([this, work = takeWaiting()] { work(m_database, m_journal.run()); });
    if (!committed)
        m_storageFailure = committed.error();
    m_committedAt = m_clock.monotonic();
    return committed;
}

std::function<void(Database&, Run&)> Ingest::takeWaiting()
{
    m_bytesWaiting = 0;
    return [this, rows = std::exchange(m_waiting, {}), aside = std::exchange(m_waitingAside, {}),
            setAsideRows = m_setAside.size(), sourceNow = m_api.sourceTime(), zone = m_api.serverZone(),
            saveCheckpoint = m_checkpointer ? m_checkpointer() : nullptr](Database& database, Run& run) {
        store(database, rows, sourceNow, run);
        if (zone && !m_job.strategy.serverZone)
            noteServerZone(database, m_dataset, *zone);
        for (const SetAsideRow& row : aside)
            LackingRowStore(database, m_job.strategy.id).add(row, run.batch);
        run.progress = m_seen.size() + setAsideRows;
        if (saveCheckpoint)
            saveCheckpoint(database);
    };
}

void Ingest::store(Database& database, const std::vector<Waiting>& rows, Instant sourceNow, Run& run)
{
    const Source& source = m_job.source;
    RecordWriter writer(database, m_dataset, run.batch, m_clock.now(), &m_idFilter);
    // A time that has not come yet is a wrong one, which the next edit corrects.
    const RecordWriter::KeepsNewer keepsNewer = [&](qint64 id, Instant modified) {
        m_takenBack += m_olderBefore.contains(id);
        return keepsNewerRows && modified <= sourceNow + 1min && !m_olderBefore.contains(id);
    };
    for (const Waiting& waiting : rows) {
        const auto isUndated = [&](qint64 id) {
            const bool missedByWindows =
                source.bounds != Source::Bounds::None && !waiting.origin.windowed && !m_windowed.contains(id);
            return !waiting.row.modified && (!source.modified.isEmpty() || missedByWindows);
        };
        const std::optional<qint64> elsewhere = moves.holdBack(database, waiting.row);
        const RecordWriter::Stored stored =
            elsewhere ? RecordWriter::Stored{*elsewhere} : writer.store(waiting.row, isUndated, keepsNewer);
        const bool isRefused = stored.change == RecordWriter::Change::Refused;
        if (isRefused)
            m_older.insert(stored.recordId, waiting.row.id.text());
        else
            m_older.remove(stored.recordId);
        if (waiting.lacksDetail) {
            writer.flush();
            DetailStore(database, m_dataset).markOutdated(stored.recordId);
        }
        m_seen.insert(stored.recordId);
        if (waiting.origin.windowed)
            m_windowed.insert(stored.recordId);

        run.counts.unchanged += m_counted.insert(stored.recordId);
        if (stored.change != RecordWriter::Change::None && !isRefused && m_touched.insert(stored.recordId)) {
            --run.counts.unchanged;
            ++(stored.change == RecordWriter::Change::Added ? run.counts.added : run.counts.changed);
            run.counts.late += waiting.origin.readBefore;
            m_latestWindowWithNews = std::max(m_latestWindowWithNews, waiting.origin.window.from);
            if (const std::optional<Instant> modified = waiting.row.modified)
                run.modified = spanning(run.modified, {*modified, *modified + 1s});
        }
    }
    writer.finish();
}

void Ingest::resume(const RecordSet& seen, const std::vector<SetAsideRow>& setAsideRows)
{
    const bool windowed = m_job.source.bounds != Source::Bounds::None;
    m_seen = seen;
    if (windowed)
        m_windowed = seen;
    QHash<QByteArray, quint64> times;
    for (SetAsideRow row : setAsideRows) {
        row.digest = digest(row.payload) + times[row.payload]++;
        setAside(row, {windowed});
    }
}

Result<qint64> Ingest::countUnseen()
{
    TM_CHECK(commit());
    return m_database.read([this] { return RecordStore(m_database, m_job.strategy.id).tally().live - m_seen.size(); });
}

qint64 Ingest::hiddenRows() const
{
    return m_seen.size() - m_windowed.size() + m_setAside.size() - m_windowedSetAside.size();
}

void Ingest::trackNewestBefore(Instant limit, std::optional<Instant> soFar)
{
    m_newestLimit = limit;
    m_newest = soFar;
}

} // namespace tidemark
