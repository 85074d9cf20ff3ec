#include "app/cli/command.h"
#include "core/report/rollout_columns.h"
#include "core/service/rollout_service.h"

namespace tidemark::cli {
namespace {

Result<Exit> reportRollout(const Task<Rollout>& task, const Session& session)
{
    TM_TRY(const Rollout rollout, await(task));
    if (session.json) {
        printJson(rollout.toJson());
        return Exit::Done;
    }
    printTable(rolloutColumns(), rollout.items);
    if (!rollout.days.empty()) {
        print(QString());
        printTable(trialDayColumns(), rollout.days);
    }
    return Exit::Done;
}

struct OnRollout {
    Task<Rollout> (RolloutService::*call)(const QString&) = nullptr;
    QString name;

    void declare(Syntax& syntax) { syntax.strategy(name); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        return reportRollout(std::invoke(call, workspace->rollouts(), name), session);
    }
};

struct SkipOrReopenStep {
    bool skips = false;
    QString name;
    QString stepName;
    QString reason;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.required("STEP", stepName, Message::verbatim(allNames(rolloutStepNames).join(", ")));
        if (skips)
            syntax.required("--reason", reason, Message::tr("The reason, saved in the checklist"));
    }

    Result<Exit> run(Session& session) const
    {
        const std::optional<Rollout::Step> step = valueNamed(rolloutStepNames, stepName);
        if (!step)
            return invalid(Message::tr("The step must be one of: %1").arg(allNames(rolloutStepNames).join(", ")));
        TM_TRY(Workspace* const workspace, session.workspace());
        RolloutService& rollouts = workspace->rollouts();
        return reportRollout(skips ? rollouts.skip(name, *step, reason) : rollouts.reopen(name, *step), session);
    }
};

} // namespace

void addRolloutCommands(Syntax& program)
{
    Syntax rollout = program.group("rollout", Message::tr("Take a strategy to production, step by step"));
    rollout.add("show", Message::tr("Show the checklist, and the days of the trial"), OnRollout{&RolloutService::load});
    rollout.add("confirm-watermark", Message::tr("Confirm where pulls will start"),
                OnRollout{&RolloutService::confirmWatermark});
    rollout.add("start-trial", Message::tr("Schedule hourly pulls and a nightly comparison, with no delivery"),
                OnRollout{&RolloutService::startTrial});
    rollout.add("go-live", Message::tr("Schedule pulls, compensation, validation and delivery for production"),
                OnRollout{&RolloutService::goLive});
    rollout.add("skip", Message::tr("Skip a step, and record why"), SkipOrReopenStep{true});
    rollout.add("reopen", Message::tr("Undo a skip or a confirmation"), SkipOrReopenStep{false});
}

} // namespace tidemark::cli
