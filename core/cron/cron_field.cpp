#include "core/cron/cron_field.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Kind = CronField::Kind;
using Span = CronField::Span;

constexpr int sundayAtTheEnd = 7;

Message title(Kind kind)
{
    switch (kind) {
    case Kind::Minute:
        return Message::tr("minute");
    case Kind::Hour:
        return Message::tr("hour");
    case Kind::Day:
        return Message::tr("day of month");
    case Kind::Month:
        return Message::tr("month");
    case Kind::Weekday:
        break;
    }
    return Message::tr("day of week");
}

tl::unexpected<Error> wrong(Kind kind, const Message& what)
{
    return invalid(Message::tr("%1 field: %2").arg(title(kind), what));
}

/// From the field's first value on.
QStringList namesOf(Kind kind)
{
    if (kind == Kind::Month)
        return QString("JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER")
            .split(u' ');
    if (kind == Kind::Weekday)
        return QString("SUNDAY MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY").split(u' ');
    return {};
}

Result<int> parseValue(Kind kind, const QString& text)
{
    const Span limits = CronField(kind).limits();
    const int most = kind == Kind::Weekday ? sundayAtTheEnd : limits.last;
    bool isNumber = false;
    if (const int number = text.toInt(&isNumber); isNumber && number >= limits.first && number <= most)
        return number;

    const QStringList names = namesOf(kind);
    for (int i = 0; i < names.size(); ++i) {
        if (text.toUpper() == names[i] || text.toUpper() == names[i].left(3))
            return limits.first + i;
    }
    if (names.isEmpty())
        return wrong(kind, Message::tr("\"%1\" is not a number from %2 to %3").arg(text, limits.first, most));
    return wrong(kind, Message::tr("\"%1\" is neither a number from %2 to %3 nor a name such as %4")
                           .arg(text, limits.first, most, names[1].left(3)));
}

Result<Span> parseRange(Kind kind, const QString& from, const QString& to)
{
    TM_TRY(const int first, parseValue(kind, from));
    TM_TRY(const int last, parseValue(kind, to));
    if (kind == Kind::Weekday && first > 0 && last == 0)
        return Span{first, sundayAtTheEnd};
    if (first <= last)
        return Span{first, last};
    const Span limits = CronField(kind).limits();
    return wrong(kind, Message::tr("%1-%2 is a reversed range; to wrap around, write %1-%3,%4-%2")
                           .arg(from, to, limits.last, limits.first));
}

Result<> addItem(CronField& field, const QString& item)
{
    static const QRegularExpression form(R"(\A(?:\*|(\w+)(?:-(\w+))?)(?:/(\w+))?\z)");
    const Kind kind = field.kind();
    const QRegularExpressionMatch match = form.match(item);
    if (!match.hasMatch())
        return wrong(kind,
                     Message::tr("\"%1\" is not *, a value, a range such as 1-5 or a step such as */2").arg(item));
    const QString from = match.captured(1);
    const QString to = match.captured(2);
    const QString stepText = match.captured(3);

    Span span = field.limits();
    const int size = span.last - span.first + 1;
    const int step = stepText.isEmpty() ? 1 : stepText.toInt();
    if (step < 1 || step > size)
        return wrong(kind, Message::tr("the step \"%1\" is not a number from 1 to %2").arg(stepText, size));
    if (!from.isEmpty()) {
        TM_TRY(span, parseRange(kind, from, to.isEmpty() ? from : to));
        if (to.isEmpty() && !stepText.isEmpty())
            span.last = kind == Kind::Weekday ? sundayAtTheEnd : field.limits().last;
    }
    for (int value = span.first; value <= span.last; value += step)
        field.set(kind == Kind::Weekday ? value % sundayAtTheEnd : value, true);
    return {};
}

} // namespace

Result<CronField> CronField::parse(Kind kind, const QString& text)
{
    CronField field(kind);
    for (const QString& item : text.split(u','))
        TM_CHECK(addItem(field, item));
    return field;
}

Span CronField::limits() const
{
    constexpr Span byKind[] = {{0, 59}, {0, 23}, {1, 31}, {1, 12}, {0, 6}};
    return byKind[static_cast<int>(m_kind)];
}

std::vector<int> CronField::values() const
{
    std::vector<int> values;
    for (int value = limits().first; value <= limits().last; ++value) {
        if (has(value))
            values.push_back(value);
    }
    return values;
}

std::vector<Span> CronField::spans() const
{
    std::vector<Span> spans;
    for (const int value : values()) {
        if (!spans.empty() && spans.back().last == value - 1)
            spans.back().last = value;
        else
            spans.push_back({value, value});
    }
    return spans;
}

std::optional<int> CronField::step() const
{
    const std::vector<int> all = values();
    if (all.size() < 2)
        return std::nullopt;
    const int step = all[1] - all[0];
    const auto uneven = std::ranges::adjacent_find(all, [&](int a, int b) { return b - a != step; });
    return uneven == all.end() ? std::optional(step) : std::nullopt;
}

QString CronField::text() const
{
    if (allowsAll())
        return "*";
    const std::vector<int> all = values();
    if (const int distance = step().value_or(1); distance > 1 && count() > 2 && m_kind != Kind::Weekday) {
        const int last = all.back() + distance > limits().last ? limits().last : all.back();
        if (all.front() == limits().first && last == limits().last)
            return QString("*/%1").arg(distance);
        return QString("%1-%2/%3").arg(all.front()).arg(last).arg(distance);
    }

    const QStringList names = namesOf(m_kind);
    const auto spell = [&](int value) {
        return names.isEmpty() ? QString::number(value) : names[value - limits().first].left(3);
    };
    QStringList items;
    for (const Span& span : spans()) {
        const QChar between = span.last - span.first > 1 ? u'-' : u',';
        items.append(span.first == span.last ? spell(span.first) : spell(span.first) + between + spell(span.last));
    }
    return items.join(u',');
}

} // namespace tidemark
