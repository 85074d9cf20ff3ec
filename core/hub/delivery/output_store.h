#pragma once

#include "core/hub/db/database.h"
#include "core/state/delivery/outbox.h"

#include <QSet>

namespace tidemark {

/// What a row is stored under, beside its state: the action that it waits for, or a digest of its trouble.
qint64 causeOf(const Output& output);
SqlValue storedStamps(const std::vector<DictionaryStamp>& stamps);

/// One strategy's mapped rows, with how far each has got to its target. It is the id map too.
class OutputStore {
public:
    OutputStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    std::optional<Output> find(qint64 recordId);
    /// By record.
    QHash<qint64, Output> findAll(std::span<const qint64> recordIds);
    /// Those that are ready to go, in the order in which their records arrived, from the one after `afterRecord`. This
    /// and unassessed() give fewer than `limit` once they have a MiB.
    std::vector<Output> waiting(WriteAction action, qint64 afterRecord, int limit);
    qint64 countWaiting(WriteAction action);
    /// Waiting rows whose risks are not known yet.
    std::vector<Output> unassessed(int limit);
    /// Those that a call which landed late may have overwritten.
    qint64 countOvertaken();
    /// Those with a call that may land late.
    std::vector<Output> withLateCalls();
    bool isStaleByEdit(qint64 recordId);
    std::vector<qint64> recordsIn(Output::State state);
    /// The records that the target knows by this id.
    std::vector<qint64> recordsWith(const QString& targetId);
    /// Those of these ids for which there is such a record.
    QSet<QString> knownAmong(const QStringList& targetIds);
    /// The other records that the target has under this id, and that are meant to stay there.
    std::vector<Output> rivalsFor(const QString& targetId, qint64 recordId);

    /// Each record that is meant to be in the target, with its mapped row.
    void forEachWanted(const std::function<void(qint64, const QByteArray&)>& visit);

    /// After mapping it again, which also makes it no longer stale.
    void saveMapped(const Output& output);
    /// Only what delivery decides.
    void saveDelivery(const Output& output);
    /// Does what Output::settle() would for these accepted attempts, where a row had only that to wait for and nothing
    /// looks it up. Gives whether all rows were so.
    bool markSent(qint64 firstAttempt, qint64 lastAttempt);
    /// Those in that state.
    void assessCreatesAgain(Output::State state);
    /// For a new target, which has none of them.
    void forgetDeliveries();

    /// Whether the target has or may have any of them.
    bool hasDelivered();
    /// A quicker question, which leaves out rows in trouble.
    bool hasRowsSent();
    bool hasTargetIds();
    qint64 count(Output::State state);
    /// The rows that the target has.
    qint64 countLive();
    /// With nothing as sent. What the barrier holds counts as braked.
    DeliveryCounts counts(const Barrier& barrier);
    /// Changes with the rows in that state, and with what is wanted of them.
    quint64 digestOf(Output::State state);
    std::vector<Cause> causes(int limit);

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
