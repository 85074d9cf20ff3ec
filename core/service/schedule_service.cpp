#include "core/service/schedule_service.h"

#include "core/hub/agenda_store.h"
#include "core/hub/project_store.h"
#include "core/model/run_order.h"
#include "core/model/wording.h"
#include "core/service/launch.h"
#include "core/service/surveying.h"

namespace tidemark {
namespace {

Turn takeTurn(const Launch& launch, const StrategyStatus& status, bool delivers, const std::vector<Turn>& before)
{
    const Strategy& strategy = status.strategy;
    Turn turn{strategy.name};
    for (const QString& name : predecessorsOf(strategy)) {
        if (!std::ranges::find(before, name, &Turn::strategy)->hasSucceeded())
            return {strategy.name, {}, Message::tr("It was left out, since \"%1\" did not succeed.").arg(name)};
    }
    const auto note = [&](const Result<Run>& run) {
        if (run)
            turn.runs.push_back(*run);
        else
            turn.obstacle = run.error().what;
    };
    if (strategy.pulls())
        note(launch.read(strategy.name, {status.watermark ? RunKind::Pull : RunKind::Init}));
    if (delivers && strategy.delivers() && status.watermark && turn.hasSucceeded())
        note(launch.deliver(strategy.name, {RunKind::Deliver}));
    return turn;
}

} // namespace

bool Turn::hasSucceeded() const
{
    return obstacle.isEmpty() && (runs.empty() || runs.back().state == Run::State::Done);
}

QString Turn::text() const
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
    return parts.isEmpty() ? Message::tr("Nothing to do.").text() : parts.join(u' ');
}

Json Turn::toJson() const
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
        isOn ? AgendaStore(database).enable(found.id, m_workers.now()) : AgendaStore(database).disable(found.id);
        return {};
    });
}

Task<std::vector<SkippedTimes>> ScheduleService::skipped(const QString& strategy, int limit)
{
    return m_workers.read([=](Database& database) {
        return ProjectStore(database).strategyIdOrAll(strategy).map(
            [&](qint64 id) { return AgendaStore(database).skipped(id, limit); });
    });
}

Task<std::vector<Turn>> ScheduleService::runAll(bool delivers, const RunService::Observer& observer)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<std::vector<Turn>> {
        TM_TRY(const Survey survey, takeSurvey(database, m_workers));
        std::vector<Turn> turns;
        for (const Strategy* strategy : runOrder(survey.project)) {
            turns.push_back(
                takeTurn({database, m_workers, m_secrets, observer}, *survey.find(strategy->name), delivers, turns));
            const std::vector<Run>& runs = turns.back().runs;
            if (m_workers.stopToken().stop_requested() || (!runs.empty() && runs.back().state == Run::State::Cancelled))
                break;
        }
        return turns;
    });
}

} // namespace tidemark
