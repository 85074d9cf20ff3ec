#pragma once

#include "core/alerts/metrics.h"
#include "core/service/workspace.h"
#include "core/workspace/task.h"

#include <QThreadPool>
#include <QTimer>

#include <map>
#include <mutex>

namespace tidemark {

/// The workspaces that this process schedules. For the main thread, but for statuses().
class WorkspaceManager : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceManager(SchedulerInfo::Program program) : m_program(program) {}
    ~WorkspaceManager() override;

    /// It is made if need be. One that is not registered is scheduled until another is opened.
    Result<Workspace*> open(const QString& folder);
    /// As open() and then followRegistry(), but every hub is opened and upgraded on another thread. `done` is not
    /// called once `context` is destroyed.
    void openInBackground(const QString& folder, QObject* context,
                          const std::function<void(const Result<Workspace*>&)>& done);
    /// From now on it also has every registered workspace, and follows changes to the list.
    void followRegistry();

    std::vector<Workspace*> workspaces() const;
    std::vector<NamedStatus> statuses() const;
    /// The same, on another thread.
    Task<std::vector<NamedStatus>> survey();

signals:
    void joined(tidemark::Workspace* workspace);
    /// Just before it is closed.
    void leaving(tidemark::Workspace* workspace);
    /// From any thread.
    void said(const QString& workspace, const QString& text);

private:
    using Opened = std::map<QString, Result<std::unique_ptr<Workspace>>>;

    /// Opens on another thread the registered workspaces that it lacks, and `folder` if it is given. They are there for
    /// join() while `then` runs, so that all join before any is scheduled.
    void prepare(const QString& folder, const std::function<void()>& then);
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
    Opened m_prepared;
    int m_preparing = 0;
    QThreadPool m_pool;
};

} // namespace tidemark
