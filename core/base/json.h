#pragma once

#include <QStringList>

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tidemark {

/// A JSON value that keeps every number's own digits and the order of an object's members, as QJsonValue does not.
class Json {
public:
    enum class Type { Null, Bool, Number, String, Array, Object };
    enum class Layout { Compact, Indented };
    struct Member;

    // NOLINTBEGIN(google-explicit-constructor): literals read best without a wrapper around each value.
    Json();
    Json(QString text);
    Json(const char* text);
    template <std::integral Integer>
    Json(Integer value) : Json(std::same_as<Integer, bool> ? boolean(value) : number(QString::number(value)))
    {
    }
    template <typename T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json())
    {
    }
    // NOLINTEND(google-explicit-constructor)

    // Out of line, since the recursive members make inlined copies slow to compile.
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    static Json boolean(bool value);
    /// `digits` must be a JSON number.
    static Json number(QString digits);
    static Json array(std::vector<Json> items = {});
    static Json object();
    static Json object(std::initializer_list<Member> members);

    template <typename Range, typename Convert = std::identity>
    static Json arrayOf(const Range& range, Convert convert = {})
    {
        Json json = array();
        for (const auto& item : range)
            json.append(std::invoke(convert, item));
        return json;
    }

    Type type() const { return m_type; }
    bool isNull() const { return m_type == Type::Null; }
    bool isString() const { return m_type == Type::String; }
    bool isArray() const { return m_type == Type::Array; }
    bool isObject() const { return m_type == Type::Object; }
    bool isTrue() const { return m_type == Type::Bool && m_text == u"true"; }

    /// A string's text, a number's digits, "true" or "false"; empty for anything else.
    const QString& text() const { return m_text; }
    /// A whole number, whether it was sent as a number or as text.
    std::optional<qint64> toInteger() const;

    const std::vector<Json>& items() const;
    /// The text() of each item.
    QStringList texts() const;
    void append(Json item);

    const std::vector<Member>& members() const;
    const Json* find(const QString& key) const;
    /// Null where there is no such member.
    const Json& operator[](const QString& key) const;
    /// Replaces the member of that name, or adds one at the end.
    void set(const QString& key, Json value);
    /// Adds a member even if the name is taken, as a parser must.
    void addMember(QString key, Json value);
    void remove(const QString& key);
    void reserveMembers(std::size_t count);

    /// This value with `patch` applied as RFC 7396 says: objects merge, null removes, anything else replaces.
    Json merged(const Json& patch) const;

    /// With the members of every object in one order, so that moving a key changes no digest.
    Json sorted() const;

    /// As text(), and the JSON of a list or an object.
    QString plainText() const;
    QByteArray toUtf8(Layout layout = Layout::Compact) const;

    /// The order of members does not matter; the digits of numbers do.
    bool operator==(const Json& other) const;

private:
    struct Children;
    Children& children();

    Type m_type = Type::Null;
    QString m_text;
    /// Null until it has any, since most values never do, and are moved and destroyed by the million.
    std::unique_ptr<Children> m_children;
};

struct Json::Member {
    QString key;
    Json value;
};

} // namespace tidemark
