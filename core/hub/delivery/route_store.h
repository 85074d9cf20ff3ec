#pragma once

#include "core/hub/records/record_feed.h"
#include "core/state/delivery/brake.h"

namespace tidemark {

/// How far one strategy has mapped its dataset, and how it stands with the change brake.
class RouteStore {
public:
    /// Records to be mapped, and where the strategy stands once they are.
    struct Backlog : RecordFeed {
        /// Whether there is anything to store, even with no records.
        bool moves = false;
    };

    RouteStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    bool hasBegun();
    /// Every record where the fingerprint is a new one, else those with new versions, else the stale ones.
    Backlog backlog(const QString& fingerprint, int limit);
    void advance(const QString& fingerprint, const Backlog& done);

    /// Whether every row that has been mapped was mapped with this fingerprint.
    bool isMappedWith(const QString& fingerprint);
    /// The strategy's last version with which every record was mapped.
    int mappedVersion();
    void mapAllAgain();
    /// Every version up to this one has been mapped.
    qint64 versionReached();
    /// Changes whenever rows are mapped anew although their records have not changed.
    qint64 remappings();

    bool isWeighedAt(int percent);
    void askForWeighing();
    /// `base` is the number of delivered rows by which the brake holds, where it does.
    void noteWeighed(int percent, std::optional<qint64> base);
    std::optional<qint64> brakedBase();

    /// Stands for the other strategies with its target, among which its creates were assessed.
    QString siblings();
    void noteSiblings(const QString& siblings);

    Barrier barrier();
    std::optional<Unsure> unsure();
    void setUnsure(std::optional<Unsure> why);
    /// Of its present target.
    bool wasEverUnsure();
    void forgetUnsure();
    bool isSinceUnsure(qint64 batch);
    /// Whether the hub had all records of the source before this run: after a restore or a new source, it takes a read.
    bool hasAllRecords(qint64 beforeBatch);

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
