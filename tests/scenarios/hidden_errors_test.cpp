#include "core/base/json_parser.h"
#include "core/service/connection_service.h"
#include "tests/scenarios/list_api.h"

using namespace tidemark;
using namespace tidemark::test;

/// Errors that come with HTTP 200 and with something that could pass for rows or for a detail.
class HiddenErrorsTest : public QObject {
    Q_OBJECT

    using Reply = sandbox::Reply;
    using Request = sandbox::Request;
    using Items = ListApi::Items;

private slots:
    void aPartialListDeletesNothing_data()
    {
        QTest::addColumn<QByteArray>("trouble");
        QTest::newRow("a code") << QByteArray(R"({"status": 500, "msg": "backend"})");
        QTest::newRow("a flag") << QByteArray(R"({"timed_out": true})");
        QTest::newRow("a list of errors") << QByteArray(R"({"errors": [{"message": "shard 3"}]})");
        QTest::newRow("words") << QByteArray(R"({"msg": "查询超时，结果不完整"})");
    }

    void aPartialListDeletesNothing()
    {
        QFETCH(const QByteArray, trouble);
        ListApi api(35);
        api.init();
        api.serve = [&](const Request& request, Items listed) {
            std::erase_if(listed, [](const ListApi::Item& item) { return item.id == 7; });
            const Json page = ListApi::page(request, listed).merged(Json::object({{"code", 0}}));
            return Reply::json(listed.empty() ? page : page.merged(parseStoredJson(trouble)));
        };
        TM_CONTAINS(errorOf(api.validate()), "The response contained rows, but others may be missing");

        api.changeStrategy("item", R"({"source": {"ok_when": {"field": "code", "equals": "0"}}})");
        const Run validation = api.validate();
        TM_VERDICT(validation, Unproven);
        QCOMPARE(validation.counts.held, 1);
        QCOMPARE(api.difference(), "");
    }

    void aRowsOwnCodesAreNoError()
    {
        ListApi api(1, R"({"params": null, "paging": null})");
        api.serve = [](const Request&, const Items& listed) {
            const Json own = Json::object({{"status", "failed"}, {"error", "card declined"}, {"partial", true}});
            return Reply::json(Json::object({{"total", 1}, {"rows", listed.at(0).toJson().merged(own)}}));
        };
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.difference(), "");
    }

    void anErrorInThePlaceOfABareListIsNoRow()
    {
        ListApi api(3, R"({"rows": null, "total": null, "paging": null, "id": "code"})");
        for (const char* error :
             {R"({"code": 500, "msg": "系统繁忙"})", R"({"code": "slow_down", "message": "Wait"})"}) {
            api.serve = [error](const Request&, const Items&) { return Reply{200, error}; };
            QCOMPARE(api.init().state, Run::State::Failed);
            QCOMPARE(api.status().records.live, 0);
        }
    }

    void aDetailIsReplacedOnlyByItsOwn_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::newRow("code = 500") << QByteArray(R"({"code": 500, "msg": "busy", "data": {"traceId": "a1"}})");
        QTest::newRow("success = false") << QByteArray(R"({"success": false, "data": {"id": 1, "lines": null}})");
        QTest::newRow("errorCode = E1") << QByteArray(R"({"code": 0, "data": {"errorCode": "E1", "errorMsg": "x"}})");
        QTest::newRow("returned the detail of 2")
            << QByteArray(R"({"data": {"id": 2, "code": "K2", "name": "2", "at": 0}})");
        QTest::newRow("returned the detail of 3") << QByteArray(R"({"data": {"id": 3, "lines": 9, "state": 1}})");
        QTest::newRow("returned the detail of 4") << QByteArray(R"({"data": {"id": 4, "parent_id": 1}})");
    }

    void aDetailIsReplacedOnlyByItsOwn()
    {
        QFETCH(const QByteArray, reply);
        ListApi api(1, R"({"detail": {"path": "/item", "params": {"id": "{{ID}}"}, "row": "data"}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        // Another kind of thing may have an id and a state of its own.
        QByteArray detail =
            R"({"code": 0, "data": {"id": 77, "item_id": 1, "code": "P77", "status": "failed", "lines": 2}})";
        api.serve = [&](const Request& request, const Items& listed) {
            return request.path == u"/items" ? Reply::json(ListApi::page(request, listed)) : Reply{200, detail};
        };
        TM_VERDICT(api.init(), Complete);
        detail = reply;
        api.edit(0, 1, "改");
        TM_CONTAINS(errorOf(api.pull()), QTest::currentDataTag());
        QCOMPARE(api.records("item", {}).at(0).current.row()["lines"].text(), "2");
    }

    void aDetailThatDoesNotNameItsRowNeedsOwnIds()
    {
        ListApi api(1, R"({"detail": {"path": "/item/{{ID}}/invoice"}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        api.serve = [](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            return request.path == u"/item/1/invoice" ? Reply{200, R"({"id": 77, "lines": 2})"} : Reply{404, {}};
        };
        TM_CONTAINS(errorOf(api.init()), "source.detail.own_ids");
        api.changeStrategy("item", R"({"source": {"detail": {"own_ids": true}}})");
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.records("item", {}).at(0).current.row()["lines"].text(), "2");
    }

    void aWrongDetailPathFailsUntilItIsCorrected_data()
    {
        QTest::addColumn<int>("rows");
        QTest::addColumn<bool>("isTurnedOnLater");
        QTest::addColumn<int>("status");
        QTest::newRow("a short list") << 3 << false << 404;
        QTest::newRow("a long list") << 250 << false << 404;
        QTest::newRow("older rows") << 3 << true << 404;
        QTest::newRow("empty objects") << 30 << false << 200;
    }

    void aWrongDetailPathFailsUntilItIsCorrected()
    {
        QFETCH(const int, rows);
        QFETCH(const bool, isTurnedOnLater);
        QFETCH(const int, status);
        ListApi api(rows, R"({"detail": {"path": "/itme/{{ID}}"}})");
        int notFound = 0;
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            if (request.path.startsWith(u"/item/"))
                return Reply::json(Json::object({{"lines", 2}, {"of", request.path}}));
            ++notFound;
            return Reply{status, "{}"};
        };
        if (isTurnedOnLater)
            api.init();
        api.changeStrategy("item", R"({"fetch_details": true})");
        const auto read = [&] { return isTurnedOnLater ? api.pull() : api.init(); };
        TM_CONTAINS(errorOf(read()), "has never returned one");
        QVERIFY(notFound < 300); // Each row is asked for twice, and a long list is not read to its end.
        TM_CONTAINS(errorOf(read()), "has never returned one");

        api.changeStrategy("item", R"({"source": {"detail": {"path": "/item/{{ID}}"}}})");
        TM_VERDICT(read(), Complete);
        QCOMPARE(api.status().records.live, rows);
        for (const Record& record : api.records("item", {}))
            QCOMPARE(record.current.row()["lines"].text(), "2");
    }

    void someOrAllRowsMayHaveNoDetail()
    {
        ListApi api(5, R"({"detail": {"path": "/item/{{ID}}", "rare": true}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        QString detailed;
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            return request.path == detailed ? Reply{200, R"({"lines": 2})"} : Reply{404, {}};
        };
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.status().state(), StrategyStatus::State::Healthy);
        api.changeStrategy("item", R"({"source": {"detail": {"rare": null}}})");
        detailed = "/item/4";
        TM_VERDICT(api.init(), Complete);
    }

    void oneDetailForEveryIdIsNoticed_data()
    {
        QTest::addColumn<QByteArray>("detail");
        QTest::newRow("in an envelope") << QByteArray(R"({"code": 0, "data": {"id": 4}})");
        QTest::newRow("all lines") << QByteArray(R"([{"item_id": 1}, {"item_id": 2}])");
        QTest::newRow("with its own ID") << QByteArray(R"({"id": 900, "item_id": 5})");
        QTest::newRow("with no ID") << QByteArray(R"({"lines": [1, 2, 3, 4, 5, 6, 7, 8]})");
        QTest::newRow("beside an empty list") << QByteArray(R"({"item_id": 3, "tags": []})");
        QTest::newRow("a value and an empty list") << QByteArray(R"({"grade": "B", "tags": []})");
        QTest::newRow("an empty list") << QByteArray(R"({"code": 0, "qty": 0, "lines": []})");
        QTest::newRow("perhaps a default") << QByteArray(R"({"grade": "B"})");
    }

    void oneDetailForEveryIdIsNoticed()
    {
        QFETCH(const QByteArray, detail);
        ListApi api(6, R"({"detail": {"path": "/item", "params": {"idd": "{{ID}}"}, "own_ids": true}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            return request.query["id"].isEmpty() ? Reply{200, detail}
                                                 : Reply::json(Json::object({{"of", request.query["id"]}}));
        };
        TM_CONTAINS(errorOf(api.init()), "the same detail");
        QCOMPARE(api.status().records.live, 0);

        api.changeStrategy("item", R"({"source": {"detail": {"params": {"idd": null, "id": "{{ID}}"}}}})");
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.status().records.live, 6);
        for (const Record& record : api.records("item", {}))
            QCOMPARE(record.current.row()["of"].text(), record.sourceId);

        api.changeStrategy("item", R"({"source": {"detail": {"params": {"idd": "{{ID}}", "id": null}}}})");
        api.edit(2, 1, "改");
        TM_CONTAINS(errorOf(api.pull()), "the same detail");
        TM_CONTAINS(errorOf(api.init()), "the same detail");
        for (const Record& record : api.records("item", {}))
            QCOMPARE(record.current.row()["of"].text(), record.sourceId);
    }

    void aDefaultDetailIsBelievedOnceAnotherComesOrDetailsAreRare()
    {
        ListApi api(6, R"({"detail": {"path": "/item/{{ID}}"}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        QStringList graded;
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            return Reply::json(Json::object({{"grade", graded.contains(request.path) ? "A" : "B"}}));
        };
        const auto grades = [&] {
            QStringList all;
            for (const Record& record : api.records("item", {}))
                all.append(record.current.row()["grade"].text());
            all.sort();
            return all.join("");
        };
        TM_CONTAINS(errorOf(api.init()), "set source.detail.rare");
        QCOMPARE(grades(), "");
        api.changeStrategy("item", R"({"source": {"detail": {"rare": true}}})");
        const Run onlyDefaults = api.init();
        TM_VERDICT(onlyDefaults, Complete);
        TM_CONTAINS(errorOf(onlyDefaults), "the same detail");
        QCOMPARE(grades(), "BBBBBB");

        api.changeStrategy("item", R"({"source": {"detail": {"rare": false}}})");
        graded = {"/item/6"};
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(grades(), "ABBBBB");

        // The default stays known when no row has anything else.
        graded.clear();
        for (const QString name : {"改", "再改"}) {
            api.edit(4, 2, name);
            const Run pull = api.pull();
            TM_VERDICT(pull, Complete);
            QVERIFY(pull.warnings.empty());
            QCOMPARE(grades(), "BBBBBB");
        }
    }

    void aNewDefaultIsBelievedWhileOtherRowsKeepTheirDetails()
    {
        ListApi api(6, R"({"detail": {"path": "/item/{{ID}}"}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        int soldOut = 0;
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            const int id = request.path.section(u'/', -1).toInt();
            return Reply::json(Json::object({{"stock", id > soldOut && id <= 6 ? id : 0}}));
        };
        TM_VERDICT(api.init(), Complete);
        soldOut = 2;
        api.edit(0, 2, "改");
        QCOMPARE(api.pull().counts.changed, 2);
    }

    void rowsWaitForDetailsThatAreInDoubt()
    {
        ListApi api(6, R"({"detail": {"path": "/item/{{ID}}"}})");
        api.serve = [](const Request& request, const Items& listed) {
            return request.path == u"/items" ? Reply::json(ListApi::page(request, listed))
                                             : Reply{200, R"({"grade": "B"})"};
        };
        api.init();
        api.changeStrategy("item", R"({"fetch_details": true})");
        TM_CONTAINS(errorOf(api.pull()), "the same detail");
        api.edit(2, 1, "改");
        TM_CONTAINS(errorOf(api.pull()), "the same detail");
        for (const Record& record : api.records("item", {}))
            QCOMPARE(record.current.detail, "");
    }

    void equalDetailsAreNoMistakeIfAnUnknownIdHasNone()
    {
        ListApi api(6, R"({"detail": {"path": "/item", "params": {"id": "{{ID}}"}}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        api.serve = [](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            return request.query["id"].toInt() > 6 ? Reply{500, {}} : Reply{200, R"([{"item_id": 1}, {"item_id": 2}])"};
        };
        TM_VERDICT(api.init(), Complete);
    }

    void aRowThatMovesIntoAnEarlierPassWithNoNewTimeIsRead()
    {
        ListApi api(7, R"({"passes": [{"params": {"state": "on"}}, {"params": {"state": "off"}}]})");
        QSet<qint64> off{2, 5};
        api.serve = [&](const Request& request, Items listed) {
            const bool wantsOff = request.query["state"] == u"off";
            if (wantsOff)
                off.remove(5);
            std::erase_if(listed, [&](const ListApi::Item& item) { return off.contains(item.id) != wantsOff; });
            return Reply::json(ListApi::page(request, listed));
        };
        const Run run = api.init();
        TM_VERDICT(run, Complete);
        QCOMPARE(api.difference(), "");
        QCOMPARE(run.counted, 7);
    }

    void theStateOfARowAroundItsDetailIsNoError()
    {
        ListApi api(1, R"({"detail": {"path": "/item", "params": {"id": "{{ID}}"}, "row": "body"}})");
        api.changeStrategy("item", R"({"fetch_details": true})");
        api.serve = [](const Request& request, const Items& listed) {
            return request.path == u"/items" ? Reply::json(ListApi::page(request, listed))
                                             : Reply{200, R"({"id": 1, "status": "failed", "body": {"lines": 2}})"};
        };
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.records("item", {}).at(0).current.row()["lines"].text(), "2");
    }

    void aTokenMayExpireTwiceWhileSeveralPagesAreOnTheirWay()
    {
        ListApi api(395);
        const Json auth = Json::object({{"type", "oauth2"}, {"client_id", "a"}, {"token_url", api.url() + "/token"}});
        api.changeConnection("api", Json::object({{"auth", auth}}).toUtf8());
        must(await(api.workspace().connections().setSecret("api", Secret("s3cret"))));
        QSet<QString> expiresAtPages{"17", "5"};
        int valid = 1;
        int signIns = 0;
        api.serve = [&](const Request& request, const Items& listed) {
            valid += expiresAtPages.remove(request.query.value("page"));
            const QString token = "token-" + QString::number(valid);
            signIns += request.path == u"/token";
            if (request.path == u"/token")
                return Reply::json(Json::object({{"access_token", token}}));
            return request.header("Authorization") == "Bearer " + token
                       ? Reply::json(ListApi::page(request, listed))
                       : Reply{200, R"({"code": 40014, "msg": "access_token expired"})"};
        };
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.difference(), "");
        QCOMPARE(signIns, 3);
    }
};

TIDEMARK_TEST(HiddenErrorsTest);
#include "hidden_errors_test.moc"
