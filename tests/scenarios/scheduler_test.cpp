#include "core/scheduling/planner.h"
#include "core/scheduling/scheduler.h"
#include "core/service/activity_service.h"
#include "core/service/connection_service.h"
#include "core/service/rollout_service.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "tests/scenarios/timed_rig.h"

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Fault;

namespace {

const QString customers = "crm-customer";
const QStringList days{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
constexpr auto hourlyPulls =
    R"({"alerts": {"silence": false, "lag": false}, "schedules": [{"action": "pull", "cron": "0 * * * *"}]})";

/// What the machine and the source's users do at one moment of the week.
void live(TimedRig& rig, const QString& day, const QString& time)
{
    const QString now = day + u' ' + time;
    const auto isBetween = [&](const char* from, const char* to) { return now > from && now < to; };
    if (isBetween("Sun 01:59", "Sun 03:00"))
        return; // Summer time skips that hour.
    rig.jumpTo(now);
    if (now == u"Fri 09:15" || now == u"Sat 07:00")
        rig.sandbox().setFault(Fault::SilentSource, day == u"Fri");
    if (day != u"Tue" && time > u"07:30" && time < u"11:30" && (time.endsWith(u"15") || time.endsWith(u"45")))
        rig.crm().add(1);
    if (now == u"Thu 04:00" || now == u"Fri 10:15")
        rig.restart();
    if (now == u"Fri 14:00")
        must(await(rig.workspace().alerts().acknowledge(rig.openAlert().id)));
    const bool isAsleep = isBetween("Wed 08:15", "Wed 10:15");
    const bool isOff = isBetween("Thu 01:00", "Thu 04:00");
    if (!isAsleep && !isOff)
        rig.tickAt(now);
}

QStringList expectedWeek()
{
    QStringList runs;
    for (const QString& day : days) {
        QStringList today{"02:23 compensate", "02:45 deliver"};
        if (day == u"Thu")
            today = {"04:00 compensate catch_up", "04:00 deliver catch_up"};
        if (day == u"Sun")
            today = {"03:00 compensate", "03:00 deliver"};
        today << "08:00 pull"
              << (day == u"Wed" ? QStringList{"10:15 pull catch_up"}
                                : QStringList{"08:30 pull", "09:00 pull", "09:30 pull", "10:00 pull"})
              << "10:30 pull"
              << "11:00 pull"
              << "11:30 pull";
        for (const QString& run : today)
            runs.append(day + u' ' + run);
    }
    return runs;
}

QString statesOf(const Task<Rollout>& rollout)
{
    QStringList states;
    for (const Rollout::Item& item : must(await(rollout)).items)
        states.append(title(item.state));
    return states.join(", ");
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    void aDeletionIsFoundWithinADay()
    {
        TimedRig rig;
        rig.schedule(customers, hourlyPulls);
        rig.tickAt("Mon 01:00");
        rig.crm().remove(rig.crm().rows().front().id);
        rig.tickAt("Mon 02:00");
        rig.crm().add(1); // The two counts are equal again, until this row is pulled.
        const std::size_t callsBefore = rig.sandbox().requests().size();
        rig.tickAt("Tue 00:00");
        QCOMPARE(rig.status(customers).records.deleted, 0);
        QVERIFY(rig.sandbox().requests().size() > callsBefore);

        rig.tickAt("Tue 01:00");
        QCOMPARE(rig.status(customers).records.deleted, 1);
        rig.tickAt("Wed 01:00");
        QCOMPARE(rig.runs(customers).filter("validate"), QStringList{"Tue 01:00 validate daily_count"});
        QCOMPARE(rig.status(customers).activity.countedAt, rig.status(customers).lastRead->trigger.due);
    }

    void aHubThatLacksRowsOnPurposeIsNotCounted()
    {
        TimedRig rig;
        rig.changeStrategy(customers, hourlyPulls);
        must(await(rig.workspace().strategies().setWatermark(customers, *parseTime("2026-06-01", QTimeZone::utc()),
                                                             "go-live")));
        rig.enable(customers);
        rig.tickAt("Mon 01:00");
        rig.tickAt("Tue 01:00");
        QCOMPARE(rig.runs(customers).filter("pull").size(), 2);
        QVERIFY(rig.runs(customers).filter("validate").isEmpty());
        QVERIFY(rig.status(customers).records.live < rig.crm().size());
    }

    void aWholeWeek()
    {
        TimedRig rig;
        rig.schedule(
            customers,
            R"({"alerts": {"silence_minutes": 45}, "daily_count": false, )"
            R"("schedules": [{"action": "pull", "cron": "0,30 8-11 * * *"}, )"
            R"({"action": "compensate", "cron": "23 2 * * *"}, {"action": "deliver", "cron": "45 2 * * *"}]})");
        for (const QString& day : days) {
            for (int hour = 0; hour < 24; ++hour) {
                for (const int minute : hour < 14 ? std::vector{0, 15, 23, 30, 45} : std::vector{0})
                    live(rig, day, QTime(hour, minute).toString(u"HH:mm"));
            }
            if (day == u"Tue")
                QCOMPARE(rig.status(customers).activity.check->outcome, SourceCheck::Outcome::Unchanged);
        }
        QCOMPARE(rig.runs(customers), expectedWeek());
        QCOMPARE(rig.skips(customers), QStringList{"pull Wed 08:30 Wed 09:30 3 unattended"});
        QCOMPARE(rig.events(),
                 (QStringList{"Wed 10:15 fired missed", "Wed 10:30 resolved missed", "Fri 09:45 fired silence",
                              "Fri 13:45 reminder silence", "Sat 08:00 resolved silence"}));

        const RowActivity week = must(await(rig.workspace().activity().rows(customers, Period::Length::Week)));
        qint64 written = 0;
        for (const Throughput& step : week.steps)
            written += step.written;
        QCOMPARE(written, rig.status(customers).records.live - rig.status(customers).outbox.waiting);
        QCOMPARE(week.pauses.size(), 15U);
    }

    void aClockThatIsSetBackLosesNoTime()
    {
        TimedRig rig;
        rig.schedule(customers, hourlyPulls);
        rig.tickAt("Fri 09:30");
        rig.tickAt("Mon 09:30");
        rig.tickAt("Mon 10:00");
        QCOMPARE(rig.runs(customers), (QStringList{"Fri 09:30 pull catch_up", "Mon 10:00 pull"}));
    }

    void nothingRunsWhileItIsOffAndNothingIsMadeUpFor()
    {
        TimedRig rig;
        rig.schedule(customers, hourlyPulls);
        must(await(rig.workspace().schedules().setEnabled(customers, false)));
        rig.tickAt("Mon 05:30");
        rig.enable(customers);
        rig.tickAt("Mon 06:00");
        QCOMPARE(rig.runs(customers), QStringList{"Mon 06:00 pull"});
        QCOMPARE(rig.skips(customers), QStringList());
    }

    void aDependantWaitsForItsPrerequisiteAndSaysSo()
    {
        TimedRig rig;
        rig.changeStrategy(customers, R"({"depends_on": ["currency"]})");
        rig.schedule(customers, hourlyPulls);
        for (const char* time : {"Mon 01:00", "Mon 01:20", "Mon 02:00"})
            rig.tickAt(time);
        TM_CONTAINS(rig.openAlert().text.text(), "which has never had a full init");
        rig.schedule("currency", hourlyPulls);

        must(await(rig.scheduling().connections().setSecret("erp", Secret("wrong"))));
        rig.tickAt("Mon 03:00");
        TM_CONTAINS(rig.status(customers).blocked()->obstacle->why.text(), "whose last read failed");
        rig.restart();
        rig.tickAt("Mon 04:00");
        rig.tickAt("Mon 05:00");
        QCOMPARE(rig.runs("currency"), (QStringList{"Mon 03:00 pull failed", "Mon 04:00 pull", "Mon 05:00 pull"}));
        QCOMPARE(rig.runs(customers),
                 (QStringList{"Mon 02:00 pull catch_up", "Mon 04:00 pull catch_up", "Mon 05:00 pull"}));
        QCOMPARE(rig.skips(customers),
                 (QStringList{"pull Mon 01:00 Mon 01:00 1 unready", "pull Mon 03:00 Mon 03:00 1 unready"}));
        QCOMPARE(rig.events(), (QStringList{"Mon 01:20 fired missed", "Mon 03:00 fired credentials",
                                            "Mon 04:00 resolved credentials", "Mon 05:00 resolved missed"}));
    }

    void aTimeThatComesDuringARunWaitsAndOnlyTheLastIsKept()
    {
        TimedRig rig;
        rig.schedule(customers, hourlyPulls);
        WorkspaceStatus overall = must(await(rig.workspace().strategies().overall()));
        auto& status = *std::ranges::find_if(overall.statuses,
                                             [](const StrategyStatus& one) { return one.enabledAt.has_value(); });
        const auto planAfter = [&](Seconds time, const std::set<qint64>& atWork) {
            overall.now += time;
            Plan plan = planRuns(overall, atWork);
            status.cursors = plan.changed;
            return plan;
        };
        QCOMPARE(planAfter(1h, {}).starts.size(), 1U);
        QVERIFY(planAfter(1h, {status.strategy.id}).starts.empty());
        const Plan crowded = planAfter(1h, {status.strategy.id});
        QVERIFY(crowded.starts.empty());
        QCOMPARE(crowded.skips.at(0).times.obstacle.kind, SkipReason::Kind::Busy);
        QCOMPARE(planAfter(1min, {}).starts.size(), 1U);
        // Its program died, so the next scheduler finds the run started and nobody at work.
        QCOMPARE(planAfter(1min, {}).starts.at(0).trigger.kind, RunTrigger::Kind::CatchUp);
    }

    void theSequenceDecidesWhoGoesFirst()
    {
        TimedRig rig;
        rig.changeStrategy(customers, R"({"sequence": 1})");
        rig.changeStrategy("currency", R"({"sequence": 2})");
        rig.schedule("currency", hourlyPulls);
        rig.schedule(customers, hourlyPulls);
        rig.tickAt("Mon 01:00");
        QVERIFY(rig.status(customers).lastRun->updated <= rig.status("currency").lastRun->started);
        QVERIFY(rig.status(customers).lastRun->batch < rig.status("currency").lastRun->batch);
    }

    void aCycleIsRefusedAndAPrerequisiteCannotBeRemoved()
    {
        Rig rig(10);
        rig.changeStrategy("customer", R"({"depends_on": ["currency"]})");
        Strategy currency = rig.status("currency").strategy;
        currency.dependsOn = {"customer"};
        TM_CONTAINS(refusal(await(rig.workspace().strategies().save(currency))).text(),
                    "customer → currency → customer");
        TM_CONTAINS(refusal(await(rig.workspace().strategies().remove("currency"))).text(), "used by: customer");
    }

    void deliveryFollowsEachPullWithinItsHours()
    {
        TimedRig rig;
        // The hours are in the connection's zone, which is 7 hours ahead.
        rig.changeStrategy(customers, R"({"deliver_after_pull": true, "deliver_between": "09:30-12:30"})");
        rig.schedule(customers, hourlyPulls);
        for (const char* time : {"Mon 01:00", "Mon 02:00", "Mon 02:30", "Mon 03:00"})
            rig.tickAt(time);
        rig.crm().add(1);
        rig.tickAt("Mon 04:00");
        QCOMPARE(rig.runs(customers),
                 (QStringList{"Mon 01:00 pull", "Mon 02:00 pull", "Mon 02:30 deliver after_pull", "Mon 03:00 pull",
                              "Mon 04:00 pull", "Mon 04:00 deliver after_pull"}));
        QCOMPARE(rig.status(customers).outbox.waiting, 0);
        QCOMPARE(rig.events(), QStringList());
    }

    void aRunThatCannotBeginIsRecordedAsFailed()
    {
        TimedRig rig;
        rig.schedule("galaxy-material", hourlyPulls);
        rig.tickAt("Mon 01:00");
        QCOMPARE(rig.runs("galaxy-material"), QStringList{"Mon 01:00 pull failed"});
        TM_CONTAINS(rig.openAlert().text.text(), "has no secret");
    }

    void onlyOneSchedulesAWorkspace()
    {
        TimedRig rig;
        rig.tickAt("Mon 01:00");
        QCOMPARE(refusal(rig.workspace().scheduler().runWhatIsDue()).kind, Error::Kind::Busy);
        rig.restart();
        QVERIFY(!must(await(rig.workspace().strategies().overall())).scheduler);
    }

    void runAllGoesInOrderAndLeavesOutTheDependantsOfAFailure()
    {
        Rig rig(deliveringLedger(50));
        rig.changeStrategy("material", R"({"depends_on": ["crm-customer"]})");
        must(await(rig.workspace().connections().setSecret("crm", Secret("wrong"))));
        QStringList outcomes;
        for (const RunAllStep& turn : must(await(rig.workspace().schedules().runAll(true))))
            outcomes.append(turn.strategy + (turn.hasSucceeded() ? "" : turn.runs.empty() ? " left out" : " failed"));
        QCOMPARE(outcomes, (QStringList{"customer", "currency", "sales-order", "crm-customer failed",
                                        "material left out", "galaxy-material"}));
        QVERIFY(!rig.status("customer").lastDelivery);
        must(await(rig.workspace().schedules().runAll(true)));
        QCOMPARE(rig.status("customer").outbox.waiting, 0);
    }

    void evidenceTicksTheRollout()
    {
        TimedRig rig;
        RolloutService& rollouts = rig.workspace().rollouts();
        rig.changeStrategy(customers, R"({"schedules": [{"action": "pull", "cron": "*/10 * * * *"}]})");
        QCOMPARE(statesOf(rollouts.load(customers)), "To do, To do, To do, To do, To do");
        refusal(await(rollouts.confirmWatermark(customers)));
        refusal(await(rollouts.skip(customers, Rollout::Step::Reconcile, " ")));
        rig.init(customers);
        QCOMPARE(statesOf(rollouts.skip(customers, Rollout::Step::Reconcile, "The target is empty")),
                 "Done, Skipped, To do, To do, To do");
        must(await(rollouts.confirmWatermark(customers)));
        must(await(rollouts.startTrial(customers)));
        rig.enable(customers);
        for (const QString& day : days.first(3)) {
            QCOMPARE(statesOf(rollouts.load(customers)), "Done, Skipped, Done, To do, To do");
            rig.jumpTo(day + " 01:00");
            rig.crm().add(2);
            rig.tickAt(day + " 01:07");
            rig.tickAt(day + " 15:53");
        }
        rig.jumpTo("Thu 01:00");
        const Rollout tried = must(await(rollouts.load(customers)));
        QCOMPARE(tried.days.size(), 3U);
        QCOMPARE(tried.days.back().rows, 2);
        QCOMPARE(tried.days.back().checks, 1);
        QVERIFY(!rig.status(customers).lastDelivery);

        QCOMPARE(statesOf(rollouts.goLive(customers)), "Done, Skipped, Done, Done, Done");
        const Strategy live = rig.status(customers).strategy;
        QCOMPARE(live.schedules,
                 (std::vector<Schedule>{
                     {Schedule::Action::Pull, "*/10 * * * *"}, nightlyCompensation(), weeklyValidation()}));
        QVERIFY(live.deliversAfterPull);
    }
};

TIDEMARK_TEST(SchedulerTest);
#include "scheduler_test.moc"
