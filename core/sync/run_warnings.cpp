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
        journal.warn(Message::tr("No window held any row, so pulls will bring nothing. Check the unit and form of the "
                                 "time parameters, such as seconds where milliseconds are wanted."));
    } else if (hidden > undated) {
        journal.warn(Message::tr("Time filters hide %Ln row(s), undated or dated in the future. Only a full init or a "
                                 "validation reads such rows.",
                                 nullptr, hidden));
    }
}

Message lateRowsWarning(RunKind kind, qint64 rows, const QString& timeZone)
{
    if (kind == RunKind::Pull) {
        return Message::tr("%Ln changed row(s) were stamped before this pull's window. Either the source's time zone "
                           "is not %1, its clock is slow, or it commits late. Pulls read a day further back while "
                           "that lasts.",
                           nullptr, rows)
            .arg(timeZone);
    }
    return kind == RunKind::Compensate
               ? Message::tr("Pulls had missed %Ln row(s) that this run found. Lengthen the overlap.", nullptr, rows)
               : Message::tr("Drift: %Ln row(s) had changed where no pull would see it.", nullptr, rows);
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
        counts.undated = records.tally().undated;
        if (counts.undated > 0)
            journal.warn(Message::tr("Found %Ln undated row(s). Only a full init or a validation reads such rows.",
                                     nullptr, counts.undated));
        if (job.source.bounds != Source::Bounds::None)
            warnOfHiddenRows(ingest, journal);
    }
    if (const Run& run = journal.run(); kind == RunKind::Init && run.counted > run.progress) {
        journal.warn(
            Message::tr(
                "The source counted %Ln row(s) more than there are keys. Either rows were deleted meanwhile, or "
                "\"%1\" is not unique.",
                nullptr, *run.counted - run.progress)
                .arg(job.source.id.text()));
    }
    if (const qint64 shared = records.countSharedNumbers(journal.run().batch, counts.news()); shared > 0) {
        journal.warn(Message::tr("Another id has the same code as %Ln row(s) of this run.", nullptr, shared));
        if (!job.source.organisation.isEmpty() && job.connection.settingFor(Setting::Role::Organisation).isEmpty())
            journal.warn(Message::tr("Each organisation has its own copy of a row. Give the connection one to read."));
    }
    if (ingest.rowsTakenBack() > 0) {
        journal.warn(Message::tr("%Ln row(s) went back to an older version, which the source gave in two reads. If it "
                                 "was a replica that lags, validate again once it has caught up.",
                                 nullptr, ingest.rowsTakenBack()));
    }
    if (counts.late > 0)
        journal.warn(lateRowsWarning(kind, counts.late, job.connection.timeZone));
    for (const Message& finding : findFieldDrift(database, job.strategy, journal.run().batch))
        journal.warn(finding);
    if (watermark && watermark->scope != job.scopeDigest())
        journal.warn(changedScopeWarning());
}

} // namespace tidemark
