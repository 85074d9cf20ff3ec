#pragma once

#include "core/model/workload.h"

namespace tidemark {

/// Something in a strategy that is known to lose rows, waste calls or do harm, and the way out of it.
struct Mistake {
    /// As in a Problem, and the same as that of the refusal where Strategy::resolve refuses it too.
    QString place;
    Message what;
    Message fixLabel;
    /// Empty where only a person can put it right.
    std::function<void(Strategy&)> fix;

    Message message() const { return Problem{place, what}.message(); }
};

/// The strategy need not resolve cleanly.
std::vector<Mistake> findMistakes(const Strategy& strategy, const Connection& connection, const Workload& workload);

/// Applies every fix that there is, and gives the mistakes that it fixed.
std::vector<Mistake> fixMistakes(Strategy& strategy, const Connection& connection, const Workload& workload);

} // namespace tidemark
