#include "core/base/json_diff.h"
#include "core/base/json_parser.h"
#include "core/project/source/parameters.h"
#include "core/service/probe_service.h"
#include "core/service/project_service.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QRandomGenerator>

using namespace tidemark;
using namespace tidemark::test;

namespace {

Json randomBody(QRandomGenerator& random, int depth)
{
    static const char* const keys[] = {"a", "b", "a.b", "c[0]", "\\", ".", "[", "名"};
    const int kind = depth == 3 ? 0 : random.bounded(depth == 0 ? 2 : 0, 4);
    if (kind >= 2)
        return kind == 2 ? Json(keys[random.bounded(8)]) : Json(random.bounded(3));
    Json json = kind == 0 ? Json::object() : Json::array();
    for (int left = random.bounded(4); left > 0; --left)
        kind == 0 ? json.set(keys[random.bounded(8)], randomBody(random, depth - 1))
                  : json.append(randomBody(random, depth - 1));
    return json;
}

Json lastBody(Rig& rig)
{
    return parseStoredJson(rig.sandbox().requests().back().body);
}

} // namespace

/// Variables, versions, and the forms in which the editor shows a definition.
class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void anyBodySurvivesTheParameterForm()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 2000; ++round) {
            const Json body = randomBody(random, 3);
            QCOMPARE(fromParameters(toParameters(body, Nesting::Nested), Nesting::Nested).toUtf8(), body.toUtf8());
        }
    }

    void aPatchLeadsFromAnyBodyToAnyOther()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 2000; ++round) {
            const Json before = randomBody(random, 3);
            const Json after = randomBody(random, 3);
            QVERIFY(before.merged(mergePatch(before, after)) == after);
            QCOMPARE(differences(before, after).empty(), before == after);
        }
    }

    void theInnermostVariableWinsAndIsNotExpandedAgain()
    {
        Rig rig(8);
        Strategy strategy = rig.status("crm-customer").strategy;
        strategy.source = strategy.source.merged(parseStoredJson(R"({"params":{"v":["{{A}}","{{B}}","{{C}}"]}})"));
        strategy.variables = {{"A", "{{B}}"}};
        const SharedVariables shared{{{{"A", "w"}, {"B", "w"}, {"C", "007"}}}, {{{"A", "c"}, {"B", "c"}}}};
        must(await(rig.workspace().strategies().save(strategy, shared)));
        rig.init("crm-customer");
        QCOMPARE(lastBody(rig)["v"].toUtf8(), R"(["{{B}}","c","007"])");

        TM_CONTAINS(refusal(await(rig.workspace().strategies().save(strategy, {Variables()}))).text(),
                    "no variable \"C\"");
        must(await(rig.workspace().strategies().save(strategy, {{{{"C", "008"}}}})));
        QVERIFY(rig.status("crm-customer").scopeChanged);
    }

    void aSecretVariableIsSentAndNeverShown()
    {
        Rig rig(8);
        const QByteArray secret = rig.sandbox().secret("crm").reveal();
        rig.changeConnection("crm", R"({"auth":{"type":"none"},"variables":{"KEY":{"secret":"CRM_KEY"}}})");
        rig.changeStrategy("crm-customer",
                           R"({"source":{"headers":{"Authorization":"Bearer {{KEY}}"},"params":{"echo":"{{KEY}}"}}})");
        TM_CONTAINS(refusal(await(rig.workspace().runs().start("crm-customer", {RunKind::Init}))).text(),
                    "TIDEMARK_VARIABLE_CRM_KEY");
        must(await(rig.workspace().strategies().setSecretVariable("CRM_KEY", Secret(secret))));

        const Run run = rig.init("crm-customer");
        TM_VERDICT(run, Complete);
        QCOMPARE(lastBody(rig)["echo"].text(), secret);
        const Preview preview = must(await(rig.workspace().probes().test(rig.status("crm-customer").strategy)));
        for (const QByteArray& shown :
             {must(await(rig.workspace().runs().report(run.batch))).toJson().toUtf8(), preview.toJson().toUtf8(),
              must(await(rig.workspace().project().exportText()))}) {
            TM_CONTAINS(shown, "echo");
            QVERIFY(!shown.contains(secret));
        }
    }

    void daysAgoReachesBackThatFarOrToTheWatermark()
    {
        Rig rig(80);
        rig.changeStrategy("crm-customer", R"({"source":{"params":{"gmtModifiedBegin":"{{DAYS_AGO_3|datetime}}"}}})");
        QCOMPARE(rig.init("crm-customer").counts.added, rig.crm().size());
        rig.crm().add(1, 48h);
        QCOMPARE(rig.pull("crm-customer").counts.added, 1);
        rig.passTime(24h);
        rig.crm().add(1);
        rig.passTime(24h * 9);
        QCOMPARE(rig.pull("crm-customer").counts.added, 1);
    }

    void renamingKeepsHistoryAndVersionsCanBeRestored()
    {
        const auto ledger = must(sandbox::Sandbox::start(quietLedger(80)));
        Program program(*ledger);
        const auto run = [&](const QString& words) { return program.run(words.split(u' ')); };
        run("init customer");
        QCOMPARE(run("strategy rename customer material").exit, 2);
        QCOMPARE(run("strategy rename customer 客户").exit, 0);
        QCOMPARE(run("status 客户 --json").json()["records"].toInteger(), 10);
        QCOMPARE(run("strategy duplicate 客户 copy").exit, 0);
        QVERIFY(run("status copy --json").json()["watermark"].isNull());

        const QString changed = program.file(
            "changed.json",
            R"({"format":1,"strategies":[{"name":"客户","connection":"erp","preset":"customer","overlap_seconds":7}]})");
        program.run({"import", changed});
        program.run({"import", changed});
        QCOMPARE(run("strategy versions 客户 --json").json()["versions"].items().size(), 3U);
        TM_CONTAINS(run("strategy versions 客户").out.simplified(), "overlap_seconds 300 7");
        const Json restored = run("strategy restore 客户 1 --json").json();
        QCOMPARE(restored["name"].text(), "客户");
        QCOMPARE(restored["overlap_seconds"].toInteger(), 300);
    }
};

TIDEMARK_TEST(DefinitionsTest);
#include "definitions_test.moc"
