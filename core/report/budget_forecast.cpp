#include "core/report/budget_forecast.h"

#include <cmath>

namespace tidemark {
namespace {

qint64 callsIn(int days, double perDay)
{
    return static_cast<qint64>(std::ceil(days * perDay));
}

} // namespace

QString BudgetForecast::text() const
{
    QStringList sentences;
    if (budget.perDay > 0)
        sentences.append(Message::tr("Of %1 calls a day, schedules need at least %2, and %3 have been made today.")
                             .arg(budget.perDay, callsIn(1, scheduledPerDay), spent.today)
                             .text());
    if (budget.perMonth > 0)
        sentences.append(
            Message::tr("Of %1 calls a month, schedules need at least %2, and %3 have been made this month.")
                .arg(budget.perMonth, callsIn(CallBudget::daysInMonth, scheduledPerDay), spent.thisMonth)
                .text());
    return joinSentences(sentences);
}

Json BudgetForecast::toJson() const
{
    const auto period = [this](int allowed, int days, qint64 made) {
        if (allowed == 0)
            return Json();
        return Json::object({{"budget", allowed}, {"scheduled", callsIn(days, scheduledPerDay)}, {"made", made}});
    };
    return Json::object({{"connection", connection},
                         {"day", period(budget.perDay, 1, spent.today)},
                         {"month", period(budget.perMonth, CallBudget::daysInMonth, spent.thisMonth)}});
}

} // namespace tidemark
