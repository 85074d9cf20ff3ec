#pragma once

#include "core/state/records/run_text.h"

/// The figures behind the overview's charts.
namespace tidemark {

/// A stretch of time that ends now, cut into equal steps.
struct Period {
    enum class Length { Minutes, Hour, Day, Week, Month };

    Window range;
    Seconds step{1};

    static Period ending(Instant now, Length length);
    /// With steps of a minute at least, which is how finely calls are counted.
    Period inWholeMinutes() const;
    qint64 size() const { return range.length() / step; }
    Window stepAt(qint64 index) const { return {range.from + step * index, range.from + step * (index + 1)}; }
};
inline constexpr Named<Period::Length> periodNames[] = {{Period::Length::Minutes, "minutes"},
                                                        {Period::Length::Hour, "hour"},
                                                        {Period::Length::Day, "day"},
                                                        {Period::Length::Week, "week"},
                                                        {Period::Length::Month, "month"}};

/// The rows of one step of time.
struct Throughput {
    Instant at;
    qint64 pulled = 0;
    qint64 written = 0;
    /// Set aside, refused or unanswered.
    qint64 failed = 0;

    Json toJson() const;
};

/// One connection's calls in one step of time.
struct CallLoad {
    Instant at;
    qint64 calls = 0;
    /// Those of the step's busiest minute, to be held against the budget.
    qint64 peak = 0;
    /// Answered with HTTP 429.
    qint64 throttled = 0;
    Millis elapsed{0};
    Millis slowest{0};

    Millis mean() const { return elapsed / std::max<qint64>(calls, 1); }
    Json toJson() const;
};

/// Steps in which nothing happened are left out of both.
struct RowActivity {
    Period period;
    std::vector<Throughput> steps;
    /// The hours outside every schedule. Empty where no schedule is on.
    std::vector<Window> pauses;
};
struct CallActivity {
    Period period;
    std::vector<CallLoad> steps;
    int budget = 0;
};

/// The live records that were last modified in one stretch of time.
struct AgeBand {
    Message title;
    /// Nothing for those without a modification time.
    std::optional<Window> modified;
    qint64 rows = 0;

    /// With no rows yet: from the oldest to the future, and then the undated.
    static std::vector<AgeBand> all(Instant now);
    Json toJson() const;
};

} // namespace tidemark
