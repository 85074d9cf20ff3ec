#include "core/service/registry.h"

#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/base/own_paths.h"
#include "core/service/workspace.h"
#include "core/workspace/start_task.h"

#include <QDir>

namespace tidemark::registry {
namespace {

Result<> change(const std::function<Result<>(QStringList&)>& edit)
{
    TM_CHECK(makePrivateFolder(platform::dataFolder()));
    TM_TRY(const FileLock lock, FileLock::acquire(paths::lockOf(paths::workspaceList())));
    TM_TRY(QStringList all, folders());
    TM_CHECK(edit(all));
    all.removeAll(Workspace::defaultFolder());
    return writeFile(paths::workspaceList(),
                     Json::object({{"workspaces", Json::arrayOf(all)}}).toUtf8(Json::Layout::Indented));
}

} // namespace

Result<QStringList> folders()
{
    QStringList all;
    if (QFileInfo::exists(Workspace::defaultFolder()))
        all.append(Workspace::defaultFolder());
    const Result<Json> json = QFileInfo::exists(paths::workspaceList()) ? readJsonFile(paths::workspaceList()) : Json();
    if (!json) {
        return invalid(
            Message::tr("%1: %2").arg(paths::workspaceList(), json.error().what),
            Message::tr("Mend or delete this list of workspaces, and add them again. Their data is not in it."));
    }
    return all + (*json)["workspaces"].texts();
}

QString folderFor(const QString& nameOrFolder)
{
    const QString given = QDir::fromNativeSeparators(nameOrFolder.trimmed());
    const bool isPath = given.contains(u'/') || given.startsWith(u'.');
    const QString meant =
        isPath ? QDir::cleanPath(QFileInfo(given).absoluteFilePath()) : platform::dataFolder() + u'/' + given;
    const QStringList known = folders().value_or(QStringList());
    for (const QString& folder : known) {
        if (isPath ? folder == meant : QDir(folder).dirName() == given)
            return folder;
    }
    // One folder can have several spellings: through a link, or on Windows in another letter case.
    for (const QString& folder : known) {
        if (QFileInfo::exists(folder) && QFileInfo(folder) == QFileInfo(meant))
            return folder;
    }
    return meant;
}

QString folderOrRegistered(const QString& given)
{
    const QString registered = folderFor(given);
    return !QFileInfo::exists(given) && folders().value_or(QStringList()).contains(registered) ? registered : given;
}

Message warningIfUnlisted(const QString& folder)
{
    if (folder == Workspace::defaultFolder() || folders().value_or(QStringList()).contains(folderFor(folder)))
        return {};
    return Message::tr(
               "This workspace is not registered. For the daemon or the service to run it with the others, run: "
               "tidemark workspace add \"%1\"")
        .arg(QDir::toNativeSeparators(folder));
}

Result<QString> add(const QString& nameOrFolder)
{
    if (nameOrFolder.trimmed().isEmpty())
        return invalid(Message::tr("Give the workspace a name."));
    QString folder = folderFor(nameOrFolder);
    const auto enlist = [&](QStringList& all) -> Result<> {
        for (const QString& other : all) {
            if (other != folder && QDir(other).dirName() == QDir(folder).dirName())
                return invalid(
                    Message::tr("The workspace %1 already has that name.").arg(other),
                    Message::tr("Alerts identify a workspace by its folder name, so rename one of the two."));
        }
        TM_CHECK(Workspace::open(folder));
        if (!all.contains(folder))
            all.append(folder);
        return {};
    };
    TM_CHECK(change(enlist));
    return folder;
}

Task<QString> addInBackground(const QString& nameOrFolder)
{
    return startTask(*QThreadPool::globalInstance(), [=] { return add(nameOrFolder); });
}

Result<std::unique_ptr<Workspace>> openExisting(const QString& folder)
{
    if (!QFileInfo::exists(paths::hub(folder)))
        return invalid(Message::tr("There is no workspace in %1.").arg(folder));
    return Workspace::open(folder);
}

Result<> remove(const QString& nameOrFolder)
{
    const QString folder = folderFor(nameOrFolder);
    if (folder == Workspace::defaultFolder())
        return invalid(Message::tr("The default workspace is always on the list."),
                       Message::tr("Disable its strategies instead."));
    return change([&](QStringList& all) {
        return all.removeAll(folder) > 0 ? Result<>()
                                         : invalid(Message::tr("%1 is not on the list of workspaces.").arg(folder));
    });
}

} // namespace tidemark::registry
