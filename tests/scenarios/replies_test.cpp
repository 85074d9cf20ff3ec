#include "core/base/json_parser.h"
#include "core/service/delivery_service.h"
#include "core/service/run_service.h"
#include "core/state/records/run_text.h"
#include "tests/scenarios/delivery_chain.h"

#include <QSemaphore>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;
using State = Output::State;

namespace {

const QString crm = "crm-customer";
const QByteArray withoutKey = R"({"target": {"idempotency_header": null}})";
const QByteArray createOnly = R"({"target": {"update": null, "disable": null, "idempotency_header": null}})";
const QByteArray withoutRules = R"({"target": {"ok_when": null, "id": null}})";

QString stateOfFirst(DeliveryChain& chain)
{
    return nameOf(outputStateNames, chain.records(crm).at(0).output->state());
}

Json renamed(const char* name)
{
    return Json::object({{"customerName", name}});
}

} // namespace

class RepliesTest : public QObject {
    Q_OBJECT

private slots:
    void withNoRuleAReplySpeaksForItself_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("state");
        const auto rows = [](const char* state, std::initializer_list<const char*> bodies) {
            for (const char* body : bodies)
                QTest::addRow("%s", *body ? body : "empty") << QByteArray(body).replace('\'', '"') << state;
        };
        rows("sent", {"", "OK", "{}", "{'code':0}", "{'code':200,'msg':''}", "{'code':1,'msg':'success'}",
                      "{'success':true,'errors':[],'error':null}", "{'errcode':0,'errmsg':'已接收'}",
                      "{'message':'Customer added'}", "1042", "{'id':7,'code':'404','status':1,'city':'x'}",
                      "{'data':{'code':500,'status':'failed'}}"});
        rows("refused",
             {"{'success':false}", "{'code':500,'message':'x'}", "{'errcode':40001}", "{'error':{'message':'no'}}",
              "{'errors':[{'field':'name'}]}", "{'status':'FAILED'}", "{'code':1,'msg':'参数错误'}", "false", "fail",
              "{'result':false}", "{'Result':{'ResponseStatus':{'IsSuccess':false}}}", "{'code':-1}",
              "{'hasError':true}", "{'TYPE':'E'}", "[{'success':false}]", "{'code':0,'data':{'errors':['x']}}",
              "{'code':2,'msg':'Unsuccessful'}"});
        rows("in_doubt", {"{'code':7}", "{'code':1001,'msg':'稍后再试'}", "{'message':'保存失败'}", "try later",
                          "{'code':17,'data':null,'trace':'a','at':1}", "{'errorMessage':'Name is required'}",
                          "{'code':0,'msg':'名称不能为空'}", "-1", "{'affectedRows':0}",
                          "{'data':{'save':{'userErrors':['x']}}}", "{'detail':'Not authenticated'}"});
    }

    void withNoRuleAReplySpeaksForItself()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, state);
        DeliveryChain chain(16);
        chain.changeStrategy(crm, createOnly);
        chain.changeStrategy(crm, withoutRules);
        chain.answerWith({200, body});
        const Run run = chain.send();
        QCOMPARE(stateOfFirst(chain), state);
        QCOMPARE(run.counts.requests, state == u"in_doubt" ? 1 : 2);
        QCOMPARE(run.error && run.error->text().contains("ok_when"), state == u"in_doubt");
    }

    void aFailureBesideAGoodCodeIsNoSuccessOnAnUpdateEither()
    {
        DeliveryChain chain(16);
        chain.send();
        chain.editCustomers(0, 1, renamed("改名"));
        chain.answerWith({200, R"({"code": 0, "success": false})"});
        QCOMPARE(countsText(chain.send()), "0 rows sent, 1 failed");
        QCOMPARE(stateOfFirst(chain), "refused");
    }

    void aWrongRuleCreatesOneRowAndStops()
    {
        DeliveryChain chain(160);
        chain.changeStrategy(crm, withoutKey);
        chain.changeStrategy(crm, R"({"target": {"ok_when": {"equals": "200"}}})");
        for (int run = 0; run < 2; ++run)
            TM_CONTAINS(chain.send().error.value().text(), "looks successful");
        QCOMPARE(chain.cloud().size("customers"), 1);
    }

    void resultsInAnotherOrderPairByWhatTheyEcho()
    {
        for (const QString echo : {"code", "sku"}) {
            DeliveryChain chain(20, "material");
            chain.sandbox().intercept([echo](const Request& request) {
                const Json sent = parseStoredJson(request.body);
                std::vector<Json> results;
                for (const Json& item : sent["items"].items()) {
                    const QString code = item["code"].text();
                    results.insert(results.begin(),
                                   Json::object({{"status", 0}, {echo, code}, {"id", QString("id-" + code)}}));
                }
                const Json data = Json::object({{"results", Json::array(results)}});
                return Reply{200, Json::object({{"code", 0}, {"data", data}}).toUtf8()};
            });
            QCOMPARE(chain.send().error.value_or(Error()).text().contains("result_key"), echo == u"sku");
            for (const Record& record : chain.records("material", {.outputStates = {State::Sent}}))
                QCOMPARE(record.output->targetId, "id-" + record.number);
        }
    }

    void aCreateThatMayOrMayNotBeStoredWaitsForAPerson_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<State>("state");
        const auto row = [](const char* body, State state) {
            QTest::addRow("%s", body) << QByteArray(body).replace('\'', '"') << state;
        };
        row("{'code':500,'msg':'编码已存在'}", State::Refused);
        row("{'code':500,'msg':'系统异常'}", State::InDoubt);
        row("{'code':504}", State::InDoubt);
        row("{'code':15,'sub_code':'isp.remote-connection-timeout'}", State::InDoubt);
        row("{'code':0,'data':null}", State::InDoubt);
        row("{'code':0,'data':{'id':9,'datas':[{'is_success':false}]}}", State::InDoubt);
    }

    void aCreateThatMayOrMayNotBeStoredWaitsForAPerson()
    {
        QFETCH(QByteArray, body);
        QFETCH(State, state);
        DeliveryChain chain(8);
        chain.changeStrategy(crm, createOnly);
        chain.send();
        chain.crm().add(1);
        chain.pull(crm);
        chain.answerWith({200, body});
        chain.send();
        QCOMPARE(chain.outbox().count(state), 1);
    }

    void aRequestThatOnlyCreatesGetsNoChange()
    {
        DeliveryChain chain(8);
        chain.changeStrategy(crm, createOnly);
        chain.changeStrategy(crm, R"({"target": {"create_only": true}})");
        chain.send();
        chain.editCustomers(0, 1, renamed("改名"));
        const Run run = chain.send();
        TM_CONTAINS(run.error.value().text(), "would create them again");
        QCOMPARE(run.counts.requests, 0);
    }

    void aBatchWithFailedRowsAndNoRuleForThemStops()
    {
        DeliveryChain chain(20, "material");
        chain.changeStrategy("material", R"({"target": {"batch": null, "disable": null}})");
        chain.answerWith({200, R"({"code": 0, "data": {"results": [{"ok": true}, {"ok": false}]}})"});
        const Run run = chain.send();
        QCOMPARE(run.delivery.sent, 0);
        TM_CONTAINS(run.error.value().text(), "ok = false");
    }

    void aWrongIdPathStopsItsRequestUntilItIsEditedOrResumed()
    {
        DeliveryChain chain(160);
        chain.changeStrategy(crm, R"({"target": {"id": "data.customerId"}})");
        for (int run = 0; run < 2; ++run)
            TM_CONTAINS(chain.send().error.value().text(), "no ID at data.customerId");
        QCOMPARE(chain.cloud().size("customers"), 1);
        QCOMPARE(must(await(chain.workspace().deliveries().resume(crm))), 1);
        chain.send();
        QCOMPARE(chain.cloud().size("customers"), 2);
        chain.changeStrategy(crm, R"({"target": {"id": "data.id"}})");
        QCOMPARE(countsText(chain.send()), "18 rows sent");
    }

    void anIdPathThatFindsTheSameForEveryRowStops()
    {
        DeliveryChain chain(160);
        chain.changeConnection("cloud", R"({"parallel_calls": 1})");
        chain.changeStrategy(crm, R"({"target": {"id": "message"}})");
        TM_CONTAINS(chain.send().error.value().text(), "already belongs to");
        QCOMPARE(chain.cloud().size("customers"), 2);
    }

    void aChangeThatMayCreateARowAgainStopsChangesButNotCreates()
    {
        DeliveryChain chain(160);
        chain.changeStrategy(crm, createOnly);
        chain.send();
        chain.crm().add(2);
        chain.editCustomers(0, 10, renamed("改名"));
        int serial = 0;
        chain.sandbox().intercept([&](const Request&) {
            return Reply{200, R"({"code": 0, "data": {"id": )" + QByteArray::number(++serial) + "}}"};
        });
        const Run run = chain.send();
        TM_CONTAINS(run.error.value().text(), "returned a different ID, 1");
        QCOMPARE(countsText(run), "3 rows sent, 9 waiting");

        chain.changeStrategy(crm, R"({"target": {"id": null}})");
        TM_CONTAINS(chain.send().error.value().text(), "set upsert");
        QCOMPARE(serial, 3);
        chain.sandbox().intercept({});
    }

    void aGatewaysAnswerLeavesACreateInDoubt()
    {
        for (const Reply& reply : {Reply{503, "upstream reset"}, Reply{408}, Reply{404, "<html>Not Found</html>"},
                                   Reply{400, "<!DOCTYPE html><p>Bad Request"}, Reply{403, "<html>Blocked</html>"}}) {
            DeliveryChain chain(8);
            chain.changeStrategy(crm, withoutKey);
            chain.answerWith(reply);
            QCOMPARE(chain.send().counts.requests, 1);
            QCOMPARE(stateOfFirst(chain), "in_doubt");
        }
    }

    void aRefusedRepeatSettlesNothingAndKeepsItsKey()
    {
        DeliveryChain chain(8);
        chain.cloud().loseReplies(1);
        chain.sandbox().intercept([&](const Request&) {
            return chain.cloud().size("customers") > 0 ? std::optional(Reply{400, "{}"}) : std::nullopt;
        });
        chain.send();
        QCOMPARE(stateOfFirst(chain), "unanswered");
        chain.sandbox().intercept({});
        QCOMPARE(countsText(chain.send()), "1 row sent");
        QCOMPARE(chain.cloud().writes().size(), 1U);
    }

    void aDeletionThatFindsNoRowCountsOnlyOnTheRightPathAndId_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("hasUpdated");
        QTest::addColumn<QString>("state");
        QTest::newRow("as usual") << "customers"
                                  << "id" << false << "disabled";
        QTest::newRow("a misspelt path") << "costumers"
                                         << "id" << true << "refused";
        QTest::newRow("a path of its own") << "customers/delete"
                                           << "id" << false << "refused";
        QTest::newRow("what may be no id") << "customers"
                                           << "serial" << false << "refused";
        QTest::newRow("an id that has worked") << "customers"
                                               << "serial" << true << "disabled";
    }

    void aDeletionThatFindsNoRowCountsOnlyOnTheRightPathAndId()
    {
        QFETCH(QString, path);
        QFETCH(QString, id);
        QFETCH(bool, hasUpdated);
        DeliveryChain chain(8);
        const Json disable = Json::object({{"method", "DELETE"}, {"path", "/cloud/" + path + "/{{TARGET_ID}}"}});
        chain.changeStrategy(crm,
                             Json::object({{"target", Json::object({{"id", id}, {"disable", disable}})}}).toUtf8());
        chain.answerWith({200, Json::object({{"code", 0}, {id, 7}}).toUtf8()});
        chain.send();
        if (hasUpdated) {
            chain.editCustomers(0, 1, Json::object({{"customerName", "改名"}}));
            chain.send();
        }
        chain.crm().add(1);
        chain.crm().remove(chain.records(crm).at(0).sourceId);
        chain.passTime();
        chain.run(crm, {.kind = RunKind::Validate, .confirmedDeletions = 1});
        chain.answerWith({404, R"({"message": "not found"})"});
        chain.send();
        QTEST(stateOfFirst(chain), "state");
    }

    void aDeletionThatFindsNoRouteOrNeverARowSettlesNothing_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<qint64>("disabled");
        QTest::newRow("no route") << QByteArray(R"({"message": "no Route matched"})") << qint64{0};
        QTest::newRow("never a row") << QByteArray() << qint64{2};
    }

    void aDeletionThatFindsNoRouteOrNeverARowSettlesNothing()
    {
        QFETCH(QByteArray, reply);
        DeliveryChain chain(80);
        chain.changeStrategy(
            crm, R"({"target": {"disable": {"method": "DELETE", "path": "/cloud/customers/{{TARGET_ID}}"}}})");
        chain.send();
        for (int i = 0; i < 3; ++i)
            chain.crm().remove(chain.records(crm).at(i).sourceId);
        chain.passTime();
        chain.run(crm, {.kind = RunKind::Validate, .confirmedDeletions = 3});
        chain.answerWith({404, reply});
        QVERIFY(chain.send().needsPerson());
        QTEST(chain.outbox().count(Output::State::Withdrawn), "disabled");
    }

    void aRefusedBatchOfCreatesIsHalvedOnlyIfItIsAtomic()
    {
        for (const QByteArray isAtomic : {"false", "true"}) {
            DeliveryChain chain(20, "material");
            chain.changeStrategy("material", R"({"target": {"upsert": false, "batch": {"atomic": )" + isAtomic + "}}}");
            const std::vector<Record> wanted = chain.records("material", {.outputStates = {State::Waiting}});
            chain.sandbox().intercept([bad = wanted.back().number.toUtf8()](const Request& request) {
                return request.body.contains(bad) ? std::optional(Reply{400, "{}"}) : std::nullopt;
            });
            chain.send();
            QCOMPARE(chain.outbox().count(State::InDoubt), isAtomic == "true" ? 0 : std::ssize(wanted) - 1);
            QCOMPARE(chain.outbox().count(State::Refused), isAtomic == "true" ? 1 : 0);
        }
    }

    void aRowThatALateCallMayOverwriteIsSentAgainForAnHour()
    {
        DeliveryChain chain(16);
        chain.send();
        chain.cloud().failWith(504, 1);
        chain.editCustomers(0, 1, renamed("old"));
        QCOMPARE(countsText(chain.send()), "1 row sent");
        QCOMPARE(chain.send().counts.requests, 0);
        chain.editCustomers(0, 1, renamed("new"));
        TM_CONTAINS(accountOf(chain.send()), "could still overwrite");

        chain.cloud().edit("customers", chain.records(crm).at(0).output->targetId, Json::object({{"name", "old"}}));
        chain.clock().advance(Output::LateCall::longestDelay);
        QCOMPARE(countsText(chain.send()), "1 row sent");
        QCOMPARE(chain.mismatch(), QString());
        QCOMPARE(chain.send().counts.requests, 0);
    }

    void anEditDuringADeliveryPausesItAndIsOwedForEveryRow()
    {
        DeliveryChain chain(160);
        QSemaphore reached;
        QSemaphore opened;
        chain.sandbox().intercept([&](const Request&) {
            reached.release();
            opened.tryAcquire(1, 60'000);
            opened.release();
            return std::nullopt;
        });
        const Task<Run> running = chain.workspace().runs().start(crm, {RunKind::Deliver});
        QVERIFY(reached.tryAcquire(1, 60'000));
        chain.changeStrategy(crm, R"({"target": {"body": {"v": 2}, "update": {"body": {"v": 2}}}})");
        opened.release();
        QCOMPARE(must(await(running)).state, Run::State::Paused);
        chain.sandbox().intercept({});

        QCOMPARE(countsText(chain.send()), "20 rows sent");
        QCOMPARE(std::ranges::count_if(chain.sandbox().requests(),
                                       [](const Request& request) { return request.body.contains("\"v\":2"); }),
                 20);
    }

    void aRowThatLooksItselfUpEnds()
    {
        const QByteArray ownId = R"({"fields": {"parent": "{{SOURCE_ID|lookup:crm-customer}}"}})";
        DeliveryChain chain(8);
        chain.changeStrategy(crm, ownId);
        QCOMPARE(countsText(chain.send()), "0 rows sent, 1 held");
        TM_CONTAINS(chain.records(crm).at(0).output->why().text(), "its own target ID");

        // Each call gives it a new id, which changes the row again.
        chain.changeStrategy(crm, R"({"fields": {"parent": null}, "target": {"upsert": true}})");
        chain.changeStrategy(crm, createOnly);
        chain.send();
        chain.changeStrategy(crm, ownId);
        int serial = 0;
        chain.sandbox().intercept([&](const Request&) {
            return Reply{200, "{\"code\": 0, \"data\": {\"id\": " + QByteArray::number(++serial) + "}}"};
        });
        QCOMPARE(chain.send().counts.requests, 1);
        chain.sandbox().intercept({});
    }

    void noBillIsSentWithoutItsLinesAndTurningDetailsOnFetchesThem()
    {
        DeliveryChain chain(40, "customer");
        chain.send();
        chain.changeStrategy("sales-order", R"({"fetch_details": false})");
        chain.init("sales-order");
        const qint64 bills = chain.status("sales-order").records.live;
        QCOMPARE(chain.deliver("sales-order").delivery.held, bills);

        chain.changeStrategy("sales-order", R"({"fetch_details": null})");
        QVERIFY(chain.status("sales-order").strategy.fetchDetails);
        QCOMPARE(chain.deliver("sales-order").delivery.held, bills);
        QCOMPARE(chain.pull("sales-order").counts.changed, bills);
        QCOMPARE(chain.pull("sales-order").counts.changed, 0);
        QVERIFY(chain.deliver("sales-order").delivery.sent > 0);
        for (const sandbox::cloud::Item& order : chain.cloud().rows("orders"))
            QVERIFY(!order.fields["lines"].items().empty());
    }

    void turningDetailsOffEmptiesNoField()
    {
        DeliveryChain chain(16, "customer");
        chain.changeStrategy("customer", R"({"fetch_details": true, "fields": {"address": "{{addr}}"}})");
        chain.pull("customer");
        QCOMPARE(chain.send().delivery.held, 0);
        chain.changeStrategy("customer", R"({"fetch_details": false})");
        chain.yxc("customer").edit(chain.records("customer").back().sourceId, Json::object({{"name", "改名"}}));
        chain.pull("customer");
        QCOMPARE(countsText(chain.send()), "0 rows sent, 1 held");
    }
};

TIDEMARK_TEST(RepliesTest);
#include "replies_test.moc"
