#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/model/watch_tables.h"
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
        TM_TRY(const Survey survey, await(workspace->strategies().survey()));
        const StrategyStatus& status = *survey.find(name);
        if (session.json)
            printJson(status.toJson());
        else
            print((isOn ? Message::tr("The schedules of \"%1\" are on. Next: %2")
                        : Message::tr("The schedules of \"%1\" are off."))
                      .arg(name, status.nextRunText()));
        if (isOn && !status.watermark)
            printWarning(Message::tr("Nothing runs until it has had a full init."));
        if (isOn && !survey.scheduler)
            printNote(schedulerText(survey.scheduler).text());
        return Exit::Done;
    }
};

struct Agenda {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Survey survey, await(workspace->strategies().survey()));
        if (session.json) {
            printJson(Json::object({{"scheduler", survey.scheduler ? survey.scheduler->toJson() : Json()},
                                    {"strategies", Json::arrayOf(inRunOrder(survey), &StrategyStatus::toJson)}}));
        } else {
            printTable(agendaColumns(), inRunOrder(survey));
            print(QString());
            for (const StrategyStatus& status : survey.statuses) {
                if (const Appointment* waiting = status.blocked())
                    print(Message::tr("%1: %2").arg(status.strategy.name, waiting->obstacle->why));
            }
            print(schedulerText(survey.scheduler));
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

    void declare(Syntax& syntax) { syntax.flag("--deliver", delivers, Message::tr("Deliver after each pull")); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        const Watch watch(*workspace);
        TM_TRY(const std::vector<Turn> turns, await(workspace->schedules().runAll(delivers, Watch::observer())));
        printList<Turn>(session.json, "strategies",
                        {{Message::tr("Strategy"), &Turn::strategy}, {Message::tr("Outcome"), &Turn::text}}, turns);
        if (!std::ranges::all_of(turns, &Turn::hasSucceeded))
            return Exit::Failed;
        const auto needsPerson = [](const Turn& turn) { return std::ranges::any_of(turn.runs, &Run::needsPerson); };
        return std::ranges::any_of(turns, needsPerson) ? Exit::NeedsPerson : Exit::Done;
    }
};

} // namespace

void addScheduleCommands(Syntax& program)
{
    program.add("enable", Message::tr("Turn a strategy's schedules and alerts on"), Switch{true});
    program.add("disable", Message::tr("Turn a strategy's schedules and alerts off"), Switch{false});
    program.add<Agenda>("schedule", Message::tr("Show the run order, the next runs, and who runs them"));
    program.add<Skipped>("skipped", Message::tr("List the scheduled times that were not run, and why"));
    program.add<RunAll>("run-all", Message::tr("Pull every strategy in order, or init one that needs it"));
}

} // namespace tidemark::cli
