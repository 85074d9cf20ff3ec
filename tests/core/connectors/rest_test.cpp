#include "core/base/json_parser.h"
#include "core/service/run_service.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;

namespace {

void defineList(Rig& rig, const QByteArray& source)
{
    const Json common =
        parseStoredJson(R"({"params":{"updated_from":"{{LAST_SYNC_TIME|iso}}","updated_to":"{{CURRENT_TIME}}"},
        "paging":{"size":20,"size_param":"limit"},"rows":"items","id":"customerId","number":"customerCode","modified":"gmtModified"})");
    rig.changeStrategy(
        "list", Json::object({{"connection", "crm"}, {"source", common.merged(must(parseJson(source)))}}).toUtf8());
}

const QByteArray byLink =
    R"({"path":"/api/customers/by-link","total":"total","paging":{"style":"link","next":"next"}})";

} // namespace

class RestTest : public QObject {
    Q_OBJECT

private slots:
    void aSlashAfterTheHostChangesNothing()
    {
        Rig rig(100);
        defineList(rig, byLink);
        TM_VERDICT(rig.init("list"), Complete);
        rig.changeConnection("crm", Json::object({{"base_url", QString(rig.sandbox().url() + u'/')}}).toUtf8());
        TM_VERDICT(rig.init("list"), Complete);
        QCOMPARE(rig.differences("list", rig.crm()), "");
    }

    void everyStyleOfPagingReadsAllAndThenTheEdits_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<bool>("provable");
        const auto row = [](const char* name, const QByteArray& source, bool provable = true) {
            QTest::newRow(name) << source << provable;
        };
        row("page",
            R"({"path":"/api/customers/by-page","total":"total","paging":{"page_param":"page","size_param":"per_page"}})");
        row("page, no total",
            R"({"path":"/api/customers/by-page","paging":{"page_param":"page","size_param":"per_page"}})", false);
        row("offset",
            R"({"path":"/api/customers/by-offset","total":"total","paging":{"style":"offset","offset_param":"offset"}})");
        row("offset, no total",
            R"({"path":"/api/customers/by-offset","paging":{"style":"offset","offset_param":"offset"}})", false);
        row("offset by template",
            R"({"path":"/api/customers/by-offset","total":"total","params":{"offset":"{{PAGINATION_START_ROW}}"},"paging":{"style":"offset"}})");
        row("cursor",
            R"({"path":"/api/customers/by-cursor","paging":{"style":"cursor","cursor_param":"cursor","next":"next_cursor"}})");
        row("cursor at the wrong place",
            R"({"path":"/api/customers/by-cursor","paging":{"style":"cursor","cursor_param":"cursor","next":"typo"}})",
            false);
        row("link in the body", byLink);
        row("link in the header", R"({"path":"/api/customers/by-link","paging":{"style":"link"}})", false);
        row("key", R"({"path":"/api/customers/by-key","paging":{"style":"key","key_param":"after_id"}})");
        row("no upper bound",
            R"({"path":"/api/customers/by-offset","total":"total","params":{"updated_to":null},"paging":{"style":"offset","offset_param":"offset"}})");
    }

    void everyStyleOfPagingReadsAllAndThenTheEdits()
    {
        QFETCH(QByteArray, source);
        QFETCH(bool, provable);
        Rig rig(1100);
        defineList(rig, source);
        const Run init = rig.init("list");
        QVERIFY2(init.verdict == (provable ? Verdict::Complete : Verdict::Unproven), init.toJson().toUtf8());
        QCOMPARE(init.counts.added, rig.crm().size());

        rig.crm().revise(rig.crm().anyId(1));
        rig.crm().add(3);
        const Run pull = rig.pull("list");
        QCOMPARE(pull.counts.pulled(), 4);
        QCOMPARE(rig.differences("list", rig.crm()), "");
    }

    void everyWayOfSigningInWorksAndStaysOutOfTheLog_data()
    {
        QTest::addColumn<QByteArray>("auth");
        const auto row = [](const char* name, const QByteArray& auth) { QTest::newRow(name) << auth; };
        row("bearer", R"({"type":"bearer"})");
        row("basic", R"({"type":"basic","user":"tidemark"})");
        row("key in a header", R"({"type":"api_key","header":"X-Api-Key"})");
        row("key in the query", R"({"type":"api_key","query":"api_key"})");
        row("OAuth", R"({"type":"oauth2","client_id":"tidemark","token_url":"URL/oauth/token"})");
        row("OAuth by form",
            R"({"type":"oauth2","client_id":"tidemark","token_url":"URL/oauth/token","credentials_in_body":true})");
    }

    void everyWayOfSigningInWorksAndStaysOutOfTheLog()
    {
        QFETCH(QByteArray, auth);
        Rig rig(400);
        rig.changeConnection("crm", R"({"auth":)" + auth.replace("URL", rig.sandbox().url().toUtf8()) + '}');
        defineList(rig, byLink);
        const Run first = rig.init("list");
        TM_VERDICT(first, Complete);
        rig.sandbox().expireTokens();
        TM_VERDICT(rig.pull("list"), Complete);
        QVERIFY(!must(await(rig.workspace().runs().report(first.batch)))
                     .toJson()
                     .toUtf8()
                     .contains(rig.sandbox().secret("crm").reveal()));
    }

    void aLinkToAnotherOriginIsNotFollowed()
    {
        Rig rig(400);
        const auto elsewhere = must(sandbox::Sandbox::start(quietLedger(0)));
        defineList(rig, byLink);
        rig.sandbox().intercept([&](const Request&) {
            return Reply::json(
                Json::object({{"items", Json::array()}, {"total", 0}, {"next", elsewhere->url() + "/more"}}));
        });
        TM_CONTAINS(rig.init("list").error->text(), "next-page link points to");
        QVERIFY(elsewhere->requests().empty());
    }

    void aReplyOfAnotherShapeIsAnErrorAndNeverAnEmptyList_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("no list at \"items\"") << QByteArray(R"({"page":1})");
        QTest::newRow("maintenance") << QByteArray(R"({"error":"maintenance"})");
        QTest::newRow("A list was found at \"data.list\"") << QByteArray(R"({"total":0,"data":{"list":[{"a":1}]}})");
        QTest::newRow("no total at \"total\"") << QByteArray(R"({"items":[{"customerId":1}]})");
    }

    void aReplyOfAnotherShapeIsAnErrorAndNeverAnEmptyList()
    {
        QFETCH(QByteArray, body);
        Rig rig(0);
        defineList(rig, byLink);
        rig.sandbox().intercept([&](const Request&) { return Reply{200, body}; });
        const Run run = rig.init("list");
        QCOMPARE(run.state, Run::State::Failed);
        TM_CONTAINS(run.error->text(), QTest::currentDataTag());
    }

    void aDetailIsAskedForByItsExactIdAndMayBeGone()
    {
        Rig rig(40);
        rig.changeStrategy("crm-customer",
                           R"({"fetch_details":true,"source":{"detail":{"path":"/api/customers/{{ID}}"}}})");
        const QString gone = rig.crm().anyId(0);
        rig.sandbox().intercept([&](const Request& request) {
            return request.path.endsWith(gone) ? std::optional(Reply{404, "{}"}) : std::nullopt;
        });
        const Run run = rig.init("crm-customer");
        TM_VERDICT(run, Complete);
        QCOMPARE(run.warnings.size(), 1U);
        for (const Record& record : rig.records("crm-customer"))
            QCOMPARE(parseStoredJson(record.current.detail)["customerId"].text(),
                     record.sourceId == gone ? "" : record.sourceId);
    }
};

TIDEMARK_TEST(RestTest);
#include "rest_test.moc"
