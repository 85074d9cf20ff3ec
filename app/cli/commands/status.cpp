#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/service/strategy_service.h"
#include "core/state/records/run_text.h"

namespace tidemark::cli {
namespace {

void printStatus(const StrategyStatus& status)
{
    printTable(strategyColumns(), {status});
    if (!status.coverage.empty()) {
        print(QString());
        printTable(coverageColumns(), status.coverage);
    }
    if (status.lastRun) {
        print(QString());
        print(headline(*status.lastRun));
        print(explain(*status.lastRun));
    }
    for (const Message& concern : status.concerns())
        printWarning(concern);
}

struct Status {
    QString name;
    QString group;
    QString search;

    void declare(Syntax& syntax)
    {
        syntax.optional("NAME", name, Message::tr("The strategy (default: all)"));
        syntax.optional("--group", group, Message::tr("Only the strategies of this group"));
        syntax.optional("--search", search,
                        Message::tr("Only those with this text in their name, group or connections"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        if (name.isEmpty()) {
            TM_TRY(std::vector<StrategyStatus> all, await(workspace->strategies().statuses()));
            std::erase_if(all, [this](const StrategyStatus& one) {
                return !one.matches(search) || (!group.isEmpty() && one.strategy.group != group);
            });
            printList(session.json, "strategies", strategyColumns(), all);
        } else {
            TM_TRY(const StrategyStatus status, await(workspace->strategies().status(name)));
            session.json ? printJson(status.toJson()) : printStatus(status);
        }
        return Exit::Done;
    }
};

struct Presets {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        Json list = Json::array();
        Json targets = Json::array();
        for (const ConnectionType* type : ConnectionType::all()) {
            for (const Preset& preset : type->targetPresets)
                targets.append(Json::object({{"type", type->name},
                                             {"name", preset.name},
                                             {"title", preset.title()},
                                             {"target", preset.definition},
                                             {"sample", preset.sample}}));
            for (const Preset& preset : type->presets)
                list.append(Json::object({{"type", type->name},
                                          {"name", preset.name},
                                          {"title", preset.title()},
                                          {"source", preset.definition}}));
        }
        if (session.json) {
            printJson(Json::object({{"presets", list}, {"targets", targets}}));
            return Exit::Done;
        }
        const auto column = [](const Message& heading, const char* key) {
            return Column<Json>{heading, [key](const Json& entry) { return entry[key].text(); }};
        };
        printTable({column(Message::tr("Type"), "type"), column(Message::tr("Preset"), "name"),
                    column(Message::tr("Reads"), "title")},
                   list.items());
        print(QString());
        printTable({column(Message::tr("Type"), "type"), column(Message::tr("Preset"), "name"),
                    column(Message::tr("Writes"), "title")},
                   targets.items());
        return Exit::Done;
    }
};

} // namespace

void addStatusCommands(Syntax& program)
{
    program.add<Status>("status", Message::tr("Show state, watermark, coverage and the last run"));

    program.add<Presets>("presets", Message::tr("List the built-in presets"));
}

} // namespace tidemark::cli
