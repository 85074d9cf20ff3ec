#include "core/base/files.h"
#include "core/project/recipe/recipe_check.h"
#include "core/service/project_service.h"
#include "core/service/recipe_service.h"
#include "tests/support/json_text.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// Taobao's gateway, with the example of its documentation.
Json gatewayRecipe()
{
    return jsonFrom(
        "{'name': 'gateway', 'settings': [{'key': 'app_key'}],"
        " 'request': {'form': {'app_key': '{{app_key}}', 'timestamp': '{{NOW|datetime}}'}},"
        " 'signatures': [{'name': 'sign', 'text': '{{SECRET}}{{PAIRS}}{{SECRET}}', 'steps': ['md5', 'upper']}],"
        " 'examples': [{'secret': 'helloworld', 'signature': '66987CB115214E59E6EC978214934FB8', 'params': {"
        "  'method': 'taobao.item.seller.get', 'app_key': '12345678', 'session': 'test', 'format': 'json',"
        "  'timestamp': '2016-01-01 12:00:00', 'v': '2.0', 'sign_method': 'md5', 'num_iid': 11223344,"
        "  'fields': 'num_iid,title,nick,price,num'}}]}");
}

QString problemsOf(const Json& recipe)
{
    const Result<> refused = refuseAny(RecipeCheck::of(recipe).problems);
    return refused ? QString() : refused.error().text();
}

} // namespace

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void everyShippedRecipeIsValidAndThoseThatSignHaveAnExample()
    {
        QStringList names;
        for (const ConnectionType* type : ConnectionType::all()) {
            if (!type->recipe)
                continue;
            names.append(type->name);
            QCOMPARE(problemsOf(type->recipe->written), "");
            QCOMPARE(type->recipe->examples.empty(), type->recipe->signatures.empty());
            QVERIFY(!type->presets.empty() && !type->targetPresets.empty());
        }
        QCOMPARE(names.join(u' '), "dingtalk feishu jackyun jushuitan wangdian wangdian_flagship");
    }

    void aSystemThatDoesNotShipCanBeDescribed_data()
    {
        // Other than Taobao's, each signature was computed with the openssl command.
        QTest::addColumn<QByteArray>("patch");
        QTest::newRow("sorted pairs between the secret") << QByteArray("{}");
        QTest::newRow("an encrypted digest") << QByteArray(
            "{'signatures': [{'name': 'sign', 'pair': '{{NAME}}={{VALUE}}', 'join': '&', 'skip_empty': true,"
            "  'steps': ['md5', 'upper', {'step': 'aes_ecb', 'key': '{{app_key}}'}, 'base64']}],"
            " 'examples': [{'values': {'app_key': 'ak_1234567890123'},"
            "  'params': {'timestamp': 1700000000, 'length': 20, 'empty': '', 'app_key': 'ak_1234567890123'},"
            "  'signature': 'edYM+0ON/TeugAgwvPA04pNiITu5H7+1fQHHlddTDZojNWg6lba39sPCfqtfAdVT'}]}");
        QTest::newRow("the JSON text, signed into a header") << QByteArray(
            "{'request': {'form': null, 'headers': {'X-Time': '{{NOW}}'}},"
            " 'signatures': [{'name': 'X-Sign', 'in': 'headers', 'steps': ['hmac_sha256', 'base64'],"
            "  'text': '{{METHOD}}\\n{{PATH}}\\n{{NOW}}\\n{{BODY}}'}],"
            " 'examples': [{'secret': 'k3y', 'path': '/v1/orders', 'values': {'NOW': 1700000000},"
            "  'json': {'a': 1.10, '名': '值'}, 'signature': 'OvTkyqO1MoDoZ+GjOsHIAn4iAKxHCWuwOQrZardbMSc='}]}");
        QTest::newRow("a signature that covers another")
            << QByteArray("{'secret': {'parts': ['SECRET', 'INNER']},"
                          " 'signatures': [{'name': 'inner', 'text': '{{INNER}}{{PAIRS}}', 'steps': ['sha1']},"
                          "  {'name': 'sign', 'text': '{{SECRET}}{{PAIRS}}', 'steps': ['md5']}],"
                          " 'examples': [{'secret': 'out:in', 'params': {'a': 1}, 'signature': "
                          "'989455869ae5b40311557f212f8cbe6b'}]}");
    }

    void aSystemThatDoesNotShipCanBeDescribed()
    {
        QFETCH(QByteArray, patch);
        const Json recipe = gatewayRecipe().merged(jsonFrom(patch));
        QCOMPARE(problemsOf(recipe), "");
        const RecipeCheck check = RecipeCheck::of(recipe);
        QVERIFY(check.selfTests.size() == 1 && check.selfTests.front().passed());
    }

    void theTextToSignIsShownWithoutTheSecret()
    {
        const Json recipe =
            gatewayRecipe().merged(jsonFrom("{'signatures': [{'name': 'sign', 'add': {'key': '{{SECRET}}'}, 'text': "
                                            "'{{PAIRS}}{{SECRET}}', 'steps': ['lower', 'md5']}]}"));
        const QString shown = RecipeCheck::of(recipe).details() + problemsOf(recipe);
        TM_CONTAINS(shown, "formatjsonkey***methodtaobao");
        TM_CONTAINS(shown, "app_key=<app_key>");
        QVERIFY(!shown.contains("helloworld"));
    }

    void aBadRecipeIsRefusedAtItsPlace_data()
    {
        QTest::addColumn<QByteArray>("patch");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* patch, const char* words) {
            QTest::newRow(words) << QByteArray(patch) << words;
        };
        row("{'name': 'rest'}", "name: \"rest\" is already in use");
        row("{'name': '我的'}", "name: must start with a letter");
        row("{'signature': []}", "signature: unknown key");
        row("{'settings': [{'key': 'app_key'}, {'key': 'app_secret'}]}", "settings[1].key: names a secret");
        row("{'settings': [{'key': 'app_key'}, {'key': 'base_url'}]}", "settings[1].key: \"base_url\" is already");
        row("{'request': {'form': {'sid': '{{sid}}'}}}", "request.form.sid: there is no variable");
        row("{'request': {'form': {'password': 'hunter22'}}}", "request.form.password: would be stored in plain text");
        row("{'signatures': [{'name': 's', 'text': '{{PAIRS}}&key=9f8e7d6c5b4a39281706f5e4', 'steps': ['md5']}]}",
            "signatures[0].text: would be stored in plain text");
        row("{'request': {'query': {'k': '{{SECRET|left:8}}'}}}", "request.query.k: a secret takes only");
        row("{'request': {'headers': {'Host': 'other.invalid'}}}", "request.headers.Host: is not a header");
        row("{'request': {'path': '/do'}}", "request.path: sends every call to one path");
        row("{'token': {'path': 'https://other.invalid/t', 'value': 't'}}", "token.path: must start with /");
        row("{'token': {'path': '/t', 'value': 't'}}", "request: must say where {{TOKEN}} goes");
        row("{'signatures': [{'name': 's', 'steps': ['md6']}]}", "signatures[0].steps[0].step: \"md6\" is not one of");
        row("{'signatures': [{'name': 's', 'text': '{{SECRET}}', 'steps': ['hex']}]}",
            "signatures[0].steps: must include a digest");
        row("{'signatures': [{'name': 's', 'steps': [{'step': 'hmac_md5', 'key': 'typed'}]}]}",
            "signatures[0].steps[0].key: would be stored");
        row("{'signatures': [{'name': 's', 'in': 'json', 'steps': ['md5']}], 'examples': null}",
            "signatures: the request has no json");
        row("{'signatures': [{'name': 's', 'steps': ['md5']}]}", "examples[0].signature: the recipe gives");
        row("{'signatures': [{'name': 's', 'text': '{{SECRET}}{{PAIRS}}{{SECRET}}', 'steps': ['md5']}]}",
            "differs only in letter case");
        row("{'presets': {'items': {'source': {'path': '/items'}}}}", "presets.items.source.id: is missing");
        row("{'targets': {'items': {'target': {'path': 'items'}}}}", "targets.items.target.path: must start with /");
    }

    void aBadRecipeIsRefusedAtItsPlace()
    {
        QFETCH(QByteArray, patch);
        QFETCH(QString, words);
        TM_CONTAINS(problemsOf(gatewayRecipe().merged(jsonFrom(patch))), words);
    }

    void aRowCannotReplaceWhatTheEnvelopeSends()
    {
        Problems problems;
        const Json written = gatewayRecipe();
        ObjectReader reader(written, {}, problems);
        const Recipe recipe = Recipe::read(reader, {"app_key"});
        const Payload payload{"POST", "/push?x=a%26b",
                              jsonFrom("{'app_key': 'other', 'sign': 'own', 'lines': [{'n': 1.50}]}")};
        const OpenRequest request = must(recipe.requestFor(payload, recipe.names.trial())).request;
        QCOMPARE(request.query.at(0).value, "a&b");
        QCOMPARE(request.body().count("app_key="), 1);
        QVERIFY(!request.body().contains("other") && !request.body().contains("own"));
        QVERIFY(request.body().contains(QUrl::toPercentEncoding(jsonText("[{'n':1.50}]"))));
    }

    void anOwnRecipeTravelsWithItsProjectAndItsConnectionsFollowIt()
    {
        Rig rig(0);
        RecipeService& recipes = rig.workspace().recipes();
        must(await(recipes.save(gatewayRecipe())));
        rig.changeConnection("tb", jsonText("{'type': 'gateway', 'base_url': 'http://127.0.0.1:1', 'app_key': '7'}"));
        rig.changeStrategy("items", jsonText("{'connection': 'tb', 'source': {'path': '/items', 'id': 'id'}}"));
        const Json file = must(parseJson(must(await(rig.workspace().project().exportText("items")))));
        QVERIFY(file["recipes"] == Json::array({gatewayRecipe()}));
        QCOMPARE(must(Project().with(must(Project::fromJson(file)))).findConnection("tb")->setting("app_key"), "7");

        const Json stricter = gatewayRecipe().merged(jsonFrom("{'settings': [{'key': 'app_key'}, {'key': 'shop'}]}"));
        TM_CONTAINS(refusal(await(recipes.save(stricter))).text(), "connections[\"tb\"].shop: is missing");
        TM_CONTAINS(refusal(await(recipes.remove("gateway"))).text(), "is used by: tb");
        must(await(recipes.save(gatewayRecipe().merged(jsonFrom("{'title': 'Renamed'}")))));
        QCOMPARE(must(await(rig.workspace().project().load())).findConnection("tb")->type->title.text(), "Renamed");
    }

    void anOwnRecipeStandsInForTheShippedOneUntilItIsRemoved()
    {
        Rig rig(0);
        RecipeService& recipes = rig.workspace().recipes();
        rig.changeConnection("shop",
                             jsonText("{'type': 'jushuitan', 'base_url': 'http://127.0.0.1:1', 'app_key': '7'}"));
        const auto typeInUse = [&] {
            return must(await(rig.workspace().project().load())).findConnection("shop")->type;
        };
        const ConnectionType* shipped = typeInUse();
        must(await(recipes.save(shipped->recipe->written.merged(jsonFrom("{'title': 'Mine'}")))));
        QCOMPARE(typeInUse()->title.text(), "Mine");
        must(await(recipes.remove("jushuitan")));
        QCOMPARE(typeInUse(), shipped);
    }

    void aRealSecretDoesNotStayInAnExample()
    {
        const auto ledger = must(sandbox::Sandbox::start(quietLedger(0)));
        Program program(*ledger);
        Json file = jsonFrom("{'format': 1, 'connections': [{'name': 'tb', 'type': 'gateway', 'base_url': "
                             "'http://127.0.0.1:1', 'app_key': '7'}]}");
        file.set("recipes", Json::array({gatewayRecipe()}));
        QCOMPARE(program.run({"import", program.file("project.json", file.toUtf8())}).exit, 0);
        const QString bundle = program.file("bundle.json", {});
        program.run({"doctor", "--bundle", bundle});
        const QByteArray recipes = must(readJsonFile(bundle))["project"]["recipes"].toUtf8();
        QVERIFY(recipes.contains("gateway") && !recipes.contains("helloworld"));

        program.environment.insert("TIDEMARK_SECRET_TB", "helloworld");
        program.run({"connection", "test", "tb"});
        const QString exported = program.run({"export"}).out;
        QVERIFY2(exported.contains("replaced a real secret") && !exported.contains("helloworld"), qPrintable(exported));
        QCOMPARE(program.run({"recipe", "test", "gateway"}).exit, 0);
    }

    void anExampleThatLacksAValueIsToldSo()
    {
        TM_CONTAINS(problemsOf(gatewayRecipe().merged(
                        jsonFrom("{'signatures': [{'name': 'sign', 'text': '{{SECRET}}{{NOW}}', 'steps': ['md5']}]}"))),
                    "examples[0].values.NOW: is missing, but the signature uses it");
    }

    void theCommandLineTestsAddsShowsAndRemoves()
    {
        const auto ledger = must(sandbox::Sandbox::start(quietLedger(0)));
        Program program(*ledger);
        const Json wrong = gatewayRecipe().merged(jsonFrom("{'signatures': [{'name': 'sign', 'steps': ['md5']}]}"));
        const Program::Outcome failed = program.run({"recipe", "test", program.file("wrong.json", wrong.toUtf8())});
        QCOMPARE(failed.exit, 2);
        TM_CONTAINS(failed.out, "Text to sign:\napp_key12345678");
        QCOMPARE(program.run({"recipe", "add", program.file("wrong.json", wrong.toUtf8())}).exit, 2);

        QCOMPARE(program.run({"recipe", "add", program.file("right.json", gatewayRecipe().toUtf8())}).exit, 0);
        QVERIFY(
            program.run({"recipe", "test", "gateway", "--json"}).json()["examples"].items().at(0)["passed"].isTrue());
        QVERIFY(program.run({"recipe", "show", "gateway"}).json() == gatewayRecipe());
        QVERIFY(program.run({"recipe", "list", "--json"}).json()["recipes"].items().back()["own"].isTrue());
        QCOMPARE(program.run({"recipe", "remove", "gateway"}).exit, 0);
        QCOMPARE(program.run({"recipe", "show", "gateway"}).exit, 2);
    }
};

TIDEMARK_TEST(RecipeTest);
#include "recipe_test.moc"
