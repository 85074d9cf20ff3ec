#pragma once

#include "core/hub/db/database.h"
#include "core/state/scheduling/rollout.h"

namespace tidemark {

/// The evidence by which one strategy's rollout is ticked.
class RolloutStore {
public:
    RolloutStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// `pullerId` names the strategy that pulls its records, and `zone` is that in which days are counted.
    Rollout::Evidence evidence(qint64 pullerId, Instant now, const QTimeZone& zone);
    std::map<Rollout::Step, Rollout::Mark> marks();
    /// Nothing takes the mark away.
    void setMark(Rollout::Step step, const std::optional<Rollout::Mark>& mark);

private:
    std::vector<TrialDay> days(qint64 pullerId, Timestamp since, const QTimeZone& zone);

    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
