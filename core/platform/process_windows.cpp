#include "core/platform/process.h"
#include "core/platform/security_windows.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <io.h>
#include <wincrypt.h>

#include <cstdio>
#include <mutex>

namespace tidemark::platform {
namespace {

QByteArray rootCertificates()
{
    QByteArray pem;
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    for (PCCERT_CONTEXT next = nullptr; (next = CertEnumCertificatesInStore(store, next));) {
        const QByteArray text =
            QByteArray(reinterpret_cast<const char*>(next->pbCertEncoded), next->cbCertEncoded).toBase64();
        pem += "-----BEGIN CERTIFICATE-----\n";
        for (qsizetype start = 0; start < text.size(); start += 64)
            pem += text.mid(start, 64) + '\n';
        pem += "-----END CERTIFICATE-----\n";
    }
    CertCloseStore(store, 0);
    return pem;
}

} // namespace

void setUpProcess()
{
    // Otherwise line breaks are rewritten, and a Ctrl+Z in the input ends it.
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // A library that is missing is then not looked for in the folder where the program happens to be started.
    SetDllDirectoryW(L"");
}

QString dataFolder()
{
    // Not the roaming folder, which may be on a network share.
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return QDir::cleanPath(qEnvironmentVariable("LOCALAPPDATA", usual) + "/tidemark");
}

QString cacheFolder()
{
    return dataFolder() + "/.cache";
}

QString trustedAuthoritiesFile()
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const QString path = cacheFolder() + "/authorities.pem";
    const QByteArray pem = rootCertificates();
    if (QFile kept(path); kept.open(QIODevice::ReadOnly) && kept.readAll() == pem)
        return path;
    QDir().mkpath(cacheFolder());
    // A file that cannot be written fails the connection, with its path in the error.
    if (QSaveFile file(path); file.open(QIODevice::WriteOnly) && file.write(pem) == pem.size())
        file.commit();
    return path;
}

QString keychainEntry(const QString& key)
{
    // The Credential Manager has one list for all programs.
    return "Tidemark/" + key;
}

} // namespace tidemark::platform
