#include "core/project/mapping/row_filter.h"

#include "core/base/decimal.h"
#include "core/base/time.h"

#include <QRegularExpression>
#include <QTime>

namespace tidemark {
namespace {

using Logic = Clause::Logic;

Clause readClause(const Json& json, const QString& place, Problems& problems)
{
    static const QRegularExpression comma("[,，]");
    ObjectReader reader(json, place, problems);
    if (reader.has(WrittenFormula::key))
        return {.place = place, .formula = WrittenFormula::read(reader.text(WrittenFormula::key), place, problems)};
    Clause clause{FieldPath(reader.requiredText("field")), reader.choice("logic", logicNames, std::nullopt), {}, place};
    const Json& value = reader.value("value");
    if (clause.logic == Logic::Set || clause.logic == Logic::Empty)
        return clause;

    const bool takesSeveral =
        clause.logic == Logic::Between || clause.logic == Logic::In || clause.logic == Logic::NotIn;
    if (!takesSeveral) {
        clause.values = {reader.text("value")};
    } else if (value.isArray()) {
        clause.values = value.texts();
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

Result<bool> Clause::holdsFor(const RowScope& scope) const
{
    if (formula)
        return formula->parsed.holds(scope);
    const QTimeZone& zone = scope.outer().zone;
    const std::vector<const Json*> found = field.findAll(scope.row());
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
            clauses.push_back(readClause(clause, where, problems));
        }
        if (!clauses.empty())
            filter.groups.push_back(std::move(clauses));
    }
    return filter;
}

Json RowFilter::withRenamed(const Json& condition, Template::Filter filter, const QString& name, const QString& newName)
{
    if (condition.isArray())
        return Json::arrayOf(condition.items(),
                             [&](const Json& part) { return withRenamed(part, filter, name, newName); });
    Json clause = condition;
    if (const Json* formula = condition.find(WrittenFormula::key))
        clause.set(WrittenFormula::key, WrittenFormula::withRenamed(*formula, filter, name, newName));
    return clause;
}

std::vector<Mapping::Use> RowFilter::uses() const
{
    std::vector<Mapping::Use> found;
    for (const std::vector<Clause>& group : groups) {
        for (const Clause& clause : group) {
            if (!clause.formula)
                continue;
            for (const Template::Placeholder& placeholder : clause.formula->parsed.placeholders())
                found.push_back({clause.place, placeholder});
        }
    }
    return found;
}

RowFilter::Outcome RowFilter::apply(const Json& row, const Scope& scope) const
{
    Outcome outcome;
    for (const std::vector<Clause>& group : groups) {
        for (const Clause& clause : group) {
            const Result<bool> holds = clause.holdsFor({row, scope});
            if (!holds)
                return {tl::make_unexpected(Problem{clause.place, holds.error().what}), outcome.answers};
            if (clause.formula)
                outcome.answers.insert(clause.place, *holds);
            outcome.passes = *holds;
            if (!*holds)
                break;
        }
        if (*outcome.passes)
            break;
    }
    return outcome;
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
