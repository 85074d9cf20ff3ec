#include "core/reconcile/diagnosis.h"

namespace tidemark {
namespace {

using State = Output::State;

/// Why no pull has brought the row as it is now.
Diagnosis whyUnpulled(const Snapshot::Sighting& theirs, const std::optional<Watermark>& watermark)
{
    const std::optional<Instant> modified = theirs.record.modified;
    if (!watermark)
        return {DriftCause::NotPulled, Message::tr("The strategy has had no full init.")};
    if (theirs.record.undated)
        return {DriftCause::Undated, Message::tr("It has no modification time, so pulls cannot find it.")};
    if (theirs.isPastWatermark)
        return {DriftCause::NotPulled,
                Message::tr("The next pull, from %1, will read it.").arg(localText(watermark->value))};
    if (modified > watermark->value)
        return {DriftCause::MissedByWindow,
                Message::tr("Its modification time, %1, is in the future.").arg(localText(*modified))};
    return {DriftCause::MissedByWindow,
            modified ? Message::tr("Its modification time is %1, but pulls have already reached %2.")
                           .arg(localText(*modified), localText(watermark->value))
                     : Message::tr("Its modification time at the source is before %1, which pulls have already passed.")
                           .arg(localText(watermark->value))};
}

Diagnosis whyUnwanted(const Record& record)
{
    const Version& now = record.current;
    const Message since = Message::tr("Batch %1 read this change on %2.").arg(now.batch, localText(now.storedAt));
    if (now.deleted)
        return {DriftCause::DeletedAtSource, since};
    if (record.output->mapped.reason == RowFilter::reason())
        return {DriftCause::FilteredOut, Message::tr("It does not match the strategy's row filter.")};
    return {DriftCause::DisabledAtSource, since};
}

Diagnosis afterDelivery(const DownstreamCase& known)
{
    if (!known.accepted)
        return {};
    const Message when = Message::tr("batch %1, on %2").arg(known.accepted->batch, localText(known.accepted->at));
    if (known.accepted->at > known.asOf)
        return {DriftCause::Unknown,
                Message::tr("The file was saved before the row was last delivered, in %1.").arg(when)};
    if (known.match == Match::Duplicate)
        return {DriftCause::CreatedDownstream,
                Message::tr("Several rows have this key. The hub delivered one, in %1.").arg(when)};
    return {DriftCause::ChangedDownstream,
            (known.isThere
                 ? Message::tr("The target accepted the hub's values in %1, but now has different values.")
                 : Message::tr("The target accepted the row in %1, but the row is missing from the data read back."))
                .arg(when)};
}

} // namespace

Diagnosis diagnoseSource(const Record* own, const Snapshot::Sighting* theirs, const std::optional<Watermark>& watermark)
{
    if (!theirs)
        return {DriftCause::DeletedAtSource,
                Message::tr("It was missing from two reads of the source. The hub's record is from batch %1.")
                    .arg(own->current.batch)};
    Diagnosis found = whyUnpulled(*theirs, watermark);
    if (!own || own->current.deleted)
        return found;
    if (own->number != theirs->record.number)
        return {DriftCause::RenumberedAtSource,
                Message::tr("Its code was \"%1\". %2").arg(own->number, found.evidence)};
    if (own->current.enabled && !theirs->record.current.enabled)
        found.cause = DriftCause::DisabledAtSource;
    return found;
}

Diagnosis diagnoseDownstream(const DownstreamCase& known)
{
    const std::optional<Output>& output = known.record.output;
    const State state = output ? output->state() : State::Mapped;
    if (state == State::Refused)
        return {DriftCause::Refused, output->why()};
    if (state == State::Unanswered || state == State::InDoubt)
        return {DriftCause::Unanswered, output->why()};
    if (state == State::Skipped)
        return {DriftCause::Skipped, output->why()};
    if (state == State::Held)
        return {DriftCause::Held, output->why()};
    if (state == State::Braked)
        return {DriftCause::Waiting, Message::tr("blocked by the change brake")};
    if (state != State::Withdrawn && !known.record.isWantedDownstream())
        return whyUnwanted(known.record);
    if (known.isUnlinked) {
        return {DriftCause::NotLinked,
                output->targetId.isEmpty()
                    ? Message::tr("The target has this row, but the hub is not linked to it.")
                    : Message::tr("The hub delivered it under another ID, %1.").arg(output->targetId)};
    }

    Message since;
    if (const std::optional<Version>& newer = known.supersededBy)
        since = Message::tr("The other side has the values that the source had before batch %1, on %2.")
                    .arg(newer->batch, localText(newer->storedAt));
    if (state == State::Waiting)
        return {DriftCause::Waiting,
                !since.isEmpty() ? since : Message::tr("The hub has had it since batch %1.").arg(output->versionBatch)};
    if (state != State::Mapped)
        return afterDelivery(known);
    if (since.isEmpty())
        return {};
    return {known.match == Match::Changed ? DriftCause::ChangedAtSource : DriftCause::RenumberedAtSource, since};
}

} // namespace tidemark
