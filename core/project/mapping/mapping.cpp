#include "core/project/mapping/mapping.h"

#include "core/base/decimal.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Shape = MappedField::Shape;
using Type = MappedField::Type;

MappedField readField(const Json& json, const QString& name, const QString& place, Problems& problems);

/// In a source's parameter `{{X}}000` is Qeasy's spelling of milliseconds. After a row's field it is only text.
Result<Template> parseValue(QString text)
{
    static const QRegularExpression asIfMilliseconds(R"(\A(\s*\{\{\s*\w+\s*)(\}\}(?:000|\s*\*)))");
    return Template::parse(text.replace(asIfMilliseconds, "\\1|text\\2"));
}

bool hasOptions(const Json& json)
{
    return std::ranges::any_of(json.members(), [](const Json::Member& member) { return member.key.startsWith(u'$'); });
}

void readContent(MappedField& field, const Json& json, Problems& problems)
{
    field.shape = json.isObject() ? Shape::Object : json.isArray() ? Shape::List : Shape::Value;
    for (const Json::Member& member : json.members()) {
        const QString place = field.place + u'.' + member.key;
        if (member.key.isEmpty())
            problems.push_back({place, Message::tr("a field needs a name")});
        else if (json.find(member.key) != &member.value)
            problems.push_back({place, Message::tr("appears twice")});
        field.children.push_back(readField(member.value, member.key, place, problems));
    }
    for (const Json& item : json.items())
        field.children.push_back(
            readField(item, {}, field.place + QString("[%1]").arg(field.children.size()), problems));
    if (field.shape != Shape::Value)
        return;
    field.written = json;
    if (const Result<Template> parsed = parseValue(json.text()))
        field.value = *parsed;
    else
        problems.push_back({field.place, parsed.error().what});
}

MappedField readField(const Json& json, const QString& name, const QString& place, Problems& problems)
{
    MappedField field{.name = name, .place = place};
    if (!hasOptions(json)) {
        readContent(field, json, problems);
        return field;
    }
    ObjectReader reader(json, place, problems);
    field.required = reader.flag("$required");
    if (reader.has("$each")) {
        field.shape = Shape::Lines;
        field.each = FieldPath(reader.requiredText("$each"));
        if (!reader.has("$item"))
            reader.reject("$item", Message::tr("is missing"));
        field.children.push_back(readField(reader.value("$item"), {}, place + "[]", problems));
        return field;
    }
    field.type = reader.choice("$type", fieldTypeNames, Type::AsIs);
    if (!json.find("$value"))
        reader.reject("$value", Message::tr("is missing"));
    readContent(field, reader.value("$value"), problems);
    return field;
}

bool isBlank(const Json& value)
{
    return QStringView(value.text()).trimmed().isEmpty() && value.items().empty() && value.members().empty();
}

Result<Json> cast(const Json& value, Type type)
{
    static const QRegularExpression leadingZero(R"(\A\s*[-+]?0\d)");
    static const QStringList yes{"true", "1", "yes", "y", "是"};
    static const QStringList no{"false", "0", "no", "n", "否"};
    if (type == Type::AsIs || value.isNull())
        return value;
    const QString text = value.plainText();
    if (type == Type::Text)
        return text;
    if (isBlank(value))
        return Json();
    const auto wrong = [&](const Message& what) { return fail(Error::Kind::BadData, what.arg(text)); };
    if (type == Type::Boolean) {
        const bool isYes = yes.contains(text.trimmed(), Qt::CaseInsensitive);
        if (!isYes && !no.contains(text.trimmed(), Qt::CaseInsensitive))
            return wrong(Message::tr("\"%1\" is neither true nor false"));
        return isYes;
    }
    const std::optional<Decimal> number = Decimal::parse(text);
    if (!number)
        return wrong(Message::tr("\"%1\" is not a number"));
    if (text.contains(leadingZero))
        return wrong(
            Message::tr("\"%1\" would lose its leading zeros as a number; to remove them, use the decimal filter"));
    if (type == Type::Integer && !number->isWhole())
        return wrong(Message::tr("\"%1\" is not a whole number"));
    return Json::number((type == Type::Integer ? number->rounded(0) : *number).text());
}

/// Builds one mapped row.
class Builder {
public:
    Builder(const Json& row, const Scope& outer) : m_row(row), m_outer(outer)
    {
        m_scope.computed = [this](const QString& name) { return find(FieldPath(name)); };
    }

    Json build(const MappedField& field)
    {
        Result<Json> value = content(field).and_then([&](const Json& built) { return cast(built, field.type); });
        if (value && field.required && isBlank(*value))
            value = fail(Error::Kind::BadData, Message::tr("is required but empty"));
        if (!value)
            problems.push_back({field.place, value.error().what});
        return std::move(value).value_or(Json());
    }

    Problems problems;

private:
    struct Line {
        const Json* item = nullptr;
        qint64 number = 0;
    };

    Scope::Value find(const FieldPath& path) const
    {
        if (m_line.item && path.text() == variables::lineNumber)
            return Json(m_line.number);
        if (m_line.item && path.keys().value(0) == variables::line)
            return FieldPath(path.keys().mid(1).join(u'.')).in(*m_line.item);
        if (const Json* own = path.find(m_row))
            return *own;
        return m_outer.find(path.text()).value_or(Json());
    }

    Result<Json> content(const MappedField& field)
    {
        if (field.shape == Shape::Value)
            return field.written.isString() ? field.value.render(m_scope) : field.written;
        if (field.shape == Shape::Lines)
            return lines(field);
        Json built = field.shape == Shape::Object ? Json::object() : Json::array();
        for (const MappedField& child : field.children)
            built.isObject() ? built.addMember(child.name, build(child)) : built.append(build(child));
        return built;
    }

    Result<Json> lines(const MappedField& field)
    {
        const Json list = toJson(find(field.each));
        if (!list.isNull() && !list.isArray())
            return fail(Error::Kind::BadData, Message::tr("%1 is not a list").arg(field.each.text()));
        const Line outer = m_line;
        Json built = Json::array();
        for (const Json& item : list.items()) {
            m_line = {&item, std::ssize(built.items()) + 1};
            built.append(build(field.children.front()));
        }
        m_line = outer;
        return built;
    }

    const Json& m_row;
    const Scope& m_outer;
    Scope m_scope{m_outer.zone, {}, {}, m_outer.lookUp};
    Line m_line;
};

void collectUses(const MappedField& field, std::vector<Mapping::Use>& uses)
{
    for (const Template::Placeholder& placeholder : field.value.placeholders())
        uses.push_back({field.place, placeholder});
    if (field.shape == Shape::Lines)
        uses.push_back({field.place, {field.each.text(), {}}});
    for (const MappedField& child : field.children)
        collectUses(child, uses);
}

} // namespace

Json MappedField::toJson() const
{
    Json content = shape == Shape::Value ? written : shape == Shape::List ? Json::array() : Json::object();
    for (const MappedField& child : children)
        shape == Shape::List ? content.append(child.toJson()) : content.addMember(child.name, child.toJson());
    if (shape != Shape::Lines && type == Type::AsIs && !required && !hasOptions(content))
        return content;

    Json json = Json::object();
    if (shape == Shape::Lines) {
        json.set("$each", each.text());
        json.set("$item", content[{}]);
    } else {
        json.set("$value", content);
        if (type != Type::AsIs)
            json.set("$type", nameOf(fieldTypeNames, type));
    }
    if (required)
        json.set("$required", true);
    return json;
}

Mapping Mapping::read(const Json& fields, const QString& place, Problems& problems)
{
    Mapping mapping{{.place = place}};
    if (fields.isObject())
        readContent(mapping.root, fields, problems);
    else if (!fields.isNull())
        problems.push_back({place, Message::tr("must be an object in { }")});
    return mapping;
}

Json Mapping::toJson() const
{
    Json json = Json::object();
    for (const MappedField& field : root.children)
        json.addMember(field.name, field.toJson());
    return json;
}

Json Mapping::withRenamed(const Json& fields, Template::Filter filter, const QString& name, const QString& newName)
{
    if (fields.isString()) {
        const Result<Template> parsed = Template::parse(fields.text());
        return (parsed ? parsed->renamed(filter, name, newName) : std::nullopt).value_or(fields.text());
    }
    Json renamed = fields.isObject() ? Json::object() : fields.isArray() ? Json::array() : fields;
    for (const Json& item : fields.items())
        renamed.append(withRenamed(item, filter, name, newName));
    for (const Json::Member& member : fields.members())
        renamed.addMember(member.key, withRenamed(member.value, filter, name, newName));
    return renamed;
}

std::vector<Mapping::Use> Mapping::uses() const
{
    std::vector<Use> found;
    collectUses(root, found);
    return found;
}

Mapping::Outcome Mapping::apply(const Json& row, const Scope& scope) const
{
    if (isEmpty())
        return {row, {}};
    Builder builder(row, scope);
    Json mapped = builder.build(root);
    return {std::move(mapped), std::move(builder.problems)};
}

} // namespace tidemark
