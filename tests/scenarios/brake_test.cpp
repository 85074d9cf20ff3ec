#include "core/service/delivery_service.h"
#include "core/service/dictionary_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/strategy_service.h"
#include "core/state/records/run_text.h"
#include "tests/scenarios/delivery_chain.h"
#include "tests/support/program.h"

using namespace tidemark;
using namespace tidemark::test;

namespace {

const QString crm = "crm-customer";
const QByteArray misspeltFilter = R"({"condition": [[{"field": "customertype", "logic": "in", "value": "1,2"}]]})";
const QByteArray longerNames = R"({"fields": {"name": "{{customerName}} LTD"}})";

/// Fifty customers, all of them in the cloud.
struct Delivered : DeliveryChain {
    Delivered() : DeliveryChain(400)
    {
        changeStrategy(::crm, R"({"deletion_brake_percent": 100})");
        send();
    }

    BrakePlan plan() { return outbox().plan; }
    Run confirm(qint64 rows) { return send({.kind = RunKind::Deliver, .approval = PlanApproval{rows}}); }
    void removeCustomers(int count)
    {
        for (; count > 0; --count)
            crm().remove(crm().rows().back().id);
        passTime();
        run(::crm, {RunKind::Validate});
    }

    void restoreVersion(int number)
    {
        const Strategy now = status(::crm).strategy;
        must(await(workspace().strategies().save(
            must(await(workspace().strategies().versions(now.id))).at(number - 1).restoredOver(now))));
    }
};

DictionaryEdit otherCategories()
{
    return {"customer_type", {{"1", "VIP", "普通"}, {"2", "普通", "VIP"}}};
}

} // namespace

class BrakeTest : public QObject {
    Q_OBJECT

private slots:
    void itHoldsOnlyAboveBothLimits_data()
    {
        QTest::addColumn<int>("percent");
        QTest::addColumn<int>("removed");
        QTest::addColumn<QString>("counts");
        QTest::newRow("a tenth") << 10 << 5 << "5 rows sent";
        QTest::newRow("more than a tenth") << 10 << 6 << "0 rows sent, 6 braked";
        QTest::newRow("three") << 0 << 3 << "3 rows sent";
        QTest::newRow("four") << 0 << 4 << "0 rows sent, 4 braked";
        QTest::newRow("switched off") << 100 << 40 << "40 rows sent";
    }

    void itHoldsOnlyAboveBothLimits()
    {
        QFETCH(int, percent);
        QFETCH(int, removed);
        Delivered chain;
        chain.changeStrategy(crm, "{\"change_brake_percent\": " + QByteArray::number(percent) + '}');
        chain.removeCustomers(removed);
        QTEST(countsText(chain.send()), "counts");
    }

    void createsAndEditsAtTheSourceGoPastWhatItHolds()
    {
        Delivered chain;
        chain.removeCustomers(8);
        chain.crm().add(100);
        chain.editCustomers(0, 40, Json::object({{"customerName", "改名"}}));
        QCOMPARE(countsText(chain.send()), "140 rows sent, 8 braked");
        // Eight are no longer a tenth of the target, and still nobody has seen them.
        chain.removeCustomers(1);
        QCOMPARE(countsText(chain.send()), "0 rows sent, 9 braked");

        TM_CONTAINS(refusal(chain.tryToSend({.kind = RunKind::Deliver, .approval = PlanApproval{8}})).text(), "9 rows");
        QCOMPARE(countsText(chain.confirm(9)), "9 rows sent");
        QCOMPARE(chain.mismatch(), QString());
    }

    void smallDeliveriesAddUpForAWeek()
    {
        Delivered chain;
        chain.removeCustomers(3);
        QCOMPARE(countsText(chain.send()), "3 rows sent");
        chain.removeCustomers(3);
        QCOMPARE(countsText(chain.send()), "0 rows sent, 3 braked");
        QCOMPARE(chain.plan().lines.at(0).sentBefore, 3);
        chain.confirm(3);

        chain.clock().advance(-Risk::remembered - 1h);
        chain.removeCustomers(3);
        QCOMPARE(countsText(chain.send()), "3 rows sent");
        chain.clock().set(systemClock().now());
        chain.removeCustomers(3);
        QCOMPARE(countsText(chain.send()), "3 rows sent");
    }

    void skippingSomeRowsReleasesNoOther()
    {
        Delivered chain;
        chain.removeCustomers(6);
        const qint64 first = chain.records(crm, {.outputStates = {Output::State::Braked}}).at(0).id;
        QCOMPARE(chain.decide(Decision::Skip, {.ids = {{first}}}), 1);
        chain.changeStrategy(crm, R"({"change_brake_percent": 11})");
        QCOMPARE(countsText(chain.send()), "0 rows sent, 5 braked");
        chain.decide(Decision::Retry);
        QCOMPARE(countsText(chain.send()), "0 rows sent, 6 braked");
    }

    void aFieldThatVanishesIsNamedAndItsRowsAreHeld()
    {
        Delivered chain;
        for (int i = 0; i < 10; ++i)
            chain.crm().edit(chain.crm().rows()[i].id, Json::object({{"creditLimit", {}}, {"customerType", "1"}}));
        const QString account = accountOf(chain.pull(crm));
        TM_CONTAINS(account, "lack the field \"creditLimit\"");
        TM_CONTAINS(account, "\"customerType\" was a number");

        QCOMPARE(countsText(chain.send()), "0 rows sent, 10 braked");
        const BrakePlan::Line line = chain.plan().lines.at(0);
        QCOMPARE(line.change().text(), "credit_limit becomes empty");
        QCOMPARE(line.cause().text(), "a change at the source");
        QVERIFY(!line.samples.at(0).before.isEmpty() && line.samples.at(0).after.isEmpty());
    }

    void neitherADefaultNorARequestBodyHidesAnEmptiedValue()
    {
        DeliveryChain chain(160);
        chain.changeStrategy(crm, R"({"fields": {"credit_limit": "{{creditLimit|default:0}}"}})");
        chain.send();
        chain.changeStrategy(crm, R"({"target": {"update": {"body": {"data": {"code": "{{ROW.code}}"}}}}})");
        QCOMPARE(countsText(chain.send()), "0 rows sent, 20 braked");
        QCOMPARE(chain.outbox().plan.lines.size(), 4U);

        chain.changeStrategy(crm, R"({"target": {"update": {"body": {"data": "{{ROW}}"}}}})");
        chain.editCustomers(0, 20, Json::object({{"creditLimit", {}}}));
        QCOMPARE(countsText(chain.send()), "0 rows sent, 20 braked");
        const BrakePlan::Line line = chain.outbox().plan.lines.at(0);
        QCOMPARE(line.change().text(), "source.creditLimit becomes empty");
        QCOMPARE(line.samples.at(0).after, "0");
    }

    void aListThatLosesAllItsLinesIsBlanked()
    {
        const Json line = Json::object({{"qty", 1}, {"note", "a"}});
        const Json full = Json::object({{"lines", Json::array({line, line})}, {"name", "a"}});
        const auto blankedIn = [&](const Json& patch) { return blankedFields(full, full.merged(patch)).join(u' '); };
        QCOMPARE(blankedIn(Json::object({{"lines", Json::array()}, {"name", " "}})), "lines name");
        QCOMPARE(blankedIn(Json::object({{"lines", Json::array({line})}})), "");
        QCOMPARE(blankedIn(Json::object({{"lines", Json::array({Json::object({{"qty", 0}})})}})), "lines[].note");
    }

    void rowsThatBecomeOthersAreHeldAndRenumberedOnesAreNot()
    {
        Delivered chain;
        const std::vector<sandbox::Row> rows = chain.crm().rows();
        for (int i = 0; i < 20; ++i) {
            chain.crm().edit(rows[i].id, Json::object({{"customerCode", "N" + QString::number(i)}}));
            if (i < 8)
                chain.rename(rows[i].id, "另一家");
        }
        chain.pull(crm);
        QCOMPARE(countsText(chain.send()), "12 rows sent, 8 braked");
        TM_CONTAINS(chain.plan().lines.at(0).samples.at(0).after, "另一家");
    }

    void rowsThatComeBackUnderNewIdsAreNotCreatedTwice()
    {
        DeliveryChain chain(160);
        chain.changeStrategy(crm, R"({"fields": {"source_id": "{{SOURCE_ID}}"}})");
        chain.send();
        const std::vector<sandbox::Row> before = chain.crm().rows();
        chain.crm().add(8);
        for (int i = 0; i < 6; ++i) {
            Json fields = before[i].fields();
            fields.remove("customerId");
            fields.remove("gmtModified");
            chain.crm().remove(before[i].id);
            chain.crm().edit(chain.crm().rows().at(chain.crm().size() - 1 - i).id, fields);
        }
        chain.pull(crm);
        QCOMPARE(countsText(chain.send()), "2 rows sent, 6 braked");
        const BrakePlan::Line line = chain.outbox().plan.lines.at(0);
        TM_CONTAINS(line.cause().text(), "a new ID at the source");
        TM_CONTAINS(line.samples.at(0).before, line.samples.at(0).number);
        chain.decide(Decision::Skip, {.outputStates = {Output::State::Braked}});
        chain.decide(Decision::Retry);
        QCOMPARE(countsText(chain.send()), "0 rows sent, 6 braked");

        chain.run(crm, {.kind = RunKind::Validate, .confirmedDeletions = 6});
        ReconcileService& reconciliation = chain.workspace().reconciliation();
        const qint64 batch = must(await(reconciliation.compare(crm, {{Side::Target}}))).batch;
        must(await(reconciliation.repair({.batch = batch, .rows = {}, .adopts = true})));
        chain.send({.kind = RunKind::Deliver, .approval = chain.outbox().plan.approval()});
        QCOMPARE(chain.cloud().size("customers"), 22);
        QCOMPARE(chain.mismatch(), QString());
    }

    void aCopyOfAStrategyDoublesNothingAndGoesOnAtATargetOfItsOwn()
    {
        Delivered chain;
        const Json original = chain.status(crm).strategy.toJson();
        chain.changeStrategy(
            "copy",
            Json::object({{"from", crm}, {"fields", original["fields"]}, {"target", original["target"]}}).toUtf8());
        chain.changeStrategy("copy", R"({"fields": {"name": "{{customerName}} LTD"}, "target": {"list": null}})");
        QCOMPARE(countsText(chain.run("copy", {RunKind::Deliver})), "0 rows sent, 50 braked");
        TM_CONTAINS(must(await(chain.workspace().deliveries().outbox("copy"))).plan.lines.at(0).cause().text(), crm);
        chain.changeStrategy("copy", R"({"target": {"path": "/cloud/suppliers"}})");
        QCOMPARE(countsText(chain.run("copy", {RunKind::Deliver})), "50 rows sent");
    }

    void recordsThatAreMappedToOneCodeDoNotOverwriteEachOther_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("wasDelivered");
        const QByteArray filter = R"("{{number|dict:codes}}")";
        QTest::newRow("first delivery") << filter << false;
        QTest::newRow("later") << filter << true;
        QTest::newRow("formula") << QByteArray(R"j({"$formula": "dict('codes', CODE)"})j") << false;
    }

    void recordsThatAreMappedToOneCodeDoNotOverwriteEachOther()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const bool, wasDelivered);
        DeliveryChain chain(40, "material");
        chain.changeDictionary("codes", R"({"unknown": "pass", "entries": {}})");
        chain.changeStrategy("material", R"({"fields": {"code": )" + code + "}}");
        if (wasDelivered)
            chain.send();
        std::vector<Record> records = chain.records("material");
        std::erase_if(records, [](const Record& record) { return !record.current.enabled; });
        const QString kept = records.at(0).number;
        const QString moved = records.at(1).number;
        const auto mapTo = [&](const QString& value) {
            chain.changeDictionary("codes", Json::object({{"entries", Json::object({{moved, value}})}}).toUtf8());
        };

        mapTo(kept);
        const qint64 braked = wasDelivered ? 1 : 2;
        QCOMPARE(chain.send().delivery.braked, braked);
        QCOMPARE(chain.cloud().size("materials"), std::ssize(records) - (wasDelivered ? 0 : 2));
        const auto namesKept = [&](const BrakePlan::Line& line) { return line.cause().text().contains(kept); };
        QVERIFY(std::ranges::any_of(chain.outbox().plan.lines, namesKept));
        if (wasDelivered) {
            QCOMPARE(chain.send({.kind = RunKind::Deliver, .approval = PlanApproval{braked}}).delivery.sent, braked);
            return;
        }
        mapTo("other");
        QCOMPARE(chain.outbox().plan.rows, 0);
        QCOMPARE(countsText(chain.send()), "2 rows sent");
        QCOMPARE(chain.mismatch("materials"), "");
    }

    void anApprovalIsForThePlanThatWasShown()
    {
        Delivered chain;
        chain.changeStrategy(crm, longerNames);
        const PlanApproval shown = chain.plan().approval();
        chain.changeStrategy(crm, R"({"fields": {"name": "{{city}}"}})");
        QCOMPARE(chain.plan().rows, shown.rows);
        TM_CONTAINS(refusal(chain.tryToSend({.kind = RunKind::Deliver, .approval = shown})).text(), "have changed");
        chain.changeStrategy(crm, longerNames);
        QCOMPARE(countsText(chain.send({.kind = RunKind::Deliver, .approval = shown})), "50 rows sent");
    }

    void aRewriteNamesItsEditAndEndsWithIt_data()
    {
        QTest::addColumn<QByteArray>("edit");
        QTest::addColumn<QString>("change");
        QTest::newRow("a mapping") << longerNames << "name is rewritten";
        QTest::newRow("a request body") << QByteArray(R"({"target": {"update": {"body": {"v": 2}}}})")
                                        << "Resent with a new request body";
    }

    void aRewriteNamesItsEditAndEndsWithIt()
    {
        QFETCH(QByteArray, edit);
        Delivered chain;
        chain.editCustomers(0, 30, Json::object({{"customerName", "改名"}}));
        chain.changeStrategy(crm, edit);
        QCOMPARE(countsText(chain.send()), "0 rows sent, 50 braked");
        const BrakePlan::Line line = chain.plan().lines.at(0);
        QTEST(line.change().text(), "change");
        QCOMPARE(line.cause().text(), "version 3 of the strategy \"crm-customer\"");

        chain.restoreVersion(2);
        QCOMPARE(countsText(chain.send()), "30 rows sent");
    }

    void aDictionarysRewritesGoOnlyOnAConfirmedCount()
    {
        for (const qint64 confirmed : {0, 49, 50}) {
            Delivered chain;
            must(await(chain.workspace().dictionaries().save(otherCategories(), {}, confirmed)));
            QCOMPARE(chain.send().delivery.sent, confirmed == 50 ? 50 : 0);
            if (confirmed < 50)
                QCOMPARE(chain.plan().lines.at(0).cause().text(), "version 2 of the dictionary \"customer_type\"");
        }
    }

    void aNameThatNoRecordHasHoldsEvenCreatesUntilItIsAcceptedOrAppears()
    {
        DeliveryChain chain(80);
        chain.changeStrategy(crm, R"({"fields": {"fax": "{{fax|default:none}}", "mail": "{{mail}}"}})");
        const Run barred = chain.send();
        QCOMPARE(countsText(barred), "0 rows sent, 10 braked");
        TM_CONTAINS(accountOf(barred), "No record has the field \"mail\"");
        chain.editCustomers(9, 1, Json::object({{"mail", "a@example.com"}}));
        QCOMPARE(countsText(chain.send()), "10 rows sent");

        chain.changeStrategy(crm, R"({"fields": {"web": "{{web}}"}})");
        QCOMPARE(chain.send().delivery.braked, 10);
        QCOMPARE(countsText(chain.send({.kind = RunKind::Deliver, .approval = PlanApproval{10}})), "10 rows sent");
        chain.editCustomers(0, 1, Json::object({{"customerName", "改名"}}));
        QCOMPARE(countsText(chain.send()), "1 row sent");
    }

    void aMisspeltFilterDoesNotPassForAnEmptyDelivery()
    {
        DeliveryChain chain(80);
        chain.changeStrategy(crm, misspeltFilter);
        QVERIFY(chain.send().needsPerson());
        TM_CONTAINS(chain.status(crm).deliveryConcern().text(), "customertype");
    }

    void theCommandLineShowsThePlanAndTakesItsCount()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(400)));
        Program program(*sandbox);
        program.run({"init", crm});
        program.run({"deliver", crm});
        const QByteArray edited = program.run({"export", crm}).out.replace("{{customerName|trim}}", "{{city}}");
        program.run({"import", program.file("edited.json", edited)});

        QCOMPARE(program.run({"deliver", crm, "--dry-run", "--json"}).json()["braked"].toInteger(), 50);
        const Program::Outcome held = program.run({"deliver", crm});
        QCOMPARE(held.exit, 3);
        TM_CONTAINS(held.err, "tidemark outbox plan crm-customer");
        const QString plan = program.run({"outbox", "plan", crm}).out;
        for (const char* part : {"name is rewritten", "strategy restore crm-customer 1", "--confirm 50"})
            TM_CONTAINS(plan, part);
        const QString overview = QString(program.run({"overview"}).out).simplified();
        TM_CONTAINS(overview, "Held Braked Waiting Failed");
        TM_CONTAINS(overview, " 0 50 0 0 ");
        QCOMPARE(program.run({"deliver", crm, "--confirm", "49"}).exit, 2);
        QCOMPARE(program.run({"deliver", crm, "--confirm", "50", "--plan", "0"}).exit, 2);
        QCOMPARE(sandbox->cloud().writes().size(), 50U);
        const QString id = plan.section("--plan ", 1).trimmed();
        QCOMPARE(program.run({"deliver", crm, "--confirm", "50", "--plan", id, "--json"}).json()["sent"].toInteger(),
                 50);
    }
};

TIDEMARK_TEST(BrakeTest);
#include "brake_test.moc"
