#pragma once

#include "core/base/json.h"
#include "core/http/call_budget.h"

namespace tidemark {

/// How a connection with a budget for a day or a month stands.
struct BudgetForecast {
    QString connection;
    CallBudget budget;
    /// The least that its schedules take.
    double scheduledPerDay = 0;
    BudgetCounter::Spent spent;

    /// A sentence for each of the two budgets that it has.
    QString text() const;
    Json toJson() const;
};

} // namespace tidemark
