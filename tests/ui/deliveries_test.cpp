#include "core/demo/sandbox/cloud/cloud.h"
#include "core/service/dictionary_service.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QTableView>

using namespace tidemark;
using namespace tidemark::test;

class DeliveriesTest : public QObject {
    Q_OBJECT

    sandbox::cloud::Cloud& cloud() { return m_rig->sandbox().cloud(); }

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<ui::WorkspaceView> m_view;

private slots:
    void init()
    {
        m_rig = std::make_unique<Rig>(deliveringLedger(160));
        m_rig->init("crm-customer");
        m_view = std::make_unique<ui::WorkspaceView>(m_rig->workspace(), "test", nullptr);
        m_view->resize(1366, 768);
        m_view->show();
        activate(m_view.get());
        click("deliveries");
        choose("deliveryStrategy", "crm-customer");
        waitForText("waiting", "20");
    }

    void cleanup()
    {
        m_view.reset();
        m_rig.reset();
    }

    void fromADryRunThroughARefusalToTheRowsStory()
    {
        const QAbstractItemModelTester tester(shown<QTableView>("outboxGrid")->model());
        cloud().refuse(
            [](const QString&, const Json& row) { return row["code"].text().endsWith(u'3') ? "<b>名称重复" : ""; });
        click("dryRun");
        waitForText("plannedCalls", "POST /cloud/customers");
        QCOMPARE(cloud().size("customers"), 0);
        click("submit");
        waitForText("lastDelivery", "18 rows sent, 2 failed");

        waitForText("causeGrid", "<b>名称重复");
        clickCell("causeGrid", 0);
        waitForText("selectAll", "2 rows shown");
        QVERIFY(!shownWidget("skip")->isEnabled());
        clickCell("outboxGrid", 0);
        click("skip");
        waitForText("skipped", "1");
        cloud().refuse({});
        waitForText("deliverNow", "Deliver 1 row");
        click("deliverNow");
        waitForText("lastDelivery", "1 row sent");

        click("skipped");
        waitForText("outboxGrid", "Skipped");
        waitForText("selectAll", "1 row shown");
        clickCell("outboxGrid", 0);
        click("toStory");
        waitForText("story", "Create in cloud: Refused");
        choose("recordView", "ID map");
        type("search", cloud().rows("customers").at(0).id);
        waitForText("recordCount", "1 of 20");
        waitForText("recordGrid", cloud().rows("customers").at(0).id);
        choose("recordView", "As mapped");
        waitForText("recordGrid", cloud().rows("customers").at(0).fields["category"].text());
    }

    void theStrategiesPageSaysHowItsDeliveryEnded()
    {
        m_view->go({ui::Destination::Page::Strategies, "crm-customer"});
        waitForText("lastRun", "20 rows");
        click("deliver");
        waitForText("lastRun", "20 rows sent");
        waitForText("strategyGrid", "20 rows sent");
        QVERIFY(!isShown("strategyNotice"));
    }

    void aBatchIsSentAgainFromItsRun()
    {
        click("deliverNow");
        waitForText("lastDelivery", "20 rows sent");
        clickActionOf("lastDelivery");
        click("openRows");
        waitForText("batchChip", "Batch 2");
        waitForText("selectAll", "20 rows shown");
        click("selectAll");
        TM_CONTAINS(confirming([] { click("resend"); }), "20 rows");
        waitForText("decision", "20 rows will be sent");
        click("deliverNow");
        waitUntil([&] { return cloud().writes().size() == 40; }, "every row to arrive again");
    }

    void aRowInDoubtIsVouchedForWithItsId()
    {
        m_rig->changeStrategy("crm-customer", R"({"target": {"idempotency_header": null}})");
        cloud().loseReplies();
        click("deliverNow");
        waitForText("lastDelivery", "1 failed");
        click("in_doubt");
        waitForText("selectAll", "1 row shown");
        clickCell("outboxGrid", 0);
        click("arrived");
        const QString id = cloud().rows("customers").at(0).id;
        type("target_id", id);
        click("submit");
        waitForText("sent", "20");
        QCOMPARE(m_rig->records("crm-customer", {.search = id}).size(), 1U);
    }

    void aMovedTargetIsAskedAbout()
    {
        m_rig->deliver("crm-customer");
        m_rig->changeStrategy("crm-customer", R"({"target": {"path": "/cloud/materials"}})");
        clickActionOf("targetMoved");
        choose("meaning", "a new system");
        click("submit");
        waitForText("waiting", "20");
        clickActionOf("pageErrors");
        QVERIFY(!isShown("deliverNow"));
    }

    void fromAMisspeltFilterThroughThePlanToTheRestoredVersion()
    {
        m_rig->deliver("crm-customer");
        m_rig->changeStrategy("crm-customer",
                              R"({"condition": [[{"field": "customertype", "logic": "eq", "value": "1"}]]})");
        waitForText("brakeNotice", "No record has the field \"customertype\"");
        click("deliverNow");
        waitForText("lastDelivery", "0 rows sent, 20 braked");

        clickActionOf("brakeNotice");
        waitForText("planGrid", "version 2 of the strategy");
        waitForText("sampleGrid", "(disabled)");
        click("toEdit");
        waitForText("differenceGrid", "customertype");
        click("restore");
        click("save");
        waitForText("saveState", "Saved");

        click("deliveries");
        waitForText("sent", "20");
        QVERIFY(m_rig->status("crm-customer").brakeConcerns().empty());
        QCOMPARE(m_rig->deliver("crm-customer").counts.requests, 0);
        QCOMPARE(std::ranges::count_if(cloud().rows("customers"), &sandbox::cloud::Item::active), 20);
    }

    void aPlanIsApprovedOnThePageOrWhileSaving()
    {
        m_rig->deliver("crm-customer");
        m_rig->changeStrategy("crm-customer", R"({"fields": {"credit_limit": null}})");
        clickActionOf("brakeNotice");
        waitForText("planGrid", "credit_limit becomes empty");
        click("submit");
        waitForText("lastDelivery", "20 rows sent");

        m_view->go({.page = ui::Destination::Page::Strategies, .name = "crm-customer", .version = 1});
        click("restore");
        click("save");
        waitForText("saveState", "Saved");
        m_rig->deliver("crm-customer");
        choose("version", shown<QComboBox>("version")->itemText(1));
        click("restore");
        click("save");
        waitForText("planGrid", "credit_limit becomes empty");
        click("submit");
        waitUntil([this] { return m_rig->status("crm-customer").outbox.waiting == 20; }, "the approval");
    }

    void aDictionarysEditLeadsToItsEarlierVersionAndSavingThereApproves()
    {
        m_rig->crm().add(20);
        m_rig->pull("crm-customer");
        m_rig->deliver("crm-customer");
        must(await(
            m_rig->workspace().dictionaries().save({"customer_type", {{"2", "普通", "错"}, {"1", "VIP", "错"}}}, {})));
        clickActionOf("brakeNotice");
        waitForText("sampleGrid", "错");
        click("toEdit");
        click("restore");
        click("submit");
        waitForText("dictionaryOutcome", "version 3");
        QCOMPARE(m_rig->status("crm-customer").outbox.braked, 0);

        waitForText("versionGrid", "Restored version 1");
        clickCell("versionGrid", 1);
        click("restore");
        click("submit");
        waitForText("dictionaryOutcome", "version 4");
        QCOMPARE(m_rig->deliver("crm-customer").delivery.sent, 40);
    }

    void aMovedSourceIsConfirmedOnItsConnection()
    {
        m_rig->changeStrategy("crm-customer", R"({"source": {"headers": {"X-Ledger": "live"}}})");
        clickActionOf("targetMoved");
        waitForText("connectionMoved", "x-ledger: live");
        clickActionOf("connectionMoved");
        choose("meaning", "the same system");
        click("submit");
        waitForText("pageErrors", "can continue");
        QCOMPARE(m_rig->pull("crm-customer").state, Run::State::Done);
    }

    void aStoppedRequestIsResumed()
    {
        m_rig->changeStrategy("crm-customer", R"({"target": {"id": "data.key"}})");
        click("deliverNow");
        waitForText("stopped", "no ID at data.key");
        clickActionOf("stopped");
        waitUntil([] { return !isShown("stopped"); }, "the stop to be lifted");
        m_rig->deliver("crm-customer");
        QCOMPARE(cloud().size("customers"), 2);
    }
};

TIDEMARK_TEST(DeliveriesTest);
#include "deliveries_test.moc"
