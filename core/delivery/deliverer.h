#pragma once

#include "core/model/route.h"
#include "core/sync/runner.h"

namespace tidemark {

/// A strategy with all that it takes to deliver it.
struct DeliveryJob {
    Route route;
    /// The target's. For a strategy that has none, its source's.
    Connection connection;

    static Result<DeliveryJob> of(Database& database, const QString& strategy);

    /// Empty without a target.
    QString address() const { return route.target ? route.target->address(connection) : QString(); }
    /// Where its rows were delivered, if that is not its address now.
    std::optional<QString> formerAddress(Database& database) const;
    /// Notes that its rows go to its address. Fails where they went elsewhere before.
    Result<> claimAddress(Database& database) const;
};

/// Sends what the target is owed, on the calling thread, which must hold the strategy's lock. A run that began is
/// returned however it ended; an error means that it could not begin.
Result<Run> performDelivery(const DeliveryJob& job, const RunRequest& request, const RunSetup& setup);

} // namespace tidemark
