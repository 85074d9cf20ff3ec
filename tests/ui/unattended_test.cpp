#include "core/service/registry.h"
#include "tests/support/mailbox.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/main_window.h"

#include <QChartView>
#include <QDBusConnection>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

using namespace tidemark;
using namespace tidemark::test;

/// The desktop's notification service.
class Desktop : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList titles;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the name is the protocol's.
    uint Notify(const QString& /*program*/, uint /*replaces*/, const QString& /*icon*/, const QString& title,
                const QString& /*body*/, const QStringList& /*actions*/, const QVariantMap& /*hints*/, int /*timeout*/)
    {
        titles.append(title);
        return 1;
    }
};

class UnattendedTest : public QObject {
    Q_OBJECT

    void openWindow(const QString& folder)
    {
        m_window = std::make_unique<ui::MainWindow>(folder, deliveringLedger(200));
        m_window->showWorkspace();
        m_window->show();
        activate(m_window.get());
        shownWidget("rail");
    }

    void openDemo()
    {
        openWindow(m_folder.path());
        click("tryDemo");
        waitForText("strategyGrid", "crm-customer");
    }

    static void chooseLate(const QString& menuName, QMenu* menu, const QString& action)
    {
        emit menu->aboutToShow();
        auto* found = menu->findChild<QAction*>(action);
        if (!found)
            abandon(menuName + " lacks " + action);
        found->trigger();
    }

    QTemporaryDir m_folder;
    Desktop m_desktop;
    std::unique_ptr<ui::MainWindow> m_window;

private slots:
    void initTestCase()
    {
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
        QVERIFY(bus.registerService("org.freedesktop.Notifications"));
        QVERIFY(bus.registerObject("/org/freedesktop/Notifications", &m_desktop, QDBusConnection::ExportAllSlots));
    }

    void cleanup() { m_window.reset(); }

    void theConsoleShowsAndCancelsTheDaemonsRunAndThenTakesOver()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(2000)));
        Program program(*sandbox);
        program.oweADelivery(*sandbox);
        sandbox->setFault(sandbox::Fault::SlowReplies, true);
        const auto daemon = program.start({"daemon"});
        waitUntil([&] { return !program.run({"schedule", "--json"}).json()["scheduler"].isNull(); }, "the daemon");
        openWindow(program.folder());
        waitForText("runningTile", "1");
        click("runningTile");
        waitForText("scheduler", "The daemon (process " + QString::number(daemon->processId()));
        waitForText("progress", "Deliver");
        click("cancel");
        click("showRuns");
        waitForText("runGrid", "Cancelled");
        waitForText("runGrid", "After a pull");
        daemon->terminate();
        QCOMPARE(Program::finish(*daemon).exit, 0);
        click("schedule");
        waitForText("scheduler", "This console runs the schedules");
        m_window.reset();
    }

    void aDaemonStandsByWhileARealConsoleSchedules()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(200)));
        Program program(*sandbox);
        const auto scheduler = [&] {
            return program.run({"schedule", "--json"}).json()["scheduler"]["program"].text();
        };
        QProcess console;
        program.environment.insert("DISPLAY", qEnvironmentVariable("DISPLAY"));
        console.setProcessEnvironment(program.environment);
        console.start(QCoreApplication::applicationDirPath() + "/tidemark-console", {"--workspace", program.folder()});
        waitUntil([&] { return scheduler() == u"console"; }, "the console to schedule");
        const auto daemon = program.start({"daemon"});
        program.oweADelivery(*sandbox);
        waitUntil(
            [&] {
                const Json status = program.run({"status", "crm-customer", "--json"}).json();
                return status["waiting"].toInteger() == 0 && status["last_delivery"]["state"].text() == u"done";
            },
            "the delivery");
        QCOMPARE(scheduler(), "console");
        console.kill();
        console.waitForFinished();
        waitUntil([&] { return scheduler() == u"daemon"; }, "the daemon to take over");
        daemon->terminate();
        QVERIFY(!Program::finish(*daemon).err.contains("Deliver"));
    }

    void anAlertReachesThePageTheDesktopAndAChannel()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(200)));
        Program program(*sandbox);
        Mailbox robot;
        openWindow(program.folder());
        click("alerts");
        shown<QTabWidget>("alertTabs")->setCurrentIndex(1);
        click("newChannel");
        type("name", "ops");
        choose("type", "DingTalk");
        type("url", robot.url());
        click("submit");
        waitForText("channelGrid", "Never called");
        click("testChannel");
        waitForText("channelGrid", "Succeeded");
        click("testDesktop");
        waitForText("pageErrors", "The test notification was sent to the desktop");

        // The console has no secret for the target, so its delivery fails.
        program.oweADelivery(*sandbox);
        waitForText("notificationGrid", "Sent");
        TM_CONTAINS(robot.take().at(1).body, "Failed run");
        waitUntil([this] { return m_desktop.titles.contains("Failed run: \"crm-customer\" in 工作区 1"); },
                  "the desktop to be told");
        waitForText("alerts", "Alerts (1)");
        shown<QTabWidget>("alertTabs")->setCurrentIndex(0);
        chooseFromMenu("snooze", "snooze8");
        waitForText("alertGrid", "Snoozed until");
        click("acknowledge");
        waitForText("alertGrid", "Acknowledged");
        click("overview");
        waitForText("needs", "has no secret");
        clickCell("needs", 0);
        waitForText("runGrid", "Failed");
        m_window.reset();
    }

    void closingWarnsThatSchedulesStop()
    {
        const auto sandbox = must(sandbox::Sandbox::start(quietLedger(10)));
        Program program(*sandbox);
        openWindow(program.folder());
        click("schedule");
        waitForText("scheduler", "This console");
        click("editSchedules");
        shown<QPushButton>("addSchedule")->menu()->actions().front()->trigger();
        chooseLate("depends_on", shown<QPushButton>("depends_on")->menu(), "currency");
        click("save");
        waitForText("saveState", "Saved");
        TM_CONTAINS(program.run({"export"}).out, "depends_on");
        click("schedule");
        waitForText("dependencies", "material after currency");
        click("scheduleSwitch");
        waitForText("agendaGrid", "Pull at");
        TM_CONTAINS(confirming([this] { m_window->close(); }), "stop the schedules of 工作区 1");
        QVERIFY(m_window->isHidden());
        m_window.reset();
    }

    void runAllFillsTheChartsWhoseStepsOpenTheirRuns()
    {
        openDemo();
        click("schedule");
        chooseFromMenu("runAll", "pullAll");
        waitForText("pageErrors", "6 of 6 succeeded");
        click("overview");
        choose("overviewStrategy", "material");
        choose("period", "Last month");
        waitForText("pulledTile", "200");
        waitForText("rowChart", "At most 200 in 4 h");
        const auto clickAt = [](const char* chart, double share) {
            auto* view = shownWidget(chart)->findChild<QChartView*>();
            const QRectF plot = view->chart()->plotArea();
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                              QPointF(plot.left() + share * plot.width(), plot.center().y()).toPoint());
        };
        clickAt("rowChart", 0.997);
        waitForText("runGrid", "material");
        QVERIFY(!textOf("runGrid").contains("currency"));
        click("overview");
        shown<QTabBar>("chartTabs")->setCurrentIndex(3);
        waitForText("timeless", "200 records whose source lists no modification time");
        choose("overviewStrategy", "sales-order");
        waitUntil([] { return !isShown("timeless"); }, "the orders' times");
        waitForText("ageChart", "Undated: 0 records");
        clickAt("ageChart", 0.05);
        waitForText("batchChip", "Modified before");
        waitForText("recordCount", " of 100");
    }

    void theChecklistIsTickedAndSkipped()
    {
        openDemo();
        click("rollout");
        click("take-init");
        waitForText("lastRun", "Complete");
        click("rollout");
        waitForText("evidence-init", "read 200 rows");
        click("take-watermark");
        waitForText("evidence-watermark", "was confirmed");
        click("skip-reconcile");
        type("answer", "The target is new");
        click("submit");
        waitForText("evidence-reconcile", "The target is new");
        confirming([] { click("take-production"); });
        waitForText("evidence-production", "have been on since");
        click("dismiss");
        waitForText("nextRun", " at ");
    }

    void aNewWorkspaceIsRegisteredAndSwitchedTo()
    {
        openWindow(m_folder.path());
        chooseLate("workspaces", m_window->findChild<QMenu*>("workspaces"), "newWorkspace");
        type("answer", "华东客户");
        click("submit");
        waitForText("workspace", "华东客户");
        QVERIFY(must(registry::folders()).last().endsWith("/华东客户"));
        QCOMPARE(ui::MainWindow::usualFolder(), must(registry::folders()).last());
    }

    void anExistingWorkspaceIsRegisteredAndSwitchedTo()
    {
        const QString folder = m_folder.filePath("华南客户");
        must(Workspace::open(folder));
        openWindow(m_folder.path());
        pickingFile(folder,
                    [this] { chooseLate("workspaces", m_window->findChild<QMenu*>("workspaces"), "addWorkspace"); });
        waitForText("workspace", "华南客户");
        QCOMPARE(must(registry::folders()).last(), folder);
    }
};

TIDEMARK_TEST(UnattendedTest);
#include "unattended_test.moc"
