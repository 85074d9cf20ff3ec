#pragma once

#include "core/connectors/paged_source.h"
#include "core/hub/records/id_filter.h"
#include "core/hub/records/record_set.h"
#include "core/project/strategy.h"
#include "core/sync/detail_reader.h"
#include "core/sync/journal.h"
#include "core/sync/moved_rows.h"
#include "core/sync/version_mark.h"

#include <QHash>
#include <QSet>

namespace tidemark {

/// Takes a run's rows into the hub, a few thousand to a transaction, and counts each once however often it is read.
class Ingest {
public:
    /// How rows were asked for.
    struct Origin {
        bool windowed = false;
        /// Earlier runs have read this stretch, so a change found in it was missed by them.
        bool readBefore = false;
        Window window;
    };
    /// Is told of each row that a window brings.
    using Witness = std::function<void(const Row&, const Window&)>;

    /// Takes note of how far the read has got, and gives what writes that down once the rows are stored.
    using Checkpointer = std::function<std::function<void(Database&)>()>;

    Ingest(Database& database, Clock& clock, const Job& job, qint64 datasetId, PagedSource& api, Journal& journal);
    ~Ingest() { std::ignore = m_journal.settle(); }

    /// Returns a digest for each row that tells it from the slice's others: of its key or, lacking one, its content.
    Result<std::vector<quint64>> add(std::vector<Row> rows, Origin origin);

    /// Commits the waiting rows, with what the checkpointer writes.
    Result<> commit();
    /// Many rows are committed on another thread, while the next are read.
    Result<> commitIfDue();
    /// For before a wait: hands the rows to that thread now, if they are many.
    Result<> commitIfMany();
    void setCheckpointer(Checkpointer checkpointer) { m_checkpointer = std::move(checkpointer); }
    /// Takes over the records that the run being resumed had seen, and the rows that it had set aside.
    void resume(const RecordSet& seen, const std::vector<SetAsideRow>& setAsideRows);

    /// The records among the committed rows. This and hiddenRows() are for after commit().
    const RecordSet& seen() const { return m_seen; }
    /// Commits, and gives how many live records the run has not met.
    Result<qint64> countUnseen();
    bool isSetAside(quint64 rowDigest) const { return m_setAside.contains(rowDigest); }
    /// Committed rows that no windowed read brought.
    qint64 hiddenRows() const;
    /// The newest modification time before `limit`, so that a date in the future has no say.
    std::optional<Instant> newestSeen() const { return m_newest; }
    /// From the oldest to the newest of those times.
    std::optional<Window> rowTimes() const { return m_rowTimes; }
    void trackNewestBefore(Instant limit, std::optional<Instant> soFar);

    /// The source ids, by record, of rows that came older than the hub has them and were not stored. For after
    /// commit().
    const QHash<qint64, QString>& olderRows() const { return m_older; }
    /// From now on, those rows are stored if they come older once more.
    void believeOlderRows() { m_olderBefore = std::exchange(m_older, {}); }
    /// How many of them were. For after commit().
    qint64 rowsTakenBack() const { return m_takenBack; }
    /// The start of the latest window that has brought a new or changed row since the last call. For after commit().
    Instant takeLatestWindowWithNews() { return std::exchange(m_latestWindowWithNews, {}); }
    bool lackedDetail() const { return m_lackedDetail; }
    const DetailReader& details() const { return m_details; }
    /// Rows with these digests are left out without a word.
    void setDismissed(QSet<quint64> digests) { m_dismissed = std::move(digests); }

    Witness witness;
    VersionMark versions;
    /// For after commit().
    MovedRows moves;
    /// False where the times in the hub cannot be compared with those that come now.
    bool keepsNewerRows = true;

private:
    struct Waiting {
        Row row;
        Origin origin;
        bool lacksDetail = false;
        /// The hub has its detail, and the clear texts that go with that.
        bool keepsDetail = false;
    };

    void setAside(const SetAsideRow& row, Origin origin);
    Result<> enqueueWithDetails(std::vector<Row> rows, Origin origin);
    void enqueue(Waiting waiting);
    /// Whether the hub's detail will do for that row. For inside a transaction.
    bool hasFreshDetail(const Row& row, Origin origin);
    bool suitsWriterThread() const;
    Result<> commitBehind();
    /// Takes the waiting rows, and gives what stores them.
    std::function<void(Database&, Run&)> takeWaiting();
    void store(Database& database, const std::vector<Waiting>& rows, Instant sourceNow, Run& run);

    Database& m_database;
    Clock& m_clock;
    const Job& m_job;
    qint64 m_dataset;
    PagedSource& m_api;
    Journal& m_journal;
    DetailReader m_details;
    Checkpointer m_checkpointer;
    std::vector<Waiting> m_waiting;
    qsizetype m_bytesWaiting = 0;
    std::vector<SetAsideRow> m_waitingAside;
    std::optional<Error> m_storageFailure;
    Micros m_committedAt;

    IdFilter m_idFilter;
    RecordSet m_seen;
    RecordSet m_windowed;
    /// Counted by this run, and counted as new or changed.
    RecordSet m_counted;
    RecordSet m_touched;
    QSet<quint64> m_setAside;
    QSet<quint64> m_windowedSetAside;
    QSet<quint64> m_dismissed;
    QHash<qint64, QString> m_older;
    QHash<qint64, QString> m_olderBefore;
    qint64 m_takenBack = 0;
    bool m_lackedDetail = false;
    Instant m_latestWindowWithNews;
    Instant m_newestLimit;
    std::optional<Instant> m_newest;
    std::optional<Window> m_rowTimes;
};

} // namespace tidemark
