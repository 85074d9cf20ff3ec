#include "core/base/json.h"

#include <QHash>

#include <algorithm>

namespace tidemark {
namespace {

constexpr std::size_t leastMembersIndexed = 64;

bool isLoneSurrogate(const QString& text, qsizetype at)
{
    if (text[at].isHighSurrogate())
        return at + 1 == text.size() || !text[at + 1].isLowSurrogate();
    return text[at].isLowSurrogate() && (at == 0 || !text[at - 1].isHighSurrogate());
}

void writeString(QString& out, const QString& text)
{
    const auto needsCare = [](QChar unit) {
        return unit < u' ' || unit == u'"' || unit == u'\\' || unit.isSurrogate();
    };
    const qsizetype plain = std::find_if(text.begin(), text.end(), needsCare) - text.begin();
    out.append(u'"').append(text.constData(), plain);
    for (qsizetype i = plain; i < text.size(); ++i) {
        const char16_t unit = text[i].unicode();
        if (unit == u'"' || unit == u'\\')
            out.append(u'\\').append(text[i]);
        else if (unit == u'\n')
            out += u"\\n";
        else if (unit < 0x20 || isLoneSurrogate(text, i))
            out += QString::asprintf("\\u%04x", unit);
        else
            out += text[i];
    }
    out += u'"';
}

void write(QString& out, const Json& json, Json::Layout layout, qsizetype depth)
{
    const bool indented = layout == Json::Layout::Indented;
    const auto newLine = [&](qsizetype level) {
        if (indented)
            out += u'\n' + QString(2 * level, u' ');
    };
    const auto writeList = [&](QChar open, const auto& entries, QChar close, const auto& writeEntry) {
        out += open;
        for (const auto& entry : entries) {
            if (&entry != &entries.front())
                out += u',';
            newLine(depth + 1);
            writeEntry(entry);
        }
        if (!entries.empty())
            newLine(depth);
        out += close;
    };

    switch (json.type()) {
    case Json::Type::Null:
        out += u"null";
        break;
    case Json::Type::Bool:
    case Json::Type::Number:
        out += json.text();
        break;
    case Json::Type::String:
        writeString(out, json.text());
        break;
    case Json::Type::Array:
        writeList(u'[', json.items(), u']', [&](const Json& item) { write(out, item, layout, depth + 1); });
        break;
    case Json::Type::Object:
        writeList(u'{', json.members(), u'}', [&](const Json::Member& member) {
            writeString(out, member.key);
            out += QStringView(indented ? u": " : u":");
            write(out, member.value, layout, depth + 1);
        });
        break;
    }
}

} // namespace

struct Json::Children {
    std::vector<Json> items;
    std::vector<Member> members;
    /// Only for a wide object, so that reading each of its members does not take the square of their number.
    QHash<QString, std::size_t> places;

    void indexMembers()
    {
        places.clear();
        if (members.size() < leastMembersIndexed)
            return;
        places.reserve(static_cast<qsizetype>(members.capacity()));
        // From the last, so that the first of two with one name is the one that is found.
        for (std::size_t place = members.size(); place-- > 0;)
            places.insert(members[place].key, place);
    }
};

Json::Json(const Json& other)
    : m_type(other.m_type), m_text(other.m_text),
      m_children(other.m_children ? std::make_unique<Children>(*other.m_children) : nullptr)
{
}

Json& Json::operator=(const Json& other)
{
    *this = Json(other);
    return *this;
}

Json::Json() = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json::Json(QString text) : m_type(Type::String), m_text(std::move(text)) {}

Json::Json(const char* text) : Json(QString::fromUtf8(text)) {}

Json Json::boolean(bool value)
{
    Json json(value ? QStringLiteral("true") : QStringLiteral("false"));
    json.m_type = Type::Bool;
    return json;
}

Json Json::number(QString digits)
{
    Json json(std::move(digits));
    json.m_type = Type::Number;
    return json;
}

Json Json::array(std::vector<Json> items)
{
    Json json;
    json.m_type = Type::Array;
    if (!items.empty())
        json.children().items = std::move(items);
    return json;
}

Json Json::object()
{
    Json json;
    json.m_type = Type::Object;
    return json;
}

Json Json::object(std::initializer_list<Member> members)
{
    Json json = object();
    json.children().members = members;
    json.children().indexMembers();
    return json;
}

std::optional<qint64> Json::toInteger() const
{
    bool ok = false;
    const qint64 value = m_text.toLongLong(&ok);
    return ok ? std::optional(value) : std::nullopt;
}

Json::Children& Json::children()
{
    if (!m_children)
        m_children = std::make_unique<Children>();
    return *m_children;
}

const std::vector<Json>& Json::items() const
{
    static const std::vector<Json> none;
    return m_children ? m_children->items : none;
}

const std::vector<Json::Member>& Json::members() const
{
    static const std::vector<Member> none;
    return m_children ? m_children->members : none;
}

QStringList Json::texts() const
{
    QStringList texts;
    std::ranges::transform(items(), std::back_inserter(texts), &Json::text);
    return texts;
}

void Json::append(Json item)
{
    children().items.push_back(std::move(item));
}

const Json* Json::find(const QString& key) const
{
    if (!m_children)
        return nullptr;
    const auto& [items, members, places] = *m_children;
    if (!places.isEmpty()) {
        const auto place = places.constFind(key);
        return place == places.cend() ? nullptr : &members[*place].value;
    }
    const auto found = std::ranges::find(members, key, &Member::key);
    return found == members.end() ? nullptr : &found->value;
}

const Json& Json::operator[](const QString& key) const
{
    static const Json null;
    const Json* found = find(key);
    return found ? *found : null;
}

void Json::set(const QString& key, Json value)
{
    if (const Json* found = find(key))
        *const_cast<Json*>(found) = std::move(value); // NOLINT(cppcoreguidelines-pro-type-const-cast): its own member.
    else
        addMember(key, std::move(value));
}

void Json::addMember(QString key, Json value)
{
    m_type = Type::Object;
    Children& own = children();
    if (!own.places.isEmpty() && !own.places.contains(key))
        own.places.insert(key, own.members.size());
    own.members.push_back({std::move(key), std::move(value)});
    if (own.members.size() == leastMembersIndexed)
        own.indexMembers();
}

void Json::reserveMembers(std::size_t count)
{
    children().members.reserve(count);
}

void Json::remove(const QString& key)
{
    if (!find(key))
        return;
    std::erase_if(m_children->members, [&](const Member& member) { return member.key == key; });
    m_children->indexMembers();
}

Json Json::merged(const Json& patch) const
{
    if (!patch.isObject())
        return patch;

    Json result = isObject() ? *this : object();
    for (const Member& member : patch.members()) {
        if (member.value.isNull())
            result.remove(member.key);
        else
            result.set(member.key, result[member.key].merged(member.value));
    }
    return result;
}

Json Json::sorted() const
{
    if (isArray())
        return arrayOf(items(), &Json::sorted);
    if (!isObject())
        return *this;
    std::vector<const Member*> order;
    order.reserve(members().size());
    for (const Member& member : members())
        order.push_back(&member);
    std::ranges::sort(order, [](const Member* one, const Member* other) {
        const int byKey = one->key.compare(other->key);
        return byKey == 0 ? one < other : byKey < 0;
    });
    Json copy = object();
    copy.reserveMembers(order.size());
    for (const Member* member : order)
        copy.addMember(member->key, member->value.sorted());
    return copy;
}

QString Json::plainText() const
{
    return isArray() || isObject() ? QString::fromUtf8(toUtf8()) : m_text;
}

QByteArray Json::toUtf8(Layout layout) const
{
    QString out;
    out.reserve(256);
    write(out, *this, layout, 0);
    return out.toUtf8();
}

bool Json::operator==(const Json& other) const
{
    const auto same = [](const Member& a, const Member& b) { return a.key == b.key && a.value == b.value; };
    return m_type == other.m_type && m_text == other.m_text && items() == other.items() &&
           std::ranges::is_permutation(members(), other.members(), same);
}

} // namespace tidemark
