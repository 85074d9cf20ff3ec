#pragma once

#include "core/project/mapping/route.h"

namespace tidemark {

/// A field of the source's rows that a strategy relies on.
struct SourceField {
    enum class Use { Mapped, Lines, Filtered, Enabled };

    /// From the row's top, and through its lists: `LINE.qty` of each of `lines` is `lines.qty`.
    FieldPath path;
    Use use = Use::Mapped;
    /// In the strategy, such as `fields.name`.
    QString place;
    /// For a field of a line: its list.
    FieldPath list;
    bool hasDefault = false;

    bool isIn(const Json& row) const { return !path.findAll(row).empty(); }
    /// A row with no lines says nothing of a line's field.
    bool isMissingFrom(const Json& row) const;
};

/// One for each place that reads a field.
std::vector<SourceField> sourceFieldsOf(const Route& route);
/// The members of a row under which those are found.
QStringList membersRead(const std::vector<SourceField>& fields);

bool soundsLikeCode(const QString& fieldName);

/// Tells whether a record has become another thing under its id, by what its source calls its code and its name. Where
/// the strategy does not say which those are, it goes by the names of the fields.
class SimilarFieldFinder {
public:
    explicit SimilarFieldFinder(const Route& route);

    /// The code and the name of each, where both differ.
    std::optional<std::pair<QString, QString>> replacement(const Json& before, const Json& after) const;

private:
    struct Candidate {
        FieldPath path;
        /// Its own name, and that of the mapped field that it fills.
        QString names;
    };

    const Route& m_route;
    std::vector<Candidate> m_mapped;
};

} // namespace tidemark
