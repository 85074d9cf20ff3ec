#include "core/service/schedule_service.h"

#include "core/hub/project/project_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/project/scheduling/run_order.h"
#include "core/runs/launch.h"
#include "core/state/records/run_text.h"
#include "core/workspace/workspace_status.h"

namespace tidemark {
namespace {

RunAllStep runStep(const Launch& launch, const StrategyStatus& status, bool delivers,
                   const std::vector<RunAllStep>& before)
{
    const Strategy& strategy = status.strategy;
    RunAllStep turn{strategy.name};
    for (const QString& name : status.predecessors) {
        if (const auto step = std::ranges::find(before, name, &RunAllStep::strategy);
            step != before.end() && !step->hasSucceeded())
            return {strategy.name, {}, Message::tr("Skipped, because \"%1\" did not succeed.").arg(name)};
    }
    const auto note = [&](const Result<Run>& run) {
        if (run)
            turn.runs.push_back(*run);
        else
            turn.obstacle = run.error().what;
    };
    if (strategy.pulls())
        note(launch.run(strategy.name, {status.watermark ? RunKind::Pull : RunKind::Init}));
    if (delivers && strategy.delivers() && status.watermark && turn.hasSucceeded())
        note(launch.run(strategy.name, {RunKind::Deliver}));
    return turn;
}

} // namespace

bool RunAllStep::hasSucceeded() const
{
    return obstacle.isEmpty() && (runs.empty() || runs.back().state == Run::State::Done);
}

QString RunAllStep::text() const
{
    QStringList parts;
    for (const Run& run : runs)
        parts.append(run.hasFailed()
                         ? failureText(run).text()
                         : Message::tr("%1: %2.")
                               .arg(title(run.kind), run.state == Run::State::Done ? countsText(run) : outcomeText(run))
                               .text());
    if (!obstacle.isEmpty())
        parts.append(obstacle.text());
    return parts.isEmpty() ? Message::tr("Nothing to do.").text() : joinSentences(parts);
}

Json RunAllStep::toJson() const
{
    return Json::object({{"strategy", strategy},
                         {"succeeded", hasSucceeded()},
                         {"runs", Json::arrayOf(runs, &Run::toJson)},
                         {"obstacle", obstacle.isEmpty() ? Json() : obstacle.text()}});
}

Task<> ScheduleService::setEnabled(const QString& strategy, bool isOn)
{
    return m_workers.write([=, this](Database& database) -> Result<> {
        TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
        isOn ? ScheduleStore(database).enable(found.id, m_workers.now()) : ScheduleStore(database).disable(found.id);
        return {};
    });
}

Task<std::vector<SkippedTimes>> ScheduleService::skipped(const QString& strategy, int limit)
{
    return m_workers.read([=](Database& database) {
        return ProjectStore(database).strategyIdOrAll(strategy).map(
            [&](qint64 id) { return ScheduleStore(database).skipped(id, limit); });
    });
}

Task<std::vector<RunAllStep>> ScheduleService::runAll(bool delivers, const RunObserver& observer,
                                                      const QStringList& only)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<std::vector<RunAllStep>> {
        TM_TRY(const WorkspaceStatus overall, currentStatus(database, m_workers));
        std::vector<RunAllStep> steps;
        for (const QString& name : only)
            TM_CHECK(statusIn(overall, name));
        for (const Strategy* strategy : runOrder(overall.project)) {
            if (!only.isEmpty() && !only.contains(strategy->name))
                continue;
            steps.push_back(
                runStep({database, m_workers, m_secrets, observer}, *overall.find(strategy->name), delivers, steps));
            const std::vector<Run>& runs = steps.back().runs;
            if (m_workers.stopToken().stop_requested() || (!runs.empty() && runs.back().state == Run::State::Cancelled))
                break;
        }
        return steps;
    });
}

QString runAllText(const std::vector<RunAllStep>& steps, qint64 wanted)
{
    constexpr qsizetype mostLines = 5;
    const qint64 succeeded = std::ranges::count_if(steps, &RunAllStep::hasSucceeded);
    QStringList lines{Message::tr("Ran in order: %1 of %2 succeeded.")
                          .arg(QString::number(succeeded), QString::number(wanted))
                          .text()};
    for (const RunAllStep& step : steps) {
        if (!step.hasSucceeded() && lines.size() < mostLines)
            lines.append(Message::tr("%1: %2").arg(step.strategy, step.text()).text());
    }
    return lines.join(u'\n');
}

} // namespace tidemark
