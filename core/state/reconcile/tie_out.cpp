#include "core/state/reconcile/tie_out.h"

#include "core/base/time.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {
namespace {

using DayTotals = TieOut::Totals;

void addDecimal(std::optional<Decimal>& sum, const std::optional<Decimal>& more)
{
    if (more)
        sum = sum.value_or(Decimal()) + *more;
}

QString dayIn(const QString& time)
{
    static const QRegularExpression date(R"(\A\d{4}[-/.]?\d\d?[-/.]?\d\d?)");
    const std::optional<Instant> midnight = parseTime(date.match(time.trimmed()).captured(), QTimeZone::utc());
    return midnight ? isoText(*midnight).left(10) : QString();
}

DayTotals totalsOfLine(const LedgerRules::Totals& fields, const Json& line)
{
    const auto numberAt = [&](const QString& field) {
        return field.isEmpty() ? std::nullopt
                               : std::optional(Decimal::parse(valueLike(line, field).text()).value_or(Decimal()));
    };
    DayTotals totals{0, numberAt(fields.quantity), numberAt(fields.amount)};
    if (const std::optional<Decimal> price = numberAt(fields.price); !totals.amount && totals.quantity && price)
        totals.amount = (*totals.quantity * *price).rounded(2);
    return totals;
}

Json totalsJson(const DayTotals& totals)
{
    const auto number = [](const std::optional<Decimal>& value, int places) {
        return value ? std::optional(Json::number(value->trimmed(places).text())) : std::nullopt;
    };
    return Json::object({{"documents", totals.documents},
                         {"quantity", number(totals.quantity, 0)},
                         {"amount", number(totals.amount, 2)}});
}

DayTotals totalsIn(const Json& json)
{
    return {json["documents"].toInteger().value_or(0), Decimal::parse(json["quantity"].text()),
            Decimal::parse(json["amount"].text())};
}

} // namespace

void TieOut::Totals::add(const Totals& other)
{
    documents += other.documents;
    addDecimal(quantity, other.quantity);
    addDecimal(amount, other.amount);
}

bool TieOut::Totals::equals(const Totals& other) const
{
    return documents == other.documents && quantity.value_or(Decimal()) == other.quantity.value_or(Decimal()) &&
           amount.value_or(Decimal()) == other.amount.value_or(Decimal());
}

TieOut TieOut::fromJson(const Json& json)
{
    TieOut tieOut;
    for (const Json& day : json.items())
        tieOut.m_days[day["date"].text()] = {day["date"].text(), totalsIn(day["hub"]), totalsIn(day["target"])};
    return tieOut;
}

Json TieOut::toJson() const
{
    if (isEmpty())
        return {};
    return Json::arrayOf(days(), [](const Day& day) {
        return Json::object({{"date", day.date},
                             {"ties", day.ties()},
                             {"hub", totalsJson(day.hub)},
                             {"target", totalsJson(day.target)}});
    });
}

void TieOut::add(Totals Day::*side, const LedgerRules& ledger, const Json& document)
{
    const LedgerRules::Totals& fields = ledger.totals;
    const QString date = dayIn(ledger.inOwnZone(document[fields.date].text()));
    Totals& totals = m_days.try_emplace(date, Day{date}).first->second.*side;
    ++totals.documents;
    for (const Json& line : document[fields.lines].items())
        totals.add(totalsOfLine(fields, line));
}

std::vector<TieOut::Day> TieOut::days() const
{
    std::vector<Day> all;
    all.reserve(m_days.size());
    for (const auto& [date, day] : m_days)
        all.push_back(day);
    return all;
}

TieOut::Day TieOut::sum() const
{
    Day whole;
    for (const auto& [date, day] : m_days) {
        whole.hub.add(day.hub);
        whole.target.add(day.target);
    }
    return whole;
}

qint64 TieOut::daysAtOdds() const
{
    return std::ranges::count_if(m_days, [](const auto& entry) { return !entry.second.ties(); });
}

} // namespace tidemark
