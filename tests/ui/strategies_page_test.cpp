#include "core/service/strategy_service.h"
#include "core/service/workspace_manager.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QComboBox>
#include <QProcess>
#include <QSignalSpy>
#include <QTableView>

using namespace tidemark;
using namespace tidemark::test;

class StrategiesPageTest : public QObject {
    Q_OBJECT

    static int listed() { return shown<QTableView>("strategyGrid")->model()->rowCount(); }

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<WorkspaceManager> m_manager;
    std::unique_ptr<ui::WorkspaceView> m_view;

private slots:
    void init()
    {
        m_rig = std::make_unique<Rig>(deliveringLedger(200));
        m_manager = std::make_unique<WorkspaceManager>(SchedulerInfo::Program::Console);
        m_view = std::make_unique<ui::WorkspaceView>(m_rig->workspace(), "test", nullptr, m_manager.get());
        m_view->resize(1366, 700);
        m_view->show();
        activate(m_view.get());
        click("strategies");
    }

    void cleanup()
    {
        m_view.reset();
        m_manager.reset();
        m_rig.reset();
    }

    void aSelectionIsGroupedRunAndScheduled()
    {
        for (int number = 1; number <= 3; ++number)
            m_rig->changeStrategy(QString("币别%1").arg(number), R"({"connection": "erp", "preset": "currency"})");
        type("search", "币别");
        waitUntil([] { return listed() == 3; }, "the search");
        QTest::keySequence(shownWidget("strategyGrid"), QKeySequence::SelectAll);
        waitForText("selectionActions", "3 selected");
        chooseFromMenu("selectionActions", "pullSelected");
        waitForText("pageErrors", "3 of 3 succeeded");
        chooseFromMenu("selectionActions", "scheduleSelected");
        chooseFromMenu("selectionActions", "groupSelected");
        type("answer", "财务");
        click("submit");
        type("search", "");
        choose("strategyGroup", "财务");
        waitUntil([] { return listed() == 3; }, "the group");
        for (const StrategyStatus& status : must(await(m_rig->workspace().strategies().statuses()))) {
            QCOMPARE(status.watermark.has_value(), status.strategy.group == "财务");
            QCOMPARE(status.enabledAt.has_value(), status.strategy.group == "财务");
        }

        TM_CONTAINS(confirming([] { chooseFromMenu("more", "clearData"); }), "Clear the data");
        waitForText("liveRecords", "0 records");
    }

    void thePagesShareTheChosenStrategy()
    {
        type("search", "crm-customer");
        waitUntil([] { return listed() == 1; }, "the search");
        click("records");
        waitUntil([] { return shown<QComboBox>("recordStrategy")->currentText() == "crm-customer"; }, "the strategy");
        click("reconcile");
        waitUntil([] { return shown<QComboBox>("reconcileStrategy")->currentText() == "crm-customer"; },
                  "the strategy");
        choose("reconcileStrategy", "material");
        click("strategies");
        waitUntil([] { return listed() > 1; }, "the search to give way");
        waitForText("strategyName", "material");
    }

    void thePaletteRunsAnActionByItsName()
    {
        click("palette");
        type("paletteText", "sales edit");
        QTest::keyClick(shownWidget("paletteText"), Qt::Key_Return);
        waitForText("name", "sales-order");
    }

    void onePageShowsEveryWorkspaceAndOpensIt()
    {
        const QTemporaryDir other;
        const QString name = must(m_manager->open(other.path()))->name();
        click("workspaces");
        waitForText("workspaceGrid", name);
        const QSignalSpy requests(m_view.get(), &ui::WorkspaceView::workspaceRequested);
        click("openWorkspace");
        QCOMPARE(requests.first().first().toString(), other.path());
        m_view.reset();
        m_manager.reset();
    }

    void helpNeedsNoDisplay()
    {
        if (isWindows)
            QSKIP("There the help is a message box.");
        QProcess console;
        QProcessEnvironment bare;
        bare.insert("HOME", m_rig->workspace().folder());
        console.setProcessEnvironment(bare);
        console.start(QCoreApplication::applicationDirPath() + "/tidemark-console", {"--help"});
        QVERIFY(console.waitForFinished());
        TM_CONTAINS(QString::fromUtf8(console.readAllStandardOutput()), "--demo");
    }
};

TIDEMARK_TEST(StrategiesPageTest);
#include "strategies_page_test.moc"
