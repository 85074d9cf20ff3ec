#include "core/expression/template.h"

#include "core/base/names.h"

#include <QRegularExpression>
#include <QUrl>

namespace tidemark {
namespace {

using Filter = Template::Filter;
constexpr Named<Filter> filterNames[] = {
    {Filter::DateTime, "datetime"},
    {Filter::Date, "date"},
    {Filter::Iso, "iso"},
    {Filter::Format, "format"},
    {Filter::Milliseconds, "milliseconds"},
    {Filter::Number, "number"},
    {Filter::Text, "text"},
};

tl::unexpected<Error> wrong(const Message& what)
{
    return fail(Error::Kind::Config, what);
}

Result<Template::Placeholder> parsePlaceholder(const QString& inside)
{
    QStringList parts = inside.split(u'|');
    Template::Placeholder placeholder{parts.takeFirst().trimmed(), {}};
    if (placeholder.variable.isEmpty())
        return wrong(Message::tr("{{%1}} names no variable").arg(inside));
    for (const QString& part : parts) {
        const QString name = part.section(u':', 0, 0).trimmed();
        const std::optional<Filter> filter = valueNamed(filterNames, name.toLower());
        if (!filter) {
            return wrong(
                Message::tr("there is no filter \"%1\"; there are %2").arg(name, Template::filters().join(", ")));
        }
        placeholder.steps.push_back({*filter, part.section(u':', 1).trimmed()});
        if (*filter == Filter::Format && placeholder.steps.back().argument.isEmpty())
            return wrong(Message::tr("the format filter needs a pattern, such as format:yyyyMMddHHmmss"));
    }
    return placeholder;
}

Json toJson(const Scope::Value& value)
{
    const Instant* time = std::get_if<Instant>(&value);
    return time ? Json(epochSeconds(*time)) : std::get<Json>(value);
}

Result<Json> apply(const Template::Step& step, const Scope::Value& value, const QTimeZone& zone)
{
    static const QRegularExpression jsonNumber(R"(\A-?(0|[1-9]\d*)(\.\d+)?\z)");
    const QString text = toJson(value).text();
    if (step.filter == Filter::Text)
        return text;
    if (step.filter == Filter::Number) {
        if (!jsonNumber.match(text).hasMatch())
            return wrong(Message::tr("\"%1\" is not a number").arg(text));
        return Json::number(text);
    }

    const std::optional<Instant> time =
        std::holds_alternative<Instant>(value) ? std::get<Instant>(value) : parseTime(text, zone);
    if (!time)
        return wrong(Message::tr("\"%1\" is not a time").arg(text));
    switch (step.filter) {
    case Filter::Milliseconds:
        return epochMillis(*time);
    case Filter::Iso:
        return isoText(*time);
    case Filter::Date:
        return toDateTime(*time, zone).toString(u"yyyy-MM-dd");
    case Filter::Format:
        return toDateTime(*time, zone).toString(step.argument);
    default:
        return toDateTime(*time, zone).toString(u"yyyy-MM-dd HH:mm:ss");
    }
}

Result<Json> evaluate(const Template::Placeholder& placeholder, const Scope& scope)
{
    const std::optional<Scope::Value> found = scope.find(placeholder.variable);
    if (!found) {
        return wrong(Message::tr("there is no variable \"%1\"; there are %2")
                         .arg(placeholder.variable, scope.names().join(", ")));
    }
    Scope::Value value = *found;
    for (const Template::Step& step : placeholder.steps) {
        TM_TRY(value, apply(step, value, scope.zone));
    }
    return toJson(value);
}

} // namespace

std::optional<Scope::Value> Scope::find(const QString& name) const
{
    if (values.contains(name))
        return values.value(name);
    return computed ? computed(name) : std::nullopt;
}

QStringList Scope::names() const
{
    QStringList names = values.keys();
    names.sort();
    return names;
}

QStringList Template::filters()
{
    return allNames(filterNames);
}

Seconds Template::Placeholder::resolution() const
{
    for (const Step& step : steps) {
        if (step.filter == Filter::Format && step.argument.contains(u"mm"))
            return step.argument.contains(u's') ? 1s : 60s;
        if (step.filter == Filter::Format || step.filter == Filter::Date)
            return 24h;
    }
    return 1s;
}

Result<Template> Template::parse(const QString& text)
{
    static const QRegularExpression milliseconds(
        R"(\A\s*(?:_function\s*)?\{\{\s*(\w+)\s*\}\}(?:000(?:\s*\*\s*1)?|\s*\*\s*1000)\s*\z)");
    if (text.size() > maxLength)
        return wrong(Message::tr("longer than %1 characters").arg(maxLength));
    if (const auto match = milliseconds.match(text); match.hasMatch())
        return parse("{{" + match.captured(1) + "|milliseconds}}");
    if (text.startsWith(u"_function"))
        return wrong(Message::tr("_function is not run here; for milliseconds write {{VARIABLE|milliseconds}}"));

    Template parsed;
    qsizetype position = 0;
    for (qsizetype open = 0; (open = text.indexOf(u"{{", position)) >= 0;) {
        while (text.mid(open + 2, 1) == u"{")
            ++open;
        const qsizetype close = text.indexOf(u"}}", open);
        if (close < 0)
            return wrong(Message::tr("a {{ is not closed"));
        TM_TRY(Placeholder placeholder, parsePlaceholder(text.mid(open + 2, close - open - 2)));
        parsed.m_literals.append(text.mid(position, open - position));
        parsed.m_placeholders.push_back(std::move(placeholder));
        position = close + 2;
    }
    parsed.m_literals.append(text.mid(position));
    return parsed;
}

bool Template::isBare() const
{
    return m_placeholders.size() == 1 && m_literals.first().isEmpty() && m_literals.last().isEmpty();
}

Result<Json> Template::render(const Scope& scope) const
{
    if (isBare())
        return evaluate(m_placeholders.front(), scope);
    return join(scope, false);
}

Result<QString> Template::renderPath(const Scope& scope) const
{
    return join(scope, true);
}

Result<QString> Template::join(const Scope& scope, bool percentEncode) const
{
    QString text = m_literals.first();
    for (qsizetype i = 1; i < m_literals.size(); ++i) {
        TM_TRY(const Json value, evaluate(m_placeholders[i - 1], scope));
        text += percentEncode ? QString::fromLatin1(QUrl::toPercentEncoding(value.text())) : value.text();
        text += m_literals[i];
    }
    return text;
}

} // namespace tidemark
