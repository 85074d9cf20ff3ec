#include "core/base/json_parser.h"
#include "core/report/attention.h"
#include "core/service/probe_service.h"
#include "core/service/run_service.h"
#include "core/state/records/run_text.h"
#include "tests/scenarios/list_api.h"

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;
using Items = ListApi::Items;

namespace {

void capAt(ListApi& api, std::size_t cap)
{
    api.serve = [cap](const Request& request, Items listed) {
        listed.resize(std::min(listed.size(), cap));
        return Reply::json(ListApi::page(request, listed));
    };
}

void addPagingRows()
{
    QTest::addColumn<QByteArray>("source");
    QTest::newRow("pages with a total") << QByteArray("{}");
    QTest::newRow("pages with none") << QByteArray(R"({"total": null})");
    QTest::newRow("a cursor") << QByteArray(ListApi::byCursor);
    QTest::newRow("a cursor with a total")
        << QByteArray(R"({"paging": {"style": "cursor", "cursor_param": "after", "next": "next"}})");
    QTest::newRow("rows with no time") << QByteArray(R"({"modified": null})");
}

constexpr auto withDetails = R"({"detail": {"path": "/detail", "params": {"id": "{{ID}}"}}})";

} // namespace

/// Each test breaks one thing that a reader would like to assume of its source.
class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void aCapIsReadInPartsAndDeletesNothing_data() { addPagingRows(); }
    void aCapIsReadInPartsAndDeletesNothing()
    {
        QFETCH(const QByteArray, source);
        ListApi api(310, source);
        capAt(api, 120);
        TM_VERDICT(api.init(), Unproven);
        QCOMPARE(api.difference(), "");

        api.items.pop_back();
        const Run validation = api.validate();
        QCOMPARE(validation.counts.deleted, 0);
        QCOMPARE(validation.counts.held, 1);
    }

    void aCapStaysInSightUntilAFullReadMeetsNone()
    {
        ListApi api(310);
        capAt(api, 120);
        api.init();
        TM_VERDICT(api.pull(), Complete);
        QCOMPARE(api.status().state(), StrategyStatus::State::MayLackRows);
        TM_CONTAINS(api.status().concerns().at(0).text(), "at most 120 rows");

        capAt(api, 1000);
        TM_VERDICT(api.validate(), Complete);
        QCOMPARE(api.status().state(), StrategyStatus::State::Healthy);
    }

    void aCapNeedNotBeRoundOrLarge()
    {
        for (const int cap : {137, 25, 13}) {
            ListApi api(cap + 1);
            capAt(api, cap);
            TM_CONTAINS(explain(api.init()).text(), QString("at most %1 rows").arg(cap));
            QCOMPARE(api.difference(), "");
        }
    }

    void aCapWithNoEndOfAWindowFailsTheRun()
    {
        ListApi api(310, R"({"params": {"to": null}})");
        capAt(api, 120);
        TM_CONTAINS(errorOf(api.init()), "CURRENT_TIME");
        QVERIFY(!api.status().watermark);
    }

    void aBacklogThatACapCutsAtItsOldEndKeepsTheWatermark()
    {
        ListApi api(250, R"({"params": {"to": null}})");
        const Items backlog = std::exchange(api.items, {api.items.front()});
        TM_VERDICT(api.init(), Complete);
        for (const ListApi::Item& item : backlog)
            api.items.insert(api.items.begin(), {item.id + 1000, item.name + "新", api.ledgerTime()});
        capAt(api, 200);
        TM_VERDICT(api.pull(), Incomplete);
    }

    void aRoundCountIsNoCapWhereAllTimeHasMore()
    {
        ListApi api(205);
        api.init();
        api.edit(0, 200, "改");
        TM_VERDICT(api.pull(), Complete);
    }

    void aMistakeThatEveryReplyHidesFailsTheInit_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("page 0") << QByteArray(R"({"total": null, "paging": {"page_param": "index"}})");
        QTest::newRow("unit of the time") << QByteArray(R"({"params": {"from": "{{LAST_SYNC_TIME}}000", "to": null}})");
        QTest::newRow("which one is the start")
            << QByteArray(R"({"params": {"from": "{{CURRENT_TIME}}", "to": "{{LAST_SYNC_TIME}}"}})");
        QTest::newRow("no paging is set") << QByteArray(R"({"total": null, "paging": null, "params": null})");
    }

    void aMistakeThatEveryReplyHidesFailsTheInit()
    {
        QFETCH(const QByteArray, source);
        ListApi api(45, source);
        api.serve = [](Request request, const Items& listed) {
            if (request.query.contains("index"))
                request.query["page"] = QString::number(request.query["index"].toInt() + 1);
            const Json body = ListApi::page(request, listed);
            return Reply::json(body.merged(Json::object({{"has_more", !body["next"].isNull()}})));
        };
        TM_CONTAINS(errorOf(api.init()), QTest::currentDataTag());
    }

    void aFilterOnTheTimeOfCreationIsFound()
    {
        ListApi api(90);
        api.items[0].at -= 200h;
        api.serve = [editedAt = api.ledgerTime() - 1h](const Request& request, Items listed) {
            if (!listed.empty() && listed.front().id == 1)
                listed.front().at = editedAt;
            return Reply::json(ListApi::page(request, listed));
        };
        const ProbeReport report = must(await(api.workspace().probes().probe(api.status().strategy)));
        TM_CONTAINS(report.findings.front().sentence.text(), "such as the creation time");
        QVERIFY(report.proposals().empty());
        TM_CONTAINS(errorOf(api.init()), "It filters by another time");
        QVERIFY(!api.status().watermark);
    }

    void aUsualCapThatNoWindowCanTestIsUnproven()
    {
        ListApi api(510, R"({"params": null, "paging": {"size": 100}})");
        TM_VERDICT(api.init(), Complete);
        capAt(api, 500);
        const Run validation = api.validate();
        TM_CONTAINS(explain(validation).text(), "exactly 500 rows");
        QCOMPARE(validation.counts.deleted, 0);
    }

    void deepPagesThatAreRefusedAreReadInParts_data() { addPagingRows(); }
    void deepPagesThatAreRefusedAreReadInParts()
    {
        QFETCH(const QByteArray, source);
        ListApi api(310, source);
        api.serve = [](const Request& request, const Items& listed) {
            return ListApi::startOf(request) >= 100 ? Reply{400, R"({"message": "too deep"})"}
                                                    : Reply::json(ListApi::page(request, listed));
        };
        QCOMPARE(api.init().state, Run::State::Done);
        QCOMPARE(api.difference(), "");
    }

    void anIdOnSeveralPagesFailsTheRunAndIsNamed_data() { addPagingRows(); }
    void anIdOnSeveralPagesFailsTheRunAndIsNamed()
    {
        QFETCH(const QByteArray, source);
        ListApi api(70, source);
        api.items.back().id = 7;
        TM_CONTAINS(errorOf(api.init()), "Several rows share the ID 7");
        QVERIFY(!api.status().watermark);
    }

    void aRowNumberOrAClockInEachRowIsNoSecondRow()
    {
        ListApi api(150);
        api.serve = [calls = 0](const Request& request, const Items& listed) mutable {
            Json body = ListApi::page(request, listed);
            qint64 place = ListApi::startOf(request);
            body.set("rows", Json::arrayOf(body["rows"].items(), [&](const Json& row) {
                         return row.merged(Json::object({{"rownum", ++place}, {"served", ++calls}}));
                     }));
            return Reply::json(body);
        };
        api.changeStrategy("item", R"({"source": {"total": null}})");
        QCOMPARE(api.init().state, Run::State::Done);
    }

    void anErrorWithNoRowsIsNoEmptyWindow_data()
    {
        QTest::addColumn<QByteArray>("usual");
        QTest::addColumn<QByteArray>("error");
        const auto row = [](const char* name, const QByteArray& usual, const QByteArray& error) {
            QTest::newRow(name) << usual << error;
        };
        row("null", R"({"code": 0})", R"({"code": 500, "msg": "系统繁忙", "rows": null})");
        row("a flag", R"({"success": true})", R"({"success": false, "total": 0, "rows": []})");
        row("a code of its own", R"({"code": 10000})", R"({"code": 20001, "total": 0, "rows": []})");
        row("0 for failure", R"({"code": 1})", R"({"code": 0, "msg": "请稍后", "total": 0, "rows": []})");
        row("words alone", "{}", R"({"message": "Rate limit exceeded", "total": 0, "rows": []})");
        row("a verdict", R"({"Ack": "Success"})", R"({"Ack": "Failure", "total": 0, "rows": []})");
        row("a deep code", R"({"head": {"resp": {"rtnCd": 0}}})",
            R"({"head": {"resp": {"rtnCd": 9}}, "total": 0, "rows": []})");
        row("kind words", R"({"code": 0})", R"({"code": 504, "msg": "nothing received", "total": 0, "rows": []})");
        row("a timeout", R"({"timed_out": false})", R"({"timed_out": true, "total": 0, "rows": []})");
        row("not a word", "{}", R"({"rows": null})");
    }

    void anErrorWithNoRowsIsNoEmptyWindow()
    {
        QFETCH(const QByteArray, usual);
        QFETCH(const QByteArray, error);
        ListApi api(30);
        bool isBusy = false;
        api.serve = [&](const Request& request, const Items& listed) {
            return isBusy ? Reply{200, error}
                          : Reply::json(parseStoredJson(usual).merged(ListApi::page(request, listed)));
        };
        TM_VERDICT(api.init(), Complete);
        TM_VERDICT(api.pull(), Complete);
        const Instant watermark = api.status().watermark->value;
        isBusy = true;
        TM_CONTAINS(errorOf(api.pull(15min)), "A response with no rows is accepted only if");
        QCOMPARE(api.status().watermark->value, watermark);
    }

    void aCodeForNoRowsIsTakenByItsWordsOrByARule()
    {
        ListApi api(30);
        QString words = "暂无数据";
        api.serve = [&](const Request& request, const Items& listed) {
            return Reply::json(listed.empty() ? Json::object({{"code", 404}, {"msg", words}})
                                              : ListApi::page(request, listed));
        };
        TM_VERDICT(api.init(), Complete);
        words = "nichts";
        TM_CONTAINS(errorOf(api.pull()), "source.replies");
        api.changeStrategy("item",
                           R"({"source": {"replies": [{"field": "code", "equals": "404", "means": "no_rows"}]}})");
        TM_VERDICT(api.pull(), Complete);
    }

    void editsThatAnotherClockStampsArrive_data()
    {
        QTest::addColumn<int>("dateMinutes");
        QTest::addColumn<int>("stampMinutes");
        QTest::newRow("a zone to the west") << 0 << -480;
        QTest::newRow("a zone to the east") << 0 << 480;
        QTest::newRow("a gateway that is fast") << 20 << -20;
        QTest::newRow("a gateway that is slow") << -20 << 20;
    }

    void editsThatAnotherClockStampsArrive()
    {
        QFETCH(const int, dateMinutes);
        QFETCH(const int, stampMinutes);
        ListApi api(30);
        api.dateOffset = dateMinutes * 1min;
        api.stampOffset = stampMinutes * 1min;
        api.init();
        for (const int first : {0, 5}) {
            api.edit(first, 5, "改");
            const Run pull = api.pull();
            QCOMPARE(api.difference(), "");
            QCOMPARE(accountOf(pull).contains("time zone"), stampMinutes < 0);
        }
    }

    void aGatewayThatIsFastByLittleMoreThanAShortOverlapHidesNoEdit()
    {
        ListApi api(30);
        api.changeStrategy("item", R"({"overlap_seconds": 10})");
        api.dateOffset = 2s; // The pause below brings it to 40 s, and the stamps to this machine's time.
        api.stampOffset = -40s;
        api.init();
        api.edit(0, 1, "改");
        api.items[0].at += 35s;
        api.pull(38s);
        api.edit(1, 1, "改");
        api.pull();
        QCOMPARE(api.difference(), "");
    }

    void aClockThatHasBeenSeenRightCostsNoCallsUntilItJumps()
    {
        ListApi api(30);
        api.init();
        QCOMPARE(api.pull().counts.requests, 5);
        api.edit(0, 1, "改");
        QCOMPARE(api.pull().counts.requests, 3);
        QCOMPARE(api.pull().counts.requests, 2);

        api.stampOffset = -20min;
        api.pull(20min);
        api.edit(1, 1, "改");
        api.pull();
        QCOMPARE(api.difference(), "");
    }

    void anAddAndADeleteHideNoRow_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("no end of a window") << QByteArray(R"({"params": {"to": null}})");
        QTest::newRow("no window") << QByteArray(R"({"params": null})");
    }

    void anAddAndADeleteHideNoRow()
    {
        QFETCH(const QByteArray, source);
        ListApi api(95, source);
        api.serve = [&](const Request& request, const Items& listed) {
            if (ListApi::startOf(request) == 60 && api.items[30].id != 999) {
                api.items.erase(api.items.begin() + 79);
                api.items.insert(api.items.begin() + 30, {999, "新", api.ledgerTime()});
            }
            return Reply::json(ListApi::page(request, listed));
        };
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.difference(), "only the hub has 店80");
    }

    void aCursorThatIsAnOffsetSkipsNoRow()
    {
        ListApi api(55, ListApi::byCursor);
        api.serve = [&](const Request& request, const Items& listed) {
            if (ListApi::startOf(request) == 20 && api.items.size() == 55)
                api.items.erase(api.items.begin());
            return Reply::json(ListApi::page(request, listed));
        };
        api.changeStrategy("item", R"({"source": {"params": null}})");
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.difference(), "only the hub has 店1");
    }

    void anOlderVersionWaitsForAValidation()
    {
        ListApi api(5);
        api.edit(0, 1, "新");
        api.dateOffset += 3s;
        api.init();
        api.items[0] = {1, "旧", api.items[0].at - 1min};
        const Run pull = api.pull();
        TM_CONTAINS(explain(pull).text(), "ID 1, had an older version");
        QCOMPARE(api.difference(), "the hub has \"新0\" for 旧");
        QVERIFY(api.status().activity.wantsValidation);

        const ListApi::Item newest = api.items.back();
        api.items.pop_back();
        const Run validation = api.validate();
        TM_CONTAINS(accountOf(validation), "reverted to an older version");
        QCOMPARE(validation.counts.held, 1);
        QVERIFY(api.status().activity.wantsValidation);

        api.items.push_back(newest);
        TM_VERDICT(api.validate(), Complete);
        QCOMPARE(api.difference(), "");
        QVERIFY(!api.status().activity.wantsValidation);
    }

    void aDateInTheFutureDoesNotKeepItsCorrectionOut()
    {
        ListApi api(5);
        api.items[0].at += 3000 * 24h;
        api.init();
        api.edit(0, 1, "改");
        TM_VERDICT(api.pull(), Complete);
        QCOMPARE(api.difference(), "");
    }

    void aStoredDetailOutlastsAFailure_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<bool>("isForAll");
        QTest::newRow("a gateway's page") << QByteArray("<html>404</html>") << true;
        QTest::newRow("a gateway's JSON") << QByteArray(R"({"message": "no Route matched"})") << true;
        QTest::newRow("an error inside a 200") << QByteArray(R"({"code": 500, "msg": "busy"})") << true;
        QTest::newRow("one row") << QByteArray("{}") << false;
    }

    void aStoredDetailOutlastsAFailure()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const bool, isForAll);
        ListApi api(5, withDetails);
        api.changeStrategy("item", R"({"fetch_details": true})");
        int lines = 2;
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            return lines == 0 && (isForAll || request.query["id"] == u"1")
                       ? Reply{body.contains("busy") ? 200 : 404, body}
                       : Reply::json(Json::object({{"lines", lines}, {"of", request.query["id"]}}));
        };
        const auto storedLines = [&] {
            return api.records("item", {.search = "1"}).at(0).current.row()["lines"].text();
        };
        api.init();
        api.items[0].at = api.ledgerTime();
        lines = 0;
        QCOMPARE(api.pull().state, isForAll ? Run::State::Failed : Run::State::Done);
        QCOMPARE(storedLines(), "2");
        lines = 3;
        if (!isForAll)
            api.items[0].at -= 240h; // No window has it any more.
        api.pull();
        QCOMPARE(storedLines(), "3");
    }

    void aRowSetAsideNeedsAPersonUntilItArrivesOrIsDismissed()
    {
        ListApi api(5);
        QSet<qint64> keyless{1, 2};
        api.serve = [&](const Request& request, const Items& listed) {
            Json body = ListApi::page(request, listed);
            body.set("rows", Json::arrayOf(body["rows"].items(), [&](Json row) {
                         if (keyless.contains(*row["id"].toInteger()))
                             row.remove("id");
                         return row;
                     }));
            return Reply::json(body);
        };
        QCOMPARE(api.init().counts.failed, 2);
        QCOMPARE(api.pull().counts.failed, 0);
        QCOMPARE(api.status().state(), StrategyStatus::State::NeedsPerson);

        keyless.remove(1);
        api.items[0].at = api.ledgerTime();
        api.pull();
        RunService& runs = api.workspace().runs();
        const std::vector<SetAsideRow> left = must(await(runs.lackingRows("item")));
        QCOMPARE(left.size(), 1U);
        TM_CONTAINS(left[0].payload, "店2");

        QCOMPARE(must(await(runs.dismissLackingRows("item"))), 1);
        QVERIFY(!api.validate().needsPerson());
        QCOMPARE(api.status().state(), StrategyStatus::State::Healthy);

        keyless.insert(3);
        QCOMPARE(api.validate().counts.deleted, 0);
    }
};

TIDEMARK_TEST(ProofTest);
#include "proof_test.moc"
