#include "core/service/delivery_service.h"
#include "core/service/probe_service.h"
#include "core/service/project_service.h"
#include "core/service/reconcile_service.h"
#include "tests/scenarios/order_chain.h"
#include "tests/support/json_text.h"

using namespace tidemark;
using namespace tidemark::test;

class GalaxyDeliveryTest : public QObject {
    Q_OBJECT

    static Json items(const QByteArray& list) { return jsonFrom("{'items': [" + list + "]}"); }
    static QByteArray item(const QString& sku, int quantity)
    {
        return "{'sku_id': '" + sku.toUtf8() + "', 'qty': " + QByteArray::number(quantity) + ", 'sale_price': 2.5}";
    }
    static QString material(OrderChain& chain, int place)
    {
        std::vector<sandbox::Row> rows = chain.sandbox().table(sandbox::System::Galaxy, "material").rows();
        std::erase_if(rows, [](const sandbox::Row& row) { return !row.enabled; });
        return rows.at(place).fields()["FNumber"].text();
    }
    static QString problemOf(OrderChain& chain, const QByteArray& patch)
    {
        const Project project = must(await(chain.workspace().project().load()));
        const Json edited = project.findStrategy(OrderChain::strategy)->toJson().merged(jsonFrom(patch));
        return refusal(Project::fromJson(Json::object({{"format", 1}, {"strategies", Json::array({edited})}}))
                           .and_then([&](const Project& incoming) { return project.with(incoming); }))
            .text();
    }

private slots:
    void ordersArriveAuditedAndTieOutByDay()
    {
        OrderChain chain;
        const int before = chain.orders().size();
        QCOMPARE(chain.send().delivery.sent, 10);
        QCOMPARE(chain.writes.first(3), QStringList({"Save", "Submit", "Audit"}));
        QCOMPARE(chain.mismatch(), "");

        Comparison comparison = chain.compare();
        QVERIFY(!comparison.run.needsPerson());
        QCOMPARE(comparison.count(Match::Same), 10);
        QCOMPARE(comparison.others, before);
        QCOMPARE(comparison.tieOut.daysAtOdds(), 0);
        QCOMPARE(comparison.tieOut.sum().target.documents, 10);

        chain.editSale(0, items(item(material(chain, 0), 1000)));
        comparison = chain.compare();
        QCOMPARE(comparison.run.differences, 1);
        QCOMPARE(comparison.tieOut.daysAtOdds(), 1);
        QVERIFY(comparison.tieOut.sum().hub.quantity > Decimal(1000));
        QCOMPARE(chain.repair(comparison, false).run.differences, 0);
        QCOMPARE(chain.mismatch(), "");
    }

    void aRefusedStepSaysHowFarItGotAndIsNotSavedAgain()
    {
        OrderChain chain;
        chain.sandbox().intercept([](const sandbox::Request& request) {
            const Json refused = jsonFrom("{'Result': {'ResponseStatus': {'IsSuccess': false, 'MsgCode': 11, "
                                          "'Errors': [{'Message': 'over the credit limit'}]}}}");
            return request.path.contains(u".Audit.") ? std::optional(sandbox::Reply::json(refused)) : std::nullopt;
        });
        QCOMPARE(chain.send().delivery.failed, 10);
        const QString why = chain.sale(0).output->why().text();
        TM_CONTAINS(why, "save (done), submit (done), audit (refused)");
        TM_CONTAINS(why, "over the credit limit");

        chain.sandbox().intercept({});
        chain.writes.clear();
        QCOMPARE(chain.send().delivery.sent, 10);
        QCOMPARE(chain.writes, QStringList(10, "Audit"));
    }

    void aStrangersRecordWaitsToBeAdopted()
    {
        OrderChain chain;
        const QString theirs = chain.orders().rows().front().id;
        chain.orders().edit(theirs, Json::object({{"FBillNo", chain.sale(0).number}}));
        const QByteArray before = chain.orderOf(0).text;
        QCOMPARE(chain.send().delivery.sent, 9);
        TM_CONTAINS(chain.sale(0).output->why().text(), "this strategy has no link to it");
        QCOMPARE(chain.orderOf(0).text, before);

        chain.repair(chain.compare(), true);
        QCOMPARE(chain.send().delivery.sent, 1);
        QCOMPARE(chain.orderOf(0).id, theirs);
        QCOMPARE(chain.mismatch(), "");
    }

    void aSaleThatIsEnteredAnewTakesOverItsVoidedOrder()
    {
        OrderChain chain;
        const Record first = chain.sale(0);
        const Record second = chain.sale(1);
        chain.define("{'condition': [[{'field': 'status', 'logic': 'eq', 'value': 'Confirmed'}]]}");
        chain.send(chain.only(0));
        chain.editSale(0, jsonFrom("{'status': 'Cancelled'}"));
        chain.editSale(1, Json::object({{"so_id", first.number}}));
        QCOMPARE(chain.send({.kind = RunKind::Deliver, .approval = PlanApproval{1}}).delivery.failed, 1);
        chain.repair(chain.compare(), true);
        QVERIFY(!chain.send().needsPerson());
        QCOMPARE(chain.orderOf(1).fields()["FCancelStatus"].text(), "A");
        QCOMPARE(chain.orderOf(1).fields()["FCustId.FNumber"], second.current.row()["shop_buyer_id"]);
    }

    void anOrderIsNotReopenedForANumberThatIsTaken()
    {
        OrderChain chain;
        chain.send();
        chain.writes.clear();
        chain.editSale(0, Json::object({{"so_id", chain.sale(1).number}}));
        QCOMPARE(chain.send().delivery.failed, 1);
        QVERIFY(chain.writes.isEmpty());
    }

    void anOrderWithAWrongOrMissingAmountIsNotAudited()
    {
        OrderChain chain;
        chain.editSale(0, items("{'sku_id': '" + material(chain, 0).toUtf8() + "', 'qty': 1}"));
        chain.define("{'fields': {'FSaleOrderEntry': {'$item': {'FAmount': 0.5}}}}");
        QCOMPARE(chain.send().delivery.failed, 10);
        QCOMPARE(chain.send().delivery.failed, 10);
        TM_CONTAINS(chain.sale(1).output->why().text(), "in FAmount instead of 0.5");
        QVERIFY(!chain.writes.contains("Submit"));
        chain.define("{'fields': {'FSaleOrderEntry': {'$item': {'FAmount': null}}}}");
        QCOMPARE(chain.send().delivery.sent, 9);
        TM_CONTAINS(chain.sale(0).output->why().text(), "FTaxPrice is empty in a line");
    }

    void anUpdateKeepsWhatIsNotMappedAndNeverDoublesLines()
    {
        OrderChain chain;
        const QString a = material(chain, 0);
        const QString b = material(chain, 1);
        chain.define("{'fields': {'FNote': null}}");
        chain.editSale(0, items(item(a, 1) + ',' + item(b, 2)));
        chain.send();
        Json lines = chain.orderOf(0).fields()["FSaleOrderEntry"];
        const Json noted =
            Json::array({lines.items()[0], lines.items()[1].merged(jsonFrom("{'FEntryNote': 'fragile'}"))});
        chain.orders().edit(chain.orderOf(0).id, Json::object({{"FNote", "by finance"}, {"FSaleOrderEntry", noted}}));

        chain.editSale(0, items(item(material(chain, 2), 7) + ',' + item(b, 3)));
        chain.writes.clear();
        QCOMPARE(chain.send().delivery.sent, 1);
        QCOMPARE(chain.writes, QStringList({"UnAudit", "Save", "Submit", "Audit"}));
        QCOMPARE(chain.mismatch(), "");
        QCOMPARE(chain.orderOf(0).fields()["FNote"].text(), "by finance");
        lines = chain.orderOf(0).fields()["FSaleOrderEntry"];
        for (const Json& line : lines.items())
            QCOMPARE(line["FEntryNote"].text(), line["FMaterialId.FNumber"].text() == b ? "fragile" : "");
        QCOMPARE(chain.compare().run.differences, 0);
    }

    void aChangeToAnAuditedOrderWaitsForAPerson()
    {
        OrderChain chain;
        chain.define("{'target': {'on_audited': null}}");
        chain.send();
        chain.writes.clear();
        chain.editSale(0, jsonFrom("{'remark': 'first'}"));
        chain.editSale(1, jsonFrom("{'shop_buyer_id': ''}"));
        QCOMPARE(chain.send().delivery.failed, 2);
        QVERIFY(chain.writes.isEmpty());
        TM_CONTAINS(chain.sale(1).output->why().text(), "FCustId.FNumber is required but empty");

        // A person's leave is for the change that was seen.
        QCOMPARE(chain.decide(Decision::Reopen), 1);
        chain.editSale(0, jsonFrom("{'remark': 'second'}"));
        QCOMPARE(chain.send().delivery.sent, 0);
        QCOMPARE(chain.decide(Decision::Reopen), 1);
        QCOMPARE(chain.send().delivery.sent, 1);
        TM_CONTAINS(chain.orderOf(0).fields()["FNote"].text(), "second");
        QCOMPARE(chain.orderOf(0).fields()["FDocumentStatus"].text(), "C");
    }

    void aReversalIsOnlyEverProposed()
    {
        OrderChain chain;
        chain.define(
            "{'change_brake_percent': 100, 'condition': [[{'field': 'status', 'logic': 'eq', 'value': 'Confirmed'}]]}");
        chain.send();
        chain.writes.clear();
        chain.editSale(0, jsonFrom("{'status': 'Cancelled'}"));
        QCOMPARE(chain.send().delivery.braked, 1);
        chain.repair(chain.compare(), false);
        QVERIFY(chain.writes.isEmpty() && chain.orderOf(0).enabled);

        const BrakePlan plan = chain.outbox().plan;
        QCOMPARE(plan.lines.at(0).samples.at(0).after, "(unaudited, then voided)");
        QCOMPARE(chain.send({.kind = RunKind::Deliver, .approval = plan.approval()}).delivery.sent, 1);
        QCOMPARE(chain.mismatch(), "");
        QCOMPARE(chain.compare().run.differences, 0);

        chain.editSale(0, jsonFrom("{'status': 'Confirmed'}"));
        QCOMPARE(chain.send().delivery.sent, 1);
        QCOMPARE(chain.mismatch(), "");
    }

    void aDocumentThatSomebodyHasVoidedOrDeletedIsLeftAlone()
    {
        OrderChain chain;
        chain.send();
        chain.orders().setEnabled(chain.orderOf(0).id, false);
        chain.orders().remove(chain.orderOf(1).id);
        chain.writes.clear();
        for (const int place : {0, 1})
            chain.editSale(place, jsonFrom("{'remark': 'new'}"));
        QCOMPARE(chain.send().delivery.failed, 2);
        QVERIFY(chain.writes.isEmpty());
        TM_CONTAINS(chain.sale(0).output->why().text(), "has voided");
        TM_CONTAINS(chain.sale(1).output->why().text(), "no longer has");
    }

    void aLaterStateIsReachedWithoutASecondSave()
    {
        OrderChain chain;
        chain.define("{'target': {'state': null}}");
        chain.send();
        QCOMPARE(chain.writes, QStringList(10, "Save"));
        chain.define("{'target': {'state': 'audited'}}");
        QCOMPARE(chain.compare().run.differences, 10);
        chain.send();
        QCOMPARE(chain.writes.count("Save"), 10);
        QCOMPARE(chain.mismatch(), "");
    }

    void anUnknownReferenceOrFieldWritesNothing()
    {
        OrderChain chain;
        chain.editSale(0, jsonFrom("{'shop_buyer_id': 'nobody'}"));
        chain.define("{'fields': {'FNoet': 'x'}}");
        TM_CONTAINS(chain.send().error.value_or(Error()).text(), "FNoet");
        QVERIFY(chain.writes.isEmpty());
        chain.define("{'fields': {'FNoet': null, 'FSaleOrderEntry': {'$item': {'FTaxPrise': 1}}}}");
        TM_CONTAINS(chain.send().error.value_or(Error()).text(), "FTaxPrise");
        QVERIFY(chain.writes.isEmpty());
        chain.define("{'fields': {'FSaleOrderEntry': {'$item': {'FTaxPrise': null}}}}");
        QCOMPARE(chain.send().delivery.sent, 9);
        QVERIFY(chain.orders().withCode(chain.sale(0).number).empty());
    }

    void aNumberIsOnlyEverText()
    {
        OrderChain chain;
        chain.editSale(0, Json::object({{"so_id", "x' or FID>'0 {{CODE}} 甲"}}));
        QCOMPARE(chain.send().delivery.sent, 10);
        QCOMPARE(chain.mismatch(), "");
    }

    void aTimeWithAZoneArrivesOnTheLedgersDay()
    {
        OrderChain chain;
        chain.define("{'fields': {'FDate': '2027-01-01T16:30:00Z'}}");
        QCOMPARE(chain.send().delivery.sent, 10);
        TM_CONTAINS(chain.orderOf(0).fields()["FDate"].text(), "2027-01-02");
        const Comparison comparison = chain.compare();
        QCOMPARE(comparison.run.differences, 0);
        QCOMPARE(comparison.tieOut.days().size(), 1);
        QCOMPARE(comparison.tieOut.days().front().date, "2027-01-02");
    }

    void aMappingThatCannotBeSavedIsRefused_data()
    {
        QTest::addColumn<QByteArray>("patch");
        QTest::addColumn<QString>("problem");
        const auto add = [](const char* patch, const char* problem) {
            QTest::newRow(problem) << QByteArray(patch) << QString(problem);
        };
        add("{'fields': {'FBillNo': null}}", "target: needs FBillNo among the fields");
        add("{'fields': {'fid': '{{io_id}}'}}", "sets fid by itself");
        add("{'fields': {'FSaleOrderEntry': {'$item': {'FEntryID': '{{LINE.ioi_id}}'}}}}", "sets FEntryID by itself");
        add("{'fields': {'FCustId': '{{shop_buyer_id}}'}}", "needs FCustId as a reference");
        add("{'fields': {'FSaleOrderEntry': '{{items}}'}}", "as a list of lines");
        add("{'fields': {'FSalerId.FNumber': '1'}}", "instead of writing dots");
        add("{'connection': 'galaxy', 'preset': 'sal_order', 'since': null}", "read its own writes");
    }

    void aMappingThatCannotBeSavedIsRefused()
    {
        QFETCH(QByteArray, patch);
        QFETCH(QString, problem);
        OrderChain chain;
        TM_CONTAINS(problemOf(chain, patch), problem);
    }

    void aLoopThroughAnotherStrategyIsRefused()
    {
        OrderChain chain;
        chain.changeStrategy(
            "back", jsonText("{'connection': 'galaxy', 'preset': 'sal_order', 'fields': {'FBillNo': '{{FBillNo}}'},"
                             "'target': {'connection': 'galaxy', 'preset': 'sal_out_bound'}}"));
        TM_CONTAINS(problemOf(chain, "{'connection': 'galaxy', 'preset': 'sal_out_bound', 'since': null}"),
                    "shop-sales → back → shop-sales");
    }

    void masterDataIsKeptApartByOrganisationAndIsDisabled()
    {
        Rig rig(200);
        sandbox::Table& customers = rig.sandbox().table(sandbox::System::Galaxy, "customer");
        const sandbox::Row ours = rig.yxc("supplier").rows().front();
        const QString code = ours.fields()["number"].text();
        customers.edit(customers.rows().front().id, Json::object({{"FNumber", code}, {"FUseOrgId.FNumber", "100"}}));
        rig.changeStrategy(
            "to-galaxy",
            jsonText("{'connection': 'erp', 'preset': 'supplier', 'fields': {'FNumber': '{{number}}',"
                     "'FName': '{{name}}', 'FCreateOrgId': {'FNumber': '101'}, 'FUseOrgId': {'FNumber': '101'}},"
                     "'target': {'connection': 'galaxy', 'form': 'bd_customer', 'state': 'audited'}}"));
        rig.init("to-galaxy");
        QVERIFY(!rig.deliver("to-galaxy").needsPerson());
        QCOMPARE(customers.withCode(code).size(), 2);

        for (const bool isEnabled : {false, true}) {
            rig.yxc("supplier").setEnabled(ours.id, isEnabled);
            rig.pull("to-galaxy");
            QCOMPARE(rig.deliver("to-galaxy").delivery.sent, 1);
            QCOMPARE(customers.withCode(code).back().enabled, isEnabled);
        }
    }

    void theFormsFieldsComeWithTheirNames()
    {
        OrderChain chain;
        const Strategy draft = chain.status(OrderChain::strategy).strategy;
        const auto customer = [&] {
            const FieldPairs found = must(await(chain.workspace().probes().pairFields(draft, {})));
            const auto pair =
                std::ranges::find(found.pairs, "FCustId.FNumber", [](const FieldPair& one) { return one.target.path; });
            return pair == found.pairs.end() ? TargetShape::Field() : pair->target;
        };
        QVERIFY(customer().isRequired && customer().label == u"客户");
        chain.sandbox().intercept([](const sandbox::Request&) { return sandbox::Reply{403}; });
        QVERIFY(customer().isRequired && customer().label == u"客户");
    }

    void oneOrderIsComparedLive()
    {
        OrderChain chain;
        chain.send();
        const LiveComparison live =
            must(await(chain.workspace().reconciliation().compareRecord(OrderChain::strategy, chain.sale(3).id)));
        QCOMPARE(live.target.finding, LiveComparison::Finding::Same);
    }
};

TIDEMARK_TEST(GalaxyDeliveryTest);
#include "galaxy_delivery_test.moc"
