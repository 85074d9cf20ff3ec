#include "core/mapping/field_pairs.h"

#include "core/project/mapping/mapping.h"
#include "core/project/target/ledger_rules.h"

#include <QRegularExpression>

namespace tidemark {

namespace {

using Candidate = FieldPairs::Candidate;
using TargetField = TargetShape::Field;

QString plainName(const QString& path)
{
    static const QRegularExpression separators(R"([_\-\s.])");
    static const QRegularExpression galaxyPrefix(R"((^|\.)F(?=[A-Z]))");
    return QString(path).replace(galaxyPrefix, "\\1").toLower().remove(separators);
}

/// The same for names that mean the same, such as `customerCode` and `customer_no`.
QString meaningOf(const QString& path)
{
    static const std::pair<QRegularExpression, QString> synonyms[] = {
        {QRegularExpression("(number|no|num|编码|编号|代码)$"), "code"},
        {QRegularExpression("(title|名称)$"), "name"},
        {QRegularExpression("(mobile|tel|telephone|mobilephone|电话|手机)$"), "phone"},
        {QRegularExpression("(addr|地址)$"), "address"},
        {QRegularExpression("(remarks|notes?|memo|comments?|description|备注)$"), "remark"},
        {QRegularExpression("(quantity|数量)$"), "qty"},
        {QRegularExpression("(specification|model|规格型号|规格)$"), "spec"},
        {QRegularExpression("^(category|分类)"), "group"},
        {QRegularExpression("^base(?=unit)"), ""}};
    QString name = plainName(path);
    for (const auto& [words, meaning] : synonyms)
        name.replace(words, meaning);
    return name;
}

void addCandidates(std::vector<Candidate>& all, const Json& value, const QString& path, const Preset* labels)
{
    const bool isLines = !value.items().empty() && value.items().front().isObject();
    if (!path.isEmpty() && value.members().empty()) {
        auto known = std::ranges::find(all, path, &Candidate::path);
        if (known == all.end())
            known = all.insert(all.end(), {path, labels ? labels->labelOf(path) : QString()});
        if (known->example.isEmpty())
            known->example = isLines ? "[…]" : value.plainText();
    }
    for (const Json::Member& member : (isLines ? value.items().front() : value).members())
        addCandidates(all, member.value, path.isEmpty() ? member.key : path + u'.' + member.key, labels);
}

bool isList(const Candidate& candidate)
{
    return candidate.example == u"[…]";
}

/// What the hub knows of every record, for a field that is named for it.
QString roleFor(const TargetField& field, const Json& source)
{
    static const QRegularExpression ownThing("^(customer|cust|client|material|product|goods|item|sku|supplier|vendor|"
                                             "order|bill|客户|商品|物料|供应商)?(code|name)$|^sku$");
    static const QRegularExpression foreignId("^(external|ext|outer|out|source|src|erp|origin|third|thirdparty)id$");
    static const QRegularExpression state("^(is)?(enabled?|active|valid|启用)$");
    const QString meaning = meaningOf(field.path);
    if (meaning.contains(ownThing))
        return source[meaning.endsWith(u"name") ? "name" : "number"].text();
    if (meaning.contains(foreignId))
        return variables::sourceId;
    return meaning.contains(state) && field.type == TargetField::Type::Boolean ? variables::enabled : QString();
}

/// `list` and `sourceList` are those that a field of a line is in.
QString sourceFor(const TargetField& field, const QString& list, const QString& sourceList,
                  const std::vector<Candidate>& candidates, const Json& source)
{
    const auto within = [](const QString& path, const QString& outer) {
        return outer.isEmpty() ? path : path.mid(outer.size() + 1);
    };
    const QString name = within(field.path, list);
    // An id of the target's own is for the target to give.
    if (plainName(name) == u"id")
        return {};

    std::vector<Candidate> fitting;
    for (const Candidate& one : candidates) {
        const auto holdsIt = [&](const Candidate& outer) {
            return isList(outer) && one.path.startsWith(outer.path + u'.');
        };
        const bool isInPlace =
            list.isEmpty() ? std::ranges::none_of(candidates, holdsIt) : one.path.startsWith(sourceList + u'.');
        if (isInPlace && isList(one) == (field.type == TargetField::Type::Lines))
            fitting.push_back(one);
    }
    if (const QString role = list.isEmpty() ? roleFor(field, source) : QString();
        role == variables::enabled || role == variables::sourceId)
        return role;

    const std::function<bool(const Candidate&)> tests[] = {
        [&](const Candidate& one) {
            return plainName(within(one.path, sourceList)) == plainName(name) || one.label == name ||
                   (!field.label.isEmpty() && one.label.section(u'.', -1) == field.label);
        },
        [&](const Candidate& one) { return meaningOf(within(one.path, sourceList)) == meaningOf(name); },
        [&](const Candidate& one) { return list.isEmpty() && one.path == roleFor(field, source); },
        [&](const Candidate& one) { return meaningOf(within(one.path, sourceList)) == meaningOf(name) + "name"; },
        [&](const Candidate& one) { return isList(one) && fitting.size() == 1; }};
    for (const auto& test : tests) {
        if (const auto found = std::ranges::find_if(fitting, test); found != fitting.end())
            return found->path;
    }
    return {};
}

/// The list of lines that a field is in. Null for none.
const FieldPair* listAround(const std::vector<FieldPair>& pairs, const QString& path)
{
    const auto found = std::find_if(pairs.rbegin(), pairs.rend(), [&](const FieldPair& pair) {
        return pair.target.type == TargetField::Type::Lines && path.startsWith(pair.target.path + u'.');
    });
    return found == pairs.rend() ? nullptr : &*found;
}

Json fieldsWithin(const std::vector<FieldPair>& pairs, const FieldPair* list, bool areColumns)
{
    Json fields = Json::object();
    for (const FieldPair& pair : pairs) {
        if ((pair.source.isEmpty() && pair.constant.isEmpty()) || listAround(pairs, pair.target.path) != list)
            continue;
        const bool isOfLine = list && pair.source.startsWith(list->source + u'.');
        const QString variable = isOfLine ? variables::line + pair.source.mid(list->source.size()) : pair.source;
        MappedField field{.shape = MappedField::Shape::Value,
                          .written = variable.isEmpty() ? pair.constant : QString("{{" + variable + "}}")};
        if (pair.target.type == TargetField::Type::Number)
            field.type = MappedField::Type::Number;
        else if (pair.target.type == TargetField::Type::Boolean && pair.source != variables::enabled)
            field.type = MappedField::Type::Boolean;

        const Json written = pair.target.type == TargetField::Type::Lines
                                 ? Json::object({{"$each", variable}, {"$item", fieldsWithin(pairs, &pair, false)}})
                                 : field.toJson();
        const QString name = list ? pair.target.path.mid(list->target.path.size() + 1) : pair.target.path;
        areColumns ? fields.set(name, written) : FieldPath(name).put(fields, written);
    }
    return fields;
}

/// Null where `fields` have nothing at that path.
const Json* mappedAt(const Json& fields, const QString& path)
{
    const Json* found = fields.find(path);
    if (found)
        return found;
    found = &fields;
    for (const QString& name : path.split(u'.')) {
        const Json::Member* member = memberLike(found->find("$item") ? (*found)["$item"] : *found, name);
        if (!member)
            return nullptr;
        found = &member->value;
    }
    return found;
}

Json withMissing(Json fields, const Json& added)
{
    for (const Json::Member& field : added.members()) {
        const Json::Member* present = memberLike(fields, field.key);
        if (!present) {
            fields.set(field.key, field.value);
        } else if (present->value["$item"].isObject() && !present->value["$item"].find("$value")) {
            Json list = present->value;
            list.set("$item", withMissing(list["$item"], field.value["$item"]));
            fields.set(QString(present->key), list);
        }
    }
    return fields;
}

} // namespace

Json FieldPair::toJson() const
{
    return Json::object({{"field", target.path},
                         {"example", target.example},
                         {"label", target.label},
                         {"mapped", isMapped},
                         {"required", target.isRequired},
                         {"source", source.isEmpty() ? Json() : source}});
}

FieldPairs FieldPairs::suggest(const TargetShape& shape, const std::vector<Json>& rows, const Json& source,
                               const Preset* labels)
{
    FieldPairs result{.keys = shape.keys};
    for (const Json& row : rows)
        addCandidates(result.candidates, row, {}, labels);
    // A form has many lists, and the source's one is for the list that it cannot do without.
    const auto isLines = [](const TargetField& field) { return field.type == TargetField::Type::Lines; };
    const bool requiresAList =
        std::ranges::any_of(shape.fields, [&](const TargetField& field) { return isLines(field) && field.isRequired; });
    for (const TargetField& field : shape.fields) {
        const FieldPair* list = listAround(result.pairs, field.path);
        const QString paired =
            (list && list->source.isEmpty()) || (requiresAList && isLines(field) && !field.isRequired)
                ? QString()
                : sourceFor(field, list ? list->target.path : QString(), list ? list->source : QString(),
                            result.candidates, source);
        result.pairs.push_back({field, paired});
    }
    result.candidates.push_back({variables::sourceId, Message::tr("Source ID").text()});
    result.candidates.push_back({variables::hubId, Message::tr("Permanent hub ID").text()});
    result.candidates.push_back({variables::enabled, Message::tr("Enabled state").text()});
    return result;
}

void FieldPairs::noteMapped(const Json& fields)
{
    for (FieldPair& pair : pairs) {
        const Json* mapped = mappedAt(fields, pair.target.path);
        const FieldPair* list = listAround(pairs, pair.target.path);
        pair.isMapped = mapped != nullptr;
        if (mapped || (list && list->isMapped))
            pair.source = mapped ? (*mapped)["$each"].text() : QString();
    }
}

void FieldPairs::applyTo(Strategy& strategy) const
{
    Json target = strategy.target.toJson();
    const Json fields = withMissing(strategy.fields.isObject() ? strategy.fields : Json::object(),
                                    fieldsWithin(pairs, nullptr, target.find("table") != nullptr));
    strategy.fields = fields.members().empty() ? Json() : fields;

    const auto key = std::ranges::find_if(keys, [&](const QStringList& columns) {
        return std::ranges::all_of(columns, [&](const QString& column) { return fields.find(column); });
    });
    if (key != keys.end() && !target.find("key")) {
        target.set("key", Json::arrayOf(*key));
        strategy.target = TargetDefinition(target);
    }
}

std::vector<Column<FieldPair>> FieldPairs::columns()
{
    return {
        {Message::tr("Target field"),
         [](const FieldPair& pair) {
             return pair.target.isRequired ? Message::tr("%1 (required)").arg(pair.target.path).text()
                                           : pair.target.path;
         }},
        {Message::tr("Name or example"), [](const FieldPair& pair) { return pair.target.label + pair.target.example; }},
        {Message::tr("Source field"),
         [](const FieldPair& pair) { return pair.isMapped ? Message::tr("Mapped already").text() : pair.source; }}};
}

} // namespace tidemark
