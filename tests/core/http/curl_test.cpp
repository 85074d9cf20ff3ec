#include "core/base/json_parser.h"
#include "core/http/curl.h"
#include "core/probe/pasted_request.h"
#include "core/project/project.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace tidemark;
using namespace tidemark::test;

namespace {

const QString shopAddress = "https://shop.test";

Strategy targetFrom(const QStringList& commands)
{
    Strategy strategy{.name = "customer"};
    for (const QString& command : commands) {
        const PastedRequest request = must(PastedRequest::read(command));
        must(request.fillTarget(strategy, request.newConnection({}), {}));
    }
    return strategy;
}

} // namespace

class CurlTest : public QObject {
    Q_OBJECT

private slots:
    void eachShellsSpellingGivesTheSameRequest_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("manual") << "curl -X POST URL -H 'Content-Type: application/json' -d '{\"name\":\"华 东\"}'";
        QTest::newRow("prompt and lines") << "$ curl --location --request POST 'URL' \\\r\n--header 'Content-Type: "
                                             "application/json' \\\r\n--data-raw '{\"name\":\"华 东\"}'\r\n";
        QTest::newRow("browser")
            << "curl 'URL' -H 'content-type: application/json' --data-raw $'{\"name\":\"\\u534e 东\"}' --compressed";
        QTest::newRow("cmd") << "curl ^\"URL^\" ^\n -H ^\"Content-Type: application/json^\" ^\n --data-raw "
                                "^\"^{^\\^\"name^\\^\":^\\^\"华 东^\\^\"^}^\"";
        QTest::newRow("double quotes") << "curl.exe -sS \"URL\" --json \"{\\\"name\\\":\\\"华 东\\\"}\"";
    }

    void eachShellsSpellingGivesTheSameRequest()
    {
        QFETCH(QString, command);
        const HttpRequest request = must(readCurl(command.replace("URL", shopAddress + "/v1/customers")));
        QCOMPARE(request.method, "POST");
        QCOMPARE(request.url().toString(), shopAddress + "/v1/customers");
        QCOMPARE(QString::fromUtf8(request.body), "{\"name\":\"华 东\"}");
    }

    void whatCannotBeTakenOverIsRefused()
    {
        for (const QString command :
             {"", "wget URL", "curl", "curl URL -d @rows.json", "curl URL -H 'X: unclosed", "curl URL -F file=@a.png"})
            QVERIFY2(!readCurl(QString(command).replace("URL", shopAddress)), qUtf8Printable(command));
    }

    void aWrittenCommandReadsBackAsItWas()
    {
        QRandomGenerator random(17);
        const QString letters = "ab 华'\"\\$`!;&|\n^%{}";
        for (int round = 0; round < 300; ++round) {
            QString body = "x";
            for (int length = random.bounded(20); length > 0; --length)
                body += letters[random.bounded(static_cast<int>(letters.size()))];
            const HttpRequest request =
                must(readCurl(writeCurl("PUT", shopAddress + "/a?b=1&c=2", {{"X-Note", "it's"}}, body)));
            QCOMPARE(request.method, "PUT");
            QCOMPARE(QString::fromUtf8(request.body), body);
        }
    }

    void credentialsStayOutOfTheDefinitions()
    {
        const PastedRequest request = must(PastedRequest::read(
            "curl '" + shopAddress +
            "/customers?size=50' -H 'Authorization: Bearer tok-9f8e7d6c5b4a' -H 'X-Api-Key: key-1a2b3c4d5e6f7a8b'"));
        const Connection connection = request.newConnection({});
        Strategy strategy{.name = "customer"};
        must(request.fillSource(strategy, connection, {}));
        QCOMPARE(request.secret().reveal(), "tok-9f8e7d6c5b4a");
        QCOMPARE(strategy.source["params"]["size"].text(), "50");
        const QByteArray stored = connection.toJson().toUtf8() + strategy.toJson().toUtf8();
        QVERIFY2(!stored.contains("9f8e7d") && !stored.contains("1a2b3c"), stored);
        QCOMPARE(strategy.variables.at(0).secret.reveal(), "key-1a2b3c4d5e6f7a8b");
    }

    void aFixedTimeOfModificationFollowsTheWindow()
    {
        const PastedRequest request =
            must(PastedRequest::read("curl '" + shopAddress +
                                     "/list?updated_from=2026-12-29%2010:00:00&modifyEndTime=1798600000000&updated_to="
                                     "2026-12-30&changed_since=0&bill_date=2026-01-01'"));
        Strategy strategy;
        must(request.fillSource(strategy, request.newConnection({}), {}));
        QCOMPARE(strategy.source["params"].plainText(),
                 Json::object({{"updated_from", "{{LAST_SYNC_TIME|datetime}}"},
                               {"modifyEndTime", "{{CURRENT_TIME|milliseconds}}"},
                               {"changed_since", "0"},
                               {"bill_date", "2026-01-01"}})
                     .plainText());
        TM_CONTAINS(request.sourceWarnings().back().text(), "bill_date");
    }

    void aRequestThatWritesIsNoSource()
    {
        const auto isSource = [](const QString& rest) {
            const PastedRequest request = must(PastedRequest::read("curl " + shopAddress + rest));
            Strategy strategy;
            return request.fillSource(strategy, request.newConnection({}), {}).has_value();
        };
        QVERIFY(!isSource("/customers -d 'code=C1&name=A'"));
        QVERIFY(!isSource("/customer/saveOne -d 'x=1'"));
        QVERIFY(isSource("/customers -d 'code=C1&name=A&pageNo=1'"));
        QVERIFY(isSource("/address/query -d 'code=&name='"));
    }

    void theSampleRowsIdNeverBecomesEveryRowsAddress()
    {
        const QString create = "curl " + shopAddress + "/customers -d '{\"data\":{\"code\":\"C1\",\"name\":\"A\"}}'";
        const QString update =
            "curl -X PUT " + shopAddress + "/customers/90017 -d '{\"data\":{\"code\":\"C1\",\"name\":\"B\"}}'";
        const PastedRequest alone = must(PastedRequest::read(update));
        Strategy strategy;
        TM_CONTAINS(refusal(alone.fillTarget(strategy, alone.newConnection({}), {})).text(), "overwrite that row");

        const Json target = targetFrom({create, update}).target.toJson();
        QCOMPARE(target["path"].text(), "/customers");
        QCOMPARE(target["body"]["data"].text(), "{{ROW}}");
        QCOMPARE(target["update"]["path"].text(), "/customers/{{TARGET_ID}}");
    }
};

TIDEMARK_TEST(CurlTest);
#include "curl_test.moc"
