#pragma once

#include "core/base/secret.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "core/demo/sandbox/conditions.h"

namespace tidemark::sandbox::cloud {

/// Answers the calls under /cloud, where a downstream sales system takes rows one by one or in batches.
class Api {
public:
    Api(quint32 seed, Conditions& conditions);

    Reply handle(const Request& request);
    Cloud& cloud() { return m_cloud; }

private:
    Reply list(const QString& kind, const Request& request) const;
    Reply writeOnce(const QStringList& path, const Request& request);
    Reply write(const QStringList& path, const Request& request);

    const Secret m_secret;
    Conditions& m_conditions;
    Cloud m_cloud;

    /// Held through a write, so that a repeat that overtakes the first call's reply waits for it.
    std::mutex m_mutex;
    QHash<QString, Reply> m_repliesByKey;
};

} // namespace tidemark::sandbox::cloud
