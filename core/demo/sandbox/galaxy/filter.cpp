#include "core/demo/sandbox/galaxy/filter.h"

#include <QRegularExpression>

#include <algorithm>

namespace tidemark::sandbox::galaxy {
namespace {

bool isDate(const QString& field)
{
    return field.endsWith(u"Date");
}

/// Unlike parseChinaTime, keeps the milliseconds that Galaxy's dates have.
std::optional<Timestamp> parseDate(const QString& text)
{
    const std::optional<Timestamp> second = parseChinaTime(text);
    if (!second)
        return std::nullopt;
    return *second + Millis(text.section(u'.', 1).leftJustified(3, u'0', true).toInt());
}

std::strong_ordering compare(const QString& field, const Json& value, const Json& literal)
{
    if (isDate(field))
        return parseDate(value.text()) <=> parseDate(literal.text());
    if (!value.isString())
        return value.toInteger() <=> literal.toInteger();
    return value.text().compare(literal.text()) <=> 0;
}

void narrow(Selection& selection, const Comparison& comparison, Timestamp time)
{
    if (!comparison.less)
        selection.from = std::max(selection.from.value_or(Timestamp::min()), comparison.equal ? time : time + 1ms);
    if (!comparison.greater)
        selection.to = std::min(selection.to.value_or(Timestamp::max()), comparison.equal ? time + 1ms : time);
}

void add(Filter& filter, const Comparison& comparison, const Form& form)
{
    const bool isRange = !(comparison.less && comparison.greater);
    const bool isAbove = !comparison.less && !comparison.equal;
    const std::optional<qint64> number = comparison.literal.toInteger();
    if (comparison.field == u"FModifyDate" && isRange)
        narrow(filter.selection, comparison, *parseDate(comparison.literal.text()));
    else if (comparison.field == form.shape.idField && isAbove && number)
        filter.afterId = std::max(filter.afterId, number);
    else
        filter.rest.push_back(comparison);
}

} // namespace

tl::unexpected<QString> unknownField(const QString& name)
{
    return tl::unexpected(QString("元数据中没有标识为 %1 的字段").arg(name.trimmed()));
}

bool Comparison::passes(const Json& row) const
{
    if (row[field].isNull())
        return false;
    const std::strong_ordering order = compare(field, row[field], literal);
    return (less && std::is_lt(order)) || (equal && std::is_eq(order)) || (greater && std::is_gt(order));
}

Parsed<Filter> Filter::parse(const QString& text, const Form& form)
{
    // With `and` as the only connective, parentheses change nothing and need only balance.
    static const QRegularExpression term(
        R"((?<open>[\s(]*)(?<field>[\w.]+)\s*(?<operator><=|>=|<>|!=|=|<|>)\s*)"
        R"((?:'(?<text>(?:[^']|'')*)'|(?<number>-?\d+))(?<close>[\s)]*)(?:and\b(?=\s*\S)|$))",
        QRegularExpression::CaseInsensitiveOption);
    const tl::unexpected unreadable(QString("过滤条件有语法错误：%1").arg(text));

    Filter filter;
    if (text.trimmed().isEmpty())
        return filter;
    qsizetype depth = 0;
    for (qsizetype at = 0; at < text.size();) {
        const auto match = term.match(text, at, {}, QRegularExpression::AnchorAtOffsetMatchOption);
        depth += match.captured("open").count(u'(') - match.captured("close").count(u')');
        if (!match.hasMatch() || depth < 0)
            return unreadable;
        const std::optional<QString> field = form.field(match.captured("field"));
        if (!field)
            return unknownField(match.captured("field"));
        const QString literal = match.captured("text").replace("''", "'") + match.captured("number");
        if (isDate(*field) && !parseDate(literal))
            return unreadable;

        const QString sign = match.captured("operator").replace("!=", "<>");
        add(filter, {*field, sign.contains(u'<'), sign.contains(u'='), sign.contains(u'>'), literal}, form);
        at = match.capturedEnd();
    }
    if (depth != 0)
        return unreadable;
    return filter;
}

} // namespace tidemark::sandbox::galaxy
