#pragma once

#include "core/base/time.h"

#include <QUrl>

namespace tidemark {

/// How to reach one server.
struct NetworkSettings {
    /// One on loopback is never reached through the system's proxy.
    QUrl server;
    Seconds timeout = 40s;
    /// Empty for the system's.
    QUrl proxy;
    /// Authorities to trust besides the system's.
    QString caFile;
};

} // namespace tidemark
