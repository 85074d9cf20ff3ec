#pragma once

#include "core/state/reconcile/comparison.h"
#include "core/state/status.h"

#include <stop_token>

namespace tidemark {

class Database;
class Secrets;
class Workers;
struct ReconcileJob;
struct RunSetup;

/// Gathers what a run needs, and carries it out on the calling thread under its strategy's lock.
struct Launch {
    Database& database;
    Workers& workers;
    const Secrets& secrets;
    const RunObserver& observer;

    /// A read or a delivery, as the request says. Any other kind is refused.
    Result<Run> run(const QString& strategy, const RunRequest& request) const;
    Result<Run> compare(const QString& strategy, const Against& against, const RunTrigger& trigger) const;
    Result<Run> compare(const ReconcileJob& job) const;
    /// Takes no lock, and makes no run.
    Result<SourceCheck> check(const StrategyStatus& status) const;
    /// As countDifference().
    Result<qint64> count(const StrategyStatus& status) const;
    /// With the values of its secret variables.
    Result<Job> revealed(const Strategy& reader, const Connection& connection) const;
    Result<Job> revealedJob(const QString& strategy) const;
    Result<> checkUnmoved(const Strategy& strategy, Move::End end) const;
    /// `perform` gets a token that any process can stop through the hub. An exception from it fails its run.
    Result<Run> underLock(const Strategy& strategy, const std::function<Result<Run>(std::stop_token)>& perform) const;

private:
    Result<Run> read(const QString& strategy, const RunRequest& request) const;
    Result<Run> deliver(const QString& strategy, const RunRequest& request) const;
    Result<Run> connected(const Strategy& strategy, const Connection& connection, const Secret& secret,
                          const std::function<Result<Run>(const RunSetup&)>& perform) const;
};

} // namespace tidemark
