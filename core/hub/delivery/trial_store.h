#pragma once

#include "core/hub/db/database.h"
#include "core/project/target/target_rules.h"

namespace tidemark {

/// What is known of each of a target's requests as it is now written. An edit of the request forgets it.
class TrialStore {
public:
    TrialStore(Database& database, qint64 strategyId, const TargetRules& target);

    /// Whether the target has accepted a row through it, and answered as the strategy expects.
    bool hasPassed(WriteAction action);
    /// Why it must not be made.
    std::optional<Error> stopOf(WriteAction action);
    /// Those that a reply has caused, and that resume() lifts.
    std::vector<Error> stops();

    /// Unless it is stopped.
    void pass(WriteAction action);
    void stop(WriteAction action, const Error& why);
    /// Each stopped request gets a new trial.
    void resume();
    void forgetAll();

private:
    Database& m_database;
    qint64 m_strategy;
    const TargetRules& m_target;
};

} // namespace tidemark
