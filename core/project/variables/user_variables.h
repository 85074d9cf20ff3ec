#pragma once

#include "core/base/secret.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// A value of the user's own, for templates.
struct Variable {
    QString name;
    QString value;
    /// For a secret one, in place of a value: the name under which the keychain or the environment has it.
    QString secretName;
    /// Looked up just before it is needed, and never stored with the definition.
    Secret secret;

    bool isSecret() const { return !secretName.isEmpty(); }
    /// Its value or its secret, which is `***` until it is looked up.
    QString text() const { return !isSecret() ? value : secret.isEmpty() ? "***" : QString::fromUtf8(secret.reveal()); }
    bool operator==(const Variable&) const = default;
};
using Variables = std::vector<Variable>;

/// The member `variables` of a project, a connection or a strategy.
Variables readVariables(ObjectReader& owner);
void writeVariables(Json& owner, const Variables& variables);

/// Those of both, with an inner one in the place of an outer one of the same name.
Variables overlaid(Variables outer, const Variables& inner);

/// A name as part of an environment variable's: in capitals, with `U` and its code for a character outside ASCII, and
/// `_` for any other that is no letter or digit.
QString environmentWordOf(const QString& name);
/// The environment variable that can hold a secret variable's value.
QString environmentNameOf(const QString& secretName);

} // namespace tidemark
