#include "core/hub/status_reader.h"

#include "core/hub/alerts/activity_state_store.h"
#include "core/hub/alerts/alert_store.h"
#include "core/hub/delivery/identity_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/delivery/revival_store.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/delivery/trial_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/lacking_row_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/run_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/lint/lint.h"
#include "core/lint/schedule_lint.h"
#include "core/project/mapping/route.h"
#include "core/project/scheduling/run_order.h"

namespace tidemark {
namespace {

void addRuns(Database& database, StrategyStatus& status)
{
    const Strategy& strategy = status.strategy;
    for (const Run& run : RunStore(database).latest(strategy.id)) {
        if (!status.latestRun)
            status.latestRun = run;
        const bool isDelivery = run.kind == RunKind::Deliver && strategy.delivers();
        if (!status.lastDelivery && isDelivery)
            status.lastDelivery = run;
        if (!status.lastRun && (run.state == Run::State::Running || (strategy.pulls() ? reads(run.kind) : isDelivery)))
            status.lastRun = run;
        if (run.state == Run::State::Running || run.state == Run::State::Cancelled)
            continue;
        status.lastEnded.push_back(run);
        if (!status.lastRead && reads(run.kind))
            status.lastRead = run;
    }
    status.lastComparison = ComparisonStore(database).lastRun(strategy.id);
}

void addReach(Database& database, const Connection& connection, Instant now, StrategyStatus& status)
{
    const Watermark& watermark = *status.watermark;
    const Result<Job> job = Job::of(status.strategy, connection);
    const Window whole{std::min(job ? job->source.reach.startAt(now) : earliestTime, watermark.value), watermark.value};
    status.coverage = timeline(WatermarkStore(database, status.strategy.id).coverage(), whole);
    status.scopeChanged = job && job->scopeDigest() != watermark.scope;
    if (status.scopeChanged) // What was proven was proven of other rows.
        status.coverage = {{whole, CoverageRange::Proof::Unproven}};
    // One that follows the newest row stands still while the source does, however recently it has looked.
    const bool followsRows = job && job->source.usesNewestSeen && watermark.batch;
    status.lag = std::max(
        0s, now - (followsRows ? toInstant(watermark.setAt) : watermark.value - watermark.clockOffset.value_or(0s)));
}

void addSchedules(Database& database, const WorkspaceStatus& overall, StrategyStatus& status)
{
    const qint64 id = status.strategy.id;
    status.enabledAt = ScheduleStore(database).enabledAt(id);
    status.alerts = AlertStore(database).open(id);
    status.activity = ActivityStateStore(database, id).load();
    if (!status.enabledAt)
        return;
    status.savedAt = toInstant(ProjectStore(database).savedAt(id));
    status.nextRun = Timetable(status.strategy, overall.project).next(overall.now);
    status.cursors = ScheduleStore(database).cursors(id);
}

void addOutbox(Database& database, StrategyStatus& status)
{
    OutputStore outputs(database, status.strategy.id);
    if (status.strategy.delivers())
        status.barrier = RouteStore(database, status.strategy.id).barrier();
    status.outbox = outputs.counts(status.barrier);
    status.isNewToLedger = status.strategy.target.isForm() && !outputs.hasRowsSent();
    status.overtaken = outputs.countOvertaken();
    status.revived = std::ssize(RevivalStore(database, status.strategy.id).records());
}

StrategyStatus statusOf(Database& database, const Strategy& strategy, const WorkspaceStatus& overall)
{
    const Connection& connection = *overall.project.findConnection(strategy.connection);
    StrategyStatus status{strategy, connection.zoneName(),
                          WatermarkStore(database, overall.project.pullerOf(strategy).id).current(),
                          RecordStore(database, strategy.id).tally()};
    status.lacking = LackingRowStore(database, strategy.id).tally();
    addOutbox(database, status);
    for (const Unconfirmed& change : overall.unconfirmed) {
        if (Unconfirmed own = change.concerning(strategy); !own.isEmpty())
            status.unconfirmed.push_back(std::move(own));
    }
    if (const Result<Route> route = Route::of(strategy, overall.project); !route)
        status.routeProblem = route.error().what;
    else if (route->target)
        status.stops = TrialStore(database, strategy.id, *route->target).stops();
    status.leftOvers = leftOversBefore(strategy, overall.project);
    addRuns(database, status);
    if (!strategy.pulls())
        status.records.missing = 0; // That is for the one that pulls them to settle.
    else if (status.watermark)
        addReach(database, connection, overall.now, status);
    addSchedules(database, overall, status);
    return status;
}

/// Before the first run, since that is when a mistake costs least.
void addLintFindings(std::vector<StrategyStatus>& statuses, const Project& project)
{
    for (StrategyStatus& status : statuses) {
        if (status.lastRun || !status.strategy.pulls()) {
            if (const std::optional<LintFinding> finding =
                    status.enabledAt ? checkDelivery(status.strategy) : std::nullopt)
                status.findings.push_back(finding->what);
            continue;
        }
        const Connection& connection = *project.findConnection(status.strategy.connection);
        for (const LintFinding& finding :
             lintStrategy(status.strategy, connection, Workload::of(status.strategy, connection, statuses)))
            status.findings.push_back(finding.message());
    }
}

} // namespace

WorkspaceStatus readWorkspaceStatus(Database& database, Instant now)
{
    WorkspaceStatus overall{.project = ProjectStore(database).load(), .now = now};
    overall.unconfirmed = findUnconfirmed(database, overall.project);
    const QHash<QString, QStringList> predecessors = predecessorsIn(overall.project);
    for (const Strategy& strategy : overall.project.strategies) {
        overall.statuses.push_back(statusOf(database, strategy, overall));
        overall.statuses.back().predecessors = predecessors[strategy.name];
    }
    addLintFindings(overall.statuses, overall.project);
    for (const AlertChannel& channel : overall.project.channels)
        overall.channels.push_back(ChannelStore(database).statusOf(channel));
    return overall;
}

} // namespace tidemark
