#pragma once

#include "core/hub/db/database.h"
#include "core/hub/records/record_set.h"
#include "core/state/records/run.h"

namespace tidemark {

/// Where an unfinished read stands. It is committed with the rows that it speaks of.
struct Checkpoint {
    qint64 batch = 0;
    /// Of everything that the read depends on; a checkpoint is taken up only where this is the same.
    QString fingerprint;
    Json state;
    RecordSet seen;
    /// Digests of the keys met in the slice being read.
    std::vector<quint64> keys;
};

/// Keeps one checkpoint for each strategy and kind of run.
class CheckpointStore {
public:
    enum class Keys { Replace, Append };

    CheckpointStore(Database& database, qint64 strategyId, RunKind kind);

    std::optional<Checkpoint> load(const QString& fingerprint);
    void save(const Checkpoint& checkpoint, Keys keys);
    void clear();

private:
    Database& m_database;
    qint64 m_strategy;
    QString m_kind;
};

} // namespace tidemark
