#include "core/qeasy/keys.h"

#include <algorithm>

namespace tidemark::qeasy {

Keys::Keys(const Json& object, QString place, Report& report)
    : m_left(object.members()), m_place(std::move(place)), m_report(report)
{
}

Keys::~Keys()
{
    for (const Json::Member& member : m_left)
        m_report.keep(placeIn(m_place, member.key), member.value, Message::tr("Tidemark does not use this key."));
}

Entry Keys::take(const QString& key)
{
    Entry entry{placeIn(m_place, key), {}};
    const auto found = std::ranges::find_if(m_left, [&](const Json::Member& left) { return sameWord(left.key, key); });
    if (found == m_left.end())
        return entry;
    if (isBlank(found->value))
        m_report.add(Outcome::Dropped, entry.place, Message::tr("It is empty."));
    else
        entry.value = found->value;
    m_left.erase(found);
    return entry;
}

Entry Keys::takeText(const QString& key)
{
    Entry entry = take(key);
    if (entry.value.isArray() || entry.value.isObject())
        m_report.keep(entry.place, std::exchange(entry.value, {}), Message::tr("Text was expected here."));
    return entry;
}

void Keys::drop(const QString& key, const Message& why)
{
    if (const Entry entry = take(key))
        m_report.add(Outcome::Dropped, entry.place, why);
}

bool isBlank(const Json& json)
{
    return json.text().trimmed().isEmpty() && json.items().empty() && json.members().empty();
}

const Json& memberOf(const Json& object, const QString& key)
{
    for (const Json::Member& member : object.members()) {
        if (sameWord(member.key, key))
            return member.value;
    }
    return object[key];
}

bool sameWord(const QString& one, const QString& other)
{
    return one.trimmed().compare(other.trimmed(), Qt::CaseInsensitive) == 0;
}

QString plainWord(const QString& name)
{
    return name.toLower().remove(u'_').remove(u'-').remove(u' ');
}

} // namespace tidemark::qeasy
