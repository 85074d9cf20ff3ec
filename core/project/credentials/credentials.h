#pragma once

#include "core/base/json.h"
#include "core/base/secret.h"

/// Tells a password, key, token or signature by its name or its looks, wherever a definition can hold one.
namespace tidemark {

/// Whether a field, header or key of this name may hold one.
bool namesCredential(const QString& name);
/// Whether it is what an Authorization header holds, such as `Bearer abc`.
bool hasAuthScheme(const QString& value);
/// The name of a `{field, value}` pair, however it is spelt; empty for anything else.
QString pairName(const Json& json);

/// A value that has a name inside text: in an address, a form, header lines, JSON or XML.
struct NamedText {
    QString name;
    /// Of the name and the value together.
    qsizetype start = 0;
    qsizetype length = 0;
    qsizetype valueStart = 0;
    qsizetype valueLength = 0;
};
/// Those whose name `isWanted`, in order, and none inside another. What comes before an address's @ is a "password".
std::vector<NamedText> namedTextsIn(const QString& text, const std::function<bool(const QString&)>& isWanted);

/// How surely a name means a credential. Under `key` or `sign`, only what looks like a token is one.
enum class Suspicion { None, IfRandom, IfTokenLike, Certain };
Suspicion suspicionOf(const QString& name);
/// In a header, a parameter or a path, a long random text is one under any name but that of an id.
Suspicion suspicionInRequest(const QString& name);
/// A key that says what it is, as `sk-…` does, is one under any suspicion.
bool isCredential(const QString& value, Suspicion suspicion);

/// Goes through the templates of a definition, and gives them back with each credential replaced.
struct CredentialWalker {
    struct Found {
        /// Such as `source.headers.X-Api-Key`.
        QString place;
        QString name;
        /// A number, or all or part of a text.
        Json typed;
        /// As a variable must hold it for the same to be sent.
        Secret value;
    };

    std::function<QString(const Found&)> replace = [](const Found&) { return "***"; };
    /// Hears of each variable that stands where a credential would.
    std::function<void(const QString& variable, Suspicion)> noteVariable = [](const QString&, Suspicion) {};

    /// The paths, parameters, headers and bodies of a source or a target. Its other keys only name things.
    Json requests(const Json& json, const QString& place) const;
    /// Everything in it.
    Json values(const Json& json, const QString& place) const;
};

} // namespace tidemark
