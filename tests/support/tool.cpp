#include "tests/support/tool.h"

#include "core/base/files.h"
#include "tests/support/processes.h"
#include "tests/support/test.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QThread>

namespace tidemark::test {
namespace {

constexpr int longestToolWait = 120'000;

/// Takes the folder and the command. PostgreSQL will not run as root.
constexpr const char* toolScript = R"(
cd "$1" && shift
if [ `id -u` = 0 ]; then
    chown -R 65534:65534 .
    set -- --reuid 65534 --regid 65534 --clear-groups "$@"
fi
env --default-signal setpriv --pdeathsig QUIT "$@" <input >output 2>&1 &
echo $! >pid
wait $! 2>/dev/null
echo $? >status
)";

} // namespace

QString Tool::path(const QString& name) const
{
    // Less the drive under which Wine shows the root folder.
    const QString whole = m_folder.filePath(name);
    return whole.mid(whole.indexOf(u'/'));
}

void Tool::write(const QString& name, const QByteArray& content) const
{
    must(writeFile(path(name), content));
}

QByteArray Tool::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void Tool::start(const QStringList& command, const QByteArray& input)
{
    stop();
    for (const char* stale : {"output", "pid", "status"})
        QFile::remove(path(stale));
    write("input", input);
    write("script", toolScript);
    startShell(m_shell, QStringList{path("script"), path()} + command);
    for (const QDeadlineTimer deadline(longestToolWait); !read("pid").endsWith('\n'); QThread::msleep(5)) {
        if (deadline.hasExpired())
            abandon(command.first() + " could not be started.");
    }
    m_isRunning = true;
}

void Tool::run(const QStringList& command, const QByteArray& input)
{
    start(command, input);
    if (!waitForExit(longestToolWait) || read("status") != "0\n")
        abandon(command.first() + " failed: " + output());
}

bool Tool::waitForExit(int milliseconds)
{
    for (const QDeadlineTimer deadline(milliseconds); !read("status").endsWith('\n'); QThread::msleep(5)) {
        if (deadline.hasExpired())
            return false;
    }
    m_shell.waitForFinished();
    m_isRunning = false;
    return true;
}

QString Tool::waitForOutput(const QString& pattern)
{
    for (const QDeadlineTimer deadline(longestToolWait); !deadline.hasExpired() && !waitForExit(20);) {
        if (const QRegularExpressionMatch match = QRegularExpression(pattern).match(output()); match.hasMatch())
            return match.captured(1);
    }
    abandon("It did not print " + pattern + ": " + output());
}

void Tool::stop(const QString& signal)
{
    if (!m_isRunning || waitForExit(0))
        return;
    QProcess killer;
    startShell(killer, {"-c", "kill -s " + signal + u' ' + read("pid").trimmed()});
    killer.waitForFinished();
    waitForExit(longestToolWait);
}

void Tool::makeCertificate()
{
    run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-addext",
         "subjectAltName=IP:127.0.0.1", "-keyout", "server.key", "-out", "server.crt"});
}

} // namespace tidemark::test
