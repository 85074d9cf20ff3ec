#pragma once

#include "core/state/status.h"

#include <set>

namespace tidemark {

/// What the scheduler is to do now.
struct Plan {
    struct Start {
        Strategy strategy;
        QString line;
        Schedule schedule;
        RunTrigger trigger;
    };
    struct Skip {
        ScheduleCursor cursor;
        SkippedTimes times;
    };

    std::vector<ScheduleCursor> changed;
    /// Those of lines that are gone.
    std::vector<ScheduleCursor> obsolete;
    std::vector<Skip> skips;
    std::vector<Start> starts;
    /// The strategies whose scheduled deliveries have outlasted their hours.
    std::vector<qint64> stops;

    bool isEmpty() const
    {
        return changed.empty() && obsolete.empty() && skips.empty() && starts.empty() && stops.empty();
    }
};

inline constexpr std::size_t mostScheduledRuns = 8;

/// Touches nothing. `atWork` has the strategies whose runs this scheduler has started and not yet seen end.
Plan planRuns(const WorkspaceStatus& overall, const std::set<qint64>& atWork);

} // namespace tidemark
