#include "app/cli/command.h"
#include "core/report/activity_columns.h"
#include "core/report/attention.h"
#include "core/report/scheduling_columns.h"
#include "core/service/activity_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::cli {
namespace {

struct Overview {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const WorkspaceStatus overall, await(workspace->strategies().overall()));
        const std::vector<Attention> needs = whatNeedsAPerson(overall);
        if (session.json) {
            printJson(Json::object({{"needs_a_person", Json::arrayOf(needs, &Attention::toJson)},
                                    {"strategies", Json::arrayOf(overall.statuses, &StrategyStatus::toJson)}}));
        } else {
            printTable(healthColumns(), overall.statuses);
            print(QString());
            needs.empty() ? print(Message::tr("No action required.")) : printTable(attentionColumns(), needs);
        }
        return std::ranges::all_of(needs, &Attention::isOnlyListed) ? Exit::Done : Exit::NeedsPerson;
    }
};

struct OverPeriod {
    QString name;
    QStringList periods;

    void declarePeriod(Syntax& syntax)
    {
        syntax.choices("--period", periods, allNames(periodNames), Message::tr("The period to show (default: day)"));
    }
    Period::Length length() const
    {
        return periods.isEmpty() ? Period::Length::Day : *valueNamed(periodNames, periods.last());
    }
};

struct RowFigures : OverPeriod {
    void declare(Syntax& syntax)
    {
        syntax.optional("NAME", name, Message::tr("The strategy (default: all)"));
        declarePeriod(syntax);
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RowActivity activity, await(workspace->activity().rows(name, length())));
        printList(session.json, "steps", throughputColumns(), activity.steps);
        return Exit::Done;
    }
};

struct CallFigures : OverPeriod {
    void declare(Syntax& syntax)
    {
        syntax.required("CONNECTION", name, Message::tr("The connection"));
        declarePeriod(syntax);
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const CallActivity activity, await(workspace->activity().calls(name, length())));
        if (session.json) {
            printJson(Json::object(
                {{"budget_per_minute", activity.budget}, {"steps", Json::arrayOf(activity.steps, &CallLoad::toJson)}}));
        } else {
            printTable(callLoadColumns(), activity.steps);
            print(Message::tr("The rate limit is %Ln call(s) per minute.", nullptr, activity.budget));
        }
        return Exit::Done;
    }
};

struct AgeFigures {
    QString name;

    void declare(Syntax& syntax) { syntax.optional("NAME", name, Message::tr("The strategy (default: all)")); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const std::vector<AgeBand> bands, await(workspace->activity().ages(name)));
        printList(session.json, "bands", ageBandColumns(), bands);
        return Exit::Done;
    }
};

} // namespace

void addOverviewCommands(Syntax& program)
{
    program.add<Overview>("overview", Message::tr("Show each strategy's health and any required actions (exit 3)"));
    Syntax activity = program.group("activity", Message::tr("Print the data of the console's charts"));
    activity.add<RowFigures>("rows", Message::tr("Rows pulled, written and failed"));
    activity.add<CallFigures>("calls", Message::tr("A connection's calls, response times and HTTP 429s"));
    activity.add<AgeFigures>("ages", Message::tr("When the records were last modified, and how many are undated"));
}

} // namespace tidemark::cli
