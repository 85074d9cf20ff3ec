#include "core/hub/db/database.h"
#include "core/scheduling/scheduler.h"
#include "core/service/activity_service.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "tests/bench/scenarios.h"
#include "tests/support/fake_clock.h"
#include "tests/support/rig.h"

#include <malloc.h>
#include <unistd.h>

namespace tidemark::bench {
namespace {

constexpr int strategyCount = 50;

void addStrategies(Lab& lab, const QString& cron)
{
    QStringList strategies;
    for (int i = 0; i < strategyCount; ++i) {
        strategies.append(QString(R"({"name": "s%1", "connection": "erp", "preset": "customer", "alerts":
            {"silence": false, "lag": false}, "schedules": [{"action": "pull", "cron": "%2"}]})")
                              .arg(QString::number(i), cron));
    }
    lab.define("\"strategies\": [" + strategies.join(u',') + u']');
    for (int i = 0; i < strategyCount; ++i) {
        lab.measure({"init", "s" + QString::number(i)});
        lab.measure({"enable", "s" + QString::number(i)});
    }
}

/// Written straight into the hub, as pulls every 5 minutes would have left it with nothing pruned.
void addMonthOfRuns(Database& hub)
{
    hub.execute(
        "WITH RECURSIVE tick (at) AS (SELECT unixepoch() - 30 * 86400 UNION ALL SELECT at + 300 FROM tick WHERE "
        "at < unixepoch() - 300) INSERT INTO run (strategy_id, kind, state, started_ms, updated_ms, changed, "
        "requests, verdict, started_by, due) SELECT id, 'pull', 'done', at * 1000, at * 1000 + 900, 3, 2, "
        "'complete', 'schedule', at FROM tick CROSS JOIN strategy WHERE enabled_at");
    hub.execute("INSERT OR IGNORE INTO activity SELECT 1, due, strategy_id, 3, 3, 0 FROM run WHERE due");
    hub.execute(
        "INSERT OR IGNORE INTO activity SELECT 3600, due - due % 3600, strategy_id, 36, 36, 0 FROM run WHERE due");
    hub.execute("INSERT OR IGNORE INTO call_minute SELECT 1, due - due % 60, 100, 0, 40000, 900 FROM run WHERE due");
}

} // namespace

void benchMonth(int /*rows*/)
{
    Lab lab(test::quietLedger(200));
    addStrategies(lab, "0 0 29 2 *");
    const std::unique_ptr<Database> hub = test::must(Database::open(lab.workspace().hubPath()));
    test::must(hub->write([&] { addMonthOfRuns(*hub); }));

    ActivityService& activity = lab.workspace().activity();
    for (const Period::Length length : {Period::Length::Day, Period::Length::Month}) {
        report("All that the overview reads for a " + nameOf(periodNames, length),
               1000 * secondsFor([&] {
                   test::must(await(lab.workspace().strategies().overall()));
                   test::must(await(activity.rows({}, length)));
                   test::must(await(activity.calls("erp", length)));
                   test::must(await(activity.ages({})));
               }),
               "ms");
    }
    const std::unique_ptr<QProcess> daemon = lab.program().start({"daemon"});
    pause(5s, {});
    const double before = cpuSecondsOf(daemon->processId());
    pause(60s, {});
    report("An idle daemon, over a minute", (cpuSecondsOf(daemon->processId()) - before) / 60 * 100, "% of a core");
    report("  memory", mibOf(daemon->processId(), "VmRSS"), "MiB");
    daemon->terminate();
    daemon->waitForFinished();
}

void benchManyRuns(int /*rows*/)
{
    test::FakeClock clock;
    clock.set(systemClock().now());
    sandbox::Options options = test::quietLedger(200);
    options.clock = &clock;
    Lab lab(options);
    addStrategies(lab, "*/5 * * * *");
    const auto workspace = test::must(Workspace::open(lab.workspace().folder(), WorkspaceKind::Real, clock));
    for (int runs = strategyCount; runs <= 10'000; runs += strategyCount) {
        clock.advance(5min);
        test::must(workspace->scheduler().runWhatIsDue());
        if (runs % 2000 != 0)
            continue;
        report(QString("Memory after %1 scheduled runs").arg(runs), mibOf(::getpid(), "VmRSS"), "MiB");
        report("  of the heap, in use", static_cast<double>(::mallinfo2().uordblks >> 10) / 1024, "MiB");
    }
    const std::unique_ptr<Database> hub = test::must(Database::open(workspace->hubPath()));
    report("  pulls that were done", test::must(hub->read([&] {
               return static_cast<double>(
                   hub->integer("SELECT count(*) FROM run WHERE kind = 'pull' AND state = 'done'"));
           })),
           "");
}

} // namespace tidemark::bench
