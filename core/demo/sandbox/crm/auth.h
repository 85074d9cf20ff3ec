#pragma once

#include "core/demo/sandbox/conditions.h"
#include "core/demo/sandbox/credentials.h"

namespace tidemark::sandbox::crm {

/// The CRM's refusals, whose code is their HTTP status.
Reply error(int status, const QString& message);

/// Accepts the CRM's secret in each way that REST APIs commonly ask for it, and OAuth tokens got with it.
class Auth {
public:
    Auth(quint32 seed, const Conditions& conditions);

    bool accepts(const Request& request);
    /// The client credentials grant.
    Reply issueToken(const Request& request);
    void expireTokens() { m_tokens.expireAll(); }

private:
    bool hasBasicCredentials(const Request& request) const;
    bool isSecret(const QString& text) const { return Secret(text.toUtf8()) == m_secret; }

    const Conditions& m_conditions;
    const Secret m_secret;
    Tokens m_tokens;
};

} // namespace tidemark::sandbox::crm
