#include "core/probe/target_proposals.h"
#include "core/service/delivery_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/strategy_service.h"
#include "tests/scenarios/delivery_chain.h"
#include "tests/support/program.h"

using namespace tidemark;
using namespace tidemark::test;

namespace {

using Fix = LiveComparison::Fix;

Record enabledRecord(Rig& rig, const QString& strategy)
{
    const std::vector<Record> all = rig.records(strategy);
    return *std::find_if(all.begin() + std::ssize(all) / 2, all.end(), [](const Record& record) {
        return record.current.enabled && !record.number.isEmpty() && record.output->mapped.wish == Output::Wish::Send;
    });
}

} // namespace

class SingleRecordTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongCustomerIsFoundAndMendedInAFewCalls()
    {
        DeliveryChain chain(4000, "customer");
        chain.deliver("customer");
        const Record record = enabledRecord(chain, "customer");
        const auto compare = [&] {
            return must(await(chain.workspace().reconciliation().compareRecord("customer", record.id)));
        };
        QVERIFY2(compare().agrees, qUtf8Printable(compare().text()));

        // With an old time, so that no pull would see it.
        chain.yxc("customer").edit(record.sourceId, Json::object({{"name", "改过的名字"}}), 400h);
        const std::optional<Watermark> watermark = chain.status("customer").watermark;
        const std::size_t callsBefore = chain.sandbox().requests().size();
        QCOMPARE(compare().fix, Fix::Pull);
        QCOMPARE(must(await(chain.workspace().reconciliation().pullRecord("customer", record.id))).counts.changed, 1);
        QCOMPARE(compare().fix, Fix::Send);
        const std::size_t writesBefore = chain.cloud().writes().size();
        QVERIFY(must(await(chain.workspace().deliveries().sendNow("customer", record.id))).hasArrived());
        QVERIFY(chain.sandbox().requests().size() - callsBefore <= 10);
        QCOMPARE(chain.cloud().writes().size(), writesBefore + 1);
        QCOMPARE(chain.cloud().writes().back().item.fields["name"].text(), "改过的名字");
        QCOMPARE(chain.status("customer").watermark->value, watermark->value);

        chain.cloud().edit("customers", record.output->targetId, Json::object({{"name", "下游改的"}}));
        const LiveComparison drifted = compare();
        QVERIFY(drifted.lines.front().targetDiffers);
        QCOMPARE(drifted.lines.front().field, "name");
        QVERIFY(must(await(chain.workspace().deliveries().sendNow("customer", record.id))).hasArrived());
        QCOMPARE(chain.mismatch(), QString());
    }

    void theColumnsOfAFileDoNotHideARowOfTheTarget()
    {
        DeliveryChain chain(800);
        chain.changeStrategy("crm-customer", R"({"reconcile": {"columns": {"客户编码": "code", "客户名称": "name"}}})");
        const Record record = enabledRecord(chain, "crm-customer");
        chain.cloud().add("customers", Json::object({{"code", record.number}, {"name", "下游的名字"}}));
        const LiveComparison seen =
            must(await(chain.workspace().reconciliation().compareRecord("crm-customer", record.id)));
        TM_CONTAINS(seen.toJson().plainText(), "下游的名字");
    }

    void aRecordThatIsGoneIsToldAndNotDeleted()
    {
        DeliveryChain chain(800);
        chain.deliver("crm-customer");
        const Record record = enabledRecord(chain, "crm-customer");
        chain.cloud().remove("customers", record.output->targetId);
        QCOMPARE(must(await(chain.workspace().reconciliation().compareRecord("crm-customer", record.id))).fix,
                 Fix::Recreate);
        const SingleSend sent = must(await(chain.workspace().deliveries().sendNow("crm-customer", record.id)));
        QVERIFY(!sent.hasArrived());
        TM_CONTAINS(sent.sentence().text(), lostRowAdvice().text());

        chain.crm().remove(record.sourceId);
        QCOMPARE(must(await(chain.workspace().reconciliation().pullRecord("crm-customer", record.id))).counts.pulled(),
                 0);
        QCOMPARE(chain.status("crm-customer").records.deleted, 0);
    }

    void aTestedRowIsNotCreatedAgainAndGetsItsId()
    {
        DeliveryChain chain(800);
        chain.changeStrategy(
            "crm-customer",
            R"({"target": {"id": null, "ok_when": null, "update": null, "disable": null, "idempotency_header": null}})");
        const Record record = enabledRecord(chain, "crm-customer");
        const SingleSend sent =
            must(await(chain.workspace().deliveries().sendNow("crm-customer", record.id, RunTrigger::Kind::Test)));
        QCOMPARE(chain.cloud().size("customers"), 1);

        Strategy strategy = chain.status("crm-customer").strategy;
        Proposal::combined({}, guessTargetSettings(sent, strategy)).applyTo(strategy);
        QCOMPARE(strategy.target.toJson()["id"].text(), "data.id");
        QCOMPARE(strategy.target.toJson()["ok_when"]["field"].text(), "code");
        updateChoicesFor(strategy).front().applyTo(strategy);
        must(await(chain.workspace().strategies().save(strategy)));
        QCOMPARE(chain.deliver("crm-customer").delivery.sent, 99);
        QCOMPARE(chain.cloud().size("customers"), 100);
        QCOMPARE(chain.mismatch(), QString());
    }

    void aRowThatIsWantedAgainButStaysDisabledIsTold()
    {
        DeliveryChain chain(800, "customer");
        chain.deliver("customer");
        const Record record = enabledRecord(chain, "customer");
        for (const bool isEnabled : {false, true}) {
            chain.yxc("customer").setEnabled(record.sourceId, isEnabled);
            chain.pull("customer");
            chain.deliver("customer");
        }
        QCOMPARE(chain.outbox().revived, std::vector{record.id});
        QCOMPARE(chain.status("customer").state(), StrategyStatus::State::NeedsPerson);
        QCOMPARE(must(await(chain.workspace().deliveries().confirmEnabled("customer"))), 1);
        QCOMPARE(chain.status("customer").revived, 0);
    }

    void disabledRecordsGoWithoutTheirStateOnlyIfThatIsChosen()
    {
        for (const bool isChosen : {false, true}) {
            DeliveryChain chain(400, "material");
            chain.changeStrategy("material", R"({"fields": null, "target": {"disable": null}})");
            chain.changeStrategy("material", R"({"fields": {"code": "{{number}}", "name": "{{name}}"}})");
            if (isChosen)
                chain.changeStrategy("material", R"({"target": {"on_disabled": "send"}})");
            const qint64 disabled = std::ranges::count_if(chain.records("material"),
                                                          [](const Record& one) { return !one.current.enabled; });
            QVERIFY(disabled > 0);
            chain.send();
            QCOMPARE(chain.cloud().size("materials"), isChosen ? 400 : 400 - disabled);
        }
    }

    void theCommandLineSetsUpATargetAndMendsOneRecord()
    {
        const auto ledger = must(sandbox::Sandbox::start(deliveringLedger(400)));
        Program program(*ledger);
        const auto run = [&](const QStringList& arguments, int exit = 0) {
            const Program::Outcome outcome = program.run(arguments);
            if (outcome.exit != exit)
                abandon(arguments.join(u' ') + ": " + outcome.out + outcome.err);
            return QString::fromUtf8(outcome.out);
        };
        run({"import",
             program.file(
                 "own.json",
                 R"({"format": 1, "strategies": [{"name": "own", "connection": "erp", "preset": "customer"}]})")});
        run({"init", "own"});
        const QString command =
            program.file("create.txt", "curl " + ledger->url().toUtf8() +
                                           "/cloud/customers -d '{\"data\":{\"code\":\"C1\",\"name\":\"A\"}}'");
        run({"target", "curl", "own", command, "--connection", "cloud"});
        TM_CONTAINS(run({"target", "fields", "own", command, "--apply"}), "number");
        TM_CONTAINS(run({"records", "own", "--json"}), "disabled at the source");

        const std::vector<sandbox::Row> rows = ledger->table(sandbox::System::Yxc, "customer").rows();
        const sandbox::Row row = *std::ranges::find(rows, true, &sandbox::Row::enabled);
        TM_CONTAINS(run({"target", "test", "own", row.id, "--apply"}), "data.id");
        TM_CONTAINS(run({"target", "read-back", "own", "--apply"}), "data.rows");
        run({"record", "compare", "own", row.id});
        ledger->table(sandbox::System::Yxc, "customer").edit(row.id, Json::object({{"name", "新名"}}));
        TM_CONTAINS(run({"record", "compare", "own", row.id}, 3), "新名");
        run({"record", "pull", "own", row.id});
        QCOMPARE(ledger->cloud().size("customers"), 1);
    }
};

TIDEMARK_TEST(SingleRecordTest);
#include "single_record_test.moc"
