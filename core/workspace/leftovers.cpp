#include "core/workspace/leftovers.h"

#include "core/base/scratch_folder.h"
#include "core/workspace/workers.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace tidemark {
namespace {

constexpr QLatin1String outsideNoteStem("outside-");

void followNote(const QString& path)
{
    Result<FileLock> note = FileLock::tryAcquire(path);
    if (!note)
        return;
    if (const QString folder = QString::fromUtf8(note->read()); !folder.isEmpty()) {
        // Its disk may be plugged in again.
        if (!QFileInfo::exists(folder))
            return;
        ScratchFolder::removeAbandoned(folder);
    }
    note->removeFile();
}

} // namespace

void removeLeftovers(const Workers& workers)
{
    for (const QString& folder :
         {workers.folder(), workers.stateFolder(), backupFolderOf(workers.hubPath()), QDir::tempPath()})
        ScratchFolder::removeAbandoned(folder);
    const QDir state(workers.stateFolder());
    for (const QFileInfo& note : state.entryInfoList({outsideNoteStem + "*"}, QDir::Files))
        followNote(note.filePath());
    // A pace matters for minutes, and each run of the demo has a ledger of its own.
    for (const QString& folder : {workers.stateFolder(), workers.paceFolder()}) {
        for (const QFileInfo& pace : folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"pace-*"})) {
            if (pace.lastModified().addDays(7) < QDateTime::currentDateTime())
                QFile::remove(pace.filePath());
        }
    }
    // Those of Tidemark 0.1 have no lock, so only their age tells that they are not in use.
    for (const QFileInfo& folder : state.entryInfoList({"restore-*", "snapshot-*"}, QDir::Dirs | QDir::NoSymLinks)) {
        if (folder.lastModified().addDays(1) < QDateTime::currentDateTime())
            QDir(folder.filePath()).removeRecursively();
    }
}

OutsideFolderNote::OutsideFolderNote(const Workers& workers, const QString& folder)
    : m_lock(FileLock::acquire(workers.stateFolder() + u'/' + outsideNoteStem +
                               QUuid::createUuid().toString(QUuid::Id128)))
{
    if (m_lock)
        std::ignore = m_lock->write(QFileInfo(folder).absoluteFilePath().toUtf8());
}

OutsideFolderNote::~OutsideFolderNote()
{
    if (m_lock)
        m_lock->removeFile();
}

} // namespace tidemark
