#include "core/base/json_parser.h"
#include "tests/support/database_server.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QTableView>

using namespace tidemark;
using namespace tidemark::test;

class ConsoleTest : public QObject {
    Q_OBJECT

    void openWindow(const sandbox::Options& demoLedger)
    {
        m_window.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_window = std::make_unique<ui::MainWindow>(m_folder->path(), demoLedger);
        m_window->showWorkspace();
        m_window->show();
        activate(m_window.get());
    }

    void initDemo(int rows)
    {
        openWindow(quietLedger(rows));
        click("tryDemo");
        click("init");
        waitForText("lastRun", "Complete");
    }

    sandbox::Sandbox& sandbox() { return m_window->demo()->sandbox(); }
    sandbox::Table& materials() { return sandbox().table(sandbox::System::Yxc, "material"); }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<ui::MainWindow> m_window;

private slots:
    void cleanup() { m_window.reset(); }

    void fromTheFirstStartThroughFullInitToTheRows()
    {
        initDemo(2000);
        QVERIFY(isShown("demoBar"));
        waitForText("lastRun", "2,000 rows: 2,000 new");
        waitForText("coverage", "Proven");

        const sandbox::Row edited = materials().rows().at(700);
        materials().edit(edited.id, parseStoredJson(R"({"name":"<b>改名</b> "})"));
        sandbox().setClockOffset(3s);
        click("pull");
        waitForText("lastRun", "0 new, 1 changed");

        QTest::keyClick(m_window.get(), Qt::Key_4, Qt::ControlModifier);
        waitForText("recordCount", "2,000 records");
        QAbstractItemModel* model = shown<QTableView>("recordGrid")->model();
        QCOMPARE(model->rowCount(), 2000);
        waitUntil([&] { return model->index(1999, 3).data().toString().size() > 5; }, "the last row");
        type("search", "改名");
        waitForText("recordCount", "1 of 2,000");
        waitForText("recordGrid", "<b>改名</b>·");
        clickCell("recordGrid", 0);
        waitForText("fields", "(was \"" + edited.fields()["name"].text());

        click("itsRun");
        waitForText("verdict", "Complete");
        waitForText("sliceGrid", "Fully read");
        click("openRows");
        waitForText("batchChip", "batch 2");
        waitForText("recordCount", "1 of 2,000");
        click("overview");
        waitForText("pulledTile", "2,001");
        waitForText("recordsTile", "2,000");
    }

    void aGridKeepsItsSelectionAndCopiesRowsThatWereNeverShown()
    {
        initDemo(600);
        click("records");
        waitForText("recordCount", "600 records");
        auto* grid = shown<QTableView>("recordGrid");
        const QAbstractItemModelTester tester(grid->model());
        waitUntil([&] { return !grid->model()->index(2, 3).data().isNull(); }, "the first rows");
        clickCell("recordGrid", 2);
        const QVariant id = grid->currentIndex().siblingAtColumn(3).data();
        grid->sortByColumn(0, Qt::DescendingOrder);
        waitUntil([&] { return grid->currentIndex().row() != 2; }, "the new order");
        QCOMPARE(grid->currentIndex().siblingAtColumn(3).data(), id);

        QTest::keySequence(grid, QKeySequence::SelectAll);
        QTest::keySequence(grid, QKeySequence::Copy);
        waitUntil([] { return QGuiApplication::clipboard()->text().count("abled\t") == 600; },
                  "every row on the clipboard");
    }

    void aRunShowsItsProgressAndCanBeCancelledAndResumed()
    {
        openWindow({.rows = 20'000});
        click("tryDemo");
        click("init");
        waitForText("progress", "left");
        chooseFromMenu("faults", "throttling");
        waitForText("activity", "429");
        click("cancel");
        waitForText("lastRun", "Cancelled");
        click("init");
        click("runs");
        waitForText("runGrid", "Running");
        click("leaveDemo");
        shownWidget("tryDemo");
    }

    void aGapIsShownAndReadWithOneButton()
    {
        openWindow(quietLedger(300));
        click("tryDemo");
        chooseFromMenu("more", "setWatermark");
        type("time", "a while ago");
        waitForText("time", "year first");
        type("time", "three months ago");
        type("reason", "go live");
        click("submit");
        waitForText("watermarkGrid", "Manual: go live");
        click("pull");
        waitForText("lastRun", "Complete");
        waitForText("coverage", "Gap");
        clickActionOf("concern");
        waitForText("liveRecords", "300 records");
        waitUntil([] { return !textOf("coverage").contains("Gap"); }, "the gap to close");

        materials().add(1, 48h);
        click("compensate");
        choose("span", "The last 3 days");
        click("submit");
        waitForText("lastRun", "found 1 row that pulls had missed");
    }

    void aMassDeletionWaitsForAPerson()
    {
        initDemo(300);
        for (int i = 0; i < 100; ++i)
            materials().remove(materials().rows().front().id);
        click("validate");
        waitForText("concern", "no longer lists 100 rows");
        TM_CONTAINS(confirming([] { clickActionOf("concern"); }), "100 records");
        click("deletedRecords");
        waitForText("recordCount", "100 of 300");
    }

    void aRowSetAsideIsShownUntilItIsDismissed()
    {
        initDemo(200);
        materials().edit(materials().rows().front().id, Json::object({{"id", ""}, {"name", "没有编号"}}));
        sandbox().setClockOffset(3s);
        click("pull");
        waitForText("concern", "set aside");
        clickActionOf("concern");
        waitForText("lackingGrid", "没有编号");
        click("submit");
        waitUntil([] { return !isShown("concern"); }, "the concern to go");
    }

    void eachWayIntoKingdeeHasItsFields()
    {
        openWindow(quietLedger(0));
        click("connections");
        click("newFirstConnection");
        type("name", "trial");
        type("client_id", "1");
        choose("grant", "A fixed app key, as for a test ledger");
        click("save");
        waitForText("app_key", "Is missing");
        QVERIFY(!isShown("instance_id"));

        choose("type", "Kingdee Cloud Galaxy");
        type("base_url", "http://127.0.0.1:9/K3Cloud/");
        for (const char* field : {"account_id", "user", "app_id", "organisation"})
            type(field, "100");
        choose("sign_in", "Session, signed with SHA-1");
        click("save");
        waitForText("saveOutcome", "Saved");
        QCOMPARE(textOf("base_url"), "http://127.0.0.1:9");
        QCOMPARE(textOf("organisation"), "100");
    }

    void theFieldsOfASignInFollowItsChoices()
    {
        openWindow(quietLedger(0));
        click("connections");
        click("newFirstConnection");
        type("name", "shop");
        choose("type", "REST API");
        QCOMPARE(textOf("base_url"), "");
        QVERIFY(isShown("secret") && !isShown("auth.user") && !isShown("client_id"));
        type("base_url", "http://127.0.0.1:9");
        choose("auth.type", "API key");
        type("auth.header", "not a name");
        choose("auth.place", "The query");
        QVERIFY(!isShown("auth.header"));
        click("save");
        waitForText("auth.query", "Is missing");
        type("auth.query", "key");
        click("save");
        waitForText("saveOutcome", "Saved");
        QCOMPARE(textOf("auth.query"), "key");

        choose("auth.type", "None");
        QVERIFY(!isShown("secret") && !isShown("auth.query"));
    }

    void aRealConnectionIsAddedTestedUsedAndRemoved()
    {
        const auto ledger = must(sandbox::Sandbox::start(quietLedger(400)));
        const Json erp = ledger->project()["connections"].items().front();
        openWindow(quietLedger(0));
        click("connections");
        click("newFirstConnection");
        type("base_url", ledger->url());
        click("save");
        waitForText("client_id", "Is missing");
        type("name", "账套 A&B");
        type("client_id", erp["client_id"].text());
        type("instance_id", erp["instance_id"].text());
        type("secret", "wrong");
        click("test");
        waitForText("testVerdict", "This step failed: Sign in");
        type("secret", ledger->secret("erp").reveal());
        activate(m_window.get());
        shownWidget("test")->setFocus();
        QTest::keyClick(shownWidget("test"), Qt::Key_Space);
        waitForText("testVerdict", "The ledger \"");
        QVERIFY(shownWidget("test")->hasFocus());
        click("save");
        waitForText("saveOutcome", "Saved");

        click("bannerAction");
        choose("preset", "Customers");
        click("submit");
        click("init");
        waitForText("lastRun", "50 rows: 50 new");

        TM_CONTAINS(confirming([] { chooseFromMenu("more", "removeStrategy"); }), "50 records");
        shownWidget("newFirstStrategy");
        click("connections");
        type("client_id", "changed");
        TM_CONTAINS(confirming([] { click("overview"); }), "Save the changes");
        click("connections");
        QCOMPARE(textOf("client_id"), erp["client_id"].text());
        confirming([] { click("remove"); });
        shownWidget("newFirstConnection");
    }

    void aDatabaseConnectionIsTestedAndSaved()
    {
        const DatabaseServer server(DatabaseLogin::Engine::PostgreSql);
        const Connection wanted = server.connection();
        openWindow(quietLedger(0));
        click("connections");
        click("newFirstConnection");
        type("name", "sales");
        choose("type", "Database");
        QVERIFY(!isShown("client_id") && !isShown("calls_per_minute"));
        type("base_url", wanted.baseUrl.toString());
        type("user", DatabaseLogin::of(wanted).user);
        type("secret", "wrong");
        click("test");
        waitForText("testVerdict", "This step failed: Sign in");
        type("secret", DatabaseServer::password().reveal());
        click("save");
        waitForText("saveOutcome", "Saved");
        click("test");
        waitForText("testVerdict", "127.0.0.1 responded");
    }
};

TIDEMARK_TEST(ConsoleTest);
#include "console_test.moc"
