#include "core/base/file_lock.h"

#include "core/platform/files.h"

#include <QDeadlineTimer>
#include <QThread>

namespace tidemark {
namespace {

tl::unexpected<Error> cannotUse(const QString& path, const QString& reason)
{
    return fail(Error::Kind::Storage, Message::tr("Cannot write %1: %2").arg(path, reason),
                Message::tr("Check that the disk has free space and that the workspace folder is writable."));
}

/// The only way to ask is to take a shared lock for a moment, which makes an exclusive one fail just as a holder would.
bool hasHolder(const QFile& file)
{
    if (platform::lock(file, platform::Lock::TryShared) != platform::LockOutcome::Taken)
        return true;
    platform::unlock(file);
    return false;
}

} // namespace

FileLock::FileLock(std::unique_ptr<QFile> file) : m_file(std::move(file)) {}
FileLock::FileLock(FileLock&& other) noexcept = default;

FileLock& FileLock::operator=(FileLock&& other) noexcept
{
    std::swap(m_file, other.m_file);
    return *this;
}

FileLock::~FileLock()
{
    // Windows may take its time to release the lock of a file that is only closed.
    if (m_file && m_file->isOpen())
        platform::unlock(*m_file);
}

Result<FileLock> FileLock::acquire(const QString& path)
{
    return lock(path, platform::Lock::Wait);
}

Result<FileLock> FileLock::tryAcquire(const QString& path)
{
    return lock(path, platform::Lock::Try);
}

std::optional<QByteArray> FileLock::peek(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !hasHolder(file))
        return std::nullopt;
    return file.readAll();
}

Result<FileLock> FileLock::lock(const QString& path, platform::Lock how)
{
    auto file = std::make_unique<QFile>(path);
    if (!platform::openPrivate(*file, QIODevice::ReadWrite | QIODevice::Unbuffered))
        return cannotUse(path, file->errorString());
    const QDeadlineTimer longestPeek(std::chrono::seconds(10));
    for (;;) {
        const platform::LockOutcome outcome = platform::lock(*file, how);
        if (outcome == platform::LockOutcome::Taken)
            return FileLock(std::move(file));
        if (outcome == platform::LockOutcome::Failed)
            return cannotUse(path, qt_error_string());
        if (hasHolder(*file) || longestPeek.hasExpired())
            return fail(Error::Kind::Busy, Message::tr("%1 is locked.").arg(path));
        QThread::msleep(1);
    }
}

QByteArray FileLock::read() const
{
    m_file->seek(0);
    return m_file->readAll();
}

Result<> FileLock::write(const QByteArray& content)
{
    if (!m_file->seek(0) || m_file->write(content) != content.size() ||
        (m_file->size() > content.size() && !m_file->resize(content.size())))
        return cannotUse(m_file->fileName(), m_file->errorString());
    return {};
}

void FileLock::removeFile()
{
    m_file->remove();
}

} // namespace tidemark
