#include "core/expression/field_path.h"

#include "core/base/json_parser.h"

#include <QRegularExpression>

#include <span>

namespace tidemark {
namespace {

void collect(const Json& json, const FieldPath& path, std::vector<const Json*>& found)
{
    if (const Json* value = path.find(json))
        return found.push_back(value);
    for (const Json& item : json.items())
        collect(item, path, found);
    if (const Json* member = json.find(path.keys().first()))
        collect(*member, FieldPath(path.keys().mid(1).join(u'.')), found);
}

} // namespace

FieldPath::FieldPath(const QString& text) : m_text(text.trimmed())
{
    static const QRegularExpression separator(R"(^\$(?=[.\[]|$)|[.\[\]])");
    const auto isSyntax = [](QChar sign) { return sign == u'.' || sign == u'[' || sign == u']' || sign == u'$'; };
    if (std::any_of(m_text.cbegin(), m_text.cend(), isSyntax))
        m_keys = m_text.split(separator, Qt::SkipEmptyParts);
    else if (!m_text.isEmpty())
        m_keys = {m_text};
    // No JSON is that deep, so it can only be a member's name.
    if (m_keys.size() > maxJsonDepth)
        m_keys = {m_text};
}

const Json* FieldPath::find(const Json& root) const
{
    if (const Json* dotted = m_keys.size() > 1 ? root.find(m_text) : nullptr)
        return dotted;
    return follow(root, 0);
}

const Json* FieldPath::findAfterFirstKey(const Json& root) const
{
    const Json* dotted = m_keys.size() > 2 ? root.find(m_keys.mid(1).join(u'.')) : nullptr;
    return dotted ? dotted : follow(root, 1);
}

const Json* FieldPath::follow(const Json& root, qsizetype firstKey) const
{
    const Json* value = &root;
    for (const QString& key : std::span(m_keys).subspan(firstKey)) {
        if (value->isArray()) {
            bool isIndex = false;
            const uint index = key.toUInt(&isIndex);
            value = isIndex && index < value->items().size() ? &value->items()[index] : nullptr;
        } else {
            value = value->find(key);
        }
        if (!value)
            break;
    }
    return value;
}

const Json& FieldPath::in(const Json& root) const
{
    static const Json null;
    const Json* value = find(root);
    return value ? *value : null;
}

std::vector<const Json*> FieldPath::findAll(const Json& root) const
{
    std::vector<const Json*> found;
    collect(root, *this, found);
    return found;
}

Json FieldPath::gatheredFrom(const Json& root) const
{
    const std::vector<const Json*> values = findAll(root);
    if (values.size() < 2)
        return values.empty() ? Json() : *values.front();
    QStringList texts;
    std::ranges::transform(values, std::back_inserter(texts), &Json::plainText);
    return texts.join(", ");
}

void FieldPath::put(Json& root, const Json& value) const
{
    Json patch = value;
    for (QStringList keys = m_keys; !keys.isEmpty();)
        patch = Json::object({{keys.takeLast(), patch}});
    root = root.merged(patch);
}

QStringList membersReached(const std::vector<FieldPath>& paths)
{
    QStringList members;
    for (const FieldPath& path : paths) {
        if (!path.isEmpty())
            members << path.keys().first() << path.text();
    }
    members.removeDuplicates();
    return members;
}

} // namespace tidemark
