#pragma once

#include "core/probe/proposal.h"

namespace tidemark {

/// The answer to one question about what an API really does.
struct ProbeFinding {
    enum class Question { Window, WindowLength, FirstPage, PageSize, Order, Clock, DisabledRows, UndatedRows };
    enum class Tone { Fine, Problem, Unknown };

    Tone tone = Tone::Unknown;
    Message sentence;
    /// What mends a problem, where a setting can.
    std::optional<Proposal> proposal;
    Question question = Question::Window;

    Json toJson() const;
};

QString title(ProbeFinding::Question question);
QString title(ProbeFinding::Tone tone);

/// What a probe found, and what that cost.
struct ProbeReport {
    /// No probe makes more calls than this, those of signing in included.
    static constexpr int callLimit = 25;

    const ConnectionType* type = &ConnectionType::plain();
    /// One for each question, in their order. That on the window's length is there only where it has found a limit.
    std::vector<ProbeFinding> findings;
    int calls = 0;

    std::vector<Proposal> proposals() const;
    /// "2 problems found, in 14 of at most 25 read-only calls."
    Message summary() const;
    Json toJson() const;
};

namespace probes {

class DraftReader;

/// Fails where the draft cannot be sent or no page of it can be read, and on a cancel.
Result<ProbeReport> probe(DraftReader& reader, const Strategy& draft);

} // namespace probes

} // namespace tidemark
