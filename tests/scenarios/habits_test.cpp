#include "core/base/json_parser.h"
#include "core/service/connection_service.h"
#include "core/service/probe_service.h"
#include "core/service/run_service.h"
#include "core/state/records/run_text.h"
#include "tests/scenarios/list_api.h"

#include <QStringEncoder>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;
using Items = ListApi::Items;

namespace {

/// Changes the usual reply.
using Habit = std::function<Reply(const Request&, Json body, ListApi&)>;

Reply inCharset(const Json& body, const char* used, const QString& declared)
{
    return {200,
            QStringEncoder(used)(QString::fromUtf8(body.toUtf8())),
            {{"Content-Type", "application/json; charset=" + declared}}};
}

Reply withRows(Json body, Json rows)
{
    body.set("rows", std::move(rows));
    return Reply::json(body);
}

const QMap<QString, Habit> habits{
    {"GBK", [](const Request&, const Json& body, ListApi&) { return inCharset(body, "GB18030", "gb2312"); }},
    {"UTF-8 under a default label",
     [](const Request&, const Json& body, ListApi&) { return inCharset(body, "UTF-8", "ISO-8859-1"); }},
    {"204", [](const Request&, const Json& body,
               ListApi&) { return body["rows"].items().empty() ? Reply{204} : Reply::json(body); }},
    {"304", [](const Request&, const Json& body,
               ListApi&) { return body["rows"].items().empty() ? Reply{304} : Reply::json(body); }},
    {"one row outside a list",
     [](const Request&, const Json& body, ListApi&) {
         const std::vector<Json>& rows = body["rows"].items();
         return withRows(body, rows.size() == 1 ? rows[0] : rows.empty() ? Json("") : body["rows"]);
     }},
    {"rows keyed by id",
     [](const Request&, const Json& body, ListApi&) {
         Json rows = Json::object();
         for (const Json& row : body["rows"].items())
             rows.set(row["id"].text(), row);
         return withRows(body, rows);
     }},
    {"a cursor that starts over",
     [](const Request&, Json body, ListApi&) {
         if (body["next"].isNull())
             body.set("next", "0");
         return Reply::json(body);
     }},
    {"no recent start",
     [](const Request& request, const Json& body, ListApi& api) {
         return request.query["from"].toLongLong() > epochSeconds(api.ledgerTime() - 10min) ? Reply{422}
                                                                                            : Reply::json(body);
     }},
    {"no end in the future", [](const Request& request, const Json& body, ListApi& api) {
         return request.query["to"].toLongLong() > epochSeconds(api.ledgerTime()) ? Reply{400} : Reply::json(body);
     }}};

QString labels(const std::vector<Proposal>& proposals)
{
    QStringList all;
    for (const Proposal& proposal : proposals)
        all.append(proposal.label.text());
    return all.join("; ");
}

} // namespace

/// What real APIs do, and no strategy should have to mention.
class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void itWorksWithNoSetting_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("habit");
        for (const QString& habit : habits.keys()) {
            QTest::newRow(qUtf8Printable(habit + ", by page")) << QByteArray("{}") << habit;
            QTest::newRow(qUtf8Printable(habit + ", by cursor")) << QByteArray(ListApi::byCursor) << habit;
        }
    }

    void itWorksWithNoSetting()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, habit);
        ListApi api(41, source);
        api.serve = [&](const Request& request, const Items& listed) {
            return habits[habit](request, ListApi::page(request, listed), api);
        };
        TM_VERDICT(api.init(), Complete);
        TM_VERDICT(api.pull(), Complete);
        for (const int edits : {1, 3}) {
            api.edit(edits, edits, "改");
            TM_VERDICT(api.pull(), Complete);
            QCOMPARE(api.difference(), "");
        }
    }

    void aCharsetThatIsNotDeclaredIsNamedAsTheCause()
    {
        ListApi api(3);
        api.serve = [](const Request& request, const Items& listed) {
            return inCharset(ListApi::page(request, listed), "GB18030", "utf-8");
        };
        TM_CONTAINS(api.init().error->text(), "not valid in UTF-8 or");
    }

    void aFormIsSentAsOne()
    {
        ListApi api(45, R"({"method": "POST", "headers": {"Content-Type": "application/x-www-form-urlencoded"}})");
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.difference(), "");
    }

    void theKeysOfPagingTellItsStyle()
    {
        ListApi pages(45, R"({"paging": {"style": null, "size": null}})");
        pages.serve = [](Request request, const Items& listed) {
            request.query["size"] = "20";
            return Reply::json(ListApi::page(request, listed));
        };
        TM_VERDICT(pages.init(), Complete);
        QCOMPARE(pages.difference(), "");
        ListApi cursor(45,
                       R"({"paging": {"style": null, "page_param": null, "cursor_param": "after", "next": "next"}})");
        TM_VERDICT(cursor.init(), Complete);
        QCOMPARE(cursor.difference(), "");
    }

    void anIgnoredPagingParameterEndsTheRunSoonAndIsNamed_data()
    {
        QTest::addColumn<QString>("style");
        QTest::addColumn<bool>("hasTotal");
        for (const char* style : {"page", "offset", "cursor", "key"}) {
            QTest::addRow("%s", style) << style << false;
            QTest::addRow("%s, with a total", style) << style << true;
        }
    }

    void anIgnoredPagingParameterEndsTheRunSoonAndIsNamed()
    {
        QFETCH(const QString, style);
        QFETCH(const bool, hasTotal);
        const Json paging = Json::object({{"style", style}, {style + "_param", "typo"}, {"next", "next"}});
        ListApi api(400, Json::object({{"paging", paging}, {"total", hasTotal ? Json("total") : Json()}}).toUtf8());
        const Run run = api.init();
        TM_VERDICT(run, Incomplete);
        TM_CONTAINS(run.error->text(), "\"typo\"");
        QVERIFY2(run.counts.requests < 25, run.toJson().toUtf8());
    }

    void aRefusedTokenIsNotKept_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("403") << 403 << QByteArray("{}");
        QTest::newRow("400") << 400 << QByteArray(R"({"message": "Invalid access token"})");
        QTest::newRow("200") << 200 << QByteArray(R"({"errcode": 42001, "errmsg": "access_token expired"})");
    }

    void aRefusedTokenIsNotKept()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        ListApi api(3);
        const QString url = api.url();
        api.changeConnection(
            "api",
            Json::object(
                {{"auth", Json::object({{"type", "oauth2"}, {"client_id", "a"}, {"token_url", url + "/token"}})}})
                .toUtf8());
        must(await(api.workspace().connections().setSecret("api", Secret("s3cret"))));
        api.changeStrategy("item",
                           R"({"fields": {"code": "{{code}}"}, "target": {"connection": "api", "path": "/copies"}})");
        int valid = 1;
        int copies = 0;
        api.serve = [&](const Request& request, const Items& listed) {
            const QString token = "token-" + QString::number(valid);
            if (request.path == u"/token")
                return Reply::json(Json::object({{"access_token", token}}));
            if (request.header("Authorization") != "Bearer " + token)
                return Reply{status, body};
            copies += request.path == u"/copies";
            return request.path == u"/copies" ? Reply{201, "{}"} : Reply::json(ListApi::page(request, listed));
        };
        TM_VERDICT(api.init(), Complete);
        ++valid;
        TM_VERDICT(api.pull(), Complete);
        ++valid;
        QCOMPARE(api.deliver("item").delivery.sent, 3);
        QCOMPARE(copies, 3);
    }

    void testFindsTheTotalAndTheWayOn_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("total");
        QTest::newRow("OData")
            << QByteArray(R"({"@odata.count": 9, "@odata.nextLink": "items?$skip=1", "value": [{"id": 1}]})")
            << "Rows: value; Total: @odata.count; ID: id; Next link: @odata.nextLink";
        QTest::newRow("a header") << QByteArray(R"([{"id": 1}])") << "Total: header:X-Total-Count; ID: id";
    }

    void testFindsTheTotalAndTheWayOn()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, total);
        ListApi api(
            0,
            R"({"params": null, "paging": null, "rows": null, "total": null, "id": null, "number": null, "modified": null})");
        api.serve = [&](const Request&, const Items&) { return Reply{200, body, {{"X-Total-Count", "9"}}}; };
        TM_CONTAINS(refusal(await(api.workspace().runs().start("item", {RunKind::Init}))).text(), "source.id");
        QCOMPARE(labels(must(await(api.workspace().probes().test(api.status().strategy))).proposals), total);
    }

    void probeTellsOfARefusedSecondPage_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("status");
        QTest::newRow("by page") << QByteArray("{}") << 400;
        QTest::newRow("by cursor") << QByteArray(ListApi::byCursor) << 400;
        QTest::newRow("with a 500") << QByteArray("{}") << 500;
    }

    void probeTellsOfARefusedSecondPage()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const int, status);
        ListApi api(45, source);
        api.serve = [&](const Request& request, const Items& listed) {
            return ListApi::startOf(request) != 0 ? Reply{status} : Reply::json(ListApi::page(request, listed));
        };
        const ProbeReport report = must(await(api.workspace().probes().probe(api.status().strategy)));
        TM_CONTAINS(report.toJson().toUtf8(), "the first page but not the second");
        QVERIFY(!report.summary().text().contains("No problem"));
    }
};

TIDEMARK_TEST(HabitsTest);
#include "habits_test.moc"
