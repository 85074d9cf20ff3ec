#pragma once

#include "core/expression/template.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// The variables that Tidemark gives to a recipe's templates.
namespace variables {
inline constexpr QLatin1String secret("SECRET");
inline constexpr QLatin1String token("TOKEN");
inline constexpr QLatin1String refreshToken("REFRESH_TOKEN");
inline constexpr QLatin1String now("NOW");
inline constexpr QLatin1String random("RANDOM");
inline constexpr QLatin1String uuid("UUID");
inline constexpr QLatin1String params("PARAMS");
inline constexpr QLatin1String paramsList("PARAMS_LIST");
inline constexpr QLatin1String operation("OPERATION");
} // namespace variables

/// The names that one recipe has for its settings and for the parts of its secret, and the scopes that give them
/// values.
class RecipeScope {
public:
    RecipeScope() = default;
    RecipeScope(QStringList secretParts, QStringList settings);

    const QStringList& secretParts() const { return m_secretParts; }
    /// At its colons, with the rest in the last part. Fails with Auth unless it has every part.
    Result<QStringList> split(const QString& secret) const;
    /// With fresh random values. `settings` has a text for each.
    Scope scope(const QTimeZone& zone, Instant now, const Json& settings, const QStringList& secretParts) const;
    /// With made-up values, to try templates on.
    Scope trial() const;
    /// With `***` for the secret and the tokens.
    Scope masked(Scope scope) const;

    bool usesSecret(const Json& templates) const;
    /// Reports what cannot be rendered, a credential that is typed in, and a secret that a filter would change beyond
    /// what can be kept out of logs.
    void check(ObjectReader& reader, const QString& key, const Json& templates, const Scope& scope) const;

private:
    bool isSecret(const QString& name) const;

    QStringList m_secretParts;
    QStringList m_settings;
};

/// With one more value.
Scope with(Scope scope, const QString& name, const Json& value);
/// A template's value as text.
Result<QString> renderText(const QString& text, const Scope& scope);

} // namespace tidemark
