#include "core/base/output_path.h"

#include "core/base/files.h"
#include "core/base/own_paths.h"
#include "core/platform/process.h"

#include <QDir>
#include <QRegularExpression>

namespace tidemark {

Result<> checkPathNames(const QString& path)
{
    if (platform::thisSystem != platform::System::Windows)
        return {};
    static const QRegularExpression root(R"(\A(//[?.]/)?([A-Za-z]:)?)");
    static const QRegularExpression forbidden(
        R"((?i)[<>:"|?*\p{Cc}]|[^.]\.+\z| \z|\A(CON|PRN|AUX|NUL|COM\d|LPT\d)(\.|\z))");
    for (const QString& name : QDir::fromNativeSeparators(path).remove(root).split(u'/')) {
        if (!name.contains(forbidden))
            continue;
        return invalid(Message::tr("Windows does not allow the name “%1”.").arg(name),
                       name.contains(u'"')
                           ? Message::tr("Leave out the \\ before the quote that ends a path.")
                           : Message::tr("A name cannot contain < > : | ? *, end in a dot or a space, or be that of a "
                                         "device, such as NUL."));
    }
    return {};
}

Result<> refuseHubOf(const QString& workspace, const QString& path)
{
    const QFileInfo given(path);
    if (QFileInfo(given.absolutePath()) == QFileInfo(workspace) &&
        given.absoluteFilePath().startsWith(paths::hub(given.absolutePath()), Qt::CaseInsensitive))
        return invalid(Message::tr("%1 belongs to the workspace's own hub. Choose another name.").arg(path));
    return {};
}

Result<> checkOutputPath(const QString& path)
{
    TM_CHECK(checkPathNames(path));
    // A link is written through.
    const QFileInfo given(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    // A backup may have the hub's name, but has no lock beside it.
    const auto isWorkspace = [](const QString& folder) { return QFileInfo::exists(paths::lockOf(paths::hub(folder))); };
    const QString folder = given.absolutePath();
    const QString above = QFileInfo(folder).path();
    if ((given.exists() && given == QFileInfo(paths::workspaceList())) ||
        (folder.compare(paths::stateFolder(above), Qt::CaseInsensitive) == 0 && isWorkspace(above)))
        return invalid(Message::tr("%1 is one of Tidemark's own files. Choose another name.").arg(path));
    return isWorkspace(folder) ? refuseHubOf(folder, given.filePath()) : Result<>();
}

Result<> writeOutputFile(const QString& path, const QByteArray& content)
{
    TM_CHECK(checkOutputPath(path));
    return writeFile(path, content);
}

} // namespace tidemark
