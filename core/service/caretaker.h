#pragma once

#include "core/model/checkup.h"
#include "core/service/backup.h"
#include "core/service/task.h"
#include "core/service/workspace.h"

namespace tidemark {

/// Examines, backs up and restores a workspace. Unlike its services, it needs no hub that opens.
class Caretaker {
public:
    explicit Caretaker(const QString& folder, Workspace::Kind kind = Workspace::Kind::Real);
    /// Gives up on what is under way, but for a restore.
    ~Caretaker();

    Task<std::vector<Checkup>> examine();
    Task<> writeSupportBundle(const QString& path, const std::vector<Checkup>& checkups);
    /// Gives the backup's size.
    Task<qint64> backUp(const QString& path);
    Task<Restored> restore(const QString& path);

private:
    std::unique_ptr<Workers> m_workers;
    Workspace::Kind m_kind;
};

} // namespace tidemark
