#include "core/hub/db/database.h"
#include "tests/scenarios/order_chain.h"
#include "tests/support/json_text.h"

using namespace tidemark;
using namespace tidemark::test;
using Fate = OrderChain::Fate;

class YxcDeliveryTest : public QObject {
    Q_OBJECT

    static Json enabledRow(OrderChain& chain, const QString& table, int place = 0)
    {
        std::vector<sandbox::Row> rows = chain.yxc(table).rows();
        std::erase_if(rows, [](const sandbox::Row& row) { return !row.enabled; });
        return rows.at(place).fields();
    }

    static Json itemsOf(OrderChain& chain, std::initializer_list<int> materials)
    {
        return Json::object({{"items", Json::arrayOf(materials, [&](int place) {
                                  return Json::object({{"sku_id", enabledRow(chain, "material", place)["number"]},
                                                       {"qty", place + 1},
                                                       {"sale_price", 5}});
                              })}});
    }

    /// Only the first sale, with two lines.
    static void sendBills(OrderChain& chain, const QByteArray& preset, const QByteArray& party)
    {
        const auto text = [&](const QString& table, const char* field) {
            return enabledRow(chain, table)[field].text().toUtf8();
        };
        chain.define("{'fields': null, 'target': null}");
        chain.define("{'condition': [[{'field': 'so_id', 'logic': 'eq', 'value': '" + chain.sale(0).number.toUtf8() +
                     "'}, {'field': 'status', 'logic': 'eq', 'value': 'Confirmed'}]],"
                     "'fields': {'bill_no': '{{so_id}}', 'bill_date': '{{io_date|date}}', '" +
                     party + "_number': '" + text(party, "number") +
                     "', 'material_entity': {'$each': 'items', '$item': {'material_number': '{{LINE.sku_id}}', 'qty': "
                     "'{{LINE.qty}}',"
                     "'price': '{{LINE.sale_price}}', 'unit_id': '" +
                     text("measure_unit", "id") + "', " +
                     (preset == "sal_order"   ? QByteArray("'is_free': false")
                      : preset == "pur_order" ? QByteArray("'delivery_date': '2027-01-09'")
                                              : "'stock_number': '" + text("store", "number") + "'") +
                     "}}},"
                     "'target': {'connection': 'erp', 'preset': '" +
                     preset + "', 'state': 'audited', 'on_audited': 'reopen'}}");
        chain.editSale(0, itemsOf(chain, {0, 1}));
    }

    static Json billOf(OrderChain& chain, const QString& table)
    {
        const std::vector<sandbox::Row> found = chain.yxc(table).withCode(chain.sale(0).number);
        return found.size() == 1 ? *chain.yxc(table).detail(found.front().id) : Json();
    }

    static void sendCustomers(OrderChain& chain)
    {
        chain.define("{'fields': null, 'target': null}");
        chain.define("{'fields': {'number': '{{so_id}}', 'name': '{{so_id}}{{remark}}'}, 'target': {'connection': "
                     "'erp', 'preset': 'customer'}}");
    }

private slots:
    void aBillIsNotAuditedWhileAFieldIsUnknownToYxc()
    {
        OrderChain chain;
        sendBills(chain, "sal_order", "customer");
        chain.define("{'fields': {'material_entity': {'$item': {'taxprice': 6}}}}");
        chain.sandbox().editReplies(
            [](const auto&, sandbox::Reply& reply) { reply.body.replace("taxprice", "other"); });
        for (int run = 0; run < 2; ++run)
            QCOMPARE(chain.send().delivery.failed, 1);
        TM_CONTAINS(chain.sale(0).output->why().text(), "does not show taxprice");
        chain.define("{'target': {'unread': ['taxprice']}}");
        QCOMPARE(chain.send().delivery.sent, 1);
    }

    void aBillArrivesOnceAndItsChangeDoublesNoLine_data()
    {
        QTest::addColumn<QByteArray>("preset");
        QTest::addColumn<QByteArray>("party");
        for (const QByteArray preset : {"sal_order", "sal_out_bound", "pur_order", "pur_inbound"})
            QTest::newRow(preset) << preset << QByteArray(preset.startsWith("sal") ? "customer" : "supplier");
    }

    void aBillArrivesOnceAndItsChangeDoublesNoLine()
    {
        QFETCH(QByteArray, preset);
        QFETCH(QByteArray, party);
        OrderChain chain;
        sendBills(chain, preset, party);
        QSet<QString> lost;
        chain.fate = [&](const QString& called) {
            const bool losesIt = (called == preset || called == u"common_operate") && !lost.contains(called);
            lost.insert(called);
            return losesIt ? Fate::LostAfter : Fate::Whole;
        };
        chain.send();
        QCOMPARE(chain.sale(0).output->why().text(), "");
        QCOMPARE(chain.writes, QStringList({preset, "common_operate"}));

        chain.editSale(0, itemsOf(chain, {2, 1, 3}));
        lost = {"common_operate"};
        chain.send();
        QCOMPARE(chain.sale(0).output->why().text(), "");
        QCOMPARE(billOf(chain, preset)["material_entity"].items().size(), 3);
        QCOMPARE(billOf(chain, preset)["bill_status"].text(), "C");
        const Comparison comparison = chain.compare();
        QCOMPARE(comparison.run.differences, 0);
        QVERIFY(comparison.tieOut.sum().target.amount == Decimal(45));
    }

    void aLineThatKingdeeKeepsStopsTheAudit()
    {
        OrderChain chain;
        sendBills(chain, "sal_order", "customer");
        chain.send();
        chain.editSale(0, itemsOf(chain, {1}));
        QCOMPARE(chain.send().delivery.failed, 1);
        TM_CONTAINS(chain.sale(0).output->why().text(), "has 2 lines in Kingdee instead of 1. Remove line 1 there");
        QCOMPARE(billOf(chain, "sal_order")["bill_status"].text(), "Z");
    }

    void aReversalDeletesOnceItIsApproved()
    {
        OrderChain chain;
        sendBills(chain, "sal_order", "customer");
        chain.send();
        chain.editSale(0, jsonFrom("{'status': 'Cancelled'}"));
        QCOMPARE(chain.send().delivery.braked, 1);
        QVERIFY(!billOf(chain, "sal_order").isNull());
        chain.send({.kind = RunKind::Deliver, .approval = chain.outbox().plan.approval()});
        QVERIFY(billOf(chain, "sal_order").isNull());

        chain.editSale(0, jsonFrom("{'status': 'Confirmed'}"));
        QCOMPARE(chain.send().delivery.sent, 1);
        QCOMPARE(billOf(chain, "sal_order")["bill_status"].text(), "C");
    }

    void anUpdateSendsBackWhatIsNotMappedAndStoresNothingPrivate()
    {
        OrderChain chain;
        sendCustomers(chain);
        const QString theirs = enabledRow(chain, "customer")["id"].text();
        chain.yxc("customer").edit(theirs, Json::object({{"number", chain.sale(0).number}, {"remark", "by finance"}}));
        QCOMPARE(chain.send().delivery.sent, 9);
        chain.repair(chain.compare(), true);
        QCOMPARE(chain.send().delivery.sent, 1);

        const std::vector<sandbox::Request> calls = chain.sandbox().requests();
        const Json update =
            parseStoredJson(std::find_if(calls.rbegin(), calls.rend(), [](const sandbox::Request& call) {
                                return call.method == u"POST";
                            })->body);
        QCOMPARE(update["id"].text(), theirs);
        QCOMPARE(update["remark"].text(), "by finance");
        QVERIFY(!update["addr"].text().isEmpty());
        const auto hub = must(Database::open(chain.workspace().hubPath()));
        QCOMPARE(must(hub->read([&] {
                     return hub->integer("SELECT count(*) FROM request LEFT JOIN request_body ON request_id = id WHERE "
                                         "instr(body || ifnull(sent, ''), ?)",
                                         {update["addr"].text()});
                 })),
                 0);
        QCOMPARE(chain.compare().run.differences, 0);
    }

    void aLedgerThatRenumbersStopsTheCreates()
    {
        OrderChain chain;
        sendCustomers(chain);
        chain.sandbox().editReplies([](const sandbox::Request& request, sandbox::Reply& reply) {
            if (request.method == u"POST")
                reply.body.replace("\"SO", "\"AUTO");
        });
        TM_CONTAINS(chain.send().error.value_or(Error()).text(), "another number");
        chain.send();
        QCOMPARE(chain.writes.size(), 1);
    }
};

TIDEMARK_TEST(YxcDeliveryTest);
#include "yxc_delivery_test.moc"
