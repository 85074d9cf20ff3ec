#include "core/state/records/run_text.h"

#include "core/state/status.h"

#include <QDateTime>
#include <QTimeZone>

namespace tidemark {
namespace {

Message explainComplete(const Run& run)
{
    Message proof;
    if (!run.counted)
        proof = Message::tr("Complete: the source's list was read to the end.");
    else if (*run.counted == 0)
        proof = Message::tr("Complete: the source reported no rows in this time window.");
    else if (run.progress < *run.counted)
        proof = Message::tr("Complete: each slice matched the source's total, although the total for the whole time "
                            "window was %1 at first.")
                    .arg(countText(*run.counted));
    else
        proof =
            Message::tr("Complete: the source reported %Ln row(s), and all are accounted for.", nullptr, *run.counted);
    if (run.counted && run.progress > *run.counted)
        proof = Message::tr("%1 %Ln more row(s) were added or changed during the run, or are dated after it.", nullptr,
                            run.progress - *run.counted)
                    .arg(proof);
    if (run.rereads == 0)
        return proof;
    return Message::tr("%1 %Ln slice(s) had to be read again to verify this.", nullptr, run.rereads).arg(proof);
}

Message deliveryText(const DeliveryCounts& counts)
{
    Message text = Message::tr("%Ln row(s) sent", nullptr, counts.sent);
    if (counts.braked > 0)
        text = Message::tr("%1, %2 braked").arg(text, countText(counts.braked));
    if (counts.held > 0)
        text = Message::tr("%1, %2 held").arg(text, countText(counts.held));
    if (counts.failed > 0)
        text = Message::tr("%1, %2 failed").arg(text, countText(counts.failed));
    if (counts.waiting > 0)
        text = Message::tr("%1, %2 waiting").arg(text, countText(counts.waiting));
    return text;
}

Message explainDelivery(const Run& run)
{
    if (run.state == Run::State::Running)
        return Message::tr("Still sending.");
    if (run.state != Run::State::Done)
        return Message::tr("The delivery stopped early. No rows are lost: the next delivery continues from here.");
    if (run.needsPerson() && run.delivery.sent == 0)
        return Message::tr("Nothing was sent. Held, braked or failed rows stay in the outbox with their reasons.");
    return run.needsPerson() ? Message::tr("All rows were sent except held, braked or failed rows, which stay in the "
                                           "outbox with their reasons.")
                             : Message::tr("The target had accepted all pending rows when the delivery ended.");
}

Message explainReconciling(const Run& run)
{
    const bool repairs = run.kind == RunKind::Repair;
    if (run.state == Run::State::Running)
        return repairs ? Message::tr("Still repairing.") : Message::tr("Still comparing.");
    if (run.state != Run::State::Done)
        return repairs ? Message::tr("The repair stopped early. The completed repairs are saved.")
                       : Message::tr("The comparison stopped early, so it has no results.");
    if (run.verdict != Verdict::Complete)
        return Message::tr("Unproven: %1").arg(run.doubt);
    return repairs ? Message::tr("The hub is repaired. Rows that the target needs are sent in a separate delivery.")
                   : Message::tr("All sides were fully read, and %Ln row(s) were compared.", nullptr, run.progress);
}

} // namespace

QString title(RunKind kind)
{
    const Message titles[] = {Message::tr("Full init"),  Message::tr("Pull"),     Message::tr("Compensation"),
                              Message::tr("Validation"), Message::tr("Delivery"), Message::tr("Comparison"),
                              Message::tr("Repair"),     Message::tr("Grouping")};
    return titles[static_cast<int>(kind)].text();
}

QString title(CoverageRange::Proof proof)
{
    const Message titles[] = {Message::tr("Gap"), Message::tr("Unproven"), Message::tr("Proven")};
    return titles[static_cast<int>(proof)].text();
}

QString title(SliceReport::Outcome outcome)
{
    const Message titles[] = {Message::tr("Fully read"), Message::tr("Unproven"), Message::tr("Split"),
                              Message::tr("Read again"), Message::tr("Rows missing")};
    return titles[static_cast<int>(outcome)].text();
}

QString title(RunTrigger::Kind trigger)
{
    const Message titles[] = {Message::tr("Manual"),      Message::tr("Schedule"),
                              Message::tr("Catch-up"),    Message::tr("After a pull"),
                              Message::tr("Daily count"), Message::tr("Test", "what started a run")};
    return titles[static_cast<int>(trigger)].text();
}

QString stateText(const Record& record)
{
    if (record.current.deleted)
        return Message::tr("Deleted").text();
    Message state = record.current.enabled ? Message::tr("Enabled") : Message::tr("Disabled");
    if (record.missing)
        state = Message::tr("Missing at source");
    if (record.undated)
        state = Message::tr("%1, undated").arg(state);
    if (record.sharesNumber)
        state = Message::tr("%1, shared code").arg(state);
    return state.text();
}

QString versionText(const Version& version)
{
    const Message text = version.deleted    ? Message::tr("%1, batch %2: deleted")
                         : !version.enabled ? Message::tr("%1, batch %2: disabled")
                                            : Message::tr("%1, batch %2");
    return text.arg(localText(version.storedAt), version.batch).text();
}

QString versionText(const StrategyVersion& version)
{
    return Message::tr("Version %1, saved %2").arg(version.number, localText(version.savedAt)).text();
}

QString outcomeText(const Run& run)
{
    const Message verdicts[] = {Message::tr("Complete"), Message::tr("Unproven"), Message::tr("Incomplete")};
    const Message states[] = {Message::tr("Running"),   Message::tr("Needs attention"), Message::tr("Failed"),
                              Message::tr("Cancelled"), Message::tr("Interrupted"),     Message::tr("Paused")};
    if (run.kind == RunKind::Deliver && run.state == Run::State::Done && !run.needsPerson())
        return Message::tr("Delivered").text();
    if (run.kind == RunKind::Reconcile && run.state == Run::State::Done)
        return (run.differences > 0 ? Message::tr("Different") : Message::tr("No differences")).text();
    const bool byVerdict = run.verdict == Verdict::Incomplete || (run.state == Run::State::Done && !run.needsPerson());
    return (byVerdict && run.verdict ? verdicts[static_cast<int>(*run.verdict)] : states[static_cast<int>(run.state)])
        .text();
}

QString countsText(const Run& run)
{
    if (run.kind == RunKind::Deliver)
        return deliveryText(run.delivery).text();
    if (run.kind == RunKind::Reconcile)
        return run.state == Run::State::Done ? Message::tr("%Ln difference(s)", nullptr, run.differences).text()
                                             : Message::tr("no result").text();
    if (run.kind == RunKind::Repair)
        return Message::tr("%Ln row(s) to repair: %1 pulled, %2 deleted", nullptr, run.differences)
            .arg(countText(run.counts.pulled()), countText(run.counts.deleted))
            .text();
    const Counts& counts = run.counts;
    Message text = Message::tr("%Ln row(s): %1 new, %2 changed", nullptr, counts.pulled())
                       .arg(countText(counts.added), countText(counts.changed));
    if (counts.failed > 0)
        text = Message::tr("%1, %2 set aside").arg(text, countText(counts.failed));
    if (counts.deleted > 0)
        text = Message::tr("%1, %2 deleted").arg(text, countText(counts.deleted));
    return text.text();
}

QString progressText(const Run& run)
{
    Message text = Message::tr("%Ln row(s)", nullptr, run.progress);
    if (run.counted > run.progress)
        text = Message::tr("%1 of %Ln row(s)", nullptr, *run.counted).arg(countText(run.progress));
    if (const std::optional<Seconds> left = run.timeLeft())
        text = Message::tr("%1, %2 left").arg(text, durationText(*left));
    return text.text();
}

Message openDoubtWarning()
{
    return Message::tr("Some rows or their details may be out of date. Run a validation.");
}

Message blindSpotWarning(const Message& reason)
{
    return Message::tr("The hub may lack rows. %1 A full init or a validation checks again.").arg(reason);
}

Message changedScopeWarning()
{
    return Message::tr(
        "The source or its connection has changed since the last full init, so older rows may be unread. "
        "Run a full init.");
}

Message heldDeletionsWarning(qint64 rows)
{
    return Message::tr(
        "The source no longer lists %Ln row(s). The deletion brake keeps them live until you confirm that number.",
        nullptr, rows);
}

Message gapWarning(const Window& gap)
{
    if (gap.from <= earliestTime)
        return Message::tr("No run has read the rows last modified before %1.").arg(localText(gap.to));
    return Message::tr("No run has read the rows last modified from %1 to %2.")
        .arg(localText(gap.from), localText(gap.to));
}

Message setAsideWarning(qint64 rows)
{
    return Message::tr("%Ln row(s) with a missing or repeated key were set aside.", nullptr, rows);
}

Message explain(const Run& run)
{
    if (run.kind == RunKind::Deliver)
        return explainDelivery(run);
    if (run.kind == RunKind::Reconcile || run.kind == RunKind::Repair)
        return explainReconciling(run);
    if (run.kind == RunKind::Group)
        return Message::tr("The rows that had changed were put into their groups.");
    if (run.verdict == Verdict::Incomplete)
        return Message::tr(
                   "Incomplete: %1 The rows received are stored, and the watermark has not moved past the unread rows.")
            .arg(run.doubt);
    switch (run.state) {
    case Run::State::Running:
        return Message::tr("Still reading; the verdict is shown when the run ends.");
    case Run::State::Failed:
    case Run::State::Paused:
        return Message::tr("Failed before the read was complete. The rows received are stored, and the watermark has "
                           "not moved past the unread rows.");
    case Run::State::Cancelled:
        return Message::tr(
            "Cancelled. The rows received are stored, and the watermark has not moved past the unread rows.");
    case Run::State::Interrupted:
        return Message::tr("Interrupted: the process exited or could not write. The stored rows are intact, and the "
                           "watermark has not moved past the unread rows.");
    case Run::State::Done:
        break;
    }
    return run.verdict == Verdict::Unproven ? Message::tr("Unproven: %1").arg(run.doubt) : explainComplete(run);
}

QString accountOf(const Run& run)
{
    QStringList lines{explain(run).text()};
    if (run.error)
        lines.append(run.verdict == Verdict::Incomplete ? run.error->advice.text() : run.error->text());
    for (const Message& warning : run.warnings)
        lines.append(warning.text());
    return lines.join(u'\n');
}

QString summaryOf(const Run& run)
{
    return Message::tr("%1: %2, in %3.\n%4")
        .arg(title(run.kind), countsText(run), durationText(run.duration()), accountOf(run))
        .text();
}

Message heldRowsWarning(qint64 rows)
{
    return Message::tr("%Ln row(s) cannot be mapped yet.", nullptr, rows);
}

Message refusedRowsWarning(qint64 rows)
{
    return Message::tr("The target refused or did not respond to %Ln row(s).", nullptr, rows);
}

Message failureText(const Run& run)
{
    return run.error ? Message::tr("%1 failed: %2").arg(title(run.kind), run.error->what)
                     : Message::tr("%1 was interrupted because its process exited.").arg(title(run.kind));
}

QString pulledRecordText(const Run& run)
{
    if (run.counts.pulled() == 0)
        return run.error ? run.error->text() : run.warnings.empty() ? outcomeText(run) : run.warnings.front().text();
    return (run.counts.changed > 0 ? Message::tr("Pulled. The record had changed at the source.")
                                   : Message::tr("Pulled. The hub already had this state of the record."))
        .text();
}

Result<std::optional<Window>> readLocalRange(const QString& from, const QString& to)
{
    const auto read = [](const QString& text, Instant otherwise) {
        return text.trimmed().isEmpty() ? otherwise
                                        : StrategyStatus{.timeZone = QTimeZone::systemTimeZoneId()}.readTime(text);
    };
    if ((from + to).trimmed().isEmpty())
        return std::nullopt;
    TM_TRY(const Instant start, read(from, Instant()));
    TM_TRY(Instant end, read(to, latestTime));
    if (!to.contains(u':') && toDateTime(end, QTimeZone::systemTimeZone()).time() == QTime(0, 0))
        end += 24h - 1s;
    if (start > end)
        return invalid(Message::tr("The start time must be before the end time."));
    return Window{start, end + 1s};
}

QString deliverAllCaption(const DeliveryCounts& outbox)
{
    const qint64 rows = outbox.waiting + outbox.failed;
    return (rows > 0 ? Message::tr("Deliver all %Ln row(s)", nullptr, rows) : Message::tr("Deliver")).text();
}

} // namespace tidemark
