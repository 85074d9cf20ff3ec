#include "core/project/source/row_key.h"

#include "core/base/json_parser.h"

namespace tidemark {

RowKey::RowKey(const QString& path)
{
    if (const FieldPath one(path); !one.isEmpty())
        m_paths.push_back(one);
}

RowKey RowKey::read(ObjectReader& source)
{
    RowKey key;
    for (const QString& text : source.texts("id")) {
        if (const FieldPath path(text); !path.isEmpty())
            key.m_paths.push_back(path);
    }
    return key;
}

QString RowKey::text() const
{
    QStringList texts;
    std::ranges::transform(m_paths, std::back_inserter(texts), &FieldPath::text);
    return texts.join(", ");
}

QString RowKey::plainPaths() const
{
    QStringList texts;
    for (const FieldPath& path : m_paths)
        texts.append(path.keys().join(u'.'));
    return texts.join(", ");
}

Json RowKey::in(const Json& row) const
{
    if (m_paths.size() < 2)
        return m_paths.empty() ? row : m_paths.front().in(row);
    // As texts, so that a part which comes once as 7 and once as "7" is the same.
    Json parts = Json::array();
    bool hasValue = false;
    for (const FieldPath& path : m_paths) {
        const Json* part = path.find(row);
        if (!part || part->isArray() || part->isObject())
            return {};
        hasValue |= !QStringView(part->text()).trimmed().isEmpty();
        parts.append(part->isNull() ? Json() : Json(part->text()));
    }
    return hasValue ? parts.plainText() : Json();
}

Json RowKey::partsOf(const Json& id) const
{
    Json parts = Json::object();
    if (m_paths.size() < 2)
        return parts;
    std::vector<Json> values = parseJson(id.text().toUtf8()).value_or(Json()).items();
    values.resize(m_paths.size());
    for (std::size_t i = 0; i < m_paths.size(); ++i)
        parts.set(m_paths[i].text(), values[i]);
    return parts;
}

} // namespace tidemark
