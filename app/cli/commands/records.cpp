#include "app/cli/command.h"
#include "core/report/record_columns.h"
#include "core/service/project_service.h"
#include "core/service/record_service.h"
#include "core/service/strategy_service.h"
#include "core/state/delivery/outbox.h"

namespace tidemark::cli {
namespace {

Result<Exit> reportExport(const Task<qint64>& writing, const QString& file, const Session& session)
{
    TM_TRY(const qint64 count, await(writing));
    session.json ? printJson(Json::object({{"records", count}}))
                 : print(Message::tr("Exported %Ln record(s) to %1.", nullptr, count).arg(file));
    return Exit::Done;
}

struct Records {
    QString name;
    QStringList states;
    QStringList deliveries;
    RecordFilter filter;
    QString modifiedFrom;
    QString file;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("--search", filter.search,
                        Message::tr("Only records whose code, name or ID contains this text"));
        syntax.choices("--state", states, allNames(recordStateNames), Message::tr("Only records in this state"));
        syntax.optional("--batch", filter.batch, 1, anyNumber,
                        Message::tr("Only records that this run added, changed or sent"));
        syntax.choices("--delivery", deliveries, allNames(outputStateNames),
                       Message::tr("Only records in this delivery state; may be repeated"));
        syntax.optional("--cause", filter.cause, 0, anyNumber,
                        Message::tr("The rows with this cause number in \"outbox status\""));
        syntax.optional("--modified-from", modifiedFrom,
                        Message::tr("Only records last modified at or after this time"));
        syntax.optional("--out", file, Message::tr("Export to a csv, xlsx or JSON Lines file"));
    }

    Result<Exit> run(Session& session)
    {
        if (states.size() > 1)
            return invalid(Message::tr("Specify --state only once."));
        filter.state = valueNamed(recordStateNames, states.value(0)).value_or(RecordFilter::State::Any);
        for (const QString& delivery : deliveries)
            filter.outputStates.push_back(*valueNamed(outputStateNames, delivery));
        TM_TRY(Workspace* const workspace, session.workspace());
        if (!modifiedFrom.isEmpty()) {
            TM_TRY(const StrategyStatus status, await(workspace->strategies().status(name)));
            TM_TRY(const Instant from, status.readTime(modifiedFrom));
            filter.modified = {from, latestTime};
        }
        if (!file.isEmpty()) {
            TM_TRY(const Project project, await(workspace->project().load()));
            const Strategy* strategy = project.findStrategy(name);
            const RecordView view = strategy && !strategy->fields.isNull() ? RecordView::Mapped : RecordView::Pulled;
            return reportExport(workspace->records().exportTo(file, name, filter, view), file, session);
        }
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
        syntax.required("ID", id, Message::tr("The record's ID at the source"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RecordHistory story, await(workspace->records().story(name, id)));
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

struct Ids {
    QString name;
    RecordFilter filter{.searchesHubId = true};
    QString file;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.optional("--search", filter.search,
                        Message::tr("Only records whose code, name or ID contains this text"));
        syntax.optional("--out", file, Message::tr("Export to a csv or xlsx file"));
    }

    static Json lineOf(const Record& record)
    {
        Json targets = Json::object();
        for (const TargetId& target : record.targetIds)
            targets.set(target.strategy, target.id);
        return Json::object(
            {{"id", record.sourceId}, {"hub_id", record.id}, {"number", record.number}, {"target_ids", targets}});
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        if (!file.isEmpty())
            return reportExport(workspace->records().exportTo(file, name, filter, RecordView::IdMap), file, session);
        TM_TRY(const Project project, await(workspace->project().load()));
        const Strategy* strategy = project.findStrategy(name);
        const auto columns =
            strategy ? recordColumns(RecordView::IdMap, project, *strategy) : std::vector<RecordColumn>();
        const auto printCells = [](QStringList cells) {
            std::ranges::transform(cells, cells.begin(), oneLine);
            print(cells.join(u'\t'));
        };
        if (strategy && !session.json)
            printCells(headingsOf(columns));
        TM_CHECK(await(workspace->records().forEach(name, filter, [&](const Record& record) {
            session.json ? printJson(lineOf(record)) : printCells(cellsOf(columns, record));
            return true;
        })));
        return Exit::Done;
    }
};

struct Story {
    QString codeOrId;

    void declare(Syntax& syntax)
    {
        syntax.required("CODE", codeOrId, Message::tr("A code, or an ID at the source, in the hub or in a target"));
    }

    static void tell(const RecordHistory& story)
    {
        const Record& record = story.record;
        print(oneLine(Message::tr("%1 %2 in %3: ID %4 at the source and %5 in the hub")
                          .arg(record.number, record.name, story.strategy, record.sourceId, record.id)
                          .text()));
        for (const RecordHistory::Branch& branch : story.branches)
            print("  " + oneLine(branch.summary().text()));
        for (const RecordHistory::Event& event : story.events()) {
            print(Message::tr("%1, batch %2: %3").arg(localText(event.at), event.batch, event.what));
            for (const Message& detail : event.details)
                print("  " + oneLine(detail.text()));
        }
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const std::vector<RecordHistory> stories, await(workspace->records().findHistories(codeOrId)));
        if (stories.empty())
            return invalid(Message::tr("No record has the code or ID \"%1\".").arg(codeOrId));
        if (session.json) {
            printJson(Json::object({{"stories", Json::arrayOf(stories, &RecordHistory::toJson)}}));
            return Exit::Done;
        }
        for (const RecordHistory& story : stories) {
            if (&story != &stories.front())
                print(QString());
            tell(story);
        }
        return Exit::Done;
    }
};

} // namespace

void addRecordCommands(Syntax& program)
{
    program.add<Records>("records", Message::tr("List the hub's records, including deleted ones, one per line"));
    program.add<History>("history", Message::tr("List the versions of one record, newest first"));
    program.add<Story>("story", Message::tr("Show a record's history, from the source to each target"));
    program.add<Ids>("ids", Message::tr("List the ID map: each record's code and its ID in every system"));
}

} // namespace tidemark::cli
