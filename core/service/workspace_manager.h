#pragma once

#include "core/alerts/metrics.h"
#include "core/service/workspace.h"

#include <QTimer>

#include <map>
#include <mutex>

namespace tidemark {

/// The workspaces that this process schedules. For the main thread, but for surveys().
class WorkspaceManager : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceManager(SchedulerInfo::Program program) : m_program(program) {}
    ~WorkspaceManager() override;

    /// It is made if need be. One that is not registered is scheduled until another is opened.
    Result<Workspace*> open(const QString& folder);
    /// From now on it also has every registered workspace, and follows changes to the list.
    void followRegistry();

    std::vector<Workspace*> workspaces() const;
    std::vector<NamedStatus> statuses() const;

signals:
    void joined(tidemark::Workspace* workspace);
    /// Just before it is closed.
    void leaving(tidemark::Workspace* workspace);
    /// From any thread.
    void said(const QString& workspace, const QString& text);

private:
    Result<Workspace*> join(const QString& folder);
    void readRegistry();
    void introduceNeighbours();

    SchedulerInfo::Program m_program;
    mutable std::mutex m_mutex;
    std::map<QString, std::unique_ptr<Workspace>> m_workspaces;
    QString m_opened;
    /// Of the registered ones that cannot be opened.
    std::map<QString, Error> m_failures;
    QTimer m_timer;
};

} // namespace tidemark
