#pragma once

#include "core/demo/demo.h"
#include "core/demo/sandbox/sandbox.h"
#include "core/state/status.h"
#include "tests/support/test.h"

namespace tidemark::test {

/// A ledger that nobody else edits, with no quota to wait for.
sandbox::Options quietLedger(int rows);
/// As quietLedger(), with the demo's dictionaries, mappings and targets.
sandbox::Options deliveringLedger(int rows);

/// A sandbox and a workspace that reads from it, driven through the same services as the programs.
class Rig {
public:
    explicit Rig(int rows) : Rig(quietLedger(rows)) {}
    explicit Rig(const sandbox::Options& options);

    Workspace& workspace() { return m_demo->workspace(); }
    sandbox::Sandbox& sandbox() { return m_demo->sandbox(); }
    sandbox::Table& yxc(const QString& table) { return sandbox().table(sandbox::System::Yxc, table); }
    sandbox::Table& crm() { return sandbox().table(sandbox::System::Rest, "customer"); }

    /// Lays JSON over the definition of that name or, for a new name, over nothing.
    void changeStrategy(const QString& name, const QByteArray& patch);
    void changeConnection(const QString& name, const QByteArray& patch);
    void changeDictionary(const QString& name, const QByteArray& patch);
    /// Moves the source's clock on, so that the edits so far lie in the past of the next window.
    void passTime(Seconds time = 3s);

    Run run(const QString& strategy, const RunRequest& request);
    Run init(const QString& strategy) { return run(strategy, {RunKind::Init}); }
    Run pull(const QString& strategy);
    Run deliver(const QString& strategy) { return run(strategy, {RunKind::Deliver}); }
    StrategyStatus status(const QString& strategy);
    std::vector<Record> records(const QString& strategy, const RecordFilter& filter = {});

    /// Empty where the strategy's live records are the table's rows, byte for byte; else the first difference.
    QString differences(const QString& strategy, const sandbox::Table& table);

private:
    void change(const QString& list, const QString& name, const QByteArray& patch);

    std::unique_ptr<Demo> m_demo;
    Seconds m_clockOffset{0};
};

} // namespace tidemark::test

/// The run ended well with this verdict; if not, the failure shows the run's own account.
#define TM_VERDICT(run, expected)                                                                                      \
    do {                                                                                                               \
        const tidemark::Run tmRun = (run);                                                                             \
        QVERIFY2(tmRun.verdict == tidemark::Verdict::expected, tmRun.toJson().toUtf8().constData());                   \
    } while (false)
