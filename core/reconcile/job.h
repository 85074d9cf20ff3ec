#pragma once

#include "core/connectors/client.h"
#include "core/hub/database.h"
#include "core/model/comparison.h"
#include "core/model/reconcile_rules.h"
#include "core/model/route.h"

namespace tidemark {

/// A strategy with all that it takes to compare it, or to repair what a comparison found.
struct ReconcileJob {
    /// The way into one system.
    struct Access {
        Connection connection;
        Secret secret;
        /// Nothing for a database, which is read as a table.
        std::optional<Job> list;
    };

    Project project;
    Route route;
    ReconcileRules rules;
    Against against;
    /// Each only where it is one of the sides.
    std::optional<Access> source;
    std::optional<Access> target;
    Occasion occasion;
};

/// What a comparison or a repair runs on.
struct ReconcileSetup {
    Database& database;
    Clock& clock;
    QString stateFolder;
    std::stop_token stop;
    std::function<void(const Run&)> observer;
    QString paceFolder;

    Client::Environment environmentFor(Transport& network, const Secret& secret) const
    {
        return {network, clock, secret, stateFolder, stop, paceFolder};
    }
};

} // namespace tidemark
