#include "app/cli/command.h"
#include "core/lint/lint.h"
#include "core/service/connection_service.h"
#include "core/service/project_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::cli {
namespace {

struct Finding {
    QString strategy;
    LintFinding finding;

    Json toJson() const
    {
        Json json = Json::object({{"strategy", strategy}, {"place", finding.place}, {"what", finding.what.text()}});
        json.set("fix", finding.fix ? Json(finding.fixLabel.text()) : Json());
        return json;
    }
};

void printFindings(const std::vector<Finding>& fixed, const std::vector<Finding>& remaining)
{
    for (const Finding& one : fixed)
        print(Message::tr("%1: %2: fixed: %3").arg(one.strategy, one.finding.place, one.finding.fixLabel));
    for (const Finding& one : remaining) {
        print(Message::tr("%1: %2: %3").arg(one.strategy, one.finding.place, one.finding.what));
        if (one.finding.fix)
            print(Message::tr("  With --fix: %1").arg(one.finding.fixLabel));
    }
    if (remaining.empty())
        print(Message::tr("No known problems found."));
}

struct Check {
    QString name;
    bool fix = false;

    void declare(Syntax& syntax)
    {
        syntax.optional("NAME", name, Message::tr("The strategy (default: all)"));
        syntax.flag("--fix", fix, Message::tr("Apply and save all automatic fixes"));
    }

    bool covers(const Strategy& strategy) const { return name.isEmpty() || strategy.name == name; }

    /// Keeps `statuses` up to date, so that each strategy is judged beside the others as they now are.
    Result<std::vector<Finding>> applyFixes(StrategyService& strategies, const Project& project,
                                            std::vector<StrategyStatus>& statuses) const
    {
        std::vector<Finding> fixed;
        for (StrategyStatus& status : statuses) {
            Strategy& strategy = status.strategy;
            const Connection* connection = project.findConnection(strategy.connection);
            if (!covers(strategy) || !connection)
                continue;
            const std::vector<LintFinding> findings =
                applyLintFixes(strategy, *connection, Workload::of(strategy, *connection, statuses));
            if (findings.empty())
                continue;
            TM_CHECK(await(strategies.save(strategy)));
            for (const LintFinding& finding : findings)
                fixed.push_back({strategy.name, finding});
            TM_TRY(const StrategyStatus saved, await(strategies.status(strategy.name)));
            if (saved.scopeChanged)
                printWarning(Message::tr("%1: %2").arg(strategy.name, changedScopeWarning()));
        }
        return fixed;
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        StrategyService& strategies = workspace->strategies();
        if (!name.isEmpty())
            TM_CHECK(await(strategies.status(name)));
        TM_TRY(std::vector<StrategyStatus> statuses, await(strategies.statuses()));
        TM_TRY(const Project project, await(workspace->project().load()));

        std::vector<Finding> fixed;
        if (fix) {
            TM_TRY(fixed, applyFixes(strategies, project, statuses));
        }
        std::vector<Finding> remaining;
        for (const StrategyStatus& status : statuses) {
            const Strategy& strategy = status.strategy;
            const Connection* connection = project.findConnection(strategy.connection);
            if (!covers(strategy) || !connection)
                continue;
            for (LintFinding& finding :
                 lintStrategy(strategy, *connection, Workload::of(strategy, *connection, statuses)))
                remaining.push_back({strategy.name, std::move(finding)});
        }

        TM_TRY(const std::vector<BudgetForecast> forecasts, await(workspace->connections().forecasts(statuses)));

        if (session.json) {
            printJson(Json::object({{"mistakes", Json::arrayOf(remaining, &Finding::toJson)},
                                    {"fixed", Json::arrayOf(fixed, &Finding::toJson)},
                                    {"budgets", Json::arrayOf(forecasts, &BudgetForecast::toJson)}}));
        } else {
            for (const BudgetForecast& forecast : forecasts)
                print(Message::tr("%1: %2").arg(forecast.connection, forecast.text()));
            printFindings(fixed, remaining);
        }
        return remaining.empty() ? Exit::Done : Exit::NeedsPerson;
    }
};

} // namespace

void addCheckCommand(Syntax& program)
{
    program.add<Check>("check", Message::tr("Check strategies for known problems, and fix them"));
}

} // namespace tidemark::cli
