#include "core/base/json_parser.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "core/service/delivery_service.h"
#include "core/service/dictionary_service.h"
#include "core/service/record_service.h"
#include "core/service/strategy_service.h"
#include "tests/scenarios/delivery_chain.h"
#include "tests/support/program.h"

#include <QRandomGenerator>
#include <QSemaphore>

#include <atomic>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;
using State = Output::State;

namespace {

const QString crm = "crm-customer";
const QByteArray withoutKey = R"({"target": {"idempotency_header": null}})";

} // namespace

class DeliveryTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAChangeOfTheMappedRowIsSentAndOnlyItsNewestState()
    {
        DeliveryChain chain(160);
        QCOMPARE(chain.cloud().size("customers"), 0);
        QCOMPARE(countsText(chain.deliver(crm)), "20 rows sent");
        const std::vector<sandbox::Row> rows = chain.crm().rows();
        chain.crm().revise(rows[0].id);
        for (const char* name : {"一", "二"}) {
            chain.rename(rows[1].id, name);
            chain.pull(crm);
        }
        QCOMPARE(countsText(chain.deliver(crm)), "1 row sent");
        QCOMPARE(chain.cloud().writes().size(), 21U);
        QCOMPARE(chain.mismatch(), QString());
        QCOMPARE(chain.deliver(crm).counts.requests, 0);
    }

    void aDryRunShowsTheCallsAndMakesNone()
    {
        DeliveryChain chain(160);
        const DryRun plan = must(await(chain.workspace().deliveries().dryRun(crm, {RunKind::Deliver}, 3)));
        QCOMPARE(plan.creates, 20);
        QCOMPARE(plan.calls.size(), 3U);
        QCOMPARE(plan.calls[0].request, "POST /cloud/customers");
        QCOMPARE(chain.cloud().size("customers"), 0);
        chain.send();
        QVERIFY(plan.calls[0].body["data"] == chain.cloud().withCode("customers", plan.calls[0].codes[0])->fields);
    }

    void rowsThatAreNoLongerWantedFollowThePolicies()
    {
        DeliveryChain chain(320);
        chain.changeStrategy(
            crm,
            R"({"condition": [[{"field": "city", "logic": "neq", "value": "x"}]], "target": {"on_filtered": "keep"}})");
        chain.send();
        const std::vector<sandbox::Row> rows = chain.crm().rows();
        chain.crm().remove(rows[0].id);
        chain.crm().edit(rows[1].id, Json::object({{"city", "x"}}));
        chain.passTime();
        chain.run(crm, {RunKind::Validate});
        QCOMPARE(chain.send().delivery.sent, 1);
        QVERIFY(!chain.cloud().withCode("customers", rows[0].fields()["customerCode"].text())->active);
        QCOMPARE(chain.outbox().count(State::Left), 1);

        chain.changeStrategy(crm, R"({"target": {"on_filtered": "disable"}})");
        chain.send();
        QCOMPARE(chain.outbox().count(State::Withdrawn), 2);
        chain.changeStrategy(crm, R"({"condition": null})");
        QCOMPARE(chain.send().delivery.sent, 1);
        QCOMPARE(chain.mismatch(), QString());
    }

    void refusedRowsWaitByCauseAndBlockNothing()
    {
        DeliveryChain chain(160);
        chain.cloud().refuse([](const QString&, const Json& row) {
            return row["code"].text().endsWith(u'3') ? "客户 " + row["code"].text() + " 名称重复" : QString();
        });
        QCOMPARE(countsText(chain.send()), "18 rows sent, 2 failed");
        const std::vector<Cause> causes = chain.outbox().causes;
        QCOMPARE(causes.size(), 1U);
        TM_CONTAINS(causes[0].example.text(), "名称重复");
        QCOMPARE(chain.send({.kind = RunKind::Deliver, .newOnly = true}).counts.requests, 0);

        const qint64 first = chain.records(crm, {.cause = causes[0].id}).at(0).id;
        QCOMPARE(chain.decide(Decision::Skip, {.ids = {{first}}}), 1);
        chain.cloud().refuse({});
        const Run retried = chain.send();
        QCOMPARE(countsText(retried), "1 row sent");
        QCOMPARE(chain.decide(Decision::Resend, {.batch = retried.batch}), 1);
        QCOMPARE(chain.decide(Decision::Retry), 1);
        QCOMPARE(countsText(chain.send()), "2 rows sent");
        QCOMPARE(chain.mismatch(), QString());
    }

    void aLostReplyIsRepeatedWithItsKeyAndWritesOnce()
    {
        DeliveryChain chain(160);
        chain.cloud().loseReplies(2);
        QCOMPARE(countsText(chain.send()), "20 rows sent");
        QCOMPARE(chain.cloud().writes().size(), 20U);
        QCOMPARE(chain.mismatch(), QString());
    }

    void withoutAKeyAnUnansweredCreateWaitsForAPerson()
    {
        DeliveryChain chain(160);
        chain.changeStrategy(crm, withoutKey);
        chain.cloud().failWith(500, 1);
        chain.cloud().loseReplies(1);
        const Run run = chain.send();
        QCOMPARE(countsText(run), "18 rows sent, 2 failed");
        // Neither Qt nor the next delivery has sent either of them again.
        QCOMPARE(std::ranges::count(chain.sandbox().requests(), "/cloud/customers", &Request::path), 20);
        QCOMPARE(chain.send().counts.requests, 0);

        for (const Record& record : chain.records(crm, {.outputStates = {State::InDoubt}})) {
            const auto there = chain.cloud().withCode("customers", record.number);
            QCOMPARE(chain.decide(there ? Decision::Arrived : Decision::Retry, {.ids = {{record.id}}},
                                  there ? there->id : QString()),
                     1);
        }
        QCOMPARE(countsText(chain.send()), "1 row sent");
        QCOMPARE(chain.mismatch(), QString());
    }

    void aTargetThatIsDownStopsTheRunAndFailsNoRow_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<bool>("pauses");
        for (const int status : {503, 502, 429})
            QTest::addRow("%d", status) << status << true;
        QTest::addRow("401") << 401 << false;
    }

    void aTargetThatIsDownStopsTheRunAndFailsNoRow()
    {
        QFETCH(int, status);
        QFETCH(bool, pauses);
        DeliveryChain chain(400);
        chain.cloud().failWith(status);
        const Run run = chain.send();
        QCOMPARE(run.state, pauses ? Run::State::Paused : Run::State::Failed);
        QCOMPARE(countsText(run), "0 rows sent, 50 waiting");
        QVERIFY(run.counts.requests <= 10);
        chain.cloud().failWith(status, 0);
        QCOMPARE(countsText(chain.send()), "50 rows sent");
        QCOMPARE(chain.mismatch(), QString());
    }

    void aRowThatBreaksTheTargetBlocksNeitherOthersNorItsOwnCorrection()
    {
        DeliveryChain chain(160);
        chain.send();
        chain.sandbox().intercept([](const Request& request) {
            return request.body.contains("poison") ? std::optional(Reply{.status = 500}) : std::nullopt;
        });
        const std::vector<sandbox::Row> rows = chain.crm().rows();
        chain.rename(rows[0].id, "poison");
        chain.rename(rows[1].id, "fine");
        chain.pull(crm);
        QCOMPARE(countsText(chain.send()), "1 row sent, 1 failed");
        chain.rename(rows[0].id, "cured");
        chain.pull(crm);
        QCOMPARE(countsText(chain.send()), "1 row sent");
        QCOMPARE(chain.mismatch(), QString());
    }

    void oneForbiddenRowBlocksNoOther()
    {
        DeliveryChain chain(160);
        chain.cloud().failWith(403, 1);
        QCOMPARE(countsText(chain.send()), "19 rows sent, 1 failed");
    }

    void aLongOutageLeavesNoMoreRowsInDoubtThanItsFirstRun()
    {
        DeliveryChain chain(160);
        chain.changeStrategy(crm, withoutKey);
        chain.changeConnection("cloud", "{\"base_url\": \"" + chain.sandbox().url().toUtf8() + "/cloud/customers\"}");
        chain.answerWith({502});
        for (int run = 0; run < 3; ++run)
            QCOMPARE(countsText(chain.send()), "0 rows sent, 3 failed, 17 waiting");
    }

    void nothingButAClearYesCountsAsSent_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("calls");
        QTest::addRow("a login page") << 200 << QByteArray("<html>Sign in</html>") << 5;
        QTest::addRow("no verdict") << 200 << QByteArray("{}") << 1;
        QTest::addRow("an expired token") << 200 << QByteArray(R"({"code": 401})") << 5;
        QTest::addRow("a redirect") << 302 << QByteArray() << 5;
        QTest::addRow("a wrong path") << 404 << QByteArray() << 5;
    }

    void nothingButAClearYesCountsAsSent()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(int, calls);
        DeliveryChain chain(160);
        chain.answerWith({status, body, {{"Location", "/cloud/customers"}}});
        const Run run = chain.send();
        QCOMPARE(run.delivery.sent, 0);
        QVERIFY(run.error);
        QCOMPARE(run.counts.requests, calls);
    }

    void aBatchHasAResultForEachRowAndIsHalvedWhereItHasNone()
    {
        DeliveryChain chain(250, "material");
        const std::vector<Record> wanted = chain.records("material", {.outputStates = {State::Waiting}});
        const QString refused = wanted.at(3).number;
        const QByteArray fatal = wanted.at(150).number.toUtf8();
        chain.cloud().refuse(
            [&](const QString&, const Json& row) { return row["code"].text() == refused ? "停用" : ""; });
        chain.sandbox().intercept([&](const Request& request) {
            return request.body.contains(fatal) ? std::optional(Reply{400, R"({"message": "bad row"})"}) : std::nullopt;
        });
        const Run run = chain.send();
        QCOMPARE(run.delivery.sent, std::ssize(wanted) - 2);
        QCOMPARE(run.delivery.failed, 2);
        QVERIFY(run.counts.requests < 20);

        chain.cloud().refuse({});
        chain.sandbox().intercept({});
        chain.yxc("material").setEnabled(wanted[0].sourceId, false);
        chain.pull("material");
        QCOMPARE(countsText(chain.send()), "3 rows sent");
        QCOMPARE(chain.mismatch("materials"), QString());
    }

    void twoRecordsThatBecomeOneRowAreReportedAndTheSurvivorStays()
    {
        DeliveryChain chain(60, "material");
        const std::vector<Record> wanted = chain.records("material", {.outputStates = {State::Waiting}});
        chain.yxc("material").edit(wanted[1].sourceId, Json::object({{"number", wanted[0].number}}));
        chain.pull("material");
        TM_CONTAINS(accountOf(chain.send()), "the same ID for several records");
        chain.yxc("material").setEnabled(wanted[1].sourceId, false);
        chain.pull("material");
        chain.send();
        QCOMPARE(chain.mismatch("materials"), QString());
    }

    void aNewAddressWaitsForAPersonToSayWhatItIs()
    {
        DeliveryChain chain(80);
        chain.send();
        chain.changeStrategy(crm, R"({"target": {"path": "/cloud/materials", "list": null}})");
        QVERIFY(chain.outbox().move);
        QVERIFY(!await(chain.workspace().deliveries().dryRun(crm, {RunKind::Deliver}, 1)));
        must(await(chain.workspace().deliveries().confirmTarget(crm, MoveAnswer::NewSystem)));
        QCOMPARE(countsText(chain.send()), "10 rows sent");
        QCOMPARE(chain.mismatch("materials"), QString());
    }

    void aValueCannotLeaveItsSegmentOfThePath()
    {
        DeliveryChain chain(24);
        chain.changeStrategy(crm, R"({"target": {"path": "/cloud/customers/{{ROW.name}}"}})");
        const QStringList names{"..", "", "a/b?c#d"};
        for (int i = 0; i < 3; ++i)
            chain.rename(chain.crm().rows()[i].id, names[i]);
        chain.pull(crm);
        const Run run = chain.send();
        QCOMPARE(run.delivery.failed, 3);
        QCOMPARE(run.counts.requests, 1);
        QCOMPARE(chain.sandbox().requests().back().path, "/cloud/customers/a/b?c#d");
    }

    void theStoryJoinsVersionsDictionariesAndAnswers()
    {
        DeliveryChain chain(80);
        chain.send();
        const Record record = chain.records(crm).at(0);
        chain.crm().edit(record.sourceId, Json::object({{"customerType", 7}}));
        chain.pull(crm);
        must(await(chain.workspace().dictionaries().save({"customer_type", {{"7", std::nullopt, "加盟"}}}, {})));
        chain.send();

        const RecordHistory story =
            must(await(chain.workspace().records().findHistories(record.output->targetId))).at(0);
        QStringList lines;
        for (const RecordHistory::Event& event : story.events()) {
            lines.append(event.what.text());
            for (const Message& detail : event.details)
                lines.append(detail.text());
        }
        QCOMPARE(lines.first(), "Update in cloud: Accepted");
        QCOMPARE(lines.last(), "First pulled");
        for (const char* part : {"customer_type v2", "customer_type v1", "→ 7", "→ \"加盟\"", "HTTP 200: ok"})
            TM_CONTAINS(lines.join(u'\n'), part);
    }

    void whateverGoesWrongTheTargetEndsAsTheHubAndNothingIsCreatedTwice()
    {
        for (quint32 seed = 1; seed <= 4; ++seed) {
            QRandomGenerator dice(seed);
            DeliveryChain chain(96);
            const std::vector<sandbox::Row> rows = chain.crm().rows();
            chain.changeStrategy(crm, R"({"condition": [[{"field": "customerName", "logic": "neq", "value": "0"}]]})");
            for (int step = 0; step < 12; ++step) {
                for (int edit = 0; edit < 4; ++edit)
                    chain.rename(rows[dice.bounded(6)].id, QString::number(dice.bounded(3)));
                chain.pull(crm);
                chain.cloud().failWith(dice.bounded(2) ? 503 : 500, dice.bounded(2) * dice.bounded(12));
                chain.cloud().loseReplies(dice.bounded(2) * dice.bounded(16));
                chain.send();
            }
            for (int i = 0; i < 6; ++i)
                chain.rename(rows[i].id, QString::number(1 + dice.bounded(2)));
            chain.pull(crm);
            chain.cloud().failWith(500, 0);
            chain.cloud().loseReplies(0);
            const bool needsPerson = chain.send().needsPerson();
            QVERIFY2(!needsPerson, chain.outbox().toJson().toUtf8().constData());
            QCOMPARE(chain.mismatch(), QString());
            QCOMPARE(chain.cloud().size("customers"), 12);
        }
    }

    void aKilledDeliveryLosesAndRepeatsNothing()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(400)));
        Program program(*sandbox);
        QCOMPARE(program.run({"init", crm}).exit, 0);
        std::atomic<int> calls = 0;
        QSemaphore reached;
        QSemaphore opened;
        sandbox->intercept([&](const Request&) {
            if (++calls == 20) {
                reached.release();
                opened.acquire();
            }
            return std::nullopt;
        });
        const auto process = program.start({"deliver", crm});
        QVERIFY(reached.tryAcquire(1, 60'000));
        process->kill();
        process->waitForFinished();
        opened.release();

        QVERIFY(program.run({"outbox", "status", crm, "--json"}).json()["unanswered"].toInteger() >= 1);
        QCOMPARE(program.run({"deliver", crm}).exit, 0);
        QCOMPARE(sandbox->cloud().writes().size(), 50U);
        sandbox->intercept({});
    }

    void theCommandLineTellsDecidesAndExports()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(40)));
        Program program(*sandbox);
        program.run({"init", crm});
        const QString code =
            sandbox->table(sandbox::System::Rest, "customer").rows()[0].fields()["customerCode"].text();
        TM_CONTAINS(program.run({"deliver", crm, "--dry-run"}).out, "Would send 5 rows");
        const QString secret = QString::fromUtf8(sandbox->secret("cloud").reveal());
        sandbox->cloud().refuse(
            [&](const QString&, const Json& row) { return row["code"].text() == code ? "no " + secret : QString(); });
        const Program::Outcome refused = program.run({"deliver", crm, "--json"});
        QCOMPARE(refused.exit, 3);
        QCOMPARE(refused.json()["failed"].text(), "1");
        TM_CONTAINS(program.run({"story", code}).out, "Create in cloud: Refused\n  no ***");

        QCOMPARE(program.run({"outbox", "skip", crm}).exit, 2);
        QCOMPARE(program.run({"outbox", "skip", crm, "--row", code, "--json"}).json()["rows"].text(), "1");
        QCOMPARE(program.run({"deliver", crm}).exit, 0);

        const QString id = sandbox->cloud().rows("customers").at(0).id;
        QCOMPARE(program.run({"ids", crm, "--search", id, "--json"}).json()["target_ids"][crm].text(), id);
        QFile sheet(program.file("ids.csv", {}));
        QCOMPARE(program.run({"ids", crm, "--out", sheet.fileName()}).exit, 0);
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        TM_CONTAINS(sheet.readAll(), id);
    }

    void aHubOfTheFirstSchemaOpensWhole()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(QFINDTESTDATA("../fixtures/hub-1.sqlite"), folder.filePath("hub.sqlite")));
        const auto workspace = must(Workspace::open(folder.path()));
        const Dictionary rate = must(await(workspace->dictionaries().load("rate", 1)));
        QVERIFY(rate.entries == std::vector<DictionaryEntry>({{"007", "\"x\""}, {"1", "1.10"}, {"2", "普通"}}));
        QCOMPARE(must(await(workspace->deliveries().outbox(crm))).count(State::Mapped), 5);
        QVERIFY(must(await(workspace->strategies().status(crm))).watermark);

        // Its other strategy has fields and a target that were stored unchecked, and that block nothing else.
        const StrategyStatus unchecked = must(await(workspace->strategies().status("unchecked")));
        QCOMPARE(unchecked.records.live, 5);
        TM_CONTAINS(unchecked.deliveryConcern().text(), "no_such_filter");
        must(await(workspace->dictionaries().rename("rate", "price")));
    }
};

TIDEMARK_TEST(DeliveryTest);
#include "delivery_test.moc"
