#include "core/project/mapping/row_filter.h"

#include "core/base/decimal.h"
#include "core/base/time.h"

#include <QRegularExpression>
#include <QTime>

namespace tidemark {
namespace {

using Logic = Clause::Logic;

Clause readClause(ObjectReader&& reader)
{
    static const QRegularExpression comma("[,，]");
    Clause clause{FieldPath(reader.requiredText("field")), reader.choice("logic", logicNames, std::nullopt), {}};
    const Json& value = reader.value("value");
    if (clause.logic == Logic::Set || clause.logic == Logic::Empty)
        return clause;

    const bool takesSeveral =
        clause.logic == Logic::Between || clause.logic == Logic::In || clause.logic == Logic::NotIn;
    if (!takesSeveral) {
        clause.values = {reader.text("value")};
    } else if (value.isArray()) {
        for (const Json& item : value.items())
            clause.values.append(item.text());
    } else {
        for (const QString& part : value.text().split(comma))
            clause.values.append(part.trimmed());
    }
    if (value.isNull())
        reader.reject("value", Message::tr("is missing"));
    else if (clause.logic == Logic::Between && clause.values.size() != 2)
        reader.reject("value", Message::tr("must be two values separated by a comma"));
    else if (value.plainText().contains(u"{{"))
        reader.reject("value", Message::tr("is compared literally and cannot contain a {{template}}"));
    return clause;
}

/// 8:30 or 08:30:00. Invalid for any other text.
QTime timeOfDay(const QString& text)
{
    return QTime::fromString(text, text.count(u':') == 1 ? u"H:mm" : u"H:mm:ss");
}

/// One of them must have a time of day, since 20270105 and 2027-1-5 may be codes. To the second, unless `wanted` has a
/// fraction.
bool isSameTime(const QString& text, const QString& wanted, const QTimeZone& zone)
{
    return (text.contains(u':') || wanted.contains(u':')) && !wanted.contains(u'.') &&
           std::is_eq(compareValues(text, wanted, zone));
}

/// Only a time or a JSON number equals another spelling of itself, since the code 007 is not 7.
bool equals(const Json& value, const QString& wanted, const QTimeZone& zone)
{
    return value.text() == wanted || isSameTime(value.text(), wanted, zone) ||
           (value.type() == Json::Type::Number && Decimal::parse(value.text()) == Decimal::parse(wanted));
}

/// A % stands for any text. A pattern with none may be found anywhere.
bool isLike(const QString& text, const QString& pattern)
{
    QStringList parts = pattern.split(u'%');
    if (parts.size() == 1)
        return text.contains(pattern);
    const QString last = parts.takeLast();
    qsizetype position = 0;
    for (const QString& part : parts) {
        position = text.indexOf(part, position);
        if (position < 0)
            return false;
        position += part.size();
    }
    return text.startsWith(parts.first()) && text.mid(position).endsWith(last);
}

/// A logic that denies another is tested as that other.
bool matches(const Clause& clause, const Json& value, const QTimeZone& zone)
{
    const auto order = [&](int index) { return compareValues(value.text(), clause.values[index], zone); };
    switch (clause.logic) {
    case Logic::Greater:
        return std::is_gt(order(0));
    case Logic::AtLeast:
        return std::is_gteq(order(0));
    case Logic::Less:
        return std::is_lt(order(0));
    case Logic::AtMost:
        return std::is_lteq(order(0));
    case Logic::Between:
        return std::is_gteq(order(0)) && std::is_lteq(order(1));
    case Logic::Like:
    case Logic::NotLike:
        return isLike(value.text(), clause.values[0]);
    case Logic::Set:
    case Logic::Empty:
        return !value.text().isEmpty() || !value.items().empty() || !value.members().empty();
    default:
        return std::ranges::any_of(clause.values, [&](const QString& wanted) { return equals(value, wanted, zone); });
    }
}

} // namespace

bool Clause::holdsFor(const Json& row, const QTimeZone& zone) const
{
    const std::vector<const Json*> found = field.findAll(row);
    const bool denies =
        logic == Logic::NotEqual || logic == Logic::NotIn || logic == Logic::NotLike || logic == Logic::Empty;
    const auto isMatch = [&](const Json* value) { return matches(*this, *value, zone); };
    return (found.empty() ? matches(*this, {}, zone) : std::ranges::any_of(found, isMatch)) != denies;
}

RowFilter RowFilter::read(const Json& condition, const QString& place, Problems& problems)
{
    RowFilter filter;
    if (!condition.isNull() && (!condition.isArray() || !std::ranges::all_of(condition.items(), &Json::isArray))) {
        problems.push_back({place, Message::tr("must be a list of groups, each a list of clauses: [[{…}]]")});
        return filter;
    }
    for (std::size_t group = 0; group < condition.items().size(); ++group) {
        std::vector<Clause> clauses;
        for (const Json& clause : condition.items()[group].items()) {
            const QString where = place + QString("[%1][%2]").arg(group).arg(clauses.size());
            clauses.push_back(readClause(ObjectReader(clause, where, problems)));
            clauses.back().place = where;
        }
        if (!clauses.empty())
            filter.groups.push_back(std::move(clauses));
    }
    return filter;
}

bool RowFilter::lets(const Json& row, const QTimeZone& zone) const
{
    const auto holds = [&](const Clause& clause) { return clause.holdsFor(row, zone); };
    return groups.empty() || std::ranges::any_of(groups, [&](const std::vector<Clause>& group) {
               return std::ranges::all_of(group, holds);
           });
}

std::partial_ordering compareValues(const QString& text, const QString& other, const QTimeZone& zone)
{
    if (text.isEmpty())
        return std::partial_ordering::unordered;
    if (const auto one = Decimal::parse(text), two = Decimal::parse(other); one && two)
        return *one <=> *two;
    if (const auto one = parseTime(text, zone), two = parseTime(other, zone); one && two)
        return *one <=> *two;
    if (text.contains(u':') && timeOfDay(text).isValid() && timeOfDay(other).isValid())
        return timeOfDay(other).secsTo(timeOfDay(text)) <=> 0;
    return text.compare(other) <=> 0;
}

} // namespace tidemark
