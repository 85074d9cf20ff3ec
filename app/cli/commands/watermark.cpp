#include "app/cli/command.h"
#include "core/service/strategy_service.h"
#include "core/state/records/run_text.h"

namespace tidemark::cli {
namespace {

struct SetWatermark {
    QString name;
    QString time;
    std::optional<qint64> batch;
    QString reason;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("TIME", time,
                        Message::tr("An ISO 8601 timestamp, a date, or a phrase such as \"three months ago\""));
        syntax.optional("--batch", batch, 1, anyNumber, Message::tr("Use the end of this run instead of TIME"));
        syntax.required("--reason", reason, Message::tr("The reason, saved in the history"));
    }

    Result<Watermark> move(StrategyService& strategies) const
    {
        if (time.isEmpty() == !batch)
            return invalid(Message::tr("Specify either a time or --batch."));
        if (batch)
            return await(strategies.setWatermarkToRun(name, *batch, reason));
        TM_TRY(const StrategyStatus status, await(strategies.status(name)));
        TM_TRY(const Instant instant, status.readTime(time));
        return await(strategies.setWatermark(name, instant, reason));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const Watermark watermark, move(workspace->strategies()));
        session.json ? printJson(watermark.toJson())
                     : print(Message::tr("The watermark of \"%1\" is now %2.").arg(name, isoText(watermark.value)));
        TM_TRY(const StrategyStatus status, await(workspace->strategies().status(name)));
        for (const Window& gap : status.gaps())
            printWarning(gapWarning(gap));
        return Exit::Done;
    }
};

struct WatermarkHistory {
    QString name;
    int limit = 0;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.newest(limit);
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const auto history, await(workspace->strategies().watermarkHistory(name, limit)));
        printList(session.json, "history", watermarkColumns(), history);
        return Exit::Done;
    }
};

} // namespace

void addWatermarkCommands(Syntax& program)
{
    Syntax watermark = program.group("watermark", Message::tr("Set a watermark manually, or list its history"));
    watermark.add<SetWatermark>("set", Message::tr("Move the watermark and record the reason"));
    watermark.add<WatermarkHistory>("history", Message::tr("List the watermark's history"));
}

} // namespace tidemark::cli
