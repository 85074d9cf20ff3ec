#include "core/http/call_budget.h"

#include "core/base/file_lock.h"

#include <QDateTime>

namespace tidemark {

BudgetCounter::BudgetCounter(QStringList paths, CallBudget budget, const QTimeZone& zone, Clock& clock)
    : m_paths(std::move(paths)), m_budget(budget), m_zone(zone), m_clock(clock)
{
    m_paths.removeAll(QString());
}

Result<> BudgetCounter::spend()
{
    if (m_budget.perDay == 0 && m_budget.perMonth == 0)
        return {};
    TM_CHECK(update([this](Spent& calls) -> Result<> {
        if (m_budget.perMonth > 0 && calls.thisMonth >= m_budget.perMonth) {
            return fail(Error::Kind::RateLimited,
                        Message::tr("This month's budget of %Ln call(s) is spent.", nullptr, m_budget.perMonth),
                        Message::tr("Run it again next month, or raise the connection's calls_per_month."));
        }
        if (m_budget.perDay > 0 && calls.today >= m_budget.perDay) {
            return fail(Error::Kind::RateLimited,
                        Message::tr("Today's budget of %Ln call(s) is spent.", nullptr, m_budget.perDay),
                        Message::tr("Run it again tomorrow, or raise the connection's calls_per_day."));
        }
        ++calls.today;
        ++calls.thisMonth;
        return {};
    }));
    return {};
}

Result<BudgetCounter::Spent> BudgetCounter::spent()
{
    return update([](Spent&) { return Result<>(); });
}

Result<BudgetCounter::Spent> BudgetCounter::update(const std::function<Result<>(Spent&)>& change)
{
    std::vector<FileLock> files;
    for (const QString& path : std::as_const(m_paths)) {
        TM_TRY(FileLock file, FileLock::acquire(path));
        files.push_back(std::move(file));
    }
    // A file reads "2027-01-05 12 340": the day of the last call, and the calls of that day and of its month.
    const QString day = toDateTime(m_clock.now(), m_zone).toString(u"yyyy-MM-dd");
    Spent calls;
    for (const FileLock& file : files) {
        const QStringList kept = QString::fromLatin1(file.read()).split(u' ');
        if (kept.first() == day)
            calls.today = std::max(calls.today, kept.value(1).toLongLong());
        if (kept.first().startsWith(day.chopped(2)))
            calls.thisMonth = std::max(calls.thisMonth, kept.value(2).toLongLong());
    }
    TM_CHECK(change(calls));
    for (FileLock& file : files)
        TM_CHECK(file.write(QString("%1 %2 %3").arg(day).arg(calls.today).arg(calls.thisMonth).toLatin1()));
    return calls;
}

} // namespace tidemark
