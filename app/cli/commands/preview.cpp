#include "app/cli/command.h"
#include "core/service/probe_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::cli {
namespace {

void printRows(const MappingPreview& preview)
{
    for (const MappingPreview::Row& row : preview.rows) {
        QStringList heading;
        for (const Column<MappingPreview::Row>& column : MappingPreview::columns())
            heading.append(oneLine(column.text(row)));
        print(heading.join(u'\t'));
        if (!row.reason.isEmpty())
            print("  " + oneLine(row.reason.text()));
        print("  " + oneLine(QString::fromUtf8(row.mapped.toUtf8())));
    }
    print(preview.summary());
}

struct PreviewMapping {
    static constexpr int usualLimit = 10;

    QString name;
    QString search;
    std::optional<qint64> limit;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("--search", search, Message::tr("Only records whose code, name or ID contains this text"));
        syntax.optional("--limit", limit, 1, 10'000, Message::tr("How many records to map (default: 10)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const StrategyStatus status, await(workspace->strategies().status(name)));
        if (!status.routeProblem.isEmpty())
            return invalid(status.routeProblem);
        const PreviewChoice choice{search, static_cast<int>(limit.value_or(usualLimit))};
        TM_TRY(const MappingPreview preview, await(workspace->probes().previewMapping(status.strategy, choice)));
        session.json ? printJson(preview.toJson()) : printRows(preview);
        if (!preview.hasRecords) {
            printWarning(Message::tr("The hub has no records to map yet. Run a full init of \"%1\".")
                             .arg(status.strategy.pulls() ? name : status.strategy.from));
        }
        for (const Problem& doubt : preview.doubts)
            printWarning(doubt.message());
        return std::ranges::any_of(preview.rows, &MappingPreview::Row::isHeld) ? Exit::NeedsPerson : Exit::Done;
    }
};

} // namespace

void addPreviewCommand(Syntax& program)
{
    program.add<PreviewMapping>("preview", Message::tr("Preview a strategy's mapping on a few records"));
}

} // namespace tidemark::cli
