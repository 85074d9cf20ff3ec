#pragma once

#include "core/hub/database.h"
#include "core/model/outbox.h"

namespace tidemark {

/// One strategy's mapped rows, with how far each has got to its target. It is the id map too.
class OutputStore {
public:
    OutputStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    std::optional<Output> find(qint64 recordId);
    /// In the order in which their records arrived, from the one after `afterRecord`.
    std::vector<Output> waiting(Sending::Action action, qint64 afterRecord, int limit);
    qint64 countWaiting(Sending::Action action);
    std::vector<qint64> recordsIn(Output::State state);
    /// The records that the target knows by this id.
    std::vector<qint64> recordsWith(const QString& targetId);

    /// After mapping, which also makes it no longer stale.
    void saveMapped(const Output& output);
    /// Only what delivery decides.
    void saveDelivery(const Output& output);
    /// For a new target, which has none of them.
    void forgetDeliveries();

    /// Whether the target has or may have any of them.
    bool hasDelivered();
    qint64 count(Output::State state);
    /// With nothing as sent.
    DeliveryCounts counts();
    std::vector<Cause> causes(int limit);

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
