#pragma once

#include "core/base/secret.h"
#include "core/base/time.h"
#include "core/demo/sandbox/system.h"

#include <QSet>

#include <mutex>

namespace tidemark::sandbox {

/// The one account that each system knows.
namespace account {
inline constexpr const char* yxcClientId = "280417";
inline constexpr const char* yxcInstanceId = "417002800000000017";
inline constexpr const char* restUser = "tidemark";
inline constexpr const char* galaxyAccountId = "5a0d80c417e2b1";
inline constexpr const char* galaxyUser = "tidemark";
inline constexpr const char* galaxyAppId = "280417_sandbox";
inline constexpr const char* shopAppKey = "280417-shop";
} // namespace account

/// 32 hex digits, which is also the length that YXC needs for an AES key.
Secret secretFor(System system, quint32 seed);

/// The tokens or sessions that one system has given out.
class Tokens {
public:
    /// Early expiries come at least `respite` apart, so that a client has the quota to recover from each.
    explicit Tokens(Seconds respite = 0s) : m_respite(respite) {}

    QString issue();
    /// With `expireEarly`, every token dies after some dozens of calls.
    bool accepts(const QString& token, bool expireEarly);
    void expireAll();

private:
    const Seconds m_respite;
    std::mutex m_mutex;
    QSet<QString> m_live;
    int m_calls = 0;
    Micros m_safeUntil{0};
};

} // namespace tidemark::sandbox
