#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/service/project_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QRegularExpression>

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// A credential in each place that can have one. All but the PIN have "typed" in them.
const QByteArray everywhere =
    R"({"variables": {"app_secret": "typed-variable", "WHO": "typed-by-use", "ORG": "100"},)"
    R"( "source": {"path": "/customer/query?lang=zh&access_token=typed%2Bquery",)"
    R"(  "headers": {"X-Api-Key": "typed-header", "X-Auth-Token": "Bearer {{WHO}}", "X-Org": "{{ORG}}",)"
    R"(   "X-Door": "typed-9f8e7d6c5b4a3f2e"},)"
    R"(  "params": {"login": {"user": "u", "password": 90817263}, "s": "{{app_secret}}"},)"
    R"(  "passes": [{"params": {"sign_key": "typed-pass"}}],)"
    R"(  "detail": {"path": "/customer/{{ID}}", "params": {"token": "typed-detail"}}},)"
    R"( "target": {"headers": {"Cookie": "sid=typed-cookie"},)"
    R"(  "body": {"appSecret": "typed-body"}, "update": {"body": {"appSecret": "typed-body"}},)"
    R"(  "list": {"params": {"api_key": "typed-list"}}},)"
    R"( "unconverted": {"other": [{"field": "secret", "value": "typed-unconverted"}]}})";

bool showsAny(const QString& text)
{
    return text.contains(QRegularExpression("typed[-%+]|90817263"));
}

/// The sandbox's "crm-customer", with those credentials.
Json fileWithCredentials(const sandbox::Sandbox& sandbox)
{
    const Json project = sandbox.project();
    const auto found = std::ranges::find(project["strategies"].items(), "crm-customer",
                                         [](const Json& one) { return one["name"].text(); });
    Json strategy = found->merged(must(parseJson(everywhere)));
    Json target = strategy["target"];
    target.set("path", (*found)["target"]["path"].text() + "?key=typed-path-1");
    strategy.set("target", target);
    return Json::object({{"format", 1}, {"strategies", Json::array({strategy})}});
}

/// Each credential that the sandbox has been sent since its request number `first`, with where it was.
QStringList sentSince(const sandbox::Sandbox& sandbox, std::size_t first)
{
    static const QRegularExpression inBody(R"re(\x22\w+\x22:(\x22typed[^\x22]*\x22|\x22?90817263))re");
    QStringList sent;
    const std::vector<sandbox::Request> requests = sandbox.requests();
    for (std::size_t at = first; at < requests.size(); ++at) {
        for (const QMap<QString, QString>& part : {requests[at].query, requests[at].headers}) {
            for (auto one = part.begin(); one != part.end(); ++one) {
                if (showsAny(one.value()))
                    sent.append(one.key() + u'=' + one.value());
            }
        }
        for (const QRegularExpressionMatch& match : inBody.globalMatch(QString::fromUtf8(requests[at].body)))
            sent.append(match.captured());
    }
    sent.removeDuplicates();
    sent.sort();
    return sent;
}

} // namespace

/// Credentials that were typed where text belongs.
class CredentialsTest : public QObject {
    Q_OBJECT

private slots:
    void aCredentialIsToldByItsName_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* given, const char* shown = nullptr) {
            QTest::newRow(given) << given << (shown ? shown : given);
        };
        row(R"({"X-Api-Key":"abcdef"})", R"({"X-Api-Key":"***"})");
        row(R"({"Ocp-Apim-Subscription-Key":"abcdef"})", R"({"Ocp-Apim-Subscription-Key":"***"})");
        row(R"({"a":[{"b":{"密码":"两个 词语"}}]})", R"({"a":[{"b":{"密码":"***"}}]})");
        row(R"({"tokens":["abcdef"]})", R"({"tokens":["***"]})");
        row(R"({"X-Who":"Bearer abc123"})", R"({"X-Who":"Bearer ***"})");
        row(R"({"key":"9f8e7d6c"})", R"({"key":"***"})");
        row(R"({"auth":{"user":"admin","code":"9f8e7d6c"}})", R"({"auth":{"user":"admin","code":"***"}})");
        row(R"([{"Name":"token","Value":"abcdef"}])", R"([{"Name":"token","Value":"***"}])");
        row(R"({"Cookie":"sid=9f8e7d6c; at={{CURRENT_TIME}}"})", R"({"Cookie":"sid=***; at={{CURRENT_TIME}}"})");
        row(R"({"form":"a={{ID}}&app_secret=abcdef&b=1"})", R"({"form":"a={{ID}}&app_secret=***&b=1"})");
        row(R"({"data":"{\u0022pwd\u0022:\u0022abcdef\u0022}"})", R"({"data":"{\u0022pwd\u0022:\u0022***\u0022}"})");
        row(R"({"xml":"<a><Password>abcdef</Password></a>"})", R"({"xml":"<a><Password>***</Password></a>"})");
        row("{\"back\":\"ftp://me:abcdef@h.invalid/\"}", "{\"back\":\"ftp://me:***@h.invalid/\"}");
        row(R"({"pageToken":"abc123","next_token":"abc123","syncToken":"abc123"})");
        row(R"({"token":"{{ROW.token}}","Authorization":"Bearer {{ KEY | trim }}"})");
        row(R"({"token_type":"bearer","signature_method":"HMAC-SHA256","need_token":"true","with_secret":1})");
        row(R"({"key":"customerCode","FormKey":"BD_MATERIAL1","secretary":"Alice","keyword":"A12345"})");
        row(R"([{"key":"FCustomer1","value":"A12345"}])");
    }

    void aCredentialIsToldByItsName()
    {
        QFETCH(QString, given);
        QFETCH(QString, shown);
        QCOMPARE(CredentialWalker().values(must(parseJson(given.toUtf8())), {}).plainText(),
                 must(parseJson(shown.toUtf8())).plainText());
    }

    void inARequestItIsToldByItsLooksToo_data()
    {
        QTest::addColumn<QString>("request");
        // What is to be hidden stands between ‹ and ›.
        for (const char* request :
             {"{'headers':{'X-Access':'‹abc123›','X-Pass':'‹abcdef›','X-Tenant':'t1'}}",
              "{'headers':{'X-Door':'‹9f8e7d6c5b4a3f2e1d0c›','X-Gate':'‹QmXbTzRwKpLvN8sYhGdFcJ==›'}}",
              "{'params':{'sk':'‹abc123›','a':{'t':'‹3f2504e0-4f89-11d3-9a0c-0305e82c3301›'}}}",
              "{'path':'/open/‹9f8e7d6c5b4a3f2e1d0c›/{{ID}}?a=1&code=‹Zx81Kq0PvL3mN7bT›&b={{B}}'}",
              "{'path':'/bot/hook/‹3f2504e0-4f89-11d3-9a0c-0305e82c3301›'}",
              "{'path':'/list;jsessionid=‹abcdef›?pageToken=9f8e7d6c5b4a3f2e1d0c'}",
              "{'body':{'who':'‹sk-live-7f3a9c1e5b2d8046›','store':'9f8e7d6c5b4a3f2e1d0c','sku':'SK-2024-0001'}}",
              "{'params':{'pin':'‹4711›','授权码':'‹abcdef›','login':'‹admin:Pa55w0rd›','user':'admin'}}",
              "{'body':['‹eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln›']}",
              "{'path':'/companies/3f2504e0-4f89-11d3-9a0c-0305e82c3301/querySaleOrderListV2'}",
              "{'params':{'FormId':'k9f8e7d6c5b4a3f2e1d0c'}}",
              "{'params':{'by':'FSaleOrderEntry_FEntryID2','from':'20240101T000000Z'}}",
              "{'params':{'method':'k3cloud.v2.b2c.list','filter':'FGuid = 9f8e7d6c5b4a3f2e1d0c and {{A}}'}}"})
            QTest::newRow(request) << QString(request).replace(QChar(0x27), QChar(0x22));
    }

    void inARequestItIsToldByItsLooksToo()
    {
        QFETCH(QString, request);
        const Json typed = must(parseJson(QString(request).remove(u'‹').remove(u'›').toUtf8()));
        QCOMPARE(CredentialWalker().requests(typed, {}).plainText(),
                 request.replace(QRegularExpression("‹.*?›"), "***"));
    }

    void aVariableWithARandomValueIsOneUnlessItIsNamedAsAnId()
    {
        CredentialMask mask;
        mask.noteRequests(Json::object({{"path", "/{{DOOR}}/{{LIST_ID}}"}}));
        QVERIFY(mask.covers({"DOOR", "9f8e7d6c5b4a3f2e1d0c"}));
        QVERIFY(!mask.covers({"DOOR", "live"}));
        QVERIFY(!mask.covers({"LIST_ID", "9f8e7d6c5b4a3f2e1d0c"}));
    }

    void noneReachesAnyOutput()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(5)));
        Program program(*sandbox);
        Json file = fileWithCredentials(*sandbox);
        file.set("variables", Json::object({{"SHARED_TOKEN", "typed-workspace"}}));
        const QString path = program.file("typed.json", file.toUtf8());
        const QString changed = program.file("changed.json", file.toUtf8().replace("typed-", "typed-new-"));
        TM_CONTAINS(program.run({"import", path}).err, "tidemark secret move");

        const QString bundle = program.folder() + "/bundle.json";
        const auto say = [&](const QString& command) {
            QString said;
            for (const QStringList& form : {QStringList(), QStringList("--json")}) {
                const Program::Outcome outcome = program.run(
                    command.split(u' ').replaceInStrings("CHANGED", changed).replaceInStrings("BUNDLE", bundle) + form);
                if (outcome.exit != 0 && outcome.exit != 3)
                    abandon(command + ": " + outcome.err);
                said += outcome.out + outcome.err;
            }
            if (showsAny(said))
                abandon(command + ": " + said);
            return said;
        };
        say("init crm-customer");
        TM_CONTAINS(say("run 1"), "access_token=***");
        TM_CONTAINS(say("deliver crm-customer --dry-run"), "key=***");
        for (const char* command :
             {"deliver crm-customer", "run 3", "outbox status crm-customer", "reconcile crm-customer --against target",
              "run 5", "test crm-customer", "status", "export", "export crm-customer", "secret move --dry-run",
              "strategy versions crm-customer", "strategy restore crm-customer 2", "doctor --bundle BUNDLE"})
            say(command);
        TM_CONTAINS(say("import CHANGED --dry-run"), R"("place":"source.headers.X-Api-Key","before":"***")");
        const QString bundled = must(readJsonFile(bundle)).plainText();
        TM_CONTAINS(bundled, R"("X-Api-Key":"***")");
        QVERIFY2(!showsAny(bundled), qPrintable(bundled));
        QVERIFY(sentSince(*sandbox, 0).contains("x-api-key=typed-header"));
    }

    void anExportAsksForThemElsewhereAndKeepsThemAtHome()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(5)));
        Program home(*sandbox);
        home.run({"import", home.file("typed.json", fileWithCredentials(*sandbox).toUtf8())});
        const QByteArray exported = home.run({"export"}).out;
        const QString path = home.file("exported.json", exported);

        Program elsewhere(*sandbox);
        QCOMPARE(elsewhere.run({"import", path}).exit, 0);
        TM_CONTAINS(elsewhere.run({"init", "crm-customer"}).err, "TIDEMARK_VARIABLE_CRM_");
        TM_CONTAINS(elsewhere.run({"doctor"}).out, "TIDEMARK_VARIABLE_CRM_X_API_KEY");
        QVERIFY(sandbox->requests().empty());

        const QString changes = home.run({"import", path, "--json"}).json()["changes"].plainText();
        QVERIFY2(!changes.contains(R"("changed")"), qPrintable(changes));
        QCOMPARE(home.run({"init", "crm-customer"}).exit, 0);

        // Not for a strategy on another connection.
        const Json excerpt = home.run({"export", "crm-customer"}).json();
        const Json borrower = excerpt["strategies"].items().at(0).merged(
            must(parseJson(R"({"name": "borrower", "connection": "cloud"})")));
        const Json file = Json::object({{"format", 1}, {"strategies", Json::array({borrower})}});
        QCOMPARE(home.run({"import", home.file("borrower.json", file.toUtf8())}).exit, 0);
        const QString versions = home.run({"strategy", "versions", "borrower", "--json"}).out;
        TM_CONTAINS(versions, "{{CRM_X_API_KEY}}");
        TM_CONTAINS(versions, R"("app_secret":{"secret")");
    }

    void afterAMoveTheSameIsSentAndNothingStartsOver()
    {
        Rig rig(deliveringLedger(5));
        ProjectService& project = rig.workspace().project();
        const QString path = rig.workspace().folder() + "/typed.json";
        must(writeFile(path, fileWithCredentials(rig.sandbox()).toUtf8()));
        QVERIFY(must(await(project.importFile(path))).hasTypedCredentials);
        rig.init("crm-customer");
        const auto goRound = [&] {
            const std::size_t first = rig.sandbox().requests().size();
            rig.crm().add(1);
            rig.pull("crm-customer");
            const Run delivery = rig.deliver("crm-customer");
            must(await(rig.workspace().reconciliation().compare("crm-customer", {{Side::Target}})));
            return std::pair(sentSince(rig.sandbox(), first), delivery.delivery.sent);
        };
        const QStringList before = goRound().first;
        QCOMPARE(before.size(), 11);
        const QByteArray exported = must(await(project.exportText()));

        QCOMPARE(must(await(project.moveCredentials())).size(), 14U);
        QVERIFY(must(await(project.typedCredentials())).empty());
        QVERIFY(must(await(project.missingSecrets())).empty());
        QCOMPARE(must(await(project.exportText())), exported);
        const StrategyStatus status = rig.status("crm-customer");
        QVERIFY(!status.scopeChanged);
        for (const StrategyVersion& version : must(await(rig.workspace().strategies().versions(status.strategy.id))))
            QVERIFY2(!showsAny(version.definition.plainText()), version.definition.toUtf8());
        const auto after = goRound();
        QCOMPARE(after.first, before);
        QCOMPARE(after.second, 1);
    }

    void withoutAKeychainTheEnvironmentMustHaveThem()
    {
        if (isWindows)
            QSKIP("Windows always has a keychain.");
        const auto sandbox = must(sandbox::Sandbox::start(quietLedger(5)));
        Program program(*sandbox);
        const QByteArray file =
            program.run({"export", "crm-customer"})
                .json()
                .toUtf8()
                .replace(R"("method":"POST")", R"("method":"POST","headers":{"X-Api-Key":"typed-header"})");
        program.run({"import", program.file("typed.json", file)});
        const auto left = [&] {
            return program.run({"secret", "move", "--dry-run", "--json"}).json()["credentials"].items().size();
        };
        TM_CONTAINS(program.run({"secret", "move"}).err, "TIDEMARK_VARIABLE_CRM_X_API_KEY");
        program.environment.insert("TIDEMARK_VARIABLE_CRM_X_API_KEY", "another");
        QVERIFY(program.run({"secret", "move"}).exit != 0);
        QCOMPARE(left(), 1U);

        program.environment.insert("TIDEMARK_VARIABLE_CRM_X_API_KEY", "typed-header");
        TM_CONTAINS(program.run({"secret", "move"}).out, "source.headers.X-Api-Key");
        QCOMPARE(left(), 0U);
        QCOMPARE(program.run({"init", "crm-customer"}).exit, 0);
        QCOMPARE(sentSince(*sandbox, 0), QStringList{"x-api-key=typed-header"});
    }
};

TIDEMARK_TEST(CredentialsTest);
#include "credentials_test.moc"
