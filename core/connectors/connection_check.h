#pragma once

#include "core/project/connection/connection_type.h"

namespace tidemark {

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

    /// With the steps of signing in that come before `failed` as passed, and all of them for nothing.
    static ConnectionCheck endedAt(std::optional<Step> failed, const Error& error = {});

    Json toJson() const;
};

QString title(ConnectionCheck::Step step);
/// In their order.
std::vector<ConnectionCheck::Step> stepsOfTest(const ConnectionType& type);

} // namespace tidemark
