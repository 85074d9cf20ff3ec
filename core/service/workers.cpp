#include "core/service/workers.h"

#include <QDir>

namespace tidemark {

Workers::Workers(const QString& folder, Clock& clock)
    : m_folder(QDir::cleanPath(QDir(folder).absolutePath())), m_clock(clock)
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
    return {hubPath(), hubPath() + "-wal", hubPath() + "-shm", stateFolder(), backupFolderOf(hubPath())};
}

void Workers::stopAndJoin()
{
    requestStop();
    m_waiting.waitForDone();
    m_reading.waitForDone();
}

void Workers::post(Lane lane, std::function<void()> task)
{
    (lane == Lane::Reading ? m_reading : m_waiting).start(std::move(task));
}

} // namespace tidemark
