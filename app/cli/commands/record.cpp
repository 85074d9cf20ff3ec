#include "app/cli/commands/record.h"

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "core/report/reconcile_columns.h"
#include "core/service/delivery_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/record_service.h"
#include "core/state/records/run_text.h"

namespace tidemark::cli {

namespace {

struct OneRecord {
    QString name;
    QString codeOrId;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.required("CODE", codeOrId, Message::tr("The record's code, or its ID at the source or in the target"));
    }
};

struct PullRecord : OneRecord {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const qint64 id, onlyRecordNamed(*workspace, name, codeOrId));
        const Watch watch(*workspace);
        TM_TRY(const Run run, await(workspace->reconciliation().pullRecord(name, id)));
        session.json ? printJson(run.toJson()) : print(pulledRecordText(run));
        return run.state != Run::State::Done ? Exit::Failed : run.counts.pulled() == 0 ? Exit::NeedsPerson : Exit::Done;
    }
};

struct CompareRecord : OneRecord {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const qint64 id, onlyRecordNamed(*workspace, name, codeOrId));
        const Watch watch(*workspace);
        TM_TRY(const LiveComparison comparison, await(workspace->reconciliation().compareRecord(name, id)));
        if (session.json) {
            printJson(comparison.toJson());
        } else {
            printTable(liveColumns(comparison), comparison.lines);
            print(u'\n' + comparison.text());
        }
        return comparison.agrees ? Exit::Done : Exit::NeedsPerson;
    }
};

struct SendRecord : OneRecord {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const qint64 id, onlyRecordNamed(*workspace, name, codeOrId));
        const Watch watch(*workspace);
        TM_TRY(const SingleSend sent, await(workspace->deliveries().sendNow(name, id)));
        session.json ? printJson(sent.toJson()) : print(sent.sentence());
        return sent.hasArrived() ? Exit::Done : sent.run.error ? Exit::Failed : Exit::NeedsPerson;
    }
};

} // namespace

Result<qint64> onlyRecordNamed(Workspace& workspace, const QString& strategy, const QString& codeOrId)
{
    TM_TRY(const std::vector<qint64> ids, await(workspace.records().named(strategy, codeOrId)));
    TM_TRY(std::vector<Record> records, await(workspace.records().load(strategy, ids)));
    QStringList sourceIds;
    for (const Record& record : records)
        sourceIds.append(record.sourceId);
    // An id at the source settles it, since that is what the advice below asks for.
    if (const qsizetype own = sourceIds.indexOf(codeOrId);
        own >= 0 && std::ranges::count(records, codeOrId, &Record::number) <= (records[own].number == codeOrId ? 1 : 0))
        return records[own].id;
    sourceIds.removeDuplicates();
    if (sourceIds.size() > 1)
        return invalid(Message::tr("Several records have the code or ID \"%1\".").arg(codeOrId),
                       Message::tr("Use one of their IDs at the source: %1").arg(sourceIds.join(", ")));
    return ids.front();
}

void addSingleRecordCommands(Syntax& program)
{
    Syntax record = program.group("record", Message::tr("Pull, compare or send one record, in a few calls"));
    record.add<PullRecord>("pull", Message::tr("Read one record from its source again"));
    record.add<CompareRecord>("compare",
                              Message::tr("Compare one record with its source and its target as they are now"));
    record.add<SendRecord>("send", Message::tr("Send one record to the target now"));
}

} // namespace tidemark::cli
