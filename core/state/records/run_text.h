#pragma once

#include "core/base/format.h"
#include "core/project/strategy.h"
#include "core/state/records/coverage.h"
#include "core/state/records/record.h"
#include "core/state/records/run.h"

/// The words for runs and records, so that the console and the command line say the same.
namespace tidemark {

QString title(RunKind kind);
QString title(RunTrigger::Kind trigger);
QString title(CoverageRange::Proof proof);
QString title(SliceReport::Outcome outcome);

/// Such as "Enabled" or "Disabled, undated".
QString stateText(const Record& record);
/// When and by which batch it was stored.
QString versionText(const Version& version);
QString versionText(const StrategyVersion& version);

/// A word or two: its verdict where it ended well, else its state.
QString outcomeText(const Run& run);
/// "120 rows: 3 new, 2 changed", or "118 rows sent, 2 held"
QString countsText(const Run& run);
/// "4,200 of 20,000 rows, 19 s left"
QString progressText(const Run& run);
/// Why the run's rows can or cannot be trusted, in a sentence.
Message explain(const Run& run);
/// Its error, its explanation and its warnings, a line each.
QString accountOf(const Run& run);
/// "Pull: 3 rows: 1 new, 2 changed, in 0.4 s.", and then its account.
QString summaryOf(const Run& run);
/// For a strategy whose source was edited after its watermark was earned.
Message changedScopeWarning();
Message openDoubtWarning();
Message blindSpotWarning(const Message& reason);
Message heldDeletionsWarning(qint64 rows);
Message gapWarning(const Window& gap);
Message setAsideWarning(qint64 rows);
Message heldRowsWarning(qint64 rows);
Message refusedRowsWarning(qint64 rows);
/// "Pull failed: …"
Message failureText(const Run& run);

/// What came of pulling one record again.
QString pulledRecordText(const Run& run);

/// Two times as a person types them, in this machine's zone. Either may be empty, and a day as the end means all of
/// that day. Nothing where both are.
Result<std::optional<Window>> readLocalRange(const QString& from, const QString& to);

/// For a button that sends all that waits or has failed, with their number.
QString deliverAllCaption(const DeliveryCounts& outbox);

} // namespace tidemark
