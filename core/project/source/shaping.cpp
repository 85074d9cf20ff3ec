#include "core/project/source/shaping.h"

#include "core/base/json_parser.h"

#include <QHash>

namespace tidemark {
namespace {

using Change = std::function<Json(const Json&)>;

Json openedText(const Json& value)
{
    if (!value.isString())
        return value;
    const Json inside = parseJson(value.text().toUtf8()).value_or(Json());
    return inside.isObject() || inside.isArray() ? inside : value;
}

/// With `change` applied to each value that the keys lead to, and `onTheWay` to those that they lead through.
Json changedAt(const Json& json, const QStringList& keys, const Change& change, const Change& onTheWay)
{
    if (keys.isEmpty())
        return change(json);
    Json passed = onTheWay(json);
    if (json.isArray() || (passed.isArray() && !passed.items().empty() && passed.items().front().isObject()))
        return Json::arrayOf(passed.items(), [&](const Json& item) { return changedAt(item, keys, change, onTheWay); });
    if (const Json* member = passed.find(keys.first()))
        passed.set(keys.first(), changedAt(*member, keys.mid(1), change, onTheWay));
    return passed;
}

/// A name that comes several times gets the list of its values.
Json byName(const Json& list, const Shaping::NameValues& rule)
{
    QStringList names;
    QHash<QString, std::vector<Json>> values;
    for (const Json& entry : list.items()) {
        const QString name = FieldPath(rule.name).in(entry).text();
        if (name.isEmpty())
            continue;
        if (!values.contains(name))
            names.append(name);
        values[name].push_back(FieldPath(rule.value).in(entry));
    }
    Json object = Json::object();
    for (const QString& name : std::as_const(names))
        object.addMember(name, values[name].size() == 1 ? values[name].front() : Json::array(values[name]));
    return object;
}

Json withObjectOf(const Json& json, const Shaping::NameValues& rule)
{
    if (json.isArray())
        return Json::arrayOf(json.items(), [&](const Json& item) { return withObjectOf(item, rule); });
    Json owner = json;
    if (const Json& list = json[rule.list.keys().last()]; list.isArray() && !json.find(rule.into))
        owner.addMember(rule.into, byName(list, rule));
    return owner;
}

} // namespace

Shaping Shaping::read(ObjectReader& source)
{
    Shaping shaping;
    for (const QString& path : source.texts("json_text"))
        shaping.jsonTexts.emplace_back(path);
    for (std::size_t i = 0, count = source.list("name_values").size(); i < count; ++i) {
        ObjectReader reader = source.item("name_values", i);
        NameValues rule{FieldPath(reader.requiredText("list")), reader.text("name", "name"),
                        reader.text("value", "value"), reader.requiredText("into")};
        if (rule.list.isEmpty())
            continue;
        if (rule.into == rule.list.keys().last())
            reader.reject("into", Message::tr("must differ from the name of the list, which is kept"));
        shaping.nameValues.push_back(std::move(rule));
    }
    return shaping;
}

Json Shaping::applyTo(Json row) const
{
    const auto openTexts = [&] {
        for (const FieldPath& path : jsonTexts)
            row = withTextOpened(row, path);
    };
    openTexts();
    for (const NameValues& rule : nameValues) {
        const auto addObject = [&](const Json& owner) { return withObjectOf(owner, rule); };
        row = changedAt(row, rule.list.keys().first(rule.list.keys().size() - 1), addObject, std::identity());
    }
    if (!nameValues.empty())
        openTexts();
    return row;
}

Message Shaping::idleRuleIn(const Json& rows) const
{
    const auto holdsForAny = [&](const QStringList& keys, const std::function<bool(const Json&)>& test) {
        bool holds = false;
        const auto look = [&](const Json& value) {
            holds |= test(value);
            return value;
        };
        changedAt(rows, keys, look, std::identity());
        return holds;
    };
    for (const FieldPath& path : jsonTexts) {
        if (!holdsForAny(path.keys(), [](const Json& value) { return value.isObject() || value.isArray(); }))
            return Message::tr("None of these rows has JSON text at \"%1\". Check source.json_text.").arg(path.text());
    }
    for (const NameValues& rule : nameValues) {
        const auto hasObject = [&](const Json& owner) {
            const Json made = byName(owner[rule.list.keys().last()], rule);
            return !made.members().empty() && owner[rule.into].find(made.members().front().key);
        };
        const auto anyHasObject = [&](const Json& owner) {
            return hasObject(owner) || std::ranges::any_of(owner.items(), hasObject);
        };
        if (!holdsForAny(rule.list.keys().first(rule.list.keys().size() - 1), anyHasObject))
            return Message::tr(
                       "None of these rows got \"%1\" from \"%2\". Check that the list's entries have a \"%3\", and "
                       "that the row has no \"%1\" of its own.")
                .arg(rule.into, rule.list.text(), rule.name);
    }
    return {};
}

Json withTextOpened(const Json& json, const FieldPath& path)
{
    return changedAt(json, path.keys(), openedText, openedText);
}

} // namespace tidemark
