#pragma once

#include "core/hub/delivery/output_store.h"
#include "core/hub/delivery/risk_store.h"
#include "core/hub/delivery/route_store.h"
#include "core/project/mapping/route.h"

namespace tidemark {

/// Decides which of the changes that one target is owed may go. None does until this has cleared it. It lasts one
/// transaction, in which the strategy's records must all be mapped.
class ChangeBrake {
public:
    ChangeBrake(Database& database, const Project& project, const Route& route);

    bool isBehind();
    /// A short step: finds the risks of some rows or, once all are known, weighs them.
    void advance();
    /// What holds a create is another record's row, which may have gone since.
    void reconsiderCreates();

    BrakePlan plan();
    /// Lets go all that the plan holds, and fails unless that is what was approved.
    Result<> approve(const PlanApproval& approval);

private:
    void assess(std::vector<Output> outputs);
    void assessSharedCodes();
    void weigh();
    QString siblings() const;
    QString planId(const Barrier& barrier);
    /// The rows that the target has, with those that it had before the disablings which still count.
    qint64 delivered(const std::vector<RiskStore::Tally>& tallies);
    std::vector<RiskStore::Tally> excesses(std::vector<RiskStore::Tally> tallies, qint64 base) const;
    std::vector<RiskStore::Tally> presentExcesses();

    Database& m_database;
    const Project& m_project;
    const Route& m_route;
    OutputStore m_outputs;
    RiskStore m_risks;
    RouteStore m_progress;
};

} // namespace tidemark
