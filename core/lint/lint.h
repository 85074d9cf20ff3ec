#pragma once

#include "core/lint/workload.h"

namespace tidemark {

struct Project;

/// Something in a strategy that is known to lose rows, waste calls or do harm, and the way out of it.
struct LintFinding {
    /// As in a Problem, and the same as that of the refusal where Strategy::resolve refuses it too.
    QString place;
    Message what;
    Message fixLabel;
    /// Empty where only a person can put it right.
    std::function<void(Strategy&)> fix;

    Message message() const { return Problem{place, what}.message(); }
};

/// The strategy need not resolve cleanly.
std::vector<LintFinding> lintStrategy(const Strategy& strategy, const Connection& connection, const Workload& workload);

/// The credentials in clear of a strategy that is being edited. The fix is for those that `project` does not have yet:
/// it gives the strategy secret variables with their values, which saving puts into the keychain.
std::vector<LintFinding> findTypedCredentials(const Strategy& edited, const Project& project);

/// Applies every fix that there is, and gives the mistakes that it fixed.
std::vector<LintFinding> applyLintFixes(Strategy& strategy, const Connection& connection, const Workload& workload);

} // namespace tidemark
