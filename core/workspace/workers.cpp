#include "core/workspace/workers.h"

#include "core/base/files.h"
#include "core/platform/files.h"
#include "core/platform/process.h"

#include <QDir>

#include <atomic>

namespace tidemark {
namespace {

// The thread sanitizer cannot see that Qt's pools order memory, so these say it again.
std::atomic<quint64> tasksPosted;
std::atomic<quint64> tasksEnded;

QString usersPaceFolder()
{
    const QString folder = platform::cacheFolder();
    return makePrivateFolder(folder) && platform::isOwn(folder) && QFileInfo(folder).isWritable() ? folder : QString();
}

} // namespace

Workers::Workers(const QString& folder, Clock& clock)
    : m_folder(QDir::cleanPath(QFileInfo(folder).absoluteFilePath())), m_paceFolder(usersPaceFolder()), m_clock(clock)
{
    m_reading.setMaxThreadCount(3);
    // These mostly wait, so they are not limited by the number of cores.
    m_waiting.setMaxThreadCount(64);
}

Workers::~Workers()
{
    stopAndJoin();
}

QStringList Workers::ownFiles() const
{
    return {hubPath(),     hubPath() + "-wal",        hubPath() + "-shm",
            stateFolder(), backupFolderOf(hubPath()), m_log.folder()};
}

void Workers::stopAndJoin()
{
    requestStop();
    m_waiting.waitForDone();
    m_reading.waitForDone();
    tasksEnded.load();
}

void Workers::post(Lane lane, std::function<void()> task)
{
    std::function<void()> counted = [this, task = std::move(task)]() mutable {
        tasksPosted.load();
        const LogFile::Scope logging(m_log);
        std::exchange(task, {})();
        ++tasksEnded;
    };
    ++tasksPosted;
    (lane == Lane::Reading ? m_reading : m_waiting).start(std::move(counted));
}

} // namespace tidemark
