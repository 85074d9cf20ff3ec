#include "core/platform/files.h"

#include <QDir>
#include <QStorageInfo>

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace tidemark::platform {

bool openPrivate(QFile& file, QIODevice::OpenMode mode)
{
    return file.open(mode, QFile::ReadOwner | QFile::WriteOwner);
}

bool createPrivateFolder(const QString& path)
{
    return QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void makePrivate(const QString& path)
{
    if (!isPrivate(path))
        QFile::setPermissions(path,
                              QFile::permissions(path) & (QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
}

bool isPrivate(const QString& path)
{
    return !(QFile::permissions(path) & (QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther |
                                         QFile::WriteOther | QFile::ExeOther));
}

bool isOwn(const QString& path)
{
    return QFileInfo(path).ownerId() == ::geteuid();
}

bool isOnNetworkShare(const QString& path)
{
    const QByteArray type = QStorageInfo(path).fileSystemType();
    return type.startsWith("nfs") || type.startsWith("smb") || type == "cifs" || type == "fuse.sshfs";
}

QString renameOver(const QString& from, const QString& to)
{
    return std::rename(QFile::encodeName(from), QFile::encodeName(to)) == 0 ? QString() : qt_error_string();
}

LockOutcome lock(const QFile& file, Lock how)
{
    const int flags = (how == Lock::TryShared ? LOCK_SH : LOCK_EX) | (how == Lock::Wait ? 0 : LOCK_NB);
    while (::flock(file.handle(), flags) != 0) {
        if (errno != EINTR)
            return errno == EWOULDBLOCK ? LockOutcome::Busy : LockOutcome::Failed;
    }
    return LockOutcome::Taken;
}

void unlock(const QFile& file)
{
    ::flock(file.handle(), LOCK_UN);
}

} // namespace tidemark::platform
