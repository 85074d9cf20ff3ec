#pragma once

#include "core/probe/proposal.h"

namespace tidemark::probes {

/// A value that is reached through objects alone.
struct Field {
    QString path;
    QString key;
    const Json* value = nullptr;
};
using Fields = std::vector<Field>;

/// All that is not itself an object, the shallowest first. They point into `json`.
Fields fieldsOf(const Json& json);

/// Those whose key, in lower case and without separators, matches one of `patterns` whole, by order of pattern.
Fields named(const Fields& fields, const QStringList& patterns);

/// What a field can be to a strategy.
enum class Role { Rows, Total, Id, Number, Name, Modified, ModifiedFallback };

Proposal bindAs(Role role, const QString& path);
Proposal bindAsSuccess(const QString& path, const Json& value);
/// As a link or a cursor, whichever it is. A cursor goes back in `cursorParam` or, with none, in one named after it.
Proposal bindAsNext(const Field& field, const QString& cursorParam);

bool isScalar(const Json& value);
bool isLink(const Json& value);
bool isTime(const Json& value);
/// Whether every row has a value at `path`, and no two the same.
bool isKeyOf(const std::vector<Json>& rows, const QString& path);
/// As isKeyOf(), and forgives rows without a value, which a run sets aside.
bool servesAsId(std::vector<Json> rows, const FieldPath& path);

} // namespace tidemark::probes
