#include "core/project/connection/setting.h"

#include "core/base/json_parser.h"
#include "core/expression/field_path.h"
#include "core/http/http.h"
#include "core/http/network_settings.h"
#include "core/project/recipe/recipe_scope.h"
#include "core/project/source/source.h"

#include <QHash>

#include <map>

namespace tidemark {
namespace {

class SettingReader {
public:
    SettingReader(ObjectReader& connection, bool allowHttp) : m_connection(connection), m_allowHttp(allowHttp) {}

    QString read(const Setting& setting)
    {
        ObjectReader& reader = ownerOf(setting.key);
        const QString key = memberOf(setting.key);
        switch (setting.kind) {
        case Setting::Kind::Flag:
            return reader.flag(key) ? "true" : "";
        case Setting::Kind::Address:
            return readWebAddress(reader, key, m_allowHttp).toString();
        case Setting::Kind::Choice:
            return readChoice(reader, key, setting.choices);
        case Setting::Kind::OneOf:
            return findGiven(reader, setting.choices);
        case Setting::Kind::SecretTemplate:
            return readSecretTemplate(reader, key);
        case Setting::Kind::Path:
            return readPath(reader, {});
        case Setting::Kind::Text:
        case Setting::Kind::Line:
        case Setting::Kind::HeaderName:
            break;
        }
        QString text = setting.isRequired ? reader.requiredText(key) : reader.text(key).trimmed();
        if (setting.kind == Setting::Kind::Line && text != text.simplified())
            reader.reject(key, Message::tr("must be on one line"));
        if (setting.kind == Setting::Kind::HeaderName && !text.isEmpty() && !isHeaderName(text))
            reader.reject(key, Message::tr("is not a valid header name"));
        return text;
    }

private:
    /// Lasts until all settings are read, since it then reports the members that nobody asked for.
    struct Child {
        Child(ObjectReader& parent, const QString& name) : reader(parent.child(name)) {}
        ObjectReader reader;
    };

    static QString memberOf(const QString& key) { return key.section(u'.', -1); }

    ObjectReader& ownerOf(const QString& key)
    {
        if (!key.contains(u'.'))
            return m_connection;
        const QString name = key.section(u'.', 0, 0);
        return m_children.try_emplace(name, m_connection, name).first->second.reader;
    }

    static QString readSecretTemplate(ObjectReader& reader, const QString& key)
    {
        const RecipeScope names({variables::secret}, {});
        const Json written = reader.freeObject(key);
        names.check(reader, key, written, names.trial());
        if (!names.usesSecret(written) && (reader.value(key).isObject() || !reader.has(key)))
            reader.reject(key, Message::tr("must have {{SECRET}} in the place of the password"));
        return written.plainText();
    }

    static QString readChoice(ObjectReader& reader, const QString& key, const std::vector<Setting::Choice>& choices)
    {
        QStringList names;
        std::ranges::transform(choices, std::back_inserter(names), &Setting::Choice::name);
        const QString written = reader.text(key, names.first());
        if (names.contains(written.trimmed().toLower()))
            return written.trimmed().toLower();
        reader.reject(key, Message::tr("\"%1\" is not one of %2").arg(written, names.join(", ")));
        return names.first();
    }

    static QString findGiven(ObjectReader& reader, const std::vector<Setting::Choice>& choices)
    {
        QString given;
        QStringList keys;
        for (const Setting::Choice& choice : choices) {
            keys.append(memberOf(choice.name));
            if (reader.text(memberOf(choice.name)).trimmed().isEmpty())
                continue;
            if (!given.isEmpty()) {
                reader.reject(
                    memberOf(choice.name),
                    Message::tr("cannot be used together with %1; give only one of them").arg(memberOf(given)));
            }
            given = choice.name;
        }
        if (given.isEmpty())
            reader.reject(keys.first(), Message::tr("is missing; one of these is required: %1").arg(keys.join(", ")));
        return given;
    }

    ObjectReader& m_connection;
    bool m_allowHttp;
    std::map<QString, Child> m_children;
};

} // namespace

QString Setting::valueIn(const Json& settings) const
{
    if (kind == Kind::OneOf) {
        const auto given =
            std::ranges::find_if(choices, [&](const Choice& one) { return FieldPath(one.name).find(settings); });
        return given == choices.end() ? choices.front().name : given->name;
    }
    const Json& value = FieldPath(key).in(settings);
    return value.isNull() && kind == Kind::Choice ? choices.front().name : value.plainText();
}

void Setting::write(Json& settings, const QString& value) const
{
    const bool isDefault =
        kind == Kind::Choice ? value == choices.front().name && suggested.isEmpty() : value.isEmpty();
    if (kind != Kind::OneOf && !isDefault)
        FieldPath(key).put(settings, kind == Kind::Flag             ? Json(true)
                                     : kind == Kind::SecretTemplate ? parseJson(value.toUtf8()).value_or(value)
                                                                    : Json(value));
}

Json readSettings(ObjectReader& reader, const std::vector<Setting>& settings, bool allowHttp)
{
    SettingReader values(reader, allowHttp);
    QHash<QString, QString> read;
    Json stored = Json::object();
    for (const Setting& setting : settings) {
        if (!setting.when || setting.when->choices.contains(read.value(setting.when->key)))
            setting.write(stored, read[setting.key] = values.read(setting));
    }
    return stored;
}

QUrl readWebAddress(ObjectReader& reader, const QString& key, bool allowHttp)
{
    const QString text = reader.requiredText(key);
    QUrl url = QUrl(text, QUrl::StrictMode);
    if (text.isEmpty())
        return url;
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http"))
        reader.reject(key, Message::tr("must be an address such as https://erp.example.com"));
    else if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        reader.reject(key, Message::tr("must not contain a user name, password or query"));
    else if (url.scheme() == u"http" && !allowHttp && !isLoopback(url))
        reader.reject(key, Message::tr("plain http:// sends secrets unencrypted; use https://, or set allow_http"));
    return url;
}

} // namespace tidemark
