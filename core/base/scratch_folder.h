#pragma once

#include "core/base/file_lock.h"

#include <QTemporaryDir>

namespace tidemark {

/// A private folder for work in progress, which goes with this object. It is locked while in use, so one that a killed
/// process has left can be told, and goes when the next is made in the same place.
class ScratchFolder {
public:
    static Result<ScratchFolder> create(const QString& parent);
    /// Removes this user's in `parent` that nobody is using.
    static void removeAbandoned(const QString& parent);

    QString path() const { return m_folder.path(); }
    QString filePath(const QString& name) const { return m_folder.filePath(name); }

private:
    ScratchFolder(QTemporaryDir folder, std::optional<FileLock> lock);

    QTemporaryDir m_folder;
    /// Nothing on a file system without locks, where no folder is taken for abandoned either.
    std::optional<FileLock> m_lock;
};

} // namespace tidemark
