#include "core/platform/process.h"

#include <QStandardPaths>

#include <csignal>

namespace tidemark::platform {

void setUpProcess()
{
    // A file-size limit then fails the write, as a full disk does, and does not kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tidemark";
}

QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tidemark";
}

QString trustedAuthoritiesFile()
{
    return "/etc/ssl/certs/ca-certificates.crt";
}

QString keychainEntry(const QString& key)
{
    return key;
}

} // namespace tidemark::platform
