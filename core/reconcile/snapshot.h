#pragma once

#include "core/base/scratch_folder.h"
#include "core/reconcile/job.h"
#include "core/sync/journal.h"

namespace tidemark {

/// Every row of a list API, read as a validation reads it but into a throwaway hub, so that the real one is untouched.
class Snapshot {
public:
    struct Sighting {
        Record record;
        /// It was added, edited or removed while it was being read.
        bool isInFlight = false;
        /// The next pull would bring it.
        bool isPastWatermark = false;
    };

    /// A detail call for every row would spend the quota of hours.
    enum class Details { Skip, Fetch };

    /// Fails unless it is whole, as far as can be told. Its progress, evidence and doubts go to `journal`.
    static Result<std::unique_ptr<Snapshot>> take(const ReconcileJob::Access& access,
                                                  const std::optional<Watermark>& watermark,
                                                  const ReconcileSetup& setup, Journal& journal,
                                                  Details details = Details::Skip);

    /// One whole read can miss a row that is there. Two in a row cannot.
    Result<> readAgain();
    bool isProven() const { return m_isProven; }

    /// The functions below run inside a transaction of this.
    Database& database() { return *m_database; }
    std::vector<qint64> ids();
    bool has(const QString& sourceId);
    /// Whether the read could not have brought that record of the hub.
    bool leavesOut(const Record& record) const;
    std::optional<Sighting> find(const QString& sourceId);
    Sighting at(qint64 id);

private:
    Snapshot(const ReconcileJob::Access& access, const ReconcileSetup& setup, Journal& journal, ScratchFolder folder);
    Result<Run> read();

    Job m_job;
    const Secret& m_secret;
    const ReconcileSetup& m_setup;
    Journal& m_journal;
    ScratchFolder m_folder;
    std::unique_ptr<Database> m_database;
    Run m_first;
    bool m_isProven = true;
    /// By the digest of a row's id, the latest start of a window that brought it.
    QHash<quint64, Instant> m_windows;
    Instant m_pullsFrom;
    bool m_obeysWindows = false;
};

} // namespace tidemark
