#pragma once

#include "core/base/json.h"
#include "core/demo/sandbox/sandbox.h"

#include <QProcess>
#include <QTemporaryDir>

namespace tidemark::test {

/// The built command-line program, on a workspace of its own that reads from a sandbox. On Linux it has
/// no keychain.
class Program {
public:
    struct Outcome {
        int exit = -1;
        QByteArray out;
        QString err;

        Json json() const;
    };

    explicit Program(const sandbox::Sandbox& sandbox, QString workspaceName = "工作区 1");

    /// `shell` runs first, in the shell that then becomes the program. That is for Linux only.
    std::unique_ptr<QProcess> start(const QStringList& arguments, const QString& shell = {});
    static Outcome finish(QProcess& process);
    Outcome run(const QStringList& arguments) { return finish(*start(arguments)); }
    /// Writes a file beside the workspace, and gives its path.
    QString file(const QString& name, const QByteArray& content) const;

    /// Leaves "crm-customer" enabled, with a delivery due at once, where a crontab line would take up to a minute.
    void oweADelivery(const sandbox::Sandbox& sandbox);
    QString folder() const { return m_folder.filePath(m_workspaceName); }

    QProcessEnvironment environment;
    /// Whether commands are given --workspace.
    bool namesWorkspace = true;

private:
    QTemporaryDir m_folder;
    QString m_workspaceName;
};

} // namespace tidemark::test
