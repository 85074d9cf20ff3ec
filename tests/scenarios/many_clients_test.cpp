#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/report/attention.h"
#include "core/service/connection_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "tests/scenarios/delivery_chain.h"
#include "tests/support/program.h"

#include <QFile>

using namespace tidemark;
using namespace tidemark::test;

class ManyClientsTest : public QObject {
    Q_OBJECT

private slots:
    void aLookupOrdersTheRuns()
    {
        Rig rig(deliveringLedger(400));
        rig.changeStrategy("sales-order", R"({"sequence": 1})");
        const std::vector<RunAllStep> steps =
            must(await(rig.workspace().schedules().runAll(false, {}, {"sales-order", "customer"})));
        QCOMPARE(steps.size(), 2);
        QCOMPARE(steps.front().strategy, "customer");
    }

    void anOrderOfADisabledCustomerSaysThatItWillNeverGo()
    {
        Rig rig(deliveringLedger(400));
        rig.init("sales-order");
        const QString id = parseStoredJson(rig.records("sales-order").front().current.payload)["customer_id"].text();
        rig.yxc("customer").setEnabled(id, false);
        rig.passTime();
        rig.init("customer");
        rig.deliver("customer");
        const QString reason = rig.records("sales-order").front().output->why().text();
        TM_CONTAINS(reason, rig.records("customer", {.search = id}).front().number);
        TM_CONTAINS(reason, "never");
    }

    void scheduledPullsWithNoDeliveryNeedAPerson()
    {
        DeliveryChain chain(200);
        chain.deliver("crm-customer");
        chain.changeStrategy("crm-customer", R"({"schedules": [{"action": "pull", "cron": "0 * * * *"}]})");
        QCOMPARE(chain.status("crm-customer").state(), StrategyStatus::State::Healthy);
        must(await(chain.workspace().schedules().setEnabled("crm-customer", true)));
        TM_CONTAINS(chain.status("crm-customer").concerns().at(0).text(), "no change reaches the target");
    }

    void skippedRowsStayCounted()
    {
        DeliveryChain chain(400);
        chain.cloud().refuse(
            [](const QString&, const Json& fields) { return fields["code"].text().endsWith(u'7') ? "no" : QString(); });
        chain.send();
        const qint64 skipped = chain.decide(Decision::Skip, {.outputStates = {Output::State::Refused}});
        QVERIFY(skipped > 0);
        const std::vector<Attention> needs = whatNeedsAPerson(must(await(chain.workspace().strategies().overall())));
        QCOMPARE(std::ranges::count(needs, skippedRowsWarning(skipped), &Attention::text), 1);
    }

    void clearedDataIsKeptInACopyAndNothingIsCreatedTwice()
    {
        DeliveryChain chain(400);
        chain.deliver("crm-customer");
        const qint64 delivered = chain.cloud().size("customers");
        QVERIFY(QFile::exists(must(await(chain.workspace().strategies().clear("crm-customer")))));
        QCOMPARE(chain.records("crm-customer").size(), 0);
        QVERIFY(!chain.status("crm-customer").watermark);

        chain.init("crm-customer");
        std::ignore = chain.tryToSend();
        QCOMPARE(chain.cloud().size("customers"), delivered);
        QCOMPARE(std::ssize(chain.cloud().writes()), delivered);
    }

    void aComparedColumnGoesThroughADictionary()
    {
        DeliveryChain chain(400);
        QByteArray sheet = "code,currency\n";
        for (const Record& record : chain.records("crm-customer")) {
            const Json row = parseStoredJson(record.output->mapped.body);
            sheet += QString(row["code"].text() + u',' + QString(row["currency"].text()).replace("CNY", "RMB") + u'\n')
                         .toUtf8();
        }
        const Against file{{Side::File}, chain.workspace().folder() + "/export.csv"};
        must(writeFile(file.file, sheet));
        const auto differences = [&] {
            return must(await(chain.workspace().reconciliation().compare("crm-customer", file))).differences;
        };
        QVERIFY(differences() > 10);
        chain.changeStrategy("crm-customer", R"({"reconcile": {"fields": {"currency": {"dictionary": "currency"}}}})");
        QCOMPARE(differences(), 0);
    }

    void theSameAddressAndCredentialsAreOneConnection()
    {
        Rig rig(deliveringLedger(0));
        Connection twin = must(await(rig.workspace().connections().find("cloud")));
        twin.id = 0;
        twin.name = "twin";
        QCOMPARE(must(await(rig.workspace().connections().add(twin, rig.sandbox().secret("cloud")))).name, "cloud");
        QCOMPARE(must(await(rig.workspace().connections().add(twin, Secret("another")))).name, "twin");
    }

    void aCopyAsksForEachLedgerAndCarriesNoRecords()
    {
        const auto ledger = must(sandbox::Sandbox::start(deliveringLedger(200)));
        Program program(*ledger);
        QCOMPARE(program.run({"init", "customer"}).exit, 0);
        QCOMPARE(program.run({"strategy", "group", "主数据", "customer", "material"}).exit, 0);
        QCOMPARE(program.run({"dictionary", "set", "currency", "EUR", "EUR", "--remark", "欧洲子公司"}).exit, 0);
        const QStringList copy{"copy-project", "second", "--same", "crm", "--same", "cloud", "--same", "galaxy"};
        TM_CONTAINS(program.run(copy).err, "erp");
        const Program::Outcome copied =
            program.run(copy + QStringList{"--set", "erp.base_url=" + ledger->url(), "--set", "erp.client_id=2",
                                           "--set", "erp.instance_id=222"});
        QVERIFY2(copied.exit == 0, qUtf8Printable(copied.err));
        QVERIFY2(!copied.err.contains("still sends"), qUtf8Printable(copied.err));

        program.namesWorkspace = false;
        const QStringList second{
            "--workspace",
            program.run({"workspace", "list", "--json"}).json()["workspaces"].items().back()["folder"].text()};
        const QString exported = program.run(second + QStringList{"export"}).out;
        TM_CONTAINS(exported, "\"222\"");
        TM_CONTAINS(exported, "欧洲子公司");
        QVERIFY(!exported.contains(ledger->project()["connections"].items().front()["instance_id"].text()));
        QCOMPARE(program.run(second + QStringList{"records", "customer", "--json"}).out, QByteArray());
        const QString grouped = program.run(second + QStringList{"status", "--group", "主数据"}).out;
        QVERIFY2(grouped.contains("material") && !grouped.contains("crm-customer"), qUtf8Printable(grouped));
        const QString health = program.run({"workspace", "health"}).out;
        TM_CONTAINS(health, "second");
        TM_CONTAINS(health, "6 without a full init");
    }
};

TIDEMARK_TEST(ManyClientsTest);
#include "many_clients_test.moc"
