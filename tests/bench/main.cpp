#include "core/base/clock.h"
#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/sandbox/sandbox.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace tidemark;

namespace {

/// Runs the real program against a sandbox in this process.
class Bench {
public:
    explicit Bench(sandbox::Sandbox& sandbox) : m_sandbox(sandbox) {}

    Result<> run()
    {
        TM_CHECK(writeFile(m_folder.filePath("project.json"), m_sandbox.project().toUtf8()));
        TM_CHECK(call({"import", m_folder.filePath("project.json")}));
        std::printf("%-26s %10s %9s %9s %10s %9s\n", "Run", "Rows", "Requests", "Seconds", "Rows/s", "Peak MiB");
        TM_CHECK(measure("Full init", "init"));

        sandbox::Table& materials = m_sandbox.table(sandbox::System::Yxc, "material");
        for (quint32 dice = 1; dice <= 10; ++dice)
            materials.revise(materials.anyId(dice * 7919));
        m_sandbox.setClockOffset(3s);
        TM_CHECK(measure("Pull of 10 changes", "pull"));
        TM_CHECK(measure("Validation, nothing gone", "validate"));
        std::printf("The hub takes %lld MiB.\n", QFileInfo(m_folder.filePath("hub.sqlite")).size() >> 20);
        return {};
    }

private:
    /// The child's own rusage would count the memory of the sandbox, which it is forked from.
    static qint64 peakKiB(qint64 pid)
    {
        QFile status("/proc/" + QString::number(pid) + "/status");
        return status.open(QIODevice::ReadOnly)
                   ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toLongLong()
                   : 0;
    }

    Result<Json> call(const QStringList& arguments)
    {
        qputenv("TIDEMARK_SECRET_ERP", m_sandbox.secret("erp").reveal());
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/tidemark",
                      QStringList{"--workspace", m_folder.path(), "--json"} + arguments);
        m_peakKiB = 0;
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(5))
            m_peakKiB = std::max(m_peakKiB, peakKiB(process.processId()));
        if (process.exitCode() != 0)
            return fail(Error::Kind::Rejected, Message::verbatim(process.readAllStandardError()));
        return parseJson(process.readAllStandardOutput());
    }

    Result<> measure(const char* title, const QString& command)
    {
        const Micros start = systemClock().monotonic();
        TM_TRY(const Json run, call({command, "material"}));
        const double seconds = std::chrono::duration<double>(systemClock().monotonic() - start).count();
        const qint64 rows = run["pulled"].toInteger().value_or(0);
        std::printf("%-26s %10lld %9lld %9.2f %10.0f %9lld\n", title, rows, run["requests"].toInteger().value_or(0),
                    seconds, static_cast<double>(rows) / seconds, m_peakKiB >> 10);
        return {};
    }

    sandbox::Sandbox& m_sandbox;
    QTemporaryDir m_folder;
    qint64 m_peakKiB = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QCommandLineOption rows("rows", "How many materials the ledger has", "N", "100000");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption(rows);
    parser.process(application);

    const Result<> outcome = sandbox::Sandbox::start({.rows = parser.value(rows).toInt(), .callsPerMinute = 0})
                                 .and_then([](const auto& sandbox) { return Bench(*sandbox).run(); });
    if (!outcome)
        std::fprintf(stderr, "%s\n", qUtf8Printable(outcome.error().text()));
    return outcome ? 0 : 1;
}
