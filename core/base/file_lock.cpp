#include "core/base/file_lock.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#include <sys/file.h>

#include <cerrno>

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
    if (::flock(file.handle(), LOCK_SH | LOCK_NB) != 0)
        return true;
    ::flock(file.handle(), LOCK_UN);
    return false;
}

} // namespace

FileLock::FileLock(std::unique_ptr<QFile> file) : m_file(std::move(file)) {}
FileLock::FileLock(FileLock&& other) noexcept = default;
FileLock& FileLock::operator=(FileLock&& other) noexcept = default;
FileLock::~FileLock() = default;

Result<FileLock> FileLock::acquire(const QString& path)
{
    return lock(path, LOCK_EX);
}

Result<FileLock> FileLock::tryAcquire(const QString& path)
{
    return lock(path, LOCK_EX | LOCK_NB);
}

std::optional<QByteArray> FileLock::peek(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !hasHolder(file))
        return std::nullopt;
    return file.readAll();
}

Result<FileLock> FileLock::lock(const QString& path, int flags)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return cannotUse(path, file->errorString());
    const QDeadlineTimer longestPeek(std::chrono::seconds(10));
    while (::flock(file->handle(), flags) != 0) {
        if (errno == EINTR)
            continue;
        if (errno != EWOULDBLOCK)
            return cannotUse(path, qt_error_string(errno));
        if (hasHolder(*file) || longestPeek.hasExpired())
            return fail(Error::Kind::Busy, Message::tr("%1 is locked.").arg(path));
        QThread::msleep(1);
    }
    return FileLock(std::move(file));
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

} // namespace tidemark
