#pragma once

#include "core/base/secret.h"
#include "core/project/mapping/route.h"

#include <stop_token>

namespace tidemark {

class Workers;

/// What a test of a connection found, step by step. It ends at the first step that fails.
struct ConnectionCheck {
    enum class Step { Secret, Reach, SignIn, Read, Tables };

    std::vector<Step> passed;
    std::optional<Step> failed;
    Error error;
    /// The name of the ledger that answered, where the system tells it.
    QString ledger;
    /// What the steps showed, where none failed.
    Message summary;

    Json toJson() const;
};

QString title(ConnectionCheck::Step step);
/// In their order.
std::vector<ConnectionCheck::Step> stepsOfTest(ConnectionType type);

/// Signs in and asks for one row, storing none. A REST API is asked through one of its `strategies`, if it has any.
ConnectionCheck checkConnection(const Connection& connection, const Result<Secret>& secret,
                                const std::vector<Strategy>& strategies, const Workers& workers, std::stop_token stop);
/// Signs in, and checks that the table of each of `routes` would take its rows. It writes nothing.
ConnectionCheck checkDatabase(const Connection& connection, const Result<Secret>& secret,
                              const std::vector<Route>& routes);

} // namespace tidemark
