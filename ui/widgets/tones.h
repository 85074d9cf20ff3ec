#pragma once

#include "core/state/status.h"
#include "ui/theme/theme.h"

/// How good or bad each of the model's states looks.
namespace tidemark::ui {

Tone toneOf(const Run& run);
Tone toneOf(const StrategyStatus& status);
Tone toneOf(const Record& record);
Tone toneOf(Output::State state);
Tone toneOf(DeliveryAttempt::Outcome outcome);
Tone toneOf(const SliceReport& slice);
Tone toneOf(const RequestReport& request);
Tone toneOf(CoverageRange::Proof proof);

} // namespace tidemark::ui
