#include "core/base/json_parser.h"
#include "core/service/record_service.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "core/state/records/run_text.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;

namespace {

void removeFirst(sandbox::Table& table, int count)
{
    const std::vector<sandbox::Row> rows = table.rows();
    for (int i = 0; i < count; ++i)
        table.remove(rows[i].id);
}

} // namespace

class RunKindsTest : public QObject {
    Q_OBJECT

private slots:
    void aPullBringsEditsOnceAndKeepsTheirHistory()
    {
        Rig rig(500);
        TM_CONTAINS(refusal(await(rig.workspace().runs().start("material", {RunKind::Pull}))).text(), "no watermark");
        const Run init = rig.init("material");
        const std::vector<Record> enabled = rig.records("material");
        rig.yxc("material").revise(enabled[0].sourceId);
        rig.yxc("material").setEnabled(enabled[1].sourceId, false);
        rig.yxc("material").add(3);

        const Run pull = rig.pull("material");
        QCOMPARE(countsText(pull), "5 rows: 3 new, 2 changed");
        QCOMPARE(pull.counts.requests, 5);
        QCOMPARE(rig.status("material").watermark->value, pull.window->to);
        QCOMPARE(rig.records("material", {.batch = pull.batch}).size(), 5U);
        const RecordHistory story = must(await(rig.workspace().records().story(enabled[1].id)));
        QVERIFY(!story.versions.at(0).enabled && story.versions.at(1).enabled);
        QCOMPARE(story.versions.at(1).batch, init.batch);
        QCOMPARE(countsText(rig.pull("material")), "5 rows: 0 new, 0 changed");
    }

    void aCompensationCountsOnlyWhatPullsMissed()
    {
        Rig rig(400);
        rig.init("customer");
        const Instant watermark = rig.status("customer").watermark->value;
        rig.yxc("customer").add(2, 6h);
        rig.yxc("customer").add(1, 1min);
        rig.yxc("customer").add(1, 30h);
        rig.passTime();
        const Run run = rig.run("customer", {RunKind::Compensate});
        QCOMPARE(run.counts.added, 3);
        QCOMPARE(run.counts.late, 2);
        TM_CONTAINS(accountOf(run), "Increase the overlap");
        QCOMPARE(rig.status("customer").watermark->value, watermark);
    }

    void aWatermarkSetByHandLeavesAGapThatCanBeRead()
    {
        Rig rig(400);
        StrategyService& strategies = rig.workspace().strategies();
        const Instant start = must(rig.status("customer").readTime("three months ago"));
        TM_CONTAINS(refusal(await(strategies.setWatermark("customer", start, " "))).text(), "reason");
        TM_CONTAINS(refusal(await(strategies.setWatermark("customer", start + 24h * 200, "typo"))).text(), "future");
        must(await(strategies.setWatermark("customer", start, "go live")));
        const Run pull = rig.pull("customer");
        QVERIFY(pull.counts.added < rig.yxc("customer").size());

        const std::vector<Window> gaps = rig.status("customer").gaps();
        QCOMPARE(gaps, (std::vector<Window>{{earliestTime, start - 5min}}));
        QCOMPARE(rig.run("customer", {RunKind::Compensate, gaps[0]}).counts.late, 0);
        QCOMPARE(rig.status("customer").coverage.size(), 1U);
        QCOMPARE(rig.differences("customer", rig.yxc("customer")), "");

        rig.pull("customer");
        QCOMPARE(must(await(strategies.setWatermarkToRun("customer", pull.batch, "again"))).value, pull.window->to);
        const std::vector<Watermark> history = must(await(strategies.watermarkHistory("customer", 10)));
        QCOMPARE(history.size(), 4U);
        QCOMPARE(history.back().reason, "go live");
    }

    void aValidationReportsDriftAndMarksDeletions()
    {
        Rig rig(800);
        rig.init("customer");
        sandbox::Table& table = rig.yxc("customer");
        removeFirst(table, 3);
        table.edit(table.rows()[0].id, parseStoredJson(R"({"name":"悄悄改名"})"), 24h * 40);
        const Run run = rig.run("customer", {RunKind::Validate});
        QCOMPARE(run.counts.deleted, 3);
        QCOMPARE(run.counts.late, 1);
        QCOMPARE(rig.differences("customer", table), "");
        QCOMPARE(rig.records("customer").size(), 100U);
        QCOMPARE(rig.status("customer").records.live, 97);
    }

    void aRowThatReturnsIsLiveAgain()
    {
        Rig rig(8);
        rig.changeStrategy("crm-customer", R"({"deletion_brake_percent":100})");
        rig.init("crm-customer");
        rig.sandbox().intercept([](const Request&) {
            return Reply{200, R"({"code":0,"data":{"total":0,"list":[]}})"};
        });
        QCOMPARE(rig.run("crm-customer", {RunKind::Validate}).counts.deleted, 1);
        rig.sandbox().intercept({});
        QCOMPARE(rig.run("crm-customer", {RunKind::Validate}).counts.changed, 1);
        QCOMPARE(rig.status("crm-customer").records.live, 1);
        QCOMPARE(must(await(rig.workspace().records().story(1))).versions.size(), 3U);
    }

    void theBrakeHoldsUntilTheExactCountIsConfirmed()
    {
        Rig rig(800);
        rig.init("customer");
        removeFirst(rig.yxc("customer"), 40);
        const Run held = rig.run("customer", {RunKind::Validate});
        QVERIFY(held.needsPerson());
        QCOMPARE(held.counts.held, 40);
        QCOMPARE(rig.status("customer").records.live, 100);
        QCOMPARE(rig.run("customer", {.kind = RunKind::Validate, .confirmedDeletions = 41}).counts.deleted, 0);
        QCOMPARE(rig.run("customer", {.kind = RunKind::Validate, .confirmedDeletions = 40}).counts.deleted, 40);
        QCOMPARE(rig.status("customer").state(), StrategyStatus::State::Healthy);
    }

    void aFailedReadDeletesNothing()
    {
        Rig rig(1000);
        rig.init("customer");
        const qint64 callsOfOneRead = rig.run("customer", {RunKind::Validate}).counts.requests;
        removeFirst(rig.yxc("customer"), 2);
        for (qint64 allowed = 0; allowed < callsOfOneRead + 3; ++allowed) {

            rig.sandbox().intercept([left = std::make_shared<std::atomic<qint64>>(allowed)](const Request&) {
                return --*left < 0 ? std::optional(Reply{200, R"({"errcode":9,"description":"down"})"}) : std::nullopt;
            });
            QCOMPARE(rig.run("customer", {RunKind::Validate}).state, Run::State::Failed);
            QCOMPARE(rig.status("customer").records.deleted, 0);
        }
    }

    void rowsThatCouldNotBeLookedForWaitForAPerson()
    {
        Rig rig(800);
        rig.yxc("customer").add(2, std::nullopt);
        rig.init("customer");
        rig.sandbox().intercept([](const Request& request) {
            return request.query.contains("modify_start_time") ? std::nullopt
                                                               : std::optional(Reply{400, R"({"errcode":9})"});
        });
        const Run run = rig.run("customer", {RunKind::Validate});
        TM_VERDICT(run, Unproven);
        QCOMPARE(run.counts.deleted, 0);
        QCOMPARE(run.counts.held, 2);
    }

    void aRowThatSlipsBetweenTwoPassesIsNotDeleted()
    {
        Rig rig(100);
        rig.init("material");
        const QString id = rig.records("material", {RecordFilter::State::Disabled}).front().sourceId;
        // It is disabled whenever the enabled rows are listed and enabled whenever the others are, for one whole read.
        const auto callsLeft =
            std::make_shared<std::atomic<qint64>>(rig.run("material", {RunKind::Validate}).counts.requests);
        rig.sandbox().intercept([&, callsLeft](const Request& request) {
            if (--*callsLeft >= 0) {
                rig.yxc("material").setEnabled(id, request.query["enable"] == u"0");
                rig.yxc("material").edit(id, Json::object(), 24h);
            }
            return std::nullopt;
        });
        const Run run = rig.run("material", {RunKind::Validate});
        QVERIFY(*callsLeft < 0);
        QCOMPARE(run.counts.deleted, 0);
    }

    void aSourceWithNoTimeFilterIsReadWholeAndOnlyRealChangesCount()
    {
        Rig rig(880);
        rig.changeStrategy("crm-customer", R"({"source":{"params":null}})");
        rig.init("crm-customer");
        rig.crm().edit(rig.crm().anyId(5), parseStoredJson(R"({"customerName":"改名"})"), 24h * 90);
        const Run run = rig.pull("crm-customer");
        TM_VERDICT(run, Complete);
        QCOMPARE(countsText(run), "110 rows: 0 new, 1 changed");
    }

    void aChangedSourceAsksForANewInit()
    {
        Rig rig(80);
        rig.init("customer");
        rig.changeStrategy("customer", R"({"overlap_seconds":60,"source":{"paging":{"size":50}}})");
        QVERIFY(!rig.status("customer").scopeChanged);
        rig.changeStrategy("customer", R"({"source":{"params":{"enable":"1"}}})");
        TM_CONTAINS(accountOf(rig.pull("customer")), "Run a full init");
        QVERIFY(rig.status("customer").scopeChanged);
        rig.init("customer");
        QVERIFY(!rig.status("customer").scopeChanged);
    }
};

TIDEMARK_TEST(RunKindsTest);
#include "run_kinds_test.moc"
