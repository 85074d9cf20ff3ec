#include "core/project/source/parameters.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

QString escaped(QString key)
{
    static const QRegularExpression special(R"(([\\.\[]))");
    return key.replace(special, R"(\\1)");
}

void flatten(const QString& name, const Json& value, std::vector<Parameter>& lines)
{
    const bool hasNamelessMember = value.find(QString());
    if (hasNamelessMember || (value.members().empty() && value.items().empty()))
        return lines.push_back({name, value});
    for (const Json::Member& member : value.members())
        flatten(name + u'.' + escaped(member.key), member.value, lines);
    for (std::size_t i = 0; i < value.items().size(); ++i)
        flatten(name + u'[' + QString::number(i) + u']', value.items()[i], lines);
}

/// `into` with `value` at the rest of a path.
Json placed(const Json& into, const QString& path, const Json& value)
{
    static const QRegularExpression step(R"(\A(?:\[(\d{1,3})\]|\.?((?:\\.|[^.])(?:\\.|[^.\[])*)))");
    static const QRegularExpression escape(R"(\\(.))");
    const QRegularExpressionMatch match = step.match(path);
    if (!match.hasMatch())
        return value;
    const QString rest = path.mid(match.capturedLength());
    if (match.hasCaptured(1)) {
        const std::size_t index = match.captured(1).toUInt();
        std::vector<Json> items = into.items();
        items.resize(std::max(items.size(), index + 1));
        items[index] = placed(items[index], rest, value);
        return Json::array(std::move(items));
    }
    const QString key = match.captured(2).replace(escape, R"(\1)");
    Json object = into.isObject() ? into : Json::object();
    object.set(key, placed(object[key], rest, value));
    return object;
}

} // namespace

std::vector<Parameter> toParameters(const Json& object, Nesting nesting)
{
    std::vector<Parameter> lines;
    for (const Json::Member& member : object.members())
        nesting == Nesting::Flat ? lines.push_back({member.key, member.value})
                                 : flatten(escaped(member.key), member.value, lines);
    return lines;
}

Json fromParameters(const std::vector<Parameter>& parameters, Nesting nesting)
{
    Json object = Json::object();
    for (const Parameter& line : parameters) {
        if (line.name.isEmpty())
            continue;
        // A body is an object, so a name that starts otherwise, as one being typed may, is only a name.
        if (nesting == Nesting::Flat || line.name.startsWith(u'[') || line.name.startsWith(u'.'))
            object.set(line.name, line.value);
        else
            object = placed(object, line.name, line.value);
    }
    return object;
}

} // namespace tidemark
