#pragma once

#include "core/expression/field_path.h"
#include "core/expression/template.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// The names that a mapped field's template has besides the row's own fields and the user's variables.
namespace variables {
inline constexpr QLatin1String hubId("HUB_ID");
inline constexpr QLatin1String sourceId("SOURCE_ID");
inline constexpr QLatin1String code("CODE");
inline constexpr QLatin1String enabled("ENABLED");
/// Inside a list of lines: the source's line, as in `LINE.qty`, and its place from 1.
inline constexpr QLatin1String line("LINE");
inline constexpr QLatin1String lineNumber("LINE_NUMBER");
/// For a lookup to take, and for a target's request.
inline constexpr QLatin1String targetId("TARGET_ID");

inline QStringList ofMapping()
{
    return {hubId, sourceId, code, enabled, line, lineNumber};
}
} // namespace variables

/// One output of a mapping, or the whole of it.
struct MappedField {
    /// A List has the items that were written, and Lines has an item for each of a list in the source.
    enum class Shape { Value, Object, List, Lines };
    enum class Type { AsIs, Text, Number, Integer, Boolean };

    Shape shape = Shape::Object;
    /// Empty for an item of a list.
    QString name;
    /// Such as `fields.address.city`.
    QString place;
    /// A Value's constant, or the text of its template.
    Json written;
    Template value;
    Type type = Type::AsIs;
    bool required = false;
    /// Where the source has the list for Lines.
    FieldPath each;
    /// An Object's members, a List's items, or the one item of Lines.
    std::vector<MappedField> children;

    Json toJson() const;
};
inline constexpr Named<MappedField::Type> fieldTypeNames[] = {{MappedField::Type::AsIs, "any"},
                                                              {MappedField::Type::Text, "text"},
                                                              {MappedField::Type::Number, "number"},
                                                              {MappedField::Type::Integer, "integer"},
                                                              {MappedField::Type::Boolean, "boolean"}};

/// A strategy's `fields`: how a source's row becomes the row that it keeps and delivers.
struct Mapping {
    /// A placeholder, and the field that has it.
    struct Use {
        QString place;
        Template::Placeholder placeholder;
    };
    struct Outcome {
        /// With null for each field that has a problem.
        Json row;
        Problems problems;
    };

    MappedField root;

    static Mapping read(const Json& fields, const QString& place, Problems& problems);
    /// `fields` with the dictionary or the strategy that a filter names renamed.
    static Json withRenamed(const Json& fields, Template::Filter filter, const QString& name, const QString& newName);

    Json toJson() const;

    /// Without fields, a row stays as the source sent it.
    bool isEmpty() const { return root.children.empty(); }
    std::vector<Use> uses() const;
    /// A name is a field of the row or else a value of `scope`, and is null where it is neither.
    Outcome apply(const Json& row, const Scope& scope) const;
};

} // namespace tidemark
