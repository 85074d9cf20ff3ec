#pragma once

#include "core/base/result.h"

#include <memory>
#include <optional>

class QFile;

namespace tidemark::platform {
enum class Lock;
}

namespace tidemark {

/// An exclusive lock on a small file, held against other threads and processes alike, and released by the system
/// when its holder dies. QLockFile is neither: it outlives a killed process and syncs the disk on every lock.
class FileLock {
public:
    /// Waits for the lock. The file is created if need be.
    static Result<FileLock> acquire(const QString& path);
    /// Fails with Busy where somebody else holds it. It waits for a peek(), which holds nothing.
    static Result<FileLock> tryAcquire(const QString& path);
    /// What its holder has written. Nothing where nobody holds it.
    static std::optional<QByteArray> peek(const QString& path);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

    QByteArray read() const;
    Result<> write(const QByteArray& content);
    /// Releases it first, since Windows cannot remove an open file.
    void removeFile();

private:
    explicit FileLock(std::unique_ptr<QFile> file);
    static Result<FileLock> lock(const QString& path, platform::Lock how);

    std::unique_ptr<QFile> m_file;
};

} // namespace tidemark
