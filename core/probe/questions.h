#pragma once

#include "core/probe/probe.h"
#include "core/probe/sampler.h"

/// The questions of a probe. Each is asked of a list that is known to have rows, and fails where a call does.
namespace tidemark::probes {

using Tone = ProbeFinding::Tone;

Result<ProbeFinding> askFirstPage(Sampler& sampler);
Result<ProbeFinding> askPageSize(Sampler& sampler);
Result<ProbeFinding> askOrder(Sampler& sampler);
Result<ProbeFinding> askWindow(Sampler& sampler);
Result<ProbeFinding> askDisabledRows(Sampler& sampler);
Result<ProbeFinding> askUndatedRows(Sampler& sampler);

/// For a question that a refusal leaves open.
Result<> checkAnswered(const Sample& sample);

} // namespace tidemark::probes
