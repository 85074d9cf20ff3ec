#include "tests/bench/lab.h"

#include "core/base/json_parser.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QTimer>

#include <unistd.h>

#include <cstdio>

namespace tidemark::bench {

using test::must;

Lab::Lab(const sandbox::Options& options, const QString& name)
    : m_sandbox(must(sandbox::Sandbox::start(options))), m_program(*m_sandbox, name),
      m_workspace(must(Workspace::open(m_program.folder())))
{
    for (const QByteArray connection : {"erp", "crm", "cloud"})
        qputenv("TIDEMARK_SECRET_" + connection.toUpper(), m_sandbox->secret(connection).reveal());
}

Measured Lab::measure(const QStringList& arguments)
{
    Measured measured;
    test::Program::Outcome outcome;
    measured.seconds = secondsFor([&] {
        const std::unique_ptr<QProcess> process = m_program.start(arguments + QStringList("--json"));
        QEventLoop loop;
        QObject::connect(process.get(), &QProcess::finished, &loop, &QEventLoop::quit);
        QTimer watch;
        watch.callOnTimeout([&] {
            measured.peakMiB = std::max(measured.peakMiB, mibOf(process->processId(), "VmHWM"));
            measured.logMiB = std::max(measured.logMiB, mibOfFile(m_workspace->hubPath() + "-wal"));
        });
        watch.start(20);
        loop.exec();
        outcome = test::Program::finish(*process);
    });
    if (outcome.exit != 0)
        test::abandon(arguments.join(u' ') + ": " + outcome.err + outcome.out.left(600));
    measured.output = outcome.json();
    return measured;
}

void Lab::define(const QString& members)
{
    measure({"import", m_program.file("more.json", R"({"format": 1, )" + members.toUtf8() + '}')});
}

QString Lab::connectTo(const test::DatabaseServer& server)
{
    Connection sales = server.connection();
    sales.secretEnv = "SALES_PASSWORD";
    m_program.environment.insert(sales.secretEnv, test::DatabaseServer::password().reveal());
    define("\"connections\": [" + sales.toJson().plainText() + u']');
    return sales.name;
}

double mibOfFile(const QString& path)
{
    return static_cast<double>(QFileInfo(path).size()) / (1 << 20);
}

double secondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double mibOf(qint64 pid, const char* line)
{
    QFile status("/proc/" + QString::number(pid) + "/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString(status.readAll()).section(QString(line) + u':', 1).section("kB", 0, 0).toDouble() / 1024;
}

double cpuSecondsOf(qint64 pid)
{
    QFile stat("/proc/" + QString::number(pid) + "/stat");
    stat.open(QIODevice::ReadOnly);
    const QList<QByteArray> fields = stat.readAll().split(' ');
    return (fields.value(13).toDouble() + fields.value(14).toDouble()) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

void report(const QString& what, double value, const char* unit)
{
    std::printf("  %-58s %10.*f %s\n", qPrintable(what), value < 100 ? 2 : 0, value, unit);
    std::fflush(stdout);
}

} // namespace tidemark::bench
