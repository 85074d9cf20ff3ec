#pragma once

#include "core/model/status.h"

#include <set>

namespace tidemark {

/// What the scheduler is to do now.
struct Plan {
    struct Start {
        Strategy strategy;
        QString line;
        Schedule schedule;
        Occasion occasion;
    };
    struct Skip {
        Appointment appointment;
        SkippedTimes times;
    };

    std::vector<Appointment> changed;
    /// Those of lines that are gone.
    std::vector<Appointment> obsolete;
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
Plan planRuns(const Survey& survey, const std::set<qint64>& atWork);

} // namespace tidemark
