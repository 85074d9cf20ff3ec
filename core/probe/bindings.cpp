#include "core/probe/bindings.h"

#include "core/base/json_parser.h"
#include "core/probe/fields.h"
#include "core/probe/guesses.h"

namespace tidemark {
namespace {

using namespace probes;

const Json& valueAt(const Json& root, const QStringList& keys)
{
    const Json* value = &root;
    for (const QString& key : keys)
        value = value->isArray() ? &FieldPath(key).in(*value) : &(*value)[key];
    return *value;
}

std::vector<Proposal> rowBindings(const std::vector<Json>& rows, const QString& path, const Json& value)
{
    std::vector<Proposal> bindings;
    if (isTime(value) && !path.endsWith(u"id", Qt::CaseInsensitive))
        bindings = {bindAs(Role::Modified, path), bindAs(Role::ModifiedFallback, path)};
    // A long number reads as a time, and may well be a key.
    if (!isScalar(value) || (isTime(value) && !value.toInteger()))
        return bindings;
    if (servesAsId(rows, FieldPath(path)))
        bindings.push_back(bindAs(Role::Id, path));
    bindings.push_back(bindAs(Role::Number, path));
    if (value.isString())
        bindings.push_back(bindAs(Role::Name, path));
    return bindings;
}

/// `keys` lead from the list: a row's index, then a field of that row.
std::vector<Proposal> bindingsInList(const Preview& preview, const Json& list, QStringList keys)
{
    const Json& value = valueAt(list, keys);
    keys.removeFirst();
    std::vector<Json> rows = list.items();
    if (preview.type->lists.haveUnnamedValues && keys.size() == 1 && !preview.rows.empty()) {
        // Its rows are lists of values, which the connector has named in the same order.
        rows.resize(std::min(rows.size(), preview.rows.size()));
        for (std::size_t i = 0; i < rows.size(); ++i)
            rows[i] = parseStoredJson(preview.rows[i].payload);
        if (const uint column = keys.first().toUInt(); column < rows.front().members().size())
            keys = QStringList(rows.front().members()[column].key);
    }
    return keys.isEmpty() ? std::vector<Proposal>() : rowBindings(rows, keys.join(u'.'), value);
}

std::vector<Proposal> envelopeBindings(const Field& field, const Json& source)
{
    constexpr qsizetype longestCode = 32;
    const Json& value = *field.value;
    std::vector<Proposal> bindings;
    if (value.toInteger() >= 0)
        bindings.push_back(bindAs(Role::Total, field.path));
    if (!value.text().isEmpty() && value.text().size() <= longestCode && !isLink(value))
        bindings.push_back(bindAsSuccess(field.path, value));
    if (value.isNull() || (value.isString() && !value.toInteger()) || !named({field}, {".*(next|cursor).*"}).empty())
        bindings.push_back(bindAsNext(field, source["paging"]["cursor_param"].text()));
    return bindings;
}

} // namespace

std::optional<QStringList> keysToRows(const Preview& preview, const Strategy& draft)
{
    const std::optional<QString> path =
        findRows(preview.reply, FieldPath(draft.wholeSource(*preview.type)["rows"].text()));
    return path ? std::optional(FieldPath(*path).keys()) : std::nullopt;
}

std::vector<Proposal> bindingsFor(const Preview& preview, const Strategy& draft, const QStringList& keys)
{
    const Json& value = valueAt(preview.reply, keys);
    const std::optional<QStringList> rowKeys = keysToRows(preview, draft);
    if (rowKeys && keys.size() > rowKeys->size() && keys.first(rowKeys->size()) == *rowKeys) {
        std::vector<Proposal> bindings =
            bindingsInList(preview, valueAt(preview.reply, *rowKeys), keys.sliced(rowKeys->size()));
        if (!preview.type->isApi())
            std::erase_if(bindings,
                          [](const Proposal& binding) { return binding.sourcePatch.find("modified_fallback"); });
        // A field of a row means nothing until the draft knows where the rows are.
        const Proposal rows = bindAs(Role::Rows, rowKeys->join(u'.'));
        if (FieldPath(draft.wholeSource(*preview.type)["rows"].text()).keys() != *rowKeys) {
            for (Proposal& binding : bindings)
                binding = Proposal::combined(binding.label, {rows, binding});
        }
        return bindings;
    }

    const QString path = keys.join(u'.');
    if (!preview.type->isApi() || value.isObject() || FieldPath(path).find(preview.reply) != &value)
        return {};
    if (value.isArray())
        return {bindAs(Role::Rows, path)};
    if (keys.isEmpty())
        return {};
    return envelopeBindings({path, keys.last(), &value}, draft.wholeSource(*preview.type));
}

} // namespace tidemark
