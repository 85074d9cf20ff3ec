#pragma once

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/result.h"

namespace tidemark {

/// Something wrong in a definition, with the key where it stands, such as `source.paging.size`.
struct Problem {
    QString place;
    Message what;

    Message message() const;
};
using Problems = std::vector<Problem>;

/// Fails with Config, listing the problems, unless there are none.
Result<> refuseAny(const Problems& problems);

/// Reads the members of one object of a definition. What is wrong goes to the list of problems and gets its default,
/// so that one reading finds every problem. Members that nobody asked for are reported on destruction.
class ObjectReader {
public:
    ObjectReader(const Json& json, QString place, Problems& problems);
    ObjectReader(const ObjectReader&) = delete;
    ObjectReader& operator=(const ObjectReader&) = delete;
    ~ObjectReader();

    bool has(const QString& key) { return !value(key).isNull(); }
    const Json& value(const QString& key);
    /// A number is taken as its digits, since ids are often written without quotes.
    QString text(const QString& key, const QString& fallback = {});
    QString requiredText(const QString& key);
    int integer(const QString& key, int fallback, int least, int most);
    bool flag(const QString& key);
    /// An object of the user's own keys; empty where it is absent.
    Json freeObject(const QString& key);
    const std::vector<Json>& list(const QString& key);
    /// A list of texts, or one by itself. Empty ones are left out.
    QStringList texts(const QString& key);

    template <typename Enum, std::size_t Size>
    Enum choice(const QString& key, const Named<Enum> (&table)[Size],
                std::type_identity_t<std::optional<Enum>> fallback)
    {
        const QString name = fallback ? text(key, nameOf(table, *fallback)) : requiredText(key);
        const std::optional<Enum> chosen = valueNamed(table, name.trimmed().toLower());
        if (!chosen && has(key))
            reject(key, Message::tr("\"%1\" is not one of %2").arg(name, allNames(table).join(", ")));
        return chosen.value_or(table[0].value);
    }

    ObjectReader child(const QString& key);
    ObjectReader item(const QString& key, std::size_t index);
    /// For a member that has a short form: reads `whole`, which must outlast it, as if that stood at `key`.
    ObjectReader standIn(const Json& whole, const QString& key) { return {whole, placeOf(key), m_problems}; }
    /// With no key, the problem is of the object as a whole.
    void reject(const QString& key, const Message& what);
    /// For when an earlier problem leaves it unknown which other keys belong here.
    void skipRest() { m_checksKeys = false; }

private:
    QString placeOf(const QString& key) const;

    const Json& m_json;
    QString m_place;
    Problems& m_problems;
    QStringList m_asked;
    bool m_checksKeys = true;
};

} // namespace tidemark
