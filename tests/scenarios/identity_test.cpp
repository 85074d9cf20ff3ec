#include "core/service/connection_service.h"
#include "core/service/delivery_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/run_service.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "core/state/records/run_text.h"
#include "tests/scenarios/delivery_chain.h"
#include "tests/support/program.h"

#include <QFileInfo>

using namespace tidemark;
using namespace tidemark::test;

namespace {

const QString crm = "crm-customer";
const QByteArray sendsKey = "'X-Key': '{{KEY}}'";

QByteArray quoted(QByteArray json)
{
    return json.replace('\'', '"');
}

/// Ten customers, all of them in the cloud.
struct Linked : DeliveryChain {
    Linked() : DeliveryChain(80) { send(); }

    /// Why that kind of run cannot begin, which must then have called nothing. Empty where it ran.
    QString refusalOf(RunKind kind)
    {
        const std::size_t calls = sandbox().requests().size();
        const Result<Run> run = await(workspace().runs().start(::crm, {kind}));
        if (!run && sandbox().requests().size() > calls)
            abandon("It called before it refused.");
        return run ? QString() : run.error().text();
    }
    Confirmed confirm(const QString& connection, MoveAnswer answer)
    {
        return must(await(workspace().connections().confirm(connection, answer)));
    }
    QByteArray otherHost() { return sandbox().url().toUtf8().replace("127.0.0.1", "localhost"); }
    Run compare() { return must(await(workspace().reconciliation().compare(::crm, {{Side::Target}}))); }
};

} // namespace

class IdentityTest : public QObject {
    Q_OBJECT

private slots:
    void whatPicksTheSystemIsAskedAboutAndNothingElse_data()
    {
        QTest::addColumn<QByteArray>("edit");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* edit, const char* shown) {
            QTest::addRow("%s", edit) << quoted(edit) << shown;
        };
        row("{'source': {'path': '/live/customer/query'}}", "/live/customer/query");
        row("{'source': {'id': 'customerCode'}}", "key: customerCode");
        row("{'source': {'params': {'tenantId': 7}}}", "tenantId: 7");
        row("{'source': {'headers': {'X-Book': '{{BOOK}}'}}, 'variables': {'BOOK': 'b2'}}", "x-book: b2");
        row("{'target': {'headers': {'X-Tenant': 'live'}}}", "x-tenant: live");
        row("{'target': {'path': '/{{ENV}}/customers'}, 'variables': {'ENV': 'prod'}}", "/prod/customers");
        row("{'target': {'update': {'path': '/cloud/customers/{{SOURCE_ID}}'}}}", "key: SOURCE_ID");
        row("{'target': {'id': 'data.key'}}", "key: data.key");
        row("{'target': {'headers': {'X-Door': '9f8e7d6c5b4a3f2e'}}}", "x-door: ***");
        row("{'source': {'path': '/9f8e7d6c5b4a3f2e/query'}}", "/***");
        row("{'target': {'update': null}}", "");
        row("{'source': {'params': {'city': 'x'}, 'paging': {'size': 20}}}", "");
        row("{'target': {'headers': {'X-Api-Key': 'abc123def', 'Accept-Language': 'zh'}}}", "");
        row("{'target': {'path': '/{{ENV}}/customers'}, 'variables': {'ENV': 'cloud'}}", "");
    }

    void whatPicksTheSystemIsAskedAboutAndNothingElse()
    {
        QFETCH(QByteArray, edit);
        QFETCH(QString, shown);
        Linked chain;
        chain.changeStrategy(crm, edit);
        const QString refused = chain.refusalOf(RunKind::Deliver);
        QCOMPARE(refused.isEmpty(), shown.isEmpty());
        TM_CONTAINS(refused, shown);
        QCOMPARE(chain.refusalOf(RunKind::Pull).isEmpty(), shown.isEmpty() || edit.contains("target"));
    }

    void anotherTokenAtTheSameAddressMayBeAnotherTenant()
    {
        Linked chain;
        chain.changeStrategy(crm, R"({"connection": "cloud"})");
        TM_CONTAINS(chain.refusalOf(RunKind::Pull), "may be a different account");
    }

    void theSameSourceGoesOnAtItsNewAddress()
    {
        Linked chain;
        chain.changeConnection("crm", "{\"base_url\": \"" + chain.otherHost() + "\"}");
        for (const RunKind kind : {RunKind::Init, RunKind::Validate, RunKind::Deliver})
            TM_CONTAINS(chain.refusalOf(kind), "connection confirm crm");
        QVERIFY(!await(chain.workspace().reconciliation().compare(crm, {{Side::Source}})));
        QCOMPARE(chain.status(crm).state(), StrategyStatus::State::NeedsPerson);

        QCOMPARE(chain.confirm("crm", MoveAnswer::SameSystem).what.moves.size(), 1U);
        QVERIFY(chain.status(crm).concerns().empty());
        chain.editCustomers(0, 1, Json::object({{"customerName", "改名"}}));
        QCOMPARE(countsText(chain.send()), "1 row sent");
    }

    void theSameSourceUnderAnotherIdKeepsItsRecords()
    {
        Linked chain;
        chain.changeStrategy(crm, R"({"source": {"id": "currency"}})");
        TM_CONTAINS(refusal(await(chain.workspace().connections().confirm("crm", MoveAnswer::SameSystem))).text(),
                    "is not unique among");
        chain.changeStrategy(crm, R"({"source": {"id": "customerCode"}})");
        chain.confirm("crm", MoveAnswer::SameSystem);
        QCOMPARE(chain.init(crm).counts.unchanged, 10);
        QCOMPARE(chain.send().counts.requests, 0);
    }

    void aNewSourceStartsAfreshAndAdoptsBeforeItCreates()
    {
        Linked chain;
        chain.changeStrategy("taker", R"({"from": "crm-customer", "fields": {"code": "{{customerCode}}"}})");
        const qint64 lastHubId = chain.records(crm).back().id;
        chain.changeStrategy(crm, R"({"source": {"headers": {"X-Ledger": "live"}}})");
        QVERIFY(QFileInfo::exists(chain.confirm("crm", MoveAnswer::NewSystem).formerHub));
        QCOMPARE(chain.records("taker").size(), 0U);
        TM_CONTAINS(chain.refusalOf(RunKind::Pull), "full init");
        QCOMPARE(must(await(chain.workspace().strategies().versions(chain.status(crm).strategy.id))).size(), 2U);

        chain.compare(); // With no records it shows nothing.
        chain.crm().add(2);
        chain.passTime();
        chain.init(crm);
        QVERIFY(chain.records("taker").at(0).id > lastHubId);
        QCOMPARE(countsText(chain.send()), "0 rows sent, 12 braked");
        const qint64 batch = chain.compare().batch;
        QCOMPARE(chain.send().delivery.braked, 12);
        must(await(chain.workspace().reconciliation().repair({.batch = batch, .rows = {}, .adopts = true})));
        QCOMPARE(countsText(chain.send()), "2 rows sent");
        QCOMPARE(chain.mismatch(), QString());
    }

    void aNewTargetIsOwedEveryRowAndItsRolloutStartsAgain()
    {
        Linked chain;
        chain.changeStrategy(crm, R"({"schedules": [{"action": "pull", "cron": "0 * * * *"}]})");
        must(await(chain.workspace().schedules().setEnabled(crm, true)));
        const qint64 batch = chain.compare().batch;
        chain.changeStrategy(crm, R"({"target": {"path": "/cloud/suppliers"}})");
        QVERIFY(!await(chain.workspace().reconciliation().compare(crm, {{Side::Target}})));

        TM_CONTAINS(chain.confirm("cloud", MoveAnswer::NewSystem).text(), "adopt");
        QVERIFY(!chain.status(crm).enabledAt);
        QVERIFY(!await(chain.workspace().reconciliation().repair({.batch = batch})));
        QCOMPARE(chain.outbox().count(Output::State::Waiting), 10);
    }

    void aNewTargetGetsItsCreatesAtOnceOnlyIfItIsEmpty()
    {
        Linked chain;
        const auto moveTo = [&](const QByteArray& path) {
            chain.changeStrategy(crm, quoted("{'target': {'path': '" + path + "', 'list': {'path': '" + path + "'}}}"));
            chain.confirm("cloud", MoveAnswer::NewSystem);
            return chain.run(crm, {RunKind::Deliver});
        };
        QCOMPARE(countsText(moveTo("/cloud/suppliers")), "10 rows sent");

        chain.crm().add(2);
        chain.pull(crm);
        const Run barred = moveTo("/cloud/customers");
        QCOMPARE(countsText(barred), "0 rows sent, 12 braked");
        TM_CONTAINS(accountOf(barred), "adopt");
        must(await(
            chain.workspace().reconciliation().repair({.batch = chain.compare().batch, .rows = {}, .adopts = true})));
        QCOMPARE(countsText(chain.send()), "2 rows sent");
        QCOMPARE(chain.mismatch(), QString());
    }

    void aTargetThatIsCalledTheSameMustHaveTheRows()
    {
        Linked chain;
        const auto callTheSame = [&] {
            chain.confirm("cloud", MoveAnswer::SameSystem);
            return chain.run(crm, {RunKind::Deliver});
        };
        chain.editCustomers(0, 1, Json::object({{"customerName", "改名"}}));
        chain.changeStrategy(crm, R"({"target": {"headers": {"X-Door": "front"}}})");
        QCOMPARE(countsText(callTheSame()), "1 row sent");

        chain.editCustomers(1, 1, Json::object({{"customerName", "改名"}}));
        chain.changeStrategy(crm,
                             quoted("{'target': {'path': '/cloud/suppliers', 'list': {'path': '/cloud/suppliers'}}}"));
        TM_CONTAINS(callTheSame().error.value().text(), "only 0 of the 10 delivered");
        TM_CONTAINS(chain.refusalOf(RunKind::Deliver), "its target is now");
        QCOMPARE(countsText(callTheSame()), "1 row sent");
    }

    void aFirstDeliveryCreatesNothingThatTheTargetHas()
    {
        DeliveryChain chain(80);
        chain.cloud().create("customers",
                             Json::object({{"code", chain.records(crm).at(3).number}, {"name", "theirs"}}));
        QCOMPARE(countsText(chain.run(crm, {RunKind::Deliver})), "0 rows sent, 10 braked");
        must(await(chain.workspace().deliveries().approve(crm, chain.outbox().plan.approval())));
        QVERIFY(chain.run(crm, {RunKind::Deliver}).delivery.sent >= 9);
    }

    void aListThatCannotBeReadHoldsTheFirstCreates_data()
    {
        QTest::addColumn<QString>("remedy");
        QTest::addColumn<QString>("counts");
        QTest::newRow("nothing") << ""
                                 << "0 rows sent, 10 braked";
        QTest::newRow("an approval") << "approve"
                                     << "10 rows sent";
        QTest::newRow("a list of other rows") << "suppliers"
                                              << "10 rows sent";
        QTest::newRow("a list with one of these") << "customers"
                                                  << "0 rows sent, 10 braked";
    }

    void aListThatCannotBeReadHoldsTheFirstCreates()
    {
        QFETCH(QString, remedy);
        DeliveryChain chain(80);
        const auto listAt = [&](const QString& path) {
            chain.changeStrategy(crm, quoted("{'target': {'list': {'path': '/cloud/" + path.toUtf8() + "'}}}"));
        };
        listAt("no/such/list");
        const Run barred = chain.run(crm, {RunKind::Deliver});
        QCOMPARE(countsText(barred), "0 rows sent, 10 braked");
        TM_CONTAINS(accountOf(barred), "correct the list");

        RunRequest request{RunKind::Deliver};
        if (remedy == "customers")
            chain.cloud().create(remedy, Json::object({{"code", chain.records(crm).at(3).number}, {"name", "theirs"}}));
        if (remedy == "approve")
            request.approval = chain.outbox().plan.approval();
        else if (!remedy.isEmpty())
            listAt(remedy);
        QTEST(countsText(chain.run(crm, request)), "counts");
    }

    void afterARestoreARowThatChangedBackIsSentAgain()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(8)));
        Program program(*sandbox);
        sandbox::Table& customers = sandbox->table(sandbox::System::Rest, "customer");
        const sandbox::Row first = customers.rows().at(0);
        const auto renameAt = [&](Seconds offset, const Json& name) {
            sandbox->setClockOffset(offset);
            customers.edit(first.id, Json::object({{"customerName", name}}));
            sandbox->setClockOffset(offset + 3s);
            program.run({"pull", crm});
            program.run({"deliver", crm});
            return sandbox->cloud().rows("customers").at(0).fields["name"].text();
        };
        const QString backup = program.file("old.sqlite", {});
        program.run({"init", crm});
        QCOMPARE(renameAt(5s, "甲"), "甲");
        program.run({"backup", backup});
        QCOMPARE(renameAt(10s, "乙"), "乙");
        program.run({"restore", backup});
        QCOMPARE(renameAt(15s, "甲"), "甲");
    }

    void afterARestoreCreatesWaitAndNoHubIdIsGivenTwice_data()
    {
        QTest::addColumn<bool>("hubIsLost");
        QTest::newRow("over its hub") << false;
        QTest::newRow("with its hub lost") << true;
    }

    void afterARestoreCreatesWaitAndNoHubIdIsGivenTwice()
    {
        QFETCH(bool, hubIsLost);
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(40)));
        Program program(*sandbox);
        const auto exitOf = [&](const QString& words) { return program.run(words.arg(crm).split(u' ')).exit; };
        const QString backup = program.file("old.sqlite", {});
        exitOf("init %1");
        exitOf("deliver %1");
        program.run({"backup", backup});
        sandbox->table(sandbox::System::Rest, "customer").add(3);
        sandbox->setClockOffset(3s);
        exitOf("pull %1");
        exitOf("deliver %1");

        if (hubIsLost)
            QDir(program.folder()).removeRecursively();
        QCOMPARE(program.run({"restore", backup}).exit, 0);
        QCOMPARE(exitOf("deliver %1 --confirm 0"), 0);
        exitOf("reconcile %1 --against target");
        exitOf("pull %1");
        QVERIFY(!program.run({"records", crm, "--json"}).out.contains("\"hub_id\":6,"));
        QCOMPARE(exitOf("deliver %1"), 3);
        program.run({"reconcile", crm, "--against", program.file("old.csv", "code\n0000001\n")});
        QCOMPARE(exitOf("deliver %1"), 3);
        exitOf("reconcile %1 --against target --repair");
        QCOMPARE(exitOf("deliver %1"), 0);
        QCOMPARE(sandbox->cloud().writes().size(), 8U);
    }

    void aSecretGoesToNoOtherOriginUntilAPersonSaysSo()
    {
        DeliveryChain chain(8);
        const auto tested = [&](const QString& name) {
            ConnectionService& connections = chain.workspace().connections();
            return must(await(connections.test(must(await(connections.find(name))))));
        };
        const QByteArray elsewhere = chain.sandbox().url().toUtf8().replace("127.0.0.1", "localhost");
        const std::size_t calls = chain.sandbox().requests().size();
        chain.changeConnection(
            "crm", quoted("{'auth': {'type': 'oauth2', 'client_id': 'c', 'token_url': '" + elsewhere + "/token'}}"));
        chain.changeConnection("cloud", "{\"base_url\": \"" + elsewhere + "\"}");
        for (const char* name : {"crm", "cloud"})
            TM_CONTAINS(tested(name).error.text(), "would send a secret to http://localhost");
        QCOMPARE(chain.sandbox().requests().size(), calls);

        must(await(chain.workspace().connections().setSecret("cloud", chain.sandbox().secret("cloud"))));
        QVERIFY(!tested("cloud").failed);
    }

    void aTypedCredentialStaysWithItsHostToo()
    {
        DeliveryChain chain(8);
        chain.changeConnection("crm", R"({"auth": {"type": "none"}})");
        chain.changeStrategy(crm, R"({"source": {"headers": {"X-Api-Key": "typed-key"}}})");
        chain.changeConnection("crm", "{\"base_url\": \"" +
                                          chain.sandbox().url().toUtf8().replace("127.0.0.1", "localhost") + "\"}");
        ConnectionService& connections = chain.workspace().connections();
        TM_CONTAINS(must(await(connections.test(must(await(connections.find("crm")))))).error.text(),
                    "would send a secret");
    }

    void aNewConnectionBorrowsNoSecret_data()
    {
        QTest::addColumn<QByteArray>("login");
        QTest::addColumn<QByteArray>("headers");
        QTest::newRow("a secret_env") << QByteArray("'auth': {'type': 'bearer'}, 'secret_env': 'TIDEMARK_SECRET_CRM'")
                                      << QByteArray();
        QTest::newRow("a secret variable") << QByteArray("'auth': {'type': 'none'}") << sendsKey;
    }

    void aNewConnectionBorrowsNoSecret()
    {
        QFETCH(QByteArray, login);
        QFETCH(QByteArray, headers);
        const auto sandbox = must(sandbox::Sandbox::start(quietLedger(8)));
        const auto other = must(sandbox::Sandbox::start(quietLedger(8)));
        Program program(*sandbox);
        program.environment.insert(environmentNameOf("KEY"), "not-for-others");
        const auto import = [&](const QByteArray& name, const QByteArray& connection, const QByteArray& sent,
                                const QByteArray& more) {
            const QByteArray file = "{'format': 1, 'variables': {'KEY': {'secret': 'KEY'}}, 'connections': [" + more +
                                    "], 'strategies': [{'name': '" + name + "', 'connection': '" + connection +
                                    "', 'source': {'path': '/customer/query', 'id': 'id', 'headers': {" + sent +
                                    "}}}]}";
            return program.run({"import", program.file("p.json", quoted(file))});
        };
        QCOMPARE(import("owner", "crm", sendsKey, {}).exit, 0);
        const QByteArray connection =
            "{'name': 'new', 'type': 'rest', 'base_url': '" + other->url().toUtf8() + "', " + login + '}';
        TM_CONTAINS(import("borrower", "new", headers, connection).err, "would send a secret");
        QCOMPARE(program.run({"init", "borrower"}).exit, 2);
        QVERIFY(other->requests().empty());

        QCOMPARE(program.run({"connection", "confirm", "new", "same"}).exit, 0);
        program.run({"init", "borrower"});
        QVERIFY(!other->requests().empty());
    }
};

TIDEMARK_TEST(IdentityTest);
#include "identity_test.moc"
