#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/report/scheduling_columns.h"
#include "core/service/registry.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::cli {
namespace {

struct Switch {
    bool isOn = false;
    QString name;

    void declare(Syntax& syntax) { syntax.strategy(name); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->schedules().setEnabled(name, isOn)));
        TM_TRY(const WorkspaceStatus overall, await(workspace->strategies().overall()));
        const StrategyStatus& status = *overall.find(name);
        if (session.json)
            printJson(status.toJson());
        else
            print((isOn ? Message::tr("The schedules of \"%1\" are on. Next: %2")
                        : Message::tr("The schedules of \"%1\" are off."))
                      .arg(name, status.nextRunText()));
        if (isOn && !status.watermark)
            printWarning(Message::tr("Nothing runs until the strategy has had a full init."));
        if (isOn && !overall.scheduler)
            printNote(joinSentences({schedulerText({}).text(), registry::warningIfUnlisted(workspace->folder()).text()})
                          .trimmed());
        return Exit::Done;
    }
};

struct Agenda {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const WorkspaceStatus overall, await(workspace->strategies().overall()));
        if (session.json) {
            printJson(Json::object({{"scheduler", overall.scheduler ? overall.scheduler->toJson() : Json()},
                                    {"strategies", Json::arrayOf(inRunOrder(overall), &StrategyStatus::toJson)}}));
        } else {
            printTable(scheduleColumns(), inRunOrder(overall));
            print(QString());
            for (const StrategyStatus& status : overall.statuses) {
                if (const ScheduleCursor* waiting = status.blocked())
                    print(Message::tr("%1: %2").arg(status.strategy.name, waiting->obstacle->why));
            }
            print(schedulerText(overall.scheduler));
        }
        return Exit::Done;
    }
};

struct Skipped {
    QString name;
    int limit = 0;

    void declare(Syntax& syntax)
    {
        syntax.optional("NAME", name, Message::tr("The strategy (default: all)"));
        syntax.newest(limit);
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const auto skipped, await(workspace->schedules().skipped(name, limit)));
        printList(session.json, "skipped", skippedColumns(), skipped);
        return Exit::Done;
    }
};

struct RunAll {
    bool delivers = false;
    QStringList only;

    void declare(Syntax& syntax)
    {
        syntax.flag("--deliver", delivers, Message::tr("Deliver after each pull"));
        syntax.repeated("--only", only, Message::tr("Only this strategy; may be repeated"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        const Watch watch(*workspace);
        TM_TRY(const std::vector<RunAllStep> steps,
               await(workspace->schedules().runAll(delivers, Watch::observer(), only)));
        printList<RunAllStep>(
            session.json, "strategies",
            {{Message::tr("Strategy"), &RunAllStep::strategy}, {Message::tr("Outcome"), &RunAllStep::text}}, steps);
        if (!std::ranges::all_of(steps, &RunAllStep::hasSucceeded))
            return Exit::Failed;
        const auto needsPerson = [](const RunAllStep& turn) {
            return std::ranges::any_of(turn.runs, &Run::needsPerson);
        };
        return std::ranges::any_of(steps, needsPerson) ? Exit::NeedsPerson : Exit::Done;
    }
};

} // namespace

void addScheduleCommands(Syntax& program)
{
    program.add("enable", Message::tr("Turn a strategy's schedules and alerts on"), Switch{true});
    program.add("disable", Message::tr("Turn a strategy's schedules and alerts off"), Switch{false});
    program.add<Agenda>("schedule", Message::tr("Show the run order, the next runs, and the process that runs them"));
    program.add<Skipped>("skipped", Message::tr("List skipped scheduled runs and the reasons"));
    program.add<RunAll>("run-all", Message::tr("Pull every strategy in order, or run a full init where needed"));
}

} // namespace tidemark::cli
