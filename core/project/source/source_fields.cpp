#include "core/project/source/source_fields.h"

#include "core/base/decimal.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

const QRegularExpression& codeWords()
{
    static const QRegularExpression words(R"((?i:code|number|sku)|(\b|_)no\b|No\b|编码|编号|单号|代码)");
    return words;
}

class FieldCollector {
public:
    explicit FieldCollector(const Route& route) : m_route(route) {}

    void visit(const MappedField& field, FieldPath list)
    {
        for (const Template::Placeholder& placeholder : field.value.placeholders()) {
            const bool hasDefault =
                std::ranges::count(placeholder.steps, FilterStep::Filter::Default, &FilterStep::filter) > 0;
            add({FieldPath(placeholder.variable), SourceField::Use::Mapped, field.place, {}, hasDefault}, list);
        }
        if (field.formula)
            visit(*field.formula, Purpose::Value, list);
        if (field.shape == MappedField::Shape::Lines)
            list = add({field.each, SourceField::Use::Lines, field.place}, list);
        if (field.where)
            visit(*field.where, Purpose::LineFilter, list);
        for (const MappedField& child : field.children)
            visit(child, list);
    }

    void visit(const Clause& clause)
    {
        if (clause.formula)
            visit(*clause.formula, Purpose::RowFilter, {});
        else
            found.push_back({clause.field, SourceField::Use::Filtered, clause.place});
    }

    std::vector<SourceField> found;

private:
    enum class Purpose { Value, LineFilter, RowFilter };

    void visit(const WrittenFormula& formula, Purpose purpose, const FieldPath& list)
    {
        std::vector<FieldPath> paths;
        for (const Formula::Input& input : formula.parsed.inputs()) {
            const SourceField::Use use = purpose == Purpose::RowFilter ? SourceField::Use::Filtered
                                         : input.isList                ? SourceField::Use::Lines
                                                                       : SourceField::Use::Mapped;
            // In a filter, a default would let a misspelt name leave everything out.
            const bool hasDefault = input.hasDefault && purpose == Purpose::Value;
            paths.push_back(
                add({input.name, use, formula.place, {}, hasDefault}, input.list ? paths[*input.list] : list));
        }
    }

    /// Gives its path from the row's top.
    FieldPath add(SourceField field, const FieldPath& list)
    {
        const QString first = field.path.keys().value(0);
        if (first == variables::line && !list.isEmpty()) {
            if (field.path.keys().size() == 1)
                return list;
            field.list = list;
            field.path = FieldPath((list.keys() + field.path.keys().mid(1)).join(u'.'));
        } else if (field.path.isEmpty() || variables::ofMapping().contains(first) ||
                   std::ranges::count(m_route.variables, first, &Variable::name) > 0) {
            return {};
        }
        found.push_back(field);
        return field.path;
    }

    const Route& m_route;
};

} // namespace

bool SourceField::isMissingFrom(const Json& row) const
{
    const auto hasLines = [](const Json* lines) { return !lines->items().empty(); };
    return !isIn(row) && (list.isEmpty() || std::ranges::any_of(list.findAll(row), hasLines));
}

std::vector<SourceField> sourceFieldsOf(const Route& route)
{
    FieldCollector collector(route);
    collector.visit(route.mapping.root, {});
    for (const std::vector<Clause>& group : route.filter.groups) {
        for (const Clause& clause : group)
            collector.visit(clause);
    }
    if (!route.enabledField.isEmpty())
        collector.found.push_back({FieldPath(route.enabledField), SourceField::Use::Enabled, "source.enabled"});
    return collector.found;
}

QStringList membersRead(const std::vector<SourceField>& fields)
{
    std::vector<FieldPath> paths;
    for (const SourceField& field : fields)
        paths.insert(paths.end(), {field.path, field.list});
    return membersReached(paths);
}

bool soundsLikeCode(const QString& fieldName)
{
    return fieldName.contains(codeWords());
}

SimilarFieldFinder::SimilarFieldFinder(const Route& route) : m_route(route)
{
    for (const SourceField& field : sourceFieldsOf(route)) {
        if (field.use == SourceField::Use::Mapped && field.list.isEmpty())
            m_mapped.push_back({field.path, field.path.text() + u' ' + field.place});
    }
}

std::optional<std::pair<QString, QString>> SimilarFieldFinder::replacement(const Json& before, const Json& after) const
{
    static const QRegularExpression name("(?i)name|title|subject|名");
    std::vector<Candidate> candidates = m_mapped;
    for (const Json::Member& member : m_route.mapping.isEmpty() ? after.members() : std::vector<Json::Member>())
        candidates.push_back({FieldPath(member.key), member.key});

    const auto named = [&](const QString& configured, const QRegularExpression& pattern) {
        std::vector<Candidate> some =
            configured.isEmpty() ? candidates : std::vector<Candidate>{{FieldPath(configured)}};
        std::erase_if(some, [&](const Candidate& one) { return configured.isEmpty() && !one.names.contains(pattern); });
        return some;
    };
    const auto hasChanged = [&](const Candidate& one) {
        const QString was = one.path.in(before).text().trimmed();
        const QString is = one.path.in(after).text().trimmed();
        return !was.isEmpty() && !is.isEmpty() && was != is;
    };
    const std::vector<Candidate> codes = named(m_route.codeField, codeWords());
    const auto newCode = std::ranges::find_if(codes, hasChanged);
    if (newCode == codes.end())
        return std::nullopt;

    std::vector<Candidate> names = named(m_route.nameField, name);
    if (names.empty()) { // Then any words stand for a name.
        std::ranges::copy_if(candidates, std::back_inserter(names), [&](const Candidate& one) {
            const QString& text = one.path.in(after).text();
            return !Decimal::parse(text) && !parseTime(text, m_route.zone);
        });
    }
    const auto newName = std::ranges::find_if(
        names, [&](const Candidate& one) { return one.path.text() != newCode->path.text() && hasChanged(one); });
    if (newName == names.end())
        return std::nullopt;
    const auto label = [&](const Json& row) -> QString {
        return newCode->path.in(row).text() + u' ' + newName->path.in(row).text();
    };
    return std::pair(label(before), label(after));
}

} // namespace tidemark
