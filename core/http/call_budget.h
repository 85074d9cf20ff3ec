#pragma once

#include "core/base/clock.h"

#include <QTimeZone>

namespace tidemark {

/// The calls that a system allows. 0 stands for no limit.
struct CallBudget {
    /// For a forecast, which has to hold in the longest.
    static constexpr int daysInMonth = 31;

    int perSecond = 0;
    int perDay = 0;
    int perMonth = 0;

    bool operator==(const CallBudget&) const = default;
};

/// Counts the calls to one ledger by calendar day and month. As with the Pacer, its state is in small locked files.
class BudgetCounter {
public:
    struct Spent {
        qint64 today = 0;
        qint64 thisMonth = 0;
    };

    /// The count is kept in each of the files, and is shared with whoever has any of them.
    BudgetCounter(QStringList paths, CallBudget budget, const QTimeZone& zone, Clock& clock);

    /// Counts one call, or fails with RateLimited where none is left. Without a limit it does nothing.
    Result<> spend();
    Result<Spent> spent();

private:
    Result<Spent> update(const std::function<Result<>(Spent&)>& change);

    QStringList m_paths;
    CallBudget m_budget;
    QTimeZone m_zone;
    Clock& m_clock;
};

} // namespace tidemark
