#include "app/cli/command.h"
#include "core/service/project_service.h"

namespace tidemark::cli {
namespace {

struct Import {
    QString file;

    void declare(Syntax& syntax) { syntax.required("FILE", file, Message::tr("A project file")); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const ImportReport report, await(workspace->project().importFile(file)));
        if (session.json) {
            printJson(Json::object({{"connections", report.connections},
                                    {"dictionaries", report.dictionaries},
                                    {"strategies", report.strategies},
                                    {"warnings", Json::arrayOf(report.warnings, &Message::text)}}));
        } else {
            print(report.summary());
        }
        for (const Message& warning : report.warnings)
            printWarning(warning);
        return Exit::Done;
    }
};

struct Export {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const QByteArray text, await(workspace->project().exportText()));
        printBytes(text);
        return Exit::Done;
    }
};

} // namespace

void addProjectCommands(Syntax& program)
{
    program.add<Import>("import", Message::tr("Add or update what a project file defines, all or nothing"));
    program.add<Export>("export", Message::tr("Print the project file, which never holds a secret"));
}

} // namespace tidemark::cli
