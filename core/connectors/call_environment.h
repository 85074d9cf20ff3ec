#pragma once

#include "core/base/clock.h"
#include "core/base/secret.h"
#include "core/http/http.h"
#include "core/state/records/run.h"

namespace tidemark {

/// What the calls of one run to one connection are made with.
struct CallEnvironment {
    Transport& transport;
    Clock& clock;
    Secret secret;
    /// For the pace and the token, which outlive the run.
    QString stateFolder;
    std::stop_token stop;
    /// Where all of a user's workspaces share the pace as well. May be empty.
    QString paceFolder;
};

/// Is told of each call or statement. What it gets has no secret in it.
class CallListener {
public:
    virtual ~CallListener() = default;
    virtual void requested(const RequestReport& /*request*/) {}
    /// Why the run is slower than usual; empty when it no longer is.
    virtual void delayed(const Message& /*why*/) {}
};

} // namespace tidemark
