#pragma once

#include "core/http/http.h"
#include "core/http/network_settings.h"

namespace tidemark {

inline constexpr qint64 maxReplyBytes = 64 * 1024 * 1024;

/// The real network, with that deadline, proxy and CA. TLS is always verified, and a redirect never leaves
/// the origin. For use on the calling thread only.
Result<std::unique_ptr<Transport>> openNetwork(const NetworkSettings& settings);

struct TlsSupport {
    /// With its version. Empty where there is none.
    QString library;
    qsizetype authorities = 0;
};

TlsSupport tlsSupport();

} // namespace tidemark
