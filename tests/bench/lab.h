#pragma once

#include "core/demo/sandbox/sandbox.h"
#include "core/service/workspace.h"
#include "tests/support/database_server.h"
#include "tests/support/program.h"

#include <QElapsedTimer>

namespace tidemark::bench {

/// One whole command of the real program.
struct Measured {
    double seconds = 0;
    double peakMiB = 0;
    /// The most that the hub's write-ahead log had.
    double logMiB = 0;
    Json output;

    double figure(const char* name) const { return output[name].text().toDouble(); }
};

/// A sandbox in this process, and a workspace on it for the real program.
class Lab {
public:
    explicit Lab(const sandbox::Options& options, const QString& name = "lab");

    sandbox::Sandbox& sandbox() { return *m_sandbox; }
    sandbox::Table& materials() { return m_sandbox->table(sandbox::System::Yxc, "material"); }
    test::Program& program() { return m_program; }
    /// The same workspace, opened in this process.
    Workspace& workspace() { return *m_workspace; }

    /// With the event loop running.
    Measured measure(const QStringList& arguments);
    /// Imports these members of a project file.
    void define(const QString& members);
    /// Gives the name of the connection.
    QString connectTo(const test::DatabaseServer& server);

private:
    std::unique_ptr<sandbox::Sandbox> m_sandbox;
    test::Program m_program;
    std::unique_ptr<Workspace> m_workspace;
};

double secondsFor(const std::function<void()>& work);
/// A line of /proc/PID/status that is in kB, such as VmHWM. A child's own rusage would count its parent's memory.
double mibOf(qint64 pid, const char* line);
double mibOfFile(const QString& path);
double cpuSecondsOf(qint64 pid);
void report(const QString& what, double value, const char* unit);

} // namespace tidemark::bench
