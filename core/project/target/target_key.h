#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace tidemark {

/// The mapped fields by which a target knows a row, as a table does by a unique index.
struct TargetKey {
    QStringList columns;

    /// What stands for the row in the id map: its key's value, or a JSON list of them. Empty where one is missing.
    QString idOf(const Json& row) const;
    /// The values of the columns in such an id.
    std::vector<Json> valuesOf(const QString& id) const;
};

} // namespace tidemark
