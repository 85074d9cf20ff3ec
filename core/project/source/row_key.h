#pragma once

#include "core/expression/field_path.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// The field of a source's rows, or the several fields together, that tell one row from another.
class RowKey {
public:
    RowKey() = default;
    /// Empty for an empty text.
    explicit RowKey(const QString& path);

    /// The member `id`: a path, or a list of them.
    static RowKey read(ObjectReader& source);

    bool isEmpty() const { return m_paths.empty(); }
    const std::vector<FieldPath>& paths() const { return m_paths; }
    /// With commas between several.
    QString text() const;
    /// The same for every spelling of its paths.
    QString plainPaths() const;

    /// One field's value as it is. Of several, a text such as `["7","north"]`, or null where the row lacks one of them
    /// or all are empty.
    Json in(const Json& row) const;
    /// For a key of several fields, the value of each in such an id, by its path.
    Json partsOf(const Json& id) const;

private:
    std::vector<FieldPath> m_paths;
};

} // namespace tidemark
