#pragma once

#include "core/hub/db/database.h"
#include "core/state/delivery/brake.h"

namespace tidemark {

/// The risks of one strategy's owed rows, and of those that it has sent unasked of late.
class RiskStore {
public:
    /// The rows that count together against the brake's share.
    struct Tally {
        Risk::Kind kind = Risk::Kind::Disabling;
        /// For a Blanking.
        QString field;
        /// Owed and sent, but not approved.
        qint64 rows = 0;
        qint64 sent = 0;
    };
    /// The braked rows of a tally that have one cause.
    struct Group {
        Risk risk;
        /// Why they are disabled.
        Message reason;
        qint64 rows = 0;
        /// The first few.
        std::vector<qint64> records;
    };

    RiskStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// What the record is owed now has these.
    void replace(qint64 recordId, const std::vector<Risk>& risks);
    /// For a kind that is found for all rows at once. What has been approved stays so. Gives the records that had one.
    std::vector<qint64> replaceKind(Risk::Kind kind, const std::vector<std::pair<qint64, Risk>>& risks);
    /// The target has accepted it. What was approved no longer counts.
    void noteSent(qint64 recordId, Timestamp at);
    /// Those of rows that have changed since they were assessed.
    void forgetOutdated();
    /// Those that were sent longer than Risk::remembered before the hub's last run.
    void forgetOld();
    void forgetAll();

    /// `countsSkipped` says whether the rows count that a person has left unsent.
    std::vector<Tally> tallies(bool countsSkipped);
    std::vector<qint64> owedRecords(const Tally& tally);
    /// The largest, each with up to `samples` records.
    std::vector<Group> brakedGroups(const Tally& tally, int limit, int samples);
    /// The records with any risk, and how far each has got with the brake.
    std::vector<std::pair<qint64, Output::Clearance>> clearances();

    /// Every risk of the braked rows. What has gone before them is forgotten, since a person has now seen it.
    void approveBraked(const std::vector<Tally>& seen);
    /// The rewrites by that edit, unless they are more than `most`.
    void approveRewrites(const DefinitionEdit& edit, qint64 most);

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
