#include "core/service/windows_service.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/desktop_notifier.h"

#include <QLineEdit>
#include <QMenu>
#include <QSystemTrayIcon>
#include <QTcpServer>

using namespace tidemark;
using namespace tidemark::test;

class UnattendedWineTest : public QObject {
    Q_OBJECT

    void waitForScheduling()
    {
        waitUntil(
            [this] {
                return !m_program.run({"schedule", "--json"}).json()["scheduler"].isNull();
            },
            "a scheduler");
    }

    std::unique_ptr<sandbox::Sandbox> m_sandbox = must(sandbox::Sandbox::start(deliveringLedger(20)));
    Program m_program{*m_sandbox};
    std::unique_ptr<ui::MainWindow> m_window;

private slots:
    void init()
    {
        m_window = std::make_unique<ui::MainWindow>(m_program.folder(), deliveringLedger(20));
        m_window->showWorkspace();
        m_window->show();
        activate(m_window.get());
        shownWidget("rail");
    }

    void cleanup()
    {
        m_window.reset();
        must(windows_service::remove());
    }

    void theServiceIsInstalledStoppedStartedAndRemoved()
    {
        chooseFromMenu("workspace", "windowsService");
        waitForText("serviceState", "not installed");
        type("password", "of the account");
        click("submit");
        waitForText("serviceState", "is running as");
        QCOMPARE(shown<QLineEdit>("password")->text(), "");
        QVERIFY(must(windows_service::status()).command.endsWith("tidemark.exe\" daemon --service"));
        click("stopService");
        waitForText("serviceState", "is stopped");
        QCOMPARE(m_program.run({"service", "status"}).exit, 3);
        TM_CONTAINS(QString(m_program.run({"doctor"}).out), "is stopped");
        click("startService");
        waitForText("serviceState", "is running as");
        click("removeService");
        waitForText("serviceState", "not installed");
    }

    void aServiceThatCannotStartIsNotCalledRunning()
    {
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        TM_CONTAINS(refusal(windows_service::install({.metricsAddress = "a b"})).text(), "neither a port");
        TM_CONTAINS(refusal(windows_service::install({.metricsAddress = QString::number(taken.serverPort())})).text(),
                    "Its log is in");
    }

    void aConsoleThatSchedulesGoesToTheTrayUnlessAServiceTakesOver()
    {
        QCOMPARE(m_program.run({"rollout", "go-live", "crm-customer"}).exit, 0);
        waitForScheduling();
        QVERIFY(!m_window->close());
        const auto* tray = m_window->findChild<QSystemTrayIcon*>();
        QVERIFY(tray->isVisible() && m_window->isHidden());
        tray->contextMenu()->findChild<QAction*>("showConsole")->trigger();
        QVERIFY(m_window->isVisible());
        must(windows_service::install({.workspace = m_program.folder()}));
        QVERIFY(m_window->close());
    }

    void aNotificationComesFromTheTrayIcon()
    {
        std::optional<Result<>> outcome;
        ui::showOnDesktop("告警", "text", this, [&](const Result<>& shown) { outcome = shown; });
        QVERIFY(outcome && *outcome && m_window->findChild<QSystemTrayIcon*>()->isVisible());
    }
};

TIDEMARK_TEST(UnattendedWineTest);
#include "unattended_wine_test.moc"
