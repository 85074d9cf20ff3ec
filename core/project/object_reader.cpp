#include "core/project/object_reader.h"

#include <QSet>

namespace tidemark {

Message Problem::message() const
{
    return place.isEmpty() ? what : Message::tr("%1: %2").arg(place, what);
}

Result<> refuseAny(const Problems& problems)
{
    constexpr std::size_t mostListed = 20;
    if (problems.empty())
        return {};
    Message list = problems.front().message();
    for (std::size_t i = 1; i < std::min(problems.size(), mostListed); ++i)
        list = Message::tr("%1\n%2").arg(list, problems[i].message());
    return invalid(list);
}

ObjectReader::ObjectReader(const Json& json, QString place, Problems& problems)
    : m_json(json), m_place(std::move(place)), m_problems(problems)
{
    if (!json.isObject() && !json.isNull())
        m_problems.push_back({m_place, Message::tr("must be an object in { }")});
}

ObjectReader::~ObjectReader()
{
    if (!m_checksKeys)
        return;
    QSet<QString> met;
    for (const Json::Member& member : m_json.members()) {
        if (met.contains(member.key))
            reject(member.key, Message::tr("appears twice"));
        else if (!m_asked.contains(member.key))
            reject(member.key, Message::tr("unknown key; the valid keys are %1").arg(m_asked.join(", ")));
        met.insert(member.key);
    }
}

const Json& ObjectReader::value(const QString& key)
{
    if (!m_asked.contains(key))
        m_asked.append(key);
    return m_json[key];
}

QString ObjectReader::text(const QString& key, const QString& fallback)
{
    const Json& json = value(key);
    if (json.isArray() || json.isObject()) {
        reject(key, Message::tr("must be text"));
        return fallback;
    }
    return json.isNull() ? fallback : json.text();
}

QString ObjectReader::requiredText(const QString& key)
{
    const std::size_t before = m_problems.size();
    QString found = text(key).trimmed();
    if (found.isEmpty() && m_problems.size() == before)
        reject(key, Message::tr("is missing"));
    return found;
}

int ObjectReader::integer(const QString& key, int fallback, int least, int most)
{
    if (!has(key))
        return fallback;
    const std::optional<qint64> number = value(key).toInteger();
    if (number && *number >= least && *number <= most)
        return static_cast<int>(*number);
    reject(key, Message::tr("must be a whole number from %1 to %2").arg(least, most));
    return fallback;
}

bool ObjectReader::flag(const QString& key)
{
    if (has(key) && value(key).type() != Json::Type::Bool)
        reject(key, Message::tr("must be true or false"));
    return value(key).isTrue();
}

Json ObjectReader::freeObject(const QString& key)
{
    ObjectReader members = child(key);
    for (const Json::Member& member : value(key).members())
        members.value(member.key);
    return value(key).isObject() ? value(key) : Json::object();
}

const std::vector<Json>& ObjectReader::list(const QString& key)
{
    if (has(key) && !value(key).isArray())
        reject(key, Message::tr("must be a list in [ ]"));
    return value(key).items();
}

QStringList ObjectReader::texts(const QString& key)
{
    const Json& written = value(key);
    QStringList all;
    for (const Json& item : written.isArray() ? written.items() : std::vector{written}) {
        if (item.isArray() || item.isObject())
            reject(key, Message::tr("must be text, or a list of texts"));
        else if (!item.text().trimmed().isEmpty())
            all.append(item.text().trimmed());
    }
    return all;
}

ObjectReader ObjectReader::child(const QString& key)
{
    return {value(key), placeOf(key), m_problems};
}

ObjectReader ObjectReader::item(const QString& key, std::size_t index)
{
    return {value(key).items().at(index), placeOf(key) + u'[' + QString::number(index) + u']', m_problems};
}

void ObjectReader::reject(const QString& key, const Message& what)
{
    m_problems.push_back({placeOf(key), what});
}

QString ObjectReader::placeOf(const QString& key) const
{
    return m_place.isEmpty() || key.isEmpty() ? m_place + key : m_place + u'.' + key;
}

} // namespace tidemark
