#pragma once

#include "core/base/clock.h"
#include "core/connectors/api/call.h"

namespace tidemark {

/// Keeps a connection's token between runs and shares it among processes, since some APIs issue only two a minute.
/// On disk it is sealed with a key derived from the connection's secret, and replaced whole, so that a
/// kill leaves the refresh token that was last received.
class TokenCache {
public:
    TokenCache(QString path, Secret secret, Clock& clock);

    /// Is given the kept refresh token, which may be empty.
    using SignIn = std::function<Attempt<Token>(const Secret&)>;

    /// The kept token, unless it is about to expire or is the `refused` one; else what `signIn` gives.
    /// One caller signs in at a time, and those who waited get its token.
    Attempt<Token> obtain(const Secret& refused, const SignIn& signIn, std::stop_token stop);

    bool isFresh(const Token& token) const;

private:
    QString m_path;
    Secret m_secret;
    Clock& m_clock;
};

} // namespace tidemark
