#pragma once

#include "core/http/http.h"
#include "core/model/connection.h"

namespace tidemark {

inline constexpr qint64 maxReplyBytes = 64 * 1024 * 1024;

/// The real network, with the connection's deadline, proxy and CA. TLS is always verified, and a redirect never leaves
/// the origin. For use on the calling thread only.
Result<std::unique_ptr<Transport>> openNetwork(const Connection& connection);

struct TlsSupport {
    /// With its version. Empty where there is none.
    QString library;
    qsizetype authorities = 0;
};

TlsSupport tlsSupport();

} // namespace tidemark
