#include "core/hub/survey.h"

#include "core/hub/agenda_store.h"
#include "core/hub/alert_store.h"
#include "core/hub/comparison_store.h"
#include "core/hub/identity_store.h"
#include "core/hub/lacking_row_store.h"
#include "core/hub/output_store.h"
#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/hub/route_store.h"
#include "core/hub/run_store.h"
#include "core/hub/vigil_store.h"
#include "core/hub/watermark_store.h"
#include "core/model/mistakes.h"
#include "core/model/route.h"

namespace tidemark {
namespace {

void addRuns(Database& database, StrategyStatus& status)
{
    const Strategy& strategy = status.strategy;
    for (const Run& run : RunStore(database).latest(strategy.id)) {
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
    status.coverage =
        timeline(WatermarkStore(database, status.strategy.id).coverage(), {earliestTime, watermark.value});
    const Result<Job> job = Job::of(status.strategy, connection);
    status.scopeChanged = job && job->scopeDigest() != watermark.scope;
    if (status.scopeChanged) // What was proven was proven of other rows.
        status.coverage = {{{earliestTime, watermark.value}, Stretch::Proof::Unproven}};
    // One that follows the newest row stands still while the source does, however recently it has looked.
    const bool followsRows = job && job->source.usesNewestSeen && watermark.batch;
    status.lag = std::max(
        0s, now - (followsRows ? toInstant(watermark.setAt) : watermark.value - watermark.clockOffset.value_or(0s)));
}

void addAgenda(Database& database, const Survey& survey, StrategyStatus& status)
{
    const qint64 id = status.strategy.id;
    status.enabledAt = AgendaStore(database).enabledAt(id);
    status.alerts = AlertStore(database).open(id);
    status.vigil = VigilStore(database, id).load();
    if (!status.enabledAt)
        return;
    status.savedAt = toInstant(ProjectStore(database).savedAt(id));
    status.nextRun = Timetable(status.strategy, survey.project).next(survey.now);
    status.appointments = AgendaStore(database).appointments(id);
}

void addOutbox(Database& database, StrategyStatus& status)
{
    OutputStore outputs(database, status.strategy.id);
    if (status.strategy.delivers())
        status.barrier = RouteStore(database, status.strategy.id).barrier();
    status.outbox = outputs.counts(status.barrier);
    status.overtaken = outputs.countOvertaken();
}

StrategyStatus statusOf(Database& database, const Strategy& strategy, const Survey& survey)
{
    const Connection& connection = *survey.project.findConnection(strategy.connection);
    StrategyStatus status{strategy, connection.timeZone,
                          WatermarkStore(database, survey.project.pullerOf(strategy).id).current(),
                          RecordStore(database, strategy.id).tally()};
    status.lacking = LackingRowStore(database, strategy.id).tally();
    addOutbox(database, status);
    for (const Unconfirmed& change : survey.unconfirmed) {
        if (Unconfirmed own = change.concerning(strategy); !own.isEmpty())
            status.unconfirmed.push_back(std::move(own));
    }
    if (const Result<Route> route = Route::of(strategy, survey.project); !route)
        status.routeProblem = route.error().what;
    addRuns(database, status);
    if (!strategy.pulls())
        status.records.missing = 0; // That is for the one that pulls them to settle.
    else if (status.watermark)
        addReach(database, connection, survey.now, status);
    addAgenda(database, survey, status);
    return status;
}

/// Before the first run, since that is when a mistake costs least.
void noteMistakes(std::vector<StrategyStatus>& statuses, const Project& project)
{
    for (StrategyStatus& status : statuses) {
        if (status.lastRun || !status.strategy.pulls())
            continue;
        const Connection& connection = *project.findConnection(status.strategy.connection);
        for (const Mistake& mistake :
             findMistakes(status.strategy, connection, Workload::of(status.strategy, connection, statuses)))
            status.mistakes.push_back(mistake.message());
    }
}

} // namespace

Survey readSurvey(Database& database, Instant now)
{
    Survey survey{.project = ProjectStore(database).load(), .now = now};
    survey.unconfirmed = findUnconfirmed(database, survey.project);
    for (const Strategy& strategy : survey.project.strategies)
        survey.statuses.push_back(statusOf(database, strategy, survey));
    noteMistakes(survey.statuses, survey.project);
    for (const AlertChannel& channel : survey.project.channels)
        survey.channels.push_back(ChannelStore(database).statusOf(channel));
    return survey;
}

} // namespace tidemark
