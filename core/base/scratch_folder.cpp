#include "core/base/scratch_folder.h"

#include "core/base/files.h"
#include "core/platform/files.h"

#include <QDir>

namespace tidemark {
namespace {

constexpr QLatin1String scratchStem(".tidemark-scratch-");
constexpr QLatin1String scratchLock("/in-use");

} // namespace

ScratchFolder::ScratchFolder(QTemporaryDir folder, std::optional<FileLock> lock)
    : m_folder(std::move(folder)), m_lock(std::move(lock))
{
}

Result<ScratchFolder> ScratchFolder::create(const QString& parent)
{
    removeAbandoned(parent);
    for (;;) {
        QTemporaryDir folder(QDir(parent).absoluteFilePath(scratchStem + "XXXXXX"));
        if (!folder.isValid())
            return cannotWrite(parent, folder.errorString());
        platform::makePrivate(folder.path());
        Result<FileLock> lock = FileLock::acquire(folder.path() + scratchLock);
        // Until it was locked, another process could take it for abandoned.
        if (QFileInfo::exists(lock ? folder.path() + scratchLock : folder.path()))
            return ScratchFolder(std::move(folder), lock ? std::optional(std::move(*lock)) : std::nullopt);
    }
}

void ScratchFolder::removeAbandoned(const QString& parent)
{
    const QFileInfoList folders =
        QDir(parent).entryInfoList({scratchStem + "??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks);
    for (const QFileInfo& folder : folders) {
        if (!platform::isOwn(folder.filePath()))
            continue;
        Result<FileLock> lock = FileLock::tryAcquire(folder.filePath() + scratchLock);
        // On Windows all goes but the open lock, which then goes unless somebody else has opened it.
        if (lock && !QDir(folder.filePath()).removeRecursively()) {
            lock->removeFile();
            QDir().rmdir(folder.filePath());
        }
    }
}

} // namespace tidemark
