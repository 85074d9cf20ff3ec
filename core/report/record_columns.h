#pragma once

#include "core/project/project.h"
#include "core/report/columns.h"
#include "core/state/records/record_view.h"

namespace tidemark {

/// A field of one strategy's records, as it is shown and exported.
struct RecordColumn {
    RecordField field;
    Message heading;
    /// What the source's own users call it. May be empty.
    QString label;

    bool isCode() const;
    Json toJson() const;
};

enum class StandardView {
    /// What the hub knows of each record.
    Pulled,
    /// With a column for each field of the source.
    SourceFields,
    /// With a column for each mapped field.
    Mapped,
    /// The source's id, the hub's, and that of each target which the same records go to.
    IdMap,
    /// How far each has got, and why no further.
    Outbox,
};

/// The fields that one strategy's records can be shown, filtered and sorted by.
class FieldCatalogue {
public:
    FieldCatalogue() = default;
    /// `sourcePaths` are those that its records were found to have.
    FieldCatalogue(const Project& project, const Strategy& strategy, const QStringList& sourcePaths = {});

    const std::vector<RecordColumn>& all() const { return m_all; }
    std::vector<RecordField> fieldsOf(StandardView view) const;

    /// Also for a field that it does not list.
    RecordColumn columnFor(const RecordField& field) const;
    /// No two of them have the same heading.
    std::vector<RecordColumn> columnsFor(const std::vector<RecordField>& fields) const;
    /// By its key, or else by its path, label or heading.
    std::optional<RecordField> find(const QString& name) const;

private:
    QString m_strategy;
    /// Null where the source has none.
    const Preset* m_labels = nullptr;
    std::vector<RecordColumn> m_all;
};

std::vector<Column<RecordColumn>> catalogueColumns();
std::vector<Column<ValueCount>> valueCountColumns();

} // namespace tidemark
