#include "core/project/recipe/recipe_scope.h"

#include "core/project/credentials/credentials.h"
#include "core/project/variables/variables.h"

#include <QUuid>

namespace tidemark {

RecipeScope::RecipeScope(QStringList secretParts, QStringList settings)
    : m_secretParts(std::move(secretParts)), m_settings(std::move(settings))
{
}

Result<QStringList> RecipeScope::split(const QString& secret) const
{
    QStringList parts;
    for (qsizetype i = 0; i < m_secretParts.size(); ++i)
        parts.append(secret.section(u':', i, i + 1 == m_secretParts.size() ? -1 : i));
    if (parts.size() > 1 && parts.contains(QString()))
        return fail(Error::Kind::Auth, Message::tr("The secret must have the form %1.").arg(m_secretParts.join(u':')));
    return parts;
}

Scope RecipeScope::scope(const QTimeZone& zone, Instant now, const Json& settings, const QStringList& secretParts) const
{
    Scope scope{zone,
                {{variables::now, now},
                 {variables::random, Json(QUuid::createUuid().toString(QUuid::Id128))},
                 {variables::uuid, Json(QUuid::createUuid().toString(QUuid::WithoutBraces))}}};
    for (const QString& name : m_settings)
        scope.values.insert(name, Json(settings[name].text()));
    for (qsizetype i = 0; i < m_secretParts.size(); ++i)
        scope.values.insert(m_secretParts[i], Json(secretParts.value(i)));
    return scope;
}

Scope RecipeScope::trial() const
{
    // Sixteen characters, so that each can be the key of a cipher.
    const QString any = "1234567890123456";
    Json settings = Json::object();
    for (const QString& name : m_settings)
        settings.set(name, any);
    return scope(QTimeZone::utc(), Instant(Seconds(1'700'000'000)), settings, QStringList(m_secretParts.size(), any));
}

Scope RecipeScope::masked(Scope scope) const
{
    for (auto value = scope.values.begin(); value != scope.values.end(); ++value) {
        if (isSecret(value.key()))
            *value = Json("***");
    }
    return scope;
}

bool RecipeScope::isSecret(const QString& name) const
{
    return m_secretParts.contains(name) || name == variables::token || name == variables::refreshToken;
}

bool RecipeScope::usesSecret(const Json& templates) const
{
    return std::ranges::any_of(placeholdersIn(templates),
                               [this](const Template::Placeholder& one) { return isSecret(one.variable); });
}

void RecipeScope::check(ObjectReader& reader, const QString& key, const Json& templates, const Scope& scope) const
{
    using Filter = Template::Filter;
    if (templates.isObject()) {
        for (const Json::Member& member : templates.members())
            check(reader, key + u'.' + member.key, member.value, scope);
        return;
    }
    const auto disguisesSecret = [this](const Template::Placeholder& placeholder) {
        return isSecret(placeholder.variable) && std::ranges::any_of(placeholder.steps, [](const FilterStep& step) {
                   return step.filter != Filter::Url && step.filter != Filter::Upper && step.filter != Filter::Lower;
               });
    };
    const std::vector<Template::Placeholder> placeholders = placeholdersIn(templates);
    if (std::ranges::any_of(placeholders, disguisesSecret))
        reader.reject(key,
                      Message::tr("a secret takes only the filters url, upper and lower, so that logs can hide it"));
    else if (const Result<Json> tried = renderJson(templates, scope); !tried)
        reader.reject(key, tried.error().what);
    else if (placeholders.empty() && suspicionOf(key.section(u'.', -1)) == Suspicion::Certain &&
             isCredential(templates.text(), Suspicion::Certain))
        reader.reject(key, Message::tr("would be stored in plain text; use {{SECRET}} or a setting in its place"));
}

Scope with(Scope scope, const QString& name, const Json& value)
{
    scope.values.insert(name, value);
    return scope;
}

Result<QString> renderText(const QString& text, const Scope& scope)
{
    return renderJson(text, scope).map(&Json::plainText);
}

} // namespace tidemark
