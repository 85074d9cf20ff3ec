#include "core/sync/run_warnings.h"

#include "core/hub/records/record_store.h"
#include "core/state/records/run_text.h"
#include "core/sync/field_drift.h"

namespace tidemark {
namespace {

void warnOfHiddenRows(const Ingest& ingest, Journal& journal)
{
    const qint64 hidden = ingest.hiddenRows();
    const qint64 undated = journal.run().counts.undated;
    if (hidden > 0 && hidden == journal.run().progress) {
        journal.warn(Message::tr("No time window returned any rows, so pulls will return nothing. Check the unit and "
                                 "format of the time parameters, such as seconds instead of milliseconds."));
    } else if (hidden > undated) {
        journal.warn(Message::tr("Time filters hide %Ln row(s), undated or dated in the future. Only a full init or a "
                                 "validation reads such rows.",
                                 nullptr, hidden));
    }
}

Message lateRowsWarning(RunKind kind, qint64 rows, const Job& job)
{
    if (kind == RunKind::Pull && job.source.table) {
        return Message::tr("%Ln changed row(s) had modification times before this pull's time window. They may be "
                           "written in another time zone than the server's, or by long transactions. Pulls read one "
                           "extra day back while this continues.",
                           nullptr, rows);
    }
    if (kind == RunKind::Pull) {
        return Message::tr("%Ln changed row(s) had modification times before this pull's time window. The source's "
                           "time zone may not be %1, its clock may be slow, or it may commit late. Pulls read one "
                           "extra day back while this continues.",
                           nullptr, rows)
            .arg(job.connection.zoneName());
    }
    return kind == RunKind::Compensate
               ? Message::tr("This run found %Ln row(s) that pulls had missed. Increase the overlap.", nullptr, rows)
               : Message::tr("Drift: %Ln row(s) had changes that pulls cannot detect.", nullptr, rows);
}

} // namespace

void addClosingWarnings(Database& database, const Job& job, const Ingest& ingest,
                        const std::optional<Watermark>& watermark, Journal& journal)
{
    Counts& counts = journal.run().counts;
    const RunKind kind = journal.run().kind;
    RecordStore records(database, job.strategy.id);

    if (counts.failed > 0)
        journal.warn(setAsideWarning(counts.failed));
    if (counts.held > 0)
        journal.warn(heldDeletionsWarning(counts.held));
    if (kind == RunKind::Init || kind == RunKind::Validate) {
        const RecordTally tally = records.tally();
        counts.undated = tally.undated;
        if (counts.undated > 1 && counts.undated == tally.live && ingest.hiddenRows() == 0 &&
            !job.source.modified.isEmpty())
            journal.warn(Message::tr("No row has a time at \"%1\", so all count as undated. Check source.modified.")
                             .arg(job.source.modified.text()));
        else if (counts.undated > 0)
            journal.warn(Message::tr("Found %Ln undated row(s). Only a full init or a validation reads such rows.",
                                     nullptr, counts.undated));
        if (job.source.bounds != Source::Bounds::None)
            warnOfHiddenRows(ingest, journal);
    }
    if (const Run& run = journal.run(); kind == RunKind::Init && run.counted > run.progress) {
        journal.warn(Message::tr("The source's total is %Ln row(s) higher than the number of keys received. Either "
                                 "rows were deleted during the read, or \"%1\" is not unique.",
                                 nullptr, *run.counted - run.progress)
                         .arg(job.source.id.text()));
    }
    if (const qint64 shared = records.countSharedNumbers(journal.run().batch, counts.news()); shared > 0) {
        journal.warn(
            Message::tr("%Ln row(s) in this run have the same code as a row with another ID.", nullptr, shared));
        if (!job.source.organisation.isEmpty() && job.connection.settingFor(Setting::Role::Organisation).isEmpty())
            journal.warn(
                Message::tr("Each organisation has its own copy of a row. Set one organisation in the connection."));
    }
    if (ingest.rowsTakenBack() > 0) {
        journal.warn(Message::tr("%Ln row(s) reverted to an older version, which the source returned in two reads. If "
                                 "the cause is a lagging replica, validate again after it has caught up.",
                                 nullptr, ingest.rowsTakenBack()));
    }
    if (counts.late > 0)
        journal.warn(lateRowsWarning(kind, counts.late, job));
    for (const Message& finding : findFieldDrift(database, job.strategy, journal.run().batch))
        journal.warn(finding);
    if (watermark && watermark->scope != job.scopeDigest())
        journal.warn(changedScopeWarning());
}

} // namespace tidemark
