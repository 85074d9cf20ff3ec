#include "core/demo/sandbox/cloud/cloud.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "tests/support/database_server.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QTabWidget>

using namespace tidemark;

namespace {

/// Does what a person does, and counts it.
struct Person {
    void click(const QString& button)
    {
        ++clicks;
        test::click(button);
    }

    void choose(const QString& combo, const QString& item)
    {
        clicks += 2;
        test::choose(combo, item);
    }

    /// With a click into the field.
    void type(const QString& field, const QString& text)
    {
        ++clicks;
        ++values;
        test::type(field, text);
    }

    void openTab(const QString& tabs, int index)
    {
        ++clicks;
        test::shown<QTabWidget>(tabs)->setCurrentIndex(index);
    }

    int clicks = 0;
    int values = 0;
};

} // namespace

using namespace tidemark::test;

class GuideTest : public QObject {
    Q_OBJECT

    QString createCommand() const
    {
        return "curl -X POST " + m_ledger->url() + "/cloud/customers -H 'Authorization: Bearer " +
               m_ledger->secret("cloud").reveal() +
               "' -H 'Content-Type: application/json' -d '{\"data\": {\"code\": \"C001\", \"name\": \"示例客户\"}}'";
    }

    void describeTheLedger(const QString& secret)
    {
        const Json erp = m_ledger->project()["connections"].items().front();
        m_person.type("base_url", m_ledger->url());
        m_person.type("client_id", erp["client_id"].text());
        m_person.type("instance_id", erp["instance_id"].text());
        m_person.type("secret", secret);
        m_person.click("guideNext");
    }

    StrategyStatus status(const QString& name) { return must(await(m_workspace->strategies().status(name))); }

    std::unique_ptr<sandbox::Sandbox> m_ledger;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<ui::WorkspaceView> m_view;
    Person m_person;

private slots:
    void init()
    {
        m_person = {};
        m_ledger = must(sandbox::Sandbox::start(deliveringLedger(1600)));
        m_folder = std::make_unique<QTemporaryDir>();
        m_workspace = must(Workspace::open(m_folder->path()));
        m_view = std::make_unique<ui::WorkspaceView>(*m_workspace, "test", nullptr);
        m_view->resize(1366, 700);
        m_view->show();
        m_view->go({});
        activate(m_view.get());
        m_person.click("startGuide");
    }

    void cleanup()
    {
        m_view.reset();
        m_workspace.reset();
    }

    void anEmptyWorkspaceComesToADeliveredScheduledStrategyWithinTheCounts()
    {
        describeTheLedger(m_ledger->secret("erp").reveal());
        m_person.click("table:customer");
        m_person.click("table:currency");
        m_person.click("guideNext");
        m_person.type("command", createCommand());
        m_person.click("guideNext");
        m_person.click("sendOne");
        m_person.click("useProposals");
        m_person.choose("updateChoice", "PUT");
        m_person.openTab("targetTests", 1);
        m_person.click("test");
        m_person.click("useProposals");
        m_person.click("guideNext");
        waitForText("guideOthers", "currency");
        m_person.click("guideNext");
        waitForText("saveState", "Saved");
        qInfo("%d clicks and %d typed values", m_person.clicks, m_person.values);
        QVERIFY(m_person.clicks <= 30 && m_person.values <= 12);

        sandbox::Table& customers = m_ledger->table(sandbox::System::Yxc, "customer");
        const std::vector<sandbox::Row> rows = customers.rows();
        QCOMPARE(m_ledger->cloud().size("customers"), std::ranges::count(rows, true, &sandbox::Row::enabled));
        const StrategyStatus customer = status("customer");
        QCOMPARE(customer.state(), StrategyStatus::State::Healthy);
        QVERIFY(customer.nextRun && customer.strategy.deliversByItself() && customer.strategy.target.canBeReadBack());
        QVERIFY(status("currency").nextRun);

        // The row that the test has sent is changed like any other.
        const sandbox::cloud::Item tested = m_ledger->cloud().rows("customers").front();
        const auto isTested = [&](const sandbox::Row& row) { return row.fields()["number"] == tested.fields["code"]; };
        customers.edit(std::ranges::find_if(rows, isTested)->id, Json::object({{"name", "改名"}}));
        m_ledger->setClockOffset(3s);
        click("back");
        click("pull");
        waitForText("lastRun", "1 changed");
        click("deliver");
        waitUntil([&] { return m_ledger->cloud().rows("customers").front().fields["name"].text() == "改名"; },
                  "the update");
    }

    void aStepThatFailsItsTestSaysWhyAndStays()
    {
        describeTheLedger("wrong");
        waitForText("testVerdict", "This step failed: Sign in");
        type("secret", m_ledger->secret("erp").reveal());
        click("guideNext");
        shownWidget("table:customer");
        click("guideNext");
        waitForText("guideNotice", "at least one table");
        click("table:customer");
        click("guideNext");

        type("command", "curl " + m_ledger->url() + "/cloud/customers");
        click("guideNext");
        waitForText("guideNotice", "POST");
        type("command", createCommand());
        click("guideNext");
        shownWidget("sendOne");
        click("guideNext");
        waitForText("guideNotice", "No row has reached");
        click("guideBack");
        shownWidget("command");
        click("guideBack");
        shownWidget("table:customer");
        click("guideNext");
        shownWidget("command");
        QCOMPARE(must(await(m_workspace->strategies().statuses())).size(), 1);
        QCOMPARE(m_ledger->cloud().size("customers"), 0);
    }

    void rowsThatTheTargetAlreadyHasAreNotCreatedAgain()
    {
        const std::vector<sandbox::Row> rows = m_ledger->table(sandbox::System::Yxc, "customer").rows();
        for (auto row = rows.end() - 30; row != rows.end(); ++row)
            m_ledger->cloud().add("customers", Json::object({{"code", row->fields()["number"]}, {"name", "已有"}}));
        describeTheLedger(m_ledger->secret("erp").reveal());
        click("table:customer");
        click("guideNext");
        type("command", createCommand());
        click("guideNext");
        click("sendOne");
        waitForText("sendOutcome", "has rows already");
        shown<QTabWidget>("targetTests")->setCurrentIndex(1);
        click("test");
        click("useProposals");
        shown<QTabWidget>("targetTests")->setCurrentIndex(0);
        click("sendOne");
        waitForText("sendOutcome", "adopt");
        QCOMPARE(m_ledger->cloud().size("customers"), 30);

        confirming([] { clickActionOf("sendOutcome"); });
        waitForText("sendOutcome", "linked");
        click("sendOne");
        click("useProposals");
        choose("updateChoice", "PUT");
        click("guideNext");
        shownWidget("guideRhythm");
        click("guideNext");
        waitForText("editorNotice", "is set up");
        QCOMPARE(status("customer").outbox.failed, 0);
        QSet<QString> codes;
        for (const sandbox::cloud::Item& item : m_ledger->cloud().rows("customers"))
            codes.insert(item.fields["code"].text());
        QCOMPARE(codes.size(), m_ledger->cloud().size("customers"));
        QVERIFY(codes.size() >= 192);
        QCOMPARE(status("customer").strategy.target.toJson()["list"]["paging"]["page_param"].text(), "page");
    }

    void aGuideThatWasLeftIsTakenUpAndAWrongTokenIsReplaced()
    {
        describeTheLedger(m_ledger->secret("erp").reveal());
        click("table:customer");
        click("guideNext");
        type("command", createCommand().replace(m_ledger->secret("cloud").reveal(), "wrong-0123456789"));
        click("guideNext");
        click("sendOne");
        waitForText("sendOutcome", "401");
        click("back");

        click("startGuide");
        shownWidget("newSecret");
        click("guideNext");
        click("table:customer");
        click("guideNext");
        choose("guideWay", "A REST API, from");
        type("command", createCommand());
        click("guideNext");
        click("sendOne");
        waitForText("sendOutcome", "accepted");
        const Project project = must(await(m_workspace->strategies().overall())).project;
        QCOMPARE(project.strategies.size(), 1);
        QCOMPARE(project.connections.size(), 2);
    }

    void leavingBeforeTheSchedulesAreOnIsAskedAbout()
    {
        describeTheLedger(m_ledger->secret("erp").reveal());
        click("table:customer");
        click("guideNext");
        choose("guideWay", "No target");
        click("guideNext");
        shownWidget("guideRhythm");
        TM_CONTAINS(confirming([] { click("back"); }), "Leave the setup");
    }

    void aCustomApiGoesFromACurlCommandIntoATable()
    {
        DatabaseServer server(DatabaseLogin::Engine::PostgreSql);
        server.sql("CREATE TABLE shop (customer_code text PRIMARY KEY, customer_name text, note text)");

        for (int number = 1; number <= 203; ++number)
            m_ledger->cloud().add("customers", Json::object({{"code", QString("K%1").arg(number)}, {"name", "客户"}}));
        click("sourceCurl");
        type("command", "curl '" + m_ledger->url() + "/cloud/customers?page=1&size=80' -H 'Authorization: Bearer " +
                            m_ledger->secret("cloud").reveal() + "'");
        click("submit");
        click("guideNext");
        shownWidget("guidePaths");
        click("guideNext");

        choose("guideWay", "A database table");
        choose("guideConnection", "A new connection");
        choose("type", "Database");
        type("base_url", server.connection().baseUrl.toString());
        type("user", DatabaseLogin::of(server.connection()).user);
        type("secret", DatabaseServer::password().reveal());
        type("guideTableName", "shop");
        click("guideNext");
        click("sendOne");
        waitUntil([&] { return server.sql("SELECT count(*) FROM shop") == QStringList("1"); }, "the row");
        waitForText("sendOutcome", "accepted");
        click("guideNext");
        choose("guideRhythm", "None");
        click("guideNext");
        waitForText("saveState", "Saved");
        QCOMPARE(server.sql("SELECT count(customer_name) FROM shop"), QStringList("203"));
        QVERIFY(!status("customers").enabledAt);
    }
};

TIDEMARK_TEST(GuideTest);
#include "guide_test.moc"
