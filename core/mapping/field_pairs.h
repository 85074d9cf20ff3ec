#pragma once

#include "core/project/strategy.h"
#include "core/project/target/target_shape.h"
#include "core/report/columns.h"

namespace tidemark {

/// A field of a target, and what is to fill it.
struct FieldPair {
    TargetShape::Field target;
    /// A path in the source's row, or a name such as SOURCE_ID. Empty for nothing.
    QString source;
    /// What it is given where no source field is.
    QString constant;
    /// The strategy has this field already.
    bool isMapped = false;

    Json toJson() const;
};

/// A target's fields with the source's fields that probably belong in them.
struct FieldPairs {
    /// A field of the source's rows.
    struct Candidate {
        QString path;
        /// The vendor's own. May be empty.
        QString label;
        /// The first that is not empty among the rows that were looked at.
        QString example;
    };

    std::vector<FieldPair> pairs;
    /// All that may fill a field.
    std::vector<Candidate> candidates;
    /// As in TargetShape.
    QList<QStringList> keys;

    /// Goes by the fields' names and labels, and by words that mean the same. It pairs nothing on a mere likeness.
    /// `rows` are some of the source's, and `labels` may be null.
    static FieldPairs suggest(const TargetShape& shape, const std::vector<Json>& rows, const Json& source,
                              const Preset* labels);

    /// Marks what a strategy's `fields` have. Nothing is suggested for the lines of a list that they have.
    void noteMapped(const Json& fields);
    /// Adds the paired fields that the strategy does not map yet. A table without a key gets one that they fill.
    void applyTo(Strategy& strategy) const;

    static std::vector<Column<FieldPair>> columns();
};

} // namespace tidemark
