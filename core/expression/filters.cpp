#include "core/expression/filters.h"

#include "core/base/decimal.h"
#include "core/base/names.h"
#include "core/expression/value_length.h"

#include <QRegularExpression>
#include <QTimeZone>
#include <QUrl>

namespace tidemark {
namespace {

using Filter = FilterStep::Filter;
constexpr Named<Filter> filterNames[] = {
    {Filter::DateTime, "datetime"},
    {Filter::Date, "date"},
    {Filter::Iso, "iso"},
    {Filter::Format, "format"},
    {Filter::Milliseconds, "milliseconds"},
    {Filter::Number, "number"},
    {Filter::Text, "text"},
    {Filter::Trim, "trim"},
    {Filter::Upper, "upper"},
    {Filter::Lower, "lower"},
    {Filter::Default, "default"},
    {Filter::Replace, "replace"},
    {Filter::Decimal, "decimal"},
    {Filter::Add, "add"},
    {Filter::Pad, "pad"},
    {Filter::Left, "left"},
    {Filter::Url, "url"},
    {Filter::NameValues, "name_values"},
    {Filter::Dictionary, "dict"},
    {Filter::Lookup, "lookup"},
};

constexpr int mostPlaces = 30;
constexpr int widestPadding = 1000;

QString unquoted(const QString& written)
{
    QString text = written.trimmed();
    if (text.size() >= 2 && text.startsWith(u'"') && text.endsWith(u'"'))
        return text.mid(1, text.size() - 2).replace("\"\"", "\"");
    return text;
}

/// An example of the filter, where its arguments are wrong.
const char* usageIfWrong(const FilterStep& step)
{
    const qsizetype count = step.arguments.size();
    const bool hasFirst = !step.argument().isEmpty();
    bool isNumber = false;
    switch (step.filter) {
    case Filter::Format:
        return hasFirst ? nullptr : "format:yyyyMMddHHmmss";
    case Filter::Default:
        return count == 1 ? nullptr : "default:0";
    case Filter::Replace:
        return hasFirst && count == 2 ? nullptr : R"(replace:" ",_)";
    case Filter::Decimal:
        return count == 0 || (step.argument().toUInt(&isNumber) <= mostPlaces && isNumber) ? nullptr : "decimal:2";
    case Filter::Add:
        return Json(step.argument()).toInteger() ? nullptr : "add:-60";
    case Filter::Pad:
        return step.argument().toUInt(&isNumber) <= widestPadding && isNumber ? nullptr : "pad:4";
    case Filter::Left:
        return step.argument().toInt() > 0 ? nullptr : "left:6";
    case Filter::Dictionary:
        return hasFirst ? nullptr : "dict:customer_type";
    case Filter::Lookup:
        return hasFirst && count <= 3 ? nullptr : "lookup:customer,name,number";
    default:
        return count == 0 ? nullptr : "";
    }
}

/// The calendar's first and last days, which stand for "always", may have a year of four digits only in their own zone.
Result<Json> toIso(Instant time, const QTimeZone& zone, const QString& written)
{
    if (const QString inUtc = isoText(time); !inUtc.isEmpty())
        return inUtc;
    if (const QString local = toDateTime(time, zone).toString(Qt::ISODate); !local.isEmpty())
        return local;
    return invalid(Message::tr("\"%1\" is outside the years 1 to 9999").arg(written));
}

/// What parseTime() leaves out of 08:00:00.25, or of an epoch number that is finer than seconds.
int millisecondsIn(const QString& time)
{
    static const QRegularExpression fraction(
        R"((?::\d\d[.,]|\A\d{10}\.|\A1\d{9}(?=(?:\d{3})+\z)|Date\(\d{10}(?=\d{3}))(\d{1,3}))");
    return fraction.match(time.trimmed()).captured(1).leftJustified(3, u'0').toInt();
}

Result<Json> applyToTime(const FilterStep& step, const TemplateValue& value, const QTimeZone& zone)
{
    const QString text = toJson(value).plainText();
    const std::optional<Instant> time =
        std::holds_alternative<Instant>(value) ? std::get<Instant>(value) : parseTime(text, zone);
    if (!time)
        return invalid(Message::tr("\"%1\" is not a time").arg(text));
    switch (step.filter) {
    case Filter::Milliseconds:
        return epochMillis(*time) + millisecondsIn(text);
    case Filter::Iso:
        return toIso(*time, zone, text);
    case Filter::Date:
        return toDateTime(*time, zone).toString(u"yyyy-MM-dd");
    case Filter::Format:
        return toDateTime(*time, zone).toString(step.argument());
    default:
        return clockText(*time, zone);
    }
}

Result<Json> applyToNumber(const FilterStep& step, const QString& text)
{
    static const QRegularExpression jsonNumber(R"(\A-?(0|[1-9]\d*)(\.\d+)?\z)");
    const std::optional<Decimal> number = Decimal::parse(text);
    // `number` changes no digit, so that a code such as 007 is refused and never becomes 7.
    if (!number || (step.filter == Filter::Number && !jsonNumber.match(text).hasMatch()))
        return invalid(Message::tr("\"%1\" is not a number").arg(text));
    return Json::number((step.arguments.isEmpty() ? *number : number->rounded(step.argument().toInt())).text());
}

Result<Json> addTo(const Json& value, qint64 addend)
{
    const std::optional<qint64> number = value.toInteger();
    qint64 sum = 0;
    if (!number || qAddOverflow(*number, addend, &sum))
        return invalid(Message::tr("\"%1\" is not a whole number").arg(value.plainText()));
    return sum;
}

Result<Json> toNameValues(const Json& object)
{
    if (!object.isObject())
        return invalid(Message::tr("the name_values filter needs an object"));
    return Json::arrayOf(object.members(), [](const Json::Member& member) {
        return Json::object({{"name", member.key}, {"value", member.value.plainText()}});
    });
}

} // namespace

Json toJson(const TemplateValue& value)
{
    const Instant* time = std::get_if<Instant>(&value);
    return time ? Json(epochSeconds(*time)) : std::get<Json>(value);
}

QStringList splitOutsideQuotes(const QString& text, QChar separator)
{
    static const QRegularExpression quoted(R"((?:\A|[:,])\s*"(?:[^"]|"")*+")");
    QString masked = text;
    for (auto matches = quoted.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const qsizetype open = text.indexOf(u'"', match.capturedStart());
        masked.replace(open, match.capturedEnd() - open, QString(match.capturedEnd() - open, u'"'));
    }
    QStringList parts;
    qsizetype start = 0;
    for (const QString& part : masked.split(separator)) {
        parts.append(text.mid(start, part.size()));
        start += part.size() + 1;
    }
    return parts;
}

Result<FilterStep> FilterStep::parse(const QString& text)
{
    const QString name = text.section(u':', 0, 0).trimmed();
    const std::optional<Filter> filter = valueNamed(filterNames, name.toLower());
    if (!filter)
        return invalid(
            Message::tr("there is no filter \"%1\"; the available filters are %2").arg(name, names(true).join(", ")));

    FilterStep step{*filter, {}};
    if (text.contains(u':')) {
        const QString rest = text.section(u':', 1);
        const bool takesSeveral = filter == Filter::Replace || filter == Filter::Lookup;
        for (const QString& argument : takesSeveral ? splitOutsideQuotes(rest, u',') : QStringList(rest))
            step.arguments.append(unquoted(argument));
    }
    if (filter == Filter::Date && !step.arguments.isEmpty())
        step.filter = Filter::Format;
    if (const char* usage = usageIfWrong(step)) {
        return invalid(*usage ? Message::tr("the %1 filter is written like this: %2").arg(name, QString(usage))
                              : Message::tr("the %1 filter takes no argument").arg(name));
    }
    return step;
}

QStringList FilterStep::names(bool withLookups)
{
    QStringList names;
    for (const Named<Filter>& entry : filterNames) {
        if (withLookups || !FilterStep{entry.value}.looksUp())
            names.append(entry.name);
    }
    return names;
}

Result<Json> FilterStep::apply(const TemplateValue& value, const QTimeZone& zone) const
{
    if (looksUp())
        return invalid(Message::tr("the %1 filter works only in a mapped field").arg(nameOf(filterNames, filter)));
    const Json json = toJson(value);
    QString text = json.plainText();
    const bool isBlank = QStringView(text).trimmed().isEmpty();
    if (filter == Filter::Default)
        return isBlank ? Json(argument()) : json;
    if (json.isNull())
        return json;
    switch (filter) {
    case Filter::Text:
        return text;
    case Filter::Trim:
        return text.trimmed();
    case Filter::Upper:
        return text.toUpper();
    case Filter::Lower:
        return text.toLower();
    case Filter::Replace:
        // A few of these in a row could otherwise fill the memory.
        if (const qsizetype growth = text.count(argument(0)) * (argument(1).size() - argument(0).size()); growth > 0)
            TM_CHECK(checkValueLength(text.size() + growth));
        return text.replace(argument(0), argument(1));
    case Filter::Add:
        return isBlank ? Json() : addTo(json, *Json(argument()).toInteger());
    case Filter::Pad:
        return isBlank ? text : text.rightJustified(argument().toInt(), u'0');
    case Filter::Left:
        text.truncate(argument().toInt());
        return text.isValidUtf16() ? text : text.chopped(1);
    case Filter::Url:
        return QString::fromLatin1(QUrl::toPercentEncoding(text));
    case Filter::NameValues:
        return toNameValues(json);
    case Filter::Number:
    case Filter::Decimal:
        return isBlank ? Json() : applyToNumber(*this, text);
    default:
        return isBlank ? Json() : applyToTime(*this, value, zone);
    }
}

QString FilterStep::text() const
{
    static const QRegularExpression needsQuotes(R"([,|"}]|\A\s|\s\z|\A\z)");
    QStringList written;
    for (QString argument : arguments)
        written.append(argument.contains(needsQuotes) ? u'"' + argument.replace("\"", "\"\"") + u'"' : argument);
    return nameOf(filterNames, filter) + (written.isEmpty() ? QString() : u':' + written.join(u','));
}

} // namespace tidemark
