#include "core/http/call_budget.h"
#include "core/service/connection_service.h"
#include "core/service/probe_service.h"
#include "core/service/project_service.h"
#include "tests/scenarios/list_api.h"
#include "tests/support/fake_clock.h"
#include "tests/support/json_text.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"

#include <QSemaphore>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;
using Items = ListApi::Items;

namespace {

/// The command-line program, with the connection and the strategy of that API.
std::unique_ptr<Program> programFor(ListApi& api, const QString& secret)
{
    auto program = std::make_unique<Program>(api.sandbox());
    program->environment.insert("TIDEMARK_SECRET_API", secret);
    const QString file = program->file("item.json", must(await(api.workspace().project().exportText("item"))));
    if (const Program::Outcome imported = program->run({"import", file}); imported.exit != 0)
        abandon(imported.err);
    return program;
}

} // namespace

/// Login calls, refresh tokens and budgets.
class SignInTest : public QObject {
    Q_OBJECT

private slots:
    void aLoginCallIsMadeAgainWhenItsTokenIsRefused()
    {
        ListApi api(50);
        const QString password = "p\"ss\\word {{NOW}}";
        int logins = 0;
        int calls = 0;
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/login" && must(parseJson(request.body))["password"].text() != password)
                return Reply::json(jsonFrom("{'msg': '密码错误'}"));
            if (request.path == u"/login")
                return Reply::json(
                    Json::object({{"data", Json::object({{"token", "tok-9e1-" + QString::number(++logins)}})}}));
            const bool isGood = ++calls != 4 && request.header("X-Auth") == "Bearer tok-9e1-" + QString::number(logins);
            return isGood ? Reply::json(ListApi::page(request, listed)) : Reply{401};
        };
        api.changeConnection("api", jsonText("{'auth': {'type': 'login', 'path': '/login', 'token': 'data.token', "
                                             "'header': 'X-Auth', 'scheme': 'Bearer',"
                                             " 'params': {'user': 'u', 'password': '{{SECRET}}'}}}"));
        must(await(api.workspace().connections().setSecret("api", Secret("wrong"))));
        TM_CONTAINS(errorOf(api.init()), "密码错误");
        must(await(api.workspace().connections().setSecret("api", Secret(password.toUtf8()))));
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(logins, 2);
        QVERIFY(
            !must(await(api.workspace().probes().test(api.status().strategy))).toJson().toUtf8().contains("tok-9e1"));
    }

    void aPasswordCannotBeTypedIntoTheLogin()
    {
        const Json file = jsonFrom(
            "{'format': 1, 'connections': [{'name': 'c', 'type': 'rest', 'base_url': 'https://c.invalid', 'auth': {"
            " 'type': 'login', 'path': '/l', 'token': 't', 'header': 'X-T', 'params': {'password': 'hunter22'}}}]}");
        const QString why = refusal(Project::fromJson(file)).text();
        TM_CONTAINS(why, "auth.params.password: would be stored in plain text");
        QVERIFY(!why.contains("hunter22"));
    }

    void aRotatedRefreshTokenSurvivesAKillAndACancel()
    {
        ListApi api(30);
        int serial = 0;
        std::function<void(const Request&)> meanwhile;
        api.serve = [&](const Request& request, const Items& listed) {
            if (meanwhile)
                meanwhile(request);
            if (request.path != u"/token")
                return request.header("Authorization") == "Bearer access-" + QString::number(serial)
                           ? Reply::json(ListApi::page(request, listed))
                           : Reply{401};
            if (request.query["refresh_token"] != "refresh-" + QString::number(serial) ||
                request.header("Authorization") != "Basic " + QByteArray("app:client-pw").toBase64())
                return Reply::json(jsonFrom("{'error': 'invalid_grant'}"), 400);
            const QString next = QString::number(++serial);
            return Reply::json(Json::object(
                {{"access_token", "access-" + next}, {"refresh_token", "refresh-" + next}, {"expires_in", 1}}));
        };
        api.changeConnection("api", Json::object({{"auth", Json::object({{"type", "oauth2_refresh"},
                                                                         {"token_url", api.url() + "/token"},
                                                                         {"client_id", "app"}})}})
                                        .toUtf8());
        const std::unique_ptr<Program> program = programFor(api, "client-pw:refresh-0");

        for (const auto& [path, ending] : {std::pair("/items", Ending::Kill), std::pair("/token", Ending::Ask)}) {
            QSemaphore started;
            qint64 id = 0;
            meanwhile = [&, path = path, ending = ending](const Request& request) {
                if (request.path != path || !started.tryAcquire(1, 5000))
                    return;
                endProcess(id, ending);
                QThread::msleep(300);
            };
            const std::unique_ptr<QProcess> process = program->start({"init", "item"});
            id = process->processId();
            started.release();
            QVERIFY(Program::finish(*process).exit != 0);
            QTest::qWait(1000);
        }
        meanwhile = {};
        const Program::Outcome last = program->run({"init", "item"});
        QVERIFY2(last.exit == 0 && serial >= 3, qPrintable(last.err));

        ++serial; // Somebody else has used it.
        QTest::qWait(1000);
        const Program::Outcome lost = program->run({"pull", "item"});
        TM_CONTAINS(lost.err + lost.out, "get a new one and enter it");
    }

    void aBudgetIsCountedByCalendarDayAndMonth()
    {
        const QTemporaryDir folder;
        FakeClock clock;
        clock.set(*parseTime("2027-01-30 23:59:00", QTimeZone("Asia/Shanghai")));
        const auto spend = [&](const char* ownFile) {
            return BudgetCounter({folder.filePath(ownFile), folder.filePath("shared")}, {.perDay = 2, .perMonth = 3},
                                 QTimeZone("Asia/Shanghai"), clock)
                .spend();
        };
        QVERIFY(spend("one") && spend("other"));
        TM_CONTAINS(refusal(spend("one")).text(), "Today's budget of 2 calls");
        clock.advance(1min);
        QVERIFY(spend("one"));
        TM_CONTAINS(refusal(spend("one")).text(), "This month's budget of 3 calls");
        clock.advance(24h);
        QVERIFY(spend("one"));
    }

    void anInitEndsAlthoughNoBudgetCoversBothOfItsReadings()
    {
        ListApi api(400, jsonText("{'params': null}"));
        std::optional<Verdict> verdict;
        for (int day = 1; day <= 5 && !verdict; ++day) {
            api.changeConnection("api", Json::object({{"calls_per_day", 15 * day}}).toUtf8());
            verdict = api.init().verdict;
        }
        QVERIFY(verdict == Verdict::Unproven);
        QCOMPARE(api.difference(), "");
    }

    void aReadThatNoBudgetCoversSaysSo()
    {
        ListApi api(400, jsonText("{'params': null}"));
        api.init();
        api.changeConnection("api", R"({"calls_per_day": 5})");
        TM_CONTAINS(errorOf(api.pull()), "must be read in one run");
    }

    void aSpentBudgetStopsTheRunAndCheckForecastsIt()
    {
        ListApi api(400);
        int calls = 0;
        api.serve = [&](const Request& request, const Items& listed) {
            return ++calls, Reply::json(ListApi::page(request, listed));
        };
        api.changeConnection("api", R"({"calls_per_day": 15, "calls_per_month": 5000})");
        api.changeStrategy("item", jsonText("{'schedules': [{'action': 'pull', 'cron': '*/5 * * * *'}]}"));
        const std::unique_ptr<Program> program = programFor(api, {});
        const Program::Outcome stopped = program->run({"init", "item"});
        TM_CONTAINS(stopped.err + stopped.out, "Today's budget of 15 calls is spent");
        QCOMPARE(program->run({"connection", "test", "api", "--json"}).json()["failed"].text(), "read");
        QCOMPARE(calls, 15);

        const Json report = program->run({"check", "item", "--json"}).json();
        QVERIFY(report["budgets"].items().at(0)["day"] == jsonFrom("{'budget': 15, 'scheduled': 576, 'made': 15}"));
        TM_CONTAINS(report["mistakes"].plainText(), "need at least 576 calls a day");
        program->run({"check", "item", "--fix"});
        QVERIFY(
            program->run({"check", "item", "--json"}).json()["budgets"].items().at(0)["day"]["scheduled"].toInteger() <=
            15);
    }
};

TIDEMARK_TEST(SignInTest);
#include "sign_in_test.moc"
