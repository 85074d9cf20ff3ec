#include "core/qeasy/fields.h"

#include "core/base/json_parser.h"
#include "core/qeasy/value_reader.h"

#include <algorithm>

namespace tidemark::qeasy {
namespace {

Json splitText(const QString& text, const QString& separator)
{
    return Json::arrayOf(text.split(separator, Qt::SkipEmptyParts), [](const QString& part) { return part.trimmed(); });
}

/// A value that does not fit its type, as a template does not, stays as it was written.
Json typed(const Json& value, const QString& type)
{
    static const QStringList numeric{"int", "integer", "long", "number", "float", "double", "decimal"};
    if (isBlank(value))
        return {};
    if (value.isArray() || value.isObject())
        return value;

    const QString text = value.text().trimmed();
    Json parsed = parseJson(text.toUtf8()).value_or(Json());
    if (numeric.contains(type) && parsed.type() == Json::Type::Number)
        return parsed;
    if (type.startsWith(u"bool") && QStringList{"true", "false", "1", "0"}.contains(text, Qt::CaseInsensitive))
        return sameWord(text, "true") || text == u"1";
    if ((type == u"object" && parsed.isObject()) || (type == u"array" && parsed.isArray()))
        return parsed;
    if (type == u"array")
        return splitText(text, ",");
    return type == u"string" || value.isString() ? Json(text) : value;
}

/// Nothing for a parser that is not known here.
std::optional<Json> parsed(const Json& value, const QString& type, const Json& parser)
{
    const QString name = memberOf(parser, "name").text();
    const QString argument = memberOf(parser, "params").text();
    const QString separator = separatorOf(parser);
    if (isBlank(parser) || isBlank(value))
        return typed(value, type);
    if (sameWord(name, "StringToArray"))
        return value.isArray() ? value : splitText(value.text(), separator);
    if (sameWord(name, "ConvertObjectParser") && !argument.isEmpty())
        return Json::object({{argument, typed(value, "string")}});
    if (sameWord(name, "ConvertTwoStageObjectParser") && parser.find("params1") && parser.find("params2"))
        return Json::object(
            {{parser["params1"].text(), Json::object({{parser["params2"].text(), typed(value, "string")}})}});
    if (!sameWord(name, "ArrayToString"))
        return std::nullopt;

    return typed(value, "array").texts().join(separator);
}

/// Walks one tree of fields.
class FieldReader {
public:
    FieldReader(Report& report, Lists lists) : m_report(report), m_repeats(lists == Lists::Repeat) {}

    void read(const Json& list, const QString& place, const QStringList& parents)
    {
        for (const Json::Member& member : list.members()) {
            const QStringList path = parents + QStringList{member.key};
            if (m_repeats && (member.value.find("parser") || member.value.find("mapping")))
                m_report.leaveOver(placeIn(place, member.key), member.value,
                                   Message::tr("A list of fields was expected here."));
            else if (member.value.members().empty())
                fields.push_back(
                    {path, placeIn(place, member.key), typed(member.value, {}), {}, member.value, m_lists});
            else
                read(member.value, placeIn(place, member.key), path);
        }
        for (const Json& item : list.items())
            readField(item, place, parents);
        if (!list.text().isEmpty())
            m_report.leaveOver(place, list, Message::tr("A list of fields was expected here."));
    }

    std::vector<Field> fields;
    QStringList captions;

private:
    void readField(const Json& item, const QString& listPlace, QStringList path)
    {
        static const QStringList captionKeys{"label",     "describe", "description",   "is_required", "id",
                                             "parent_id", "key",      "physicalModel", "formModel",   "tableModel"};
        static const QStringList usedKeys{"field", "type", "value", "parser", "children", "parent"};
        const QString name = memberOf(item, "field").text().trimmed();
        if (name.isEmpty()) {
            m_report.leaveOver(listPlace, item, Message::tr("This item has no field name."));
            return;
        }
        const QString place = placeIn(listPlace, name);
        for (const Json::Member& member : item.members()) {
            if (captionKeys.contains(member.key, Qt::CaseInsensitive))
                captions.append(member.key);
            else if (!usedKeys.contains(member.key, Qt::CaseInsensitive))
                reportUnknown(place, member, m_report);
        }
        if (const QString parent = memberOf(item, "parent").text().trimmed(); path.isEmpty() && !parent.isEmpty())
            path.append(parent);
        path.append(name);

        const QString type = memberOf(item, "type").text().trimmed().toLower();
        const Json& value = memberOf(item, "value");
        const Json& parser = memberOf(item, "parser");
        if (const Json& children = memberOf(item, "children"); !isBlank(children)) {
            m_report.add(Outcome::Converted, place, Message::tr("A container for its child fields."));
            const bool repeats = m_repeats && type == u"array";
            for (const char* key : {"value", "parser"}) {
                if (!isBlank(memberOf(item, key)) && !(repeats && sameWord(key, "value")))
                    m_report.keep(placeIn(place, key), memberOf(item, key),
                                  Message::tr("Its child fields are sent instead."));
            }
            const QStringList outer = m_lists;
            if (repeats)
                m_lists.append(QString(value.text()).remove(u'{').remove(u'}').trimmed());
            read(children, place, type == u"array" ? path << QString() : path);
            m_lists = outer;
        } else if (const std::optional<Json> result = parsed(value, type, parser)) {
            fields.push_back({path, place, *result, {}, item, m_lists});
        } else {
            if (!m_repeats || !isComputed(value.text())) // Such a field is left over as a whole.
                m_report.leaveOver(placeIn(place, "parser"), parser,
                                   Message::tr("This parser is unknown, so the value is sent unchanged."));
            fields.push_back({path, place, typed(value, type), {}, item, m_lists});
        }
    }

    Report& m_report;
    bool m_repeats;
    QStringList m_lists;
};

Json withValue(Json parent, const QStringList& path, const Json& value)
{
    if (path.isEmpty())
        return value;
    if (path.first().isEmpty())
        return Json::array({withValue(parent.items().empty() ? Json() : parent.items().front(), path.mid(1), value)});
    if (!parent.isObject())
        parent = Json::object();
    parent.set(path.first(), withValue(parent[path.first()], path.mid(1), value));
    return parent;
}

} // namespace

QString Field::wholeText() const
{
    return value.isArray() || value.isObject() ? QString::fromUtf8(value.toUtf8()) : text();
}

void Field::putInto(Json& params) const
{
    params = withValue(params, path, value);
}

void Field::settle(Report& report, const Message& how) const
{
    if (change.isEmpty())
        report.add(Outcome::Converted, place, how);
    else
        report.add(Outcome::Changed, place, change);
}

std::vector<Field> readFields(const Entry& list, Report& report, Lists lists)
{
    FieldReader reader(report, lists);
    reader.read(list.value, list.place, {});
    reader.captions.removeDuplicates();
    if (!reader.captions.isEmpty()) {
        report.add(
            Outcome::Dropped, list.place,
            Message::tr("The fields' %1 are only descriptions for Qeasy's forms.").arg(reader.captions.join(", ")));
    }
    std::erase_if(reader.fields, [&](const Field& field) {
        const bool nameless = field.path.first().isEmpty();
        if (nameless)
            report.leaveOver(field.place, field.value, Message::tr("This item has no field name."));
        return nameless;
    });
    return reader.fields;
}

std::vector<Field> readReplyHints(const Entry& list, Report& report)
{
    static const QStringList names{"statusKey", "statusValue", "dataKey", "pageKey"};
    const auto isNamed = [](const Json& item) {
        return (names + QStringList{"totalKey", "totalField"})
            .contains(memberOf(item, "field").text(), Qt::CaseInsensitive);
    };
    const std::vector<Json>& items = list.value.items();
    if (items.size() < 2 || std::ranges::any_of(items, isNamed))
        return readFields(list, report);
    Json named = Json::object();
    for (int i = 0; i < std::ssize(items); ++i)
        named.set(names.value(i, QString::number(i)), items[i].isObject() ? memberOf(items[i], "value") : items[i]);
    return readFields({list.place, named}, report);
}

QString separatorOf(const Json& parser)
{
    const QString written = memberOf(parser, "params").text();
    return written.isEmpty() ? "," : written;
}

} // namespace tidemark::qeasy
