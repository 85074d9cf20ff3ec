#pragma once

#include "core/project/object_reader.h"
#include "core/project/target/target_key.h"

namespace tidemark {

/// A table of a database, whose columns are the mapped fields.
struct TableSpec {
    /// Empty for the connection's own.
    QString schema;
    QString table;
    /// The columns of a unique index, each of them a mapped field.
    TargetKey key;
    /// How a row is disabled: by setting these columns, or by deleting it.
    Json disableBy = Json::object();
    bool deletes = false;

    /// `fields` names the mapped fields.
    static TableSpec read(ObjectReader& reader, const QStringList& fields);
};

} // namespace tidemark
