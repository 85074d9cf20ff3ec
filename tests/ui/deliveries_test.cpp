#include "core/sandbox/cloud/cloud.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QAbstractItemModelTester>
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
        waitForText("decisionScope", "2 rows shown");
        clickCell("outboxGrid", 0);
        click("skip");
        waitForText("skipped", "1");
        cloud().refuse({});
        click("deliverNow");
        waitForText("lastDelivery", "1 row sent");

        click("skipped");
        waitForText("decisionScope", "1 row shown");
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
        waitForText("strategyNotice", "20 rows sent");
        TM_CONTAINS(textOf("lastRun"), "Full init");
    }

    void aBatchIsSentAgainFromItsRun()
    {
        click("deliverNow");
        waitForText("lastDelivery", "20 rows sent");
        clickActionOf("lastDelivery");
        click("openRows");
        waitForText("batchChip", "Batch 2");
        waitForText("decisionScope", "20 rows shown");
        TM_CONTAINS(confirming([] { click("resend"); }), "20 rows");
        waitForText("decision", "20 rows will go");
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
        waitForText("decisionScope", "1 row shown");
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
    }
};

TIDEMARK_TEST(DeliveriesTest);
#include "deliveries_test.moc"
