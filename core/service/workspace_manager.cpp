#include "core/service/workspace_manager.h"

#include "core/base/guarded.h"
#include "core/base/own_paths.h"
#include "core/scheduling/scheduler.h"
#include "core/service/registry.h"
#include "core/service/strategy_service.h"
#include "core/workspace/start_task.h"

#include <QDir>
#include <QPointer>

namespace tidemark {

WorkspaceManager::~WorkspaceManager()
{
    // All at once, so that their waits overlap.
    for (Workspace* workspace : workspaces())
        workspace->requestStop();
    m_pool.waitForDone();
}

Result<Workspace*> WorkspaceManager::open(const QString& folder)
{
    TM_TRY(Workspace* const workspace, join(QDir::cleanPath(QFileInfo(folder).absoluteFilePath())));
    m_opened = workspace->folder();
    return workspace;
}

void WorkspaceManager::openInBackground(const QString& folder, QObject* context,
                                        const std::function<void(const Result<Workspace*>&)>& done)
{
    prepare(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()), [this, folder, context = QPointer(context), done] {
        if (!context)
            return;
        const Result<Workspace*> opened = open(folder);
        followRegistry();
        done(opened);
    });
}

void WorkspaceManager::prepare(const QString& folder, const std::function<void()>& then)
{
    QStringList known;
    for (const auto& entry : m_workspaces)
        known.append(entry.first);
    ++m_preparing;
    m_pool.start([=, this] {
        const auto opened = std::make_shared<Opened>();
        for (const QString& one : QStringList(folder) + registry::folders().value_or(QStringList())) {
            const bool isWanted = one == folder ? !one.isEmpty() : QFileInfo::exists(paths::hub(one));
            if (isWanted && !known.contains(one) && !opened->contains(one))
                opened->emplace(one, guarded([&] { return Workspace::open(one); }));
        }
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                --m_preparing;
                m_prepared = std::move(*opened);
                then();
                m_prepared.clear();
            },
            Qt::QueuedConnection);
    });
}

Result<Workspace*> WorkspaceManager::join(const QString& folder)
{
    if (const auto known = m_workspaces.find(folder); known != m_workspaces.end())
        return known->second.get();
    auto prepared = m_prepared.extract(folder);
    TM_TRY(std::unique_ptr<Workspace> opened, prepared ? std::move(prepared.mapped()) : Workspace::open(folder));
    Workspace* workspace = opened.get();
    {
        const std::lock_guard lock(m_mutex);
        m_workspaces.emplace(folder, std::move(opened));
        m_failures.erase(folder);
    }
    introduceNeighbours();
    // Later, so that it knows every neighbour that joins along with it before its first run.
    QTimer::singleShot(0, this, [this, folder] {
        if (const auto found = m_workspaces.find(folder); found != m_workspaces.end())
            found->second->scheduler().start(
                m_program, [this, name = found->second->name()](const Message& line) { emit said(name, line.text()); });
    });
    emit joined(workspace);
    return workspace;
}

void WorkspaceManager::followRegistry()
{
    if (!m_timer.isActive()) {
        m_timer.callOnTimeout(this, [this] {
            if (m_preparing == 0)
                prepare({}, [this] { readRegistry(); });
        });
        m_timer.start(5s);
    }
    readRegistry();
}

void WorkspaceManager::readRegistry()
{
    const auto noteFailure = [this](const QString& folder, const Error& error) {
        const std::lock_guard lock(m_mutex);
        if (m_failures.emplace(folder, error).second)
            emit said(QDir(folder).dirName(), error.text());
    };
    const Result<QStringList> folders = registry::folders();
    if (!folders)
        return noteFailure("registry", folders.error());
    for (const QString& folder : *folders) {
        // One on a disk that is not mounted must not be made anew, and empty.
        const bool isThere = m_workspaces.contains(folder) || QFileInfo::exists(paths::hub(folder));
        if (const Result<Workspace*> joined =
                isThere ? join(folder) : invalid(Message::tr("There is no workspace in %1.").arg(folder));
            !joined)
            noteFailure(folder, joined.error());
    }
    for (Workspace* workspace : workspaces()) {
        if (const QString folder = workspace->folder(); !folders->contains(folder) && folder != m_opened) {
            emit leaving(workspace);
            const std::lock_guard lock(m_mutex);
            m_workspaces.erase(folder);
        }
    }
    introduceNeighbours();
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_failures, [&](const auto& failure) { return !folders->contains(failure.first); });
}

void WorkspaceManager::introduceNeighbours()
{
    for (Workspace* workspace : workspaces()) {
        QStringList others;
        for (const Workspace* other : workspaces()) {
            if (other != workspace)
                others.append(other->hubPath());
        }
        workspace->setNeighbours(others);
    }
}

std::vector<Workspace*> WorkspaceManager::workspaces() const
{
    std::vector<Workspace*> all;
    for (const auto& entry : m_workspaces)
        all.push_back(entry.second.get());
    return all;
}

std::vector<NamedStatus> WorkspaceManager::statuses() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<NamedStatus> all;
    for (Workspace* workspace : workspaces())
        all.push_back({workspace->name(), workspace->strategies().overall().result(), workspace->folder()});
    for (const auto& [folder, error] : m_failures)
        all.push_back({QDir(folder).dirName(), fail(error), folder});
    return all;
}

Task<std::vector<NamedStatus>> WorkspaceManager::survey()
{
    return startTask(m_pool, [this] { return Result<std::vector<NamedStatus>>(statuses()); });
}

} // namespace tidemark
