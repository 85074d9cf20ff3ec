#include "app/cli/command.h"
#include "core/model/wording.h"
#include "core/service/record_service.h"

namespace tidemark::cli {
namespace {

struct Records {
    QString name;
    QStringList states;
    RecordFilter filter;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("--search", filter.search, Message::tr("Only those with this in their code, name or id"));
        syntax.choices("--state", states, allNames(recordStateNames), Message::tr("Only those in this state"));
        syntax.optional("--batch", filter.batch, 1, std::numeric_limits<qint64>::max(),
                        Message::tr("Only those that this run added or changed"));
    }

    Result<Exit> run(Session& session)
    {
        if (states.size() > 1)
            return fail(Error::Kind::Config, Message::tr("Give --state once."));
        filter.state = valueNamed(recordStateNames, states.value(0)).value_or(RecordFilter::State::Any);
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->records().forEach(name, filter, [&](const Record& record) {
            if (session.json)
                return printBytes(record.toJsonLine() + '\n');
            print(QStringList{oneLine(record.sourceId), oneLine(record.number), oneLine(record.name), stateText(record)}
                      .join(u'\t'));
            return true;
        })));
        return Exit::Done;
    }
};

struct History {
    QString name;
    QString id;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.required("ID", id, Message::tr("The record's id at the source"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RecordStory story, await(workspace->records().story(name, id)));
        if (session.json) {
            printJson(Json::object({{"versions", Json::arrayOf(story.versions, &Version::toJson)}}));
            return Exit::Done;
        }
        for (const Version& version : story.versions) {
            print(versionText(version));
            print("  " + oneLine(QString::fromUtf8(version.payload)));
        }
        return Exit::Done;
    }
};

} // namespace

void addRecordCommands(Syntax& program)
{
    program.add<Records>("records", Message::tr("List the hub's records, deleted ones too, one a line"));
    program.add<History>("history", Message::tr("List the versions of one record, newest first"));
}

} // namespace tidemark::cli
