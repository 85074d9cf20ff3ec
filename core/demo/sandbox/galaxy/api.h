#pragma once

#include "core/demo/sandbox/conditions.h"
#include "core/demo/sandbox/credentials.h"
#include "core/demo/sandbox/ledger.h"

namespace tidemark::sandbox::galaxy {

/// Answers the calls of Kingdee Cloud Galaxy: signing in, and ExecuteBillQuery.
class Api {
public:
    Api(const Options& options, Ledger& ledger, Conditions& conditions);

    Reply handle(const Request& request);
    void expireSessions() { m_sessions.expireAll(); }

private:
    Reply login(const Json& parameters);
    Reply answerQuery(const Json& data);

    Ledger& m_ledger;
    Conditions& m_conditions;
    const Secret m_secret;
    Tokens m_sessions;
};

} // namespace tidemark::sandbox::galaxy
