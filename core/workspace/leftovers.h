#pragma once

#include "core/base/file_lock.h"

namespace tidemark {

class Workers;

/// Removes the partial copies of the hub and of its rows that killed processes have left, in the workspace and outside.
void removeLeftovers(const Workers& workers);

/// While it lives, the workspace remembers a folder outside itself that has a copy in the making.
class OutsideFolderNote {
public:
    /// A note that cannot be written stops nothing: a full disk is when a backup is wanted most.
    OutsideFolderNote(const Workers& workers, const QString& folder);
    ~OutsideFolderNote();
    Q_DISABLE_COPY_MOVE(OutsideFolderNote)

private:
    Result<FileLock> m_lock;
};

} // namespace tidemark
