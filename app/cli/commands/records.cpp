#include "app/cli/command.h"
#include "app/cli/commands/record_options.h"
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

void printCells(QStringList cells)
{
    std::ranges::transform(cells, cells.begin(), oneLine);
    print(cells.join(u'\t'));
}

Result<FieldCatalogue> plainCatalogue(Workspace& workspace, const QString& name)
{
    TM_TRY(const StrategyStatus status, await(workspace.strategies().status(name)));
    TM_TRY(const Project project, await(workspace.project().load()));
    return FieldCatalogue(project, status.strategy);
}

struct Records {
    QString name;
    RecordOptions options;
    QString file;
    QString countedField;
    QString savedAs;
    QString removedView;
    bool listsFields = false;
    bool listsViews = false;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        options.declare(syntax);
        syntax.optional("--out", file, Message::tr("Export to an xlsx, csv or jsonl file"));
        syntax.flag("--fields", listsFields, Message::tr("List the fields instead of the records"));
        syntax.optional("--values", countedField, Message::tr("List this field's values with their counts instead"));
        syntax.flag("--views", listsViews, Message::tr("List the saved views instead"));
        syntax.optional("--save-view", savedAs,
                        Message::tr("Save the columns, conditions, search, state and order under this name"));
        syntax.optional("--remove-view", removedView, Message::tr("Remove this saved view"));
    }

    Result<Exit> run(Session& session)
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        RecordService& records = workspace->records();
        if (listsFields) {
            TM_TRY(const FieldCatalogue catalogue, await(records.catalogue(name, 0)));
            printList(session.json, "fields", catalogueColumns(), catalogue.all());
            return Exit::Done;
        }
        TM_TRY(RecordView view, options.view(*workspace, name));
        if (!countedField.isEmpty())
            return countValues(session, view);
        if (file.isEmpty() && savedAs.isEmpty() && removedView.isEmpty() && !listsViews)
            return list(session, view);

        TM_TRY(const FieldCatalogue catalogue, plainCatalogue(*workspace, name));
        const auto isMapped = [](const RecordColumn& column) { return column.field.kind == RecordField::Kind::Mapped; };
        if (view.columns.empty())
            view.columns = catalogue.fieldsOf(std::ranges::any_of(catalogue.all(), isMapped) ? StandardView::Mapped
                                                                                             : StandardView::Pulled);
        if (!savedAs.trimmed().isEmpty()) {
            view.name = savedAs.trimmed();
            TM_CHECK(await(records.saveView(name, view)));
        }
        if (!removedView.isEmpty())
            TM_CHECK(await(records.removeView(name, removedView)));
        return file.isEmpty() ? listViews(session) : reportExport(records.exportTo(file, name, view), file, session);
    }

    Result<Exit> list(Session& session, const RecordView& view) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        const FieldReader reader(view.columns);
        if (!view.columns.empty() && !session.json) {
            TM_TRY(const FieldCatalogue catalogue, plainCatalogue(*workspace, name));
            printCells(headingsOf(catalogue.columnsFor(view.columns)));
        }
        TM_CHECK(await(workspace->records().forEach(name, view, [&](const Record& record) {
            if (view.columns.empty() && session.json)
                return printBytes(record.toJsonLine() + '\n');
            const QStringList cells = view.columns.empty()
                                          ? QStringList{record.sourceId, record.number, record.name, stateText(record)}
                                          : reader.cellsOf(record);
            if (!session.json)
                return printCells(cells), true;
            Json line = Json::object();
            for (qsizetype place = 0; place < cells.size(); ++place)
                line.set(view.columns[place].key(), cells[place]);
            return printBytes(line.toUtf8() + '\n');
        })));
        return Exit::Done;
    }

    Result<Exit> countValues(Session& session, const RecordView& view)
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RecordField field, options.field(*workspace, name, countedField));
        TM_TRY(const ValueCounts counts, await(workspace->records().values(name, view, field)));
        printList(session.json, "values", valueCountColumns(), counts.listed);
        if (counts.hasMore)
            printWarning(
                Message::tr("Only the %1 most frequent values are listed.").arg(countText(std::ssize(counts.listed))));
        return Exit::Done;
    }

    Result<Exit> listViews(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(std::vector<RecordView> views, await(workspace->records().views(name)));
        std::erase_if(views, [](const RecordView& view) { return view.name.isEmpty(); });
        const auto columnsOf = [](const RecordView& view) { return view.toJson()["columns"].texts().join(u','); };
        printList<RecordView>(session.json, "views",
                              {{Message::tr("View"), &RecordView::name}, {Message::tr("Columns"), columnsOf}}, views);
        return Exit::Done;
    }
};

struct Find {
    QString text;
    std::optional<qint64> limit;

    void declare(Syntax& syntax)
    {
        syntax.required("TEXT", text, Message::tr("Part of a code, a name or an ID"));
        syntax.optional("--limit", limit, 1, 10'000, Message::tr("The number to list (default: 20)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const std::vector<FoundRecord> found,
               await(workspace->records().find(text, static_cast<int>(limit.value_or(20)))));
        printList(session.json, "records", FoundRecord::columns(), found);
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
        syntax.optional("--out", file, Message::tr("Export to an xlsx or csv file"));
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
        TM_TRY(const FieldCatalogue catalogue, plainCatalogue(*workspace, name));
        const RecordView view{filter, catalogue.fieldsOf(StandardView::IdMap)};
        if (!file.isEmpty())
            return reportExport(workspace->records().exportTo(file, name, view), file, session);

        if (!session.json)
            printCells(headingsOf(catalogue.columnsFor(view.columns)));
        const FieldReader reader(view.columns);
        TM_CHECK(await(workspace->records().forEach(name, view, [&](const Record& record) {
            session.json ? printJson(lineOf(record)) : printCells(reader.cellsOf(record));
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
            if (!event.sent.isEmpty())
                print("  " + oneLine(Message::tr("Row sent: %1").arg(QString::fromUtf8(event.sent)).text()));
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
    program.add<Find>("find", Message::tr("Find a code, a name or an ID in every strategy"));
    program.add<History>("history", Message::tr("List the versions of one record, newest first"));
    program.add<Story>("story", Message::tr("Show a record's history, from the source to each target"));
    program.add<Ids>("ids", Message::tr("List the ID map: each record's code and its ID in every system"));
}

} // namespace tidemark::cli
