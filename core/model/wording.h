#pragma once

#include "core/model/coverage.h"
#include "core/model/record.h"
#include "core/model/run.h"
#include "core/model/strategy.h"

/// The words for the model's values, so that the console and the command line say the same.
namespace tidemark {

QString title(ConnectionType type);
QString title(RunKind kind);
QString title(Occasion::Trigger trigger);
QString title(Stretch::Proof proof);
QString title(SliceReport::Outcome outcome);

/// 48,210
QString countText(qint64 count);
/// 0.4 s, 12 s, 3 min 20 s, 2 h 5 min, 3 d 4 h
QString durationText(Millis duration);
/// For a message that may be stored, and read in another language.
Message durationWords(Millis duration);
/// In this machine's zone.
QString windowText(const std::optional<Window>& window);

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
Message heldDeletionsWarning(qint64 rows);
Message gapWarning(const Window& gap);
Message setAsideWarning(qint64 rows);
Message heldRowsWarning(qint64 rows);
Message refusedRowsWarning(qint64 rows);
/// "Pull failed: …"
Message failureText(const Run& run);

} // namespace tidemark
