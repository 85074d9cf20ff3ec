#include "ui/widgets/tones.h"

namespace tidemark::ui {

Tone toneOf(const Run& run)
{
    const Tone done =
        run.verdict.value_or(Verdict::Complete) == Verdict::Complete && !run.needsPerson() ? Tone::Good : Tone::Warning;
    const Tone byState[] = {Tone::Accent, done, Tone::Bad, Tone::Neutral, Tone::Bad, Tone::Warning};
    return byState[static_cast<int>(run.state)];
}

Tone toneOf(const StrategyStatus& status)
{
    const Tone byState[] = {Tone::Neutral, Tone::Accent, Tone::Bad, Tone::Warning, Tone::Warning, Tone::Good};
    return byState[static_cast<int>(status.state())];
}

Tone toneOf(const Record& record)
{
    if (record.current.deleted)
        return Tone::Bad;
    if (record.missing || record.undated || record.sharesNumber)
        return Tone::Warning;
    return record.current.enabled ? Tone::Good : Tone::Neutral;
}

Tone toneOf(Output::State state)
{
    const Tone byState[] = {Tone::Good, Tone::Neutral, Tone::Warning, Tone::Accent,  Tone::Warning, Tone::Bad,
                            Tone::Bad,  Tone::Neutral, Tone::Good,    Tone::Neutral, Tone::Neutral, Tone::Warning};
    return byState[static_cast<int>(state)];
}

Tone toneOf(DeliveryAttempt::Outcome outcome)
{
    const Tone byOutcome[] = {Tone::Accent, Tone::Good, Tone::Bad, Tone::Warning, Tone::Neutral};
    return byOutcome[static_cast<int>(outcome)];
}

Tone toneOf(const SliceReport& slice)
{
    const Tone byOutcome[] = {Tone::Good, Tone::Warning, Tone::Accent, Tone::Accent, Tone::Bad};
    return byOutcome[static_cast<int>(slice.outcome)];
}

Tone toneOf(const RequestReport& request)
{
    return request.problem.isEmpty() ? Tone::Good : Tone::Warning;
}

Tone toneOf(CoverageRange::Proof proof)
{
    const Tone byProof[] = {Tone::Bad, Tone::Warning, Tone::Good};
    return byProof[static_cast<int>(proof)];
}

} // namespace tidemark::ui
