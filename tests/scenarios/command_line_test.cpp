#include "core/base/json_parser.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QSemaphore>
#include <QThread>

#include <atomic>

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// Holds the sandbox's replies back after some calls, so that a run can be caught in the middle.
class Gate {
public:
    Gate(sandbox::Sandbox& sandbox, int calls) : m_sandbox(sandbox)
    {
        sandbox.intercept([state = m_state, calls](const sandbox::Request&) {
            const int call = ++state->calls;
            if (call == calls - 8) // Longer than the time between commits, so that one is due after it.
                QThread::msleep(400);
            if (call > calls) {
                state->reached.release();
                state->opened.acquire();
            }
            return std::nullopt;
        });
    }
    ~Gate()
    {
        m_sandbox.intercept({});
        m_state->opened.release(100);
    }

    bool isReached() { return m_state->reached.tryAcquire(1, 120'000); }

private:
    struct State {
        std::atomic<int> calls = 0;
        QSemaphore reached;
        QSemaphore opened;
    };
    sandbox::Sandbox& m_sandbox;
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    Program::Outcome run(const QString& words) { return m_program->run(words.split(u' ')); }
    Json json(const QString& words) { return run(words + " --json").json(); }

    std::unique_ptr<sandbox::Sandbox> m_sandbox;
    std::unique_ptr<Program> m_program;

private slots:
    void init()
    {
        m_sandbox = must(sandbox::Sandbox::start(quietLedger(4000)));
        m_program = std::make_unique<Program>(*m_sandbox);
        m_program->run(
            {"import", m_program->file("serial.json", m_sandbox->project().toUtf8().replace(
                                                          R"("client_id")", R"("parallel_calls":1,"client_id")"))});
    }

    void theMainJobWorksEndToEnd()
    {
        sandbox::Table& table = m_sandbox->table(sandbox::System::Yxc, "customer");
        const QString id = table.anyId(1);
        table.edit(id, parseStoredJson(R"({"name":"a\u001bcb\nc","remark":18446744073709551617.10})"), 1h);
        QCOMPARE(json("init customer")["new"].toInteger(), 500);
        QCOMPARE(json("status customer")["records"].toInteger(), 500);
        QCOMPARE(run("records customer --json").out.count('\n'), 500);
        TM_CONTAINS(run("records customer --json --search " + id).out, R"("remark":18446744073709551617.10)");
        TM_CONTAINS(run("records customer --search " + id).out, "a\uFFFDcb\\nc");
        QCOMPARE(json("history customer " + id)["versions"].items().size(), 1U);

        TM_CONTAINS(run("pull customer").out, "Complete");
        QCOMPARE(json("runs customer")["runs"].items().size(), 2U);
        TM_CONTAINS(run("run 1 --requests").out, "app_signature=***");
        QCOMPARE(json("watermark set customer 2020-01-01 --reason test")["watermark"].text(), "2019-12-31T16:00:00Z");
        TM_CONTAINS(run("watermark history customer").out, "Manual: test");
        QCOMPARE(json("compensate customer --from 2000-01-01")["unchanged"].toInteger(), 500);
        TM_CONTAINS(run("connection test erp").out, "responded");
    }

    void wrongCallsExitWith2AndSayWhy()
    {
        const std::pair<const char*, const char*> calls[] = {
            {"pull nobody", "This workspace has: material"},
            {"pull customer", "no watermark"},
            {"frobnicate", "frobnicate"},
            {"watermark set customer 05/01/2027 --reason x", "year first"},
            {"watermark set customer now", "--reason"},
            {"records customer --state odd", "undated"},
            {"compensate customer --gap --hours 3", "one of"},
            {"import nothing.json", "nothing.json"},
            {"connection remove erp", "is used by"},
            {"run 99", "no run"}};
        for (const auto& [call, why] : calls) {
            const Program::Outcome outcome = run(call);
            QCOMPARE(outcome.exit, 2);
            QVERIFY(outcome.out.isEmpty());
            TM_CONTAINS(outcome.err, why);
        }
        TM_CONTAINS(run("--version").out, QCoreApplication::applicationVersion());
        TM_CONTAINS(run("validate --help").out, "--confirm-deletions");
    }

    void aBadProjectFileChangesNothing()
    {
        const QByteArray before = run("export").out;
        const Program::Outcome refused = m_program->run(
            {"import",
             m_program->file(
                 "bad.json",
                 R"({"format":1,"strategies":[)"
                 R"({"name":"good","connection":"erp","preset":"store"},{"name":"bad","connection":"erp","preset":"nope"}]})")});
        QCOMPARE(refused.exit, 2);
        TM_CONTAINS(refused.err, R"(strategies["bad"].preset)");
        TM_CONTAINS(m_program->run({"import", m_program->file("cut.json", "{\"format\":1,\n\n\"strategies\" []}")}).err,
                    "line 3");
        QCOMPARE(m_program->run({"import", m_program->file("same.json", before)}).exit, 0);
        QCOMPARE(run("export").out, before);
    }

    void withoutAKeychainTheMessageNamesTheVariable()
    {
        m_program->environment.remove("TIDEMARK_SECRET_ERP");
        TM_CONTAINS(run("init customer").err, "TIDEMARK_SECRET_ERP");
        if (isWindows)
            QSKIP("Windows always has a keychain.");
        const auto process = m_program->start({"secret", "set", "erp"});
        process->write("hunter2\n");
        const Program::Outcome outcome = Program::finish(*process);
        QCOMPARE(outcome.exit, 2);
        TM_CONTAINS(outcome.err, "never keeps a secret in a file");
    }

    void aMistypedWorkspaceIsSaidToBeNew()
    {
        m_program->namesWorkspace = false;
        const QStringList arguments{"--workspace", m_program->folder() + 's', "overview"};
        TM_CONTAINS(m_program->run(arguments).err, "Created a new workspace");
        QCOMPARE(m_program->run(arguments).err, "");
    }

    void aSpaceAfterAPipedSecretIsPointedOut()
    {
        for (const QByteArray line : {"hunter2 \r\n", "hunter2\r\n"}) {
            const auto process = m_program->start({"secret", "set", "erp"});
            process->write(line);
            QCOMPARE(Program::finish(*process).err.contains("ends in a space"), line.contains(' '));
        }
    }

    void whatNeedsAPersonExitsWith3()
    {
        m_sandbox->setFault(sandbox::Fault::DirtyRows, true);
        QCOMPARE(run("init customer").exit, 3);
        TM_CONTAINS(run("run 1").out, "no usable key");
        QCOMPARE(run("strategy remove customer").exit, 2);
        QCOMPARE(run("strategy remove customer --yes").exit, 0);
    }

    void aKilledInitShowsAsInterruptedAndIsResumed()
    {
        {
            Gate gate(*m_sandbox, 38);
            const auto first = m_program->start({"init", "material"});
            QVERIFY(gate.isReached());
            QCOMPARE(run("init material").exit, 4);
            QCOMPARE(json("status material")["state"].text(), "running");
            first->kill();
            Program::finish(*first);
        }
        QCOMPARE(json("status material")["last_run"]["state"].text(), "interrupted");
        const Json second = json("init material");
        QCOMPARE(second["resumes"].toInteger(), 1);
        QVERIFY(second["pulled"].toInteger() < 2500);
        QCOMPARE(json("status material")["records"].toInteger(), 4000);
    }

    void cancelAndSigtermStopARunInAnotherProcess()
    {
        for (const bool bySignal : {false, true}) {
            Gate gate(*m_sandbox, 3);
            const auto process = m_program->start({"init", "material", "--json"});
            QVERIFY(gate.isReached());
            bySignal ? process->terminate() : void(run("cancel material"));
            const Program::Outcome outcome = Program::finish(*process);
            QCOMPARE(outcome.exit, 1);
            QCOMPARE(outcome.json()["state"].text(), "cancelled");
        }
    }

    void aFullDiskLeavesTheHubWholeAndTheNextRunGoesOn()
    {
        if (isWindows)
            QSKIP("Windows has no limit on a process's files to stand for a full disk.");
        const Program::Outcome full = Program::finish(*m_program->start({"init", "material"}, "ulimit -f 2000"));
        QCOMPARE(full.exit, 1);
        TM_CONTAINS(full.err, "disk has free space");
        const Json status = json("status material");
        QCOMPARE(status["last_run"]["state"].text(), "interrupted");
        QVERIFY(status["watermark"].isNull());
        QCOMPARE(status["records"].toInteger(), run("records material").out.count('\n'));
        QCOMPARE(json("init material")["verdict"].text(), "complete");
        QCOMPARE(run("records material").out.count('\n'), 4000);
    }

    void theDemoNeedsNoSetUp()
    {
        m_program->environment.insert("TIDEMARK_SECRET_ERP", "of a real ledger");
        const Program::Outcome demo = run("demo --rows 300");
        QCOMPARE(demo.exit, 0);
        QCOMPARE(demo.out.count("Complete"), 2);
    }

    void aKilledDemoIsClearedAwayByTheNext()
    {
        const QTemporaryDir temporary;
        m_program->environment.insert(isWindows ? "TEMP" : "TMPDIR", temporary.path());
        const auto isTidy = [&] {
            return QDir(temporary.path()).isEmpty(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        const auto killed = m_program->start({"demo"});
        QTRY_VERIFY_WITH_TIMEOUT(!isTidy(), 30'000);
        killed->kill();
        killed->waitForFinished();
        QVERIFY(!isTidy());
        QCOMPARE(run("demo --rows 300").exit, 0);
        QVERIFY(isTidy());
    }

    void theSandboxServesUntilItIsStopped()
    {
        const QString project = m_program->file("served.json", "");
        const auto server = m_program->start(
            {"sandbox", "--rows", "80", "--seed", "7", "--quiet-ledger", "--project", project, "--json"});
        QVERIFY(server->waitForReadyRead(120'000));
        m_program->environment.insert("TIDEMARK_SECRET_ERP",
                                      parseStoredJson(server->readLine())["environment"]["TIDEMARK_SECRET_ERP"].text());
        m_program->run({"import", project});
        m_program->run({"connection", "confirm", "erp", "new"});
        QCOMPARE(json("init material")["new"].toInteger(), 80);
        server->terminate();
        QCOMPARE(Program::finish(*server).exit, 0);
    }

    void theSandboxPrintsAllThatAConnectionFormAsksFor()
    {
        const auto server = m_program->start({"sandbox", "--rows", "0"});
        QVERIFY(server->waitForReadyRead(120'000));
        server->terminate();
        const QString out = Program::finish(*server).out;
        for (const char* needed : {"TIDEMARK_SECRET_ERP=", "client_id", "instance_id", "account_id", "app_id"})
            TM_CONTAINS(out, needed);
        for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts))
            QVERIFY2(line.startsWith(isWindows ? "$env:" : "export ") || line.startsWith("# "),
                     "A shell must be able to run it.");
    }
};

TIDEMARK_TEST(CommandLineTest);
#include "command_line_test.moc"
