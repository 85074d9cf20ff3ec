#pragma once

#include "core/demo/sandbox/conditions.h"
#include "core/demo/sandbox/credentials.h"
#include "core/demo/sandbox/options.h"

#include <deque>

namespace tidemark::sandbox::yxc {

/// A refusal by the gateway, which has an HTTP status of its own.
Reply gatewayError(int code, const char* english, const char* chinese);
/// A refusal by the ledger, inside HTTP 200.
Reply businessError(qint64 code, const QString& description);
Reply tooManyCalls();
Json success(const Json& data);

/// Admits so many calls in any sixty seconds, or all of them where the limit is 0.
class Quota {
public:
    explicit Quota(int callsPerMinute) : m_limit(callsPerMinute) {}

    bool admit();
    int refused() const { return m_refused; }

private:
    const int m_limit;
    std::atomic<int> m_refused = 0;
    std::mutex m_mutex;
    std::deque<Micros> m_arrivals;
};

/// What stands in front of a YXC ledger: signatures, the two steps to a token, and the quotas.
class Gateway {
public:
    Gateway(const Options& options, const Conditions& conditions);

    /// The refusal of a call that is badly signed, stale or a repeat.
    std::optional<Reply> checkSignature(const Request& request);
    /// The refusal of a business call that has no live token or breaks the quota.
    std::optional<Reply> checkAccess(const Request& request);

    Reply authorize(const Request& request);
    Reply issueToken(const Request& request);

    int throttledCalls() const { return m_callQuota.refused() + m_tokenQuota.refused(); }
    void expireTokens();

private:
    bool isRepeat(const QString& signature);
    Secret appSecret() const;

    const Conditions& m_conditions;
    const Secret m_clientSecret;
    Quota m_callQuota;
    Quota m_tokenQuota;
    Tokens m_tokens;
    std::atomic<int> m_rotations = 0;

    std::mutex m_mutex;
    /// Their digests.
    QSet<quint64> m_signatures;
    QSet<quint64> m_olderSignatures;
};

} // namespace tidemark::sandbox::yxc
