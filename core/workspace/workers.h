#pragma once

#include "core/base/clock.h"
#include "core/base/guarded.h"
#include "core/base/log.h"
#include "core/base/own_paths.h"
#include "core/hub/db/database.h"
#include "core/workspace/task.h"

#include <QPromise>
#include <QThreadPool>

#include <stop_token>

namespace tidemark {

/// The threads of a workspace. Each task gets a connection to the hub of its own.
class Workers {
public:
    /// Pages read in a lane of their own, so that they never wait behind a run, the network or the keychain.
    enum class Lane { Reading, Waiting };

    Workers(const QString& folder, Clock& clock);
    ~Workers();

    Clock& clock() const { return m_clock; }
    Instant now() const { return toInstant(m_clock.now()); }
    const QString& folder() const { return m_folder; }
    /// By which alerts and metrics call the workspace.
    QString name() const { return m_folder.section(u'/', -1); }
    QString hubPath() const { return paths::hub(m_folder); }
    QString stateFolder() const { return paths::stateFolder(m_folder); }
    /// The same for all of this user's workspaces, so that they share each ledger's quota. Empty where the user has no
    /// such folder.
    const QString& paceFolder() const { return m_paceFolder; }
    const LogFile& log() const { return m_log; }
    /// All in the folder that only this user may open.
    QStringList ownFiles() const;

    /// `work` returns a Result. An exception from it fails only this task.
    template <typename Work>
    auto start(Lane lane, Work work)
    {
        const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work>>>();
        promise->start();
        post(lane, [promise, work = std::move(work)] {
            promise->addResult(guarded(work));
            promise->finish();
        });
        return promise->future();
    }

    /// As start(), for work that takes a Database&.
    template <typename Work>
    auto run(Lane lane, Work work)
    {
        return start(lane, [work = std::move(work), path = hubPath()] {
            return Database::open(path).and_then([&](auto&& database) { return work(*database); });
        });
    }

    /// As run(), for work that is one reading transaction.
    template <typename Work>
    auto read(Work work)
    {
        return run(Lane::Reading, [work](Database& database) { return database.read([&] { return work(database); }); });
    }

    /// As run(), for work that is one writing transaction.
    template <typename Work>
    auto write(Work work)
    {
        return run(Lane::Waiting,
                   [work](Database& database) { return database.write([&] { return work(database); }); });
    }

    std::stop_token stopToken() const { return m_stop.get_token(); }
    /// Cancels every task that waits, now and from now on.
    void requestStop() { m_stop.request_stop(); }
    void stopAndJoin();

private:
    void post(Lane lane, std::function<void()> task);

    QString m_folder;
    QString m_paceFolder;
    LogFile m_log{m_folder + "/logs"};
    Clock& m_clock;
    std::stop_source m_stop;
    QThreadPool m_reading;
    QThreadPool m_waiting;
};

} // namespace tidemark
