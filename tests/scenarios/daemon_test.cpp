#include "core/http/network_transport.h"
#include "core/platform/files.h"
#include "tests/support/mailbox.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QRegularExpression>

using namespace tidemark;
using namespace tidemark::test;

namespace {

constexpr int longestWait = 30'000;

QString logUntil(QProcess& daemon, const QString& part)
{
    QString log;
    if (!QTest::qWaitFor([&] { return (log += QString::fromUtf8(daemon.readAllStandardError())).contains(part); },
                         longestWait))
        abandon("The daemon did not say \"" + part + "\": " + log);
    return log;
}

} // namespace

class DaemonTest : public QObject {
    Q_OBJECT

    std::unique_ptr<sandbox::Sandbox> m_sandbox;
    std::unique_ptr<Program> m_program;

    void startOn(int rows)
    {
        m_sandbox = must(sandbox::Sandbox::start(deliveringLedger(rows)));
        m_program = std::make_unique<Program>(*m_sandbox);
    }

private slots:
    void aStandbyFinishesWhatAKilledDaemonBegan()
    {
        startOn(2000); // So that the slow delivery outlasts the start of several programs.
        m_program->oweADelivery(*m_sandbox);
        m_sandbox->setFault(sandbox::Fault::SlowReplies, true);
        const auto first = m_program->start({"daemon"});
        QTRY_COMPARE_WITH_TIMEOUT(m_program->run({"status", "crm-customer", "--json"}).json()["state"].text(),
                                  "running", longestWait);
        const auto second = m_program->start({"daemon"});
        logUntil(*second, "Another process runs the schedules");
        QCOMPARE(m_program->run({"daemon", "--once"}).exit, 4);
        first->kill();
        m_sandbox->setFault(sandbox::Fault::SlowReplies, false);
        logUntil(*second, "crm-customer: Deliver");
        QCOMPARE(m_program->run({"schedule", "--json"}).json()["scheduler"]["pid"].toInteger(), second->processId());
        QCOMPARE(m_program->run({"status", "crm-customer", "--json"}).json()["waiting"].toInteger(), 0);
        second->terminate();
        QCOMPARE(Program::finish(*second).exit, 0);
        Program::finish(*first);
    }

    void aStatusReadIsNotTakenForAnotherScheduler()
    {
        startOn(5);
        QCOMPARE(m_program->run({"daemon", "--once"}).exit, 0);
        // As a status read does, but for long enough that the daemon meets it.
        QFile lock(m_program->folder() + "/state/scheduler");
        QVERIFY(lock.open(QIODevice::ReadOnly) &&
                platform::lock(lock, platform::Lock::TryShared) == platform::LockOutcome::Taken);
        const auto daemon = m_program->start({"daemon", "--once"});
        daemon->waitForFinished(500);
        lock.close();
        QCOMPARE(Program::finish(*daemon).exit, 0);
    }

    void itServesMetricsAndReadsSystemdCredentials()
    {
        startOn(200);
        m_program->oweADelivery(*m_sandbox);
        Mailbox monitor;
        QCOMPARE(m_program->run({"channel", "add", "monitor", "--type", "heartbeat"}).exit, 0);
        m_program->file("TIDEMARK_CHANNEL_MONITOR", monitor.url() + '\n');
        m_program->environment.remove("TIDEMARK_SECRET_CLOUD");
        m_program->environment.insert(
            "CREDENTIALS_DIRECTORY",
            QFileInfo(m_program->file("TIDEMARK_SECRET_CLOUD", m_sandbox->secret("cloud").reveal())).path());
        const auto daemon = m_program->start({"daemon", "--metrics", "0"});
        const QUrl url(QRegularExpression("http\\S+/metrics").match(logUntil(*daemon, "rows sent")).captured());
        QCOMPARE(url.host(), "127.0.0.1");
        const QString metrics = must(must(openNetwork({.server = url}))->send({.address = url})->wait({})).body;
        TM_CONTAINS(metrics, "tidemark_up{workspace=\"工作区 1\"} 1");
        TM_CONTAINS(metrics, "tidemark_rows_waiting{workspace=\"工作区 1\",strategy=\"crm-customer\"} 0");
        QVERIFY(!monitor.take().empty());
        QCOMPARE(m_program->run({"daemon", "--metrics", QString::number(url.port())}).exit, 2);
        daemon->terminate();
        QCOMPARE(Program::finish(*daemon).exit, 0);
    }

    void itSchedulesEveryRegisteredWorkspaceAndKeepsTheirSecretsApart()
    {
        startOn(200);
        Program other(*m_sandbox);
        m_program->oweADelivery(*m_sandbox);
        m_program->namesWorkspace = false;
        QCOMPARE(m_program->run({"workspace", "add", m_program->folder()}).exit, 0);
        TM_CONTAINS(m_program->run({"workspace", "add", other.folder()}).err, "already has that name");
        const QString second = m_program->run({"workspace", "add", "second", "--json"}).json()["folder"].text();
        QCOMPARE(
            m_program->run({"--workspace", second, "import", other.file("p.json", m_sandbox->project().toUtf8())}).exit,
            0);

        const auto daemon = m_program->start({"daemon"});
        logUntil(*daemon, "would also read a secret from TIDEMARK_SECRET_CLOUD");
        const auto isScheduled = [&] {
            return !m_program->run({"--workspace", second, "schedule", "--json"}).json()["scheduler"].isNull();
        };
        QTRY_VERIFY_WITH_TIMEOUT(isScheduled(), longestWait);
        QCOMPARE(m_program->run({"workspace", "remove", "second"}).exit, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!isScheduled(), longestWait);
        daemon->terminate();
        QCOMPARE(Program::finish(*daemon).exit, 0);
    }

    void importingAFileAgainKeepsTheSchedulesThatAreOn()
    {
        startOn(5);
        const auto exported = [&] {
            return m_program->run({"export", "crm-customer"}).json()["strategies"].items().at(0);
        };
        QCOMPARE(m_program->run({"rollout", "go-live", "crm-customer"}).exit, 0);
        const Json live = exported();
        Json project = m_sandbox->project();
        QCOMPARE(m_program->run({"import", m_program->file("p.json", project.toUtf8())}).exit, 0);
        QVERIFY(!live["schedules"].items().empty());
        QCOMPARE(exported().toUtf8(), live.toUtf8());

        project.set("strategies", Json::arrayOf(project["strategies"].items(), [](const Json& one) {
                        return one.merged(Json::object({{"schedules", Json::array()}}));
                    }));
        QCOMPARE(m_program->run({"import", m_program->file("p.json", project.toUtf8())}).exit, 0);
        QVERIFY(exported()["schedules"].isNull());
    }

    void anEarlierDefinitionDoesNotStopALiveStrategy()
    {
        startOn(5);
        const auto exported = [&] { return m_program->run({"export", "material"}).out; };
        const auto import = [&](const QByteArray& more) {
            return m_program->run(
                {"import", m_program->file("p.json", R"({"format": 1, "strategies": [{"name": "material", )"
                                                     R"("connection": "erp", "preset": "material")" +
                                                         more + "}]}")});
        };
        QCOMPARE(m_program->run({"rollout", "go-live", "material"}).exit, 0);
        const QByteArray live = exported();
        QCOMPARE(import({}).exit, 0);
        QCOMPARE(exported(), live);
        QCOMPARE(m_program->run({"strategy", "restore", "material", "1"}).exit, 0);
        QCOMPARE(exported(), live);

        const Program::Outcome removal = import(R"(, "target": null)");
        TM_CONTAINS(removal.err, "has no target");
        TM_CONTAINS(QString(removal.out), "Changed");
        QVERIFY(!exported().contains("\"target\""));
    }

    void goingLiveOrDeliveringBeforeAnInitDoesNotLookWell()
    {
        startOn(5);
        TM_CONTAINS(QString(m_program->run({"rollout", "go-live", "material"}).out), "wait for a full init");
        TM_CONTAINS(QString(m_program->run({"overview"}).out), "No full init has finished");
        TM_CONTAINS(QString(m_program->run({"deliver", "material", "--json"}).out), "No full init has finished");
    }

    void theOverviewSaysWhyRowsWaitForEver()
    {
        startOn(5);
        QCOMPARE(m_program->run({"init", "material"}).exit, 0);
        QCOMPARE(m_program->run({"rollout", "go-live", "material"}).exit, 0);
        QByteArray project = m_program->run({"export", "material"}).out;
        project.replace(R"("deliver_after_pull": true)", R"("deliver_after_pull": false)");
        QCOMPARE(m_program->run({"import", m_program->file("p.json", project)}).exit, 0);
        const Json overview = m_program->run({"overview", "--json"}).json();
        const QByteArray needs = overview["needs_a_person"].toUtf8();
        const Json status = m_program->run({"status", "material", "--json"}).json();
        QVERIFY(!status["concerns"].items().empty());
        for (const Json& concern : status["concerns"].items())
            QVERIFY2(needs.contains(concern.toUtf8()), concern.toUtf8());
    }

    void theCommandsTellWhatNeedsAPerson()
    {
        startOn(200);
        QCOMPARE(m_program->run({"overview"}).exit, 0);
        m_program->oweADelivery(*m_sandbox);
        m_program->environment.insert("TIDEMARK_SECRET_CLOUD", "wrong");
        QCOMPARE(m_program->run({"daemon", "--once"}).exit, 0);
        const Program::Outcome overview = m_program->run({"overview", "--json"});
        QCOMPARE(overview.exit, 3);
        QCOMPARE(overview.json()["needs_a_person"].items().at(0)["fix"].text(), "connection");
        QCOMPARE(m_program->run({"alert", "list", "--json"}).json()["alerts"].items().at(0)["rule"].text(),
                 "credentials");
        QCOMPARE(m_program->run({"alert", "snooze", "1", "--json"}).json()["state"].text(), "snoozed");
        QCOMPARE(m_program->run({"alert", "acknowledge", "7"}).exit, 2);
        TM_CONTAINS(m_program->run({"rollout", "skip", "crm-customer", "trial", "--reason", "no time"}).out, "no time");
        QVERIFY(m_program->run({"activity", "rows", "--json"}).json()["steps"].items().at(0)["pulled"].toInteger() > 0);
        QCOMPARE(m_program->run({"activity", "ages", "--json"}).json()["bands"].items().size(), 8U);
    }
};

TIDEMARK_TEST(DaemonTest);
#include "daemon_test.moc"
