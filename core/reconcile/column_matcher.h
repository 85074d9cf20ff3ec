#pragma once

#include "core/reconcile/job.h"

namespace tidemark {

/// Knows the headings under which a file may have each of the hub's fields.
class ColumnMatcher {
public:
    ColumnMatcher(const ReconcileJob& job, QStringList fields);

    /// All that show which row is the header: the fields, their labels, and the columns that the user has named.
    QStringList headings() const;

    /// The field for each of `columns` that goes with one, by its place. An empty column goes with none. A field may
    /// be a path into one of the hub's, such as `address.city`.
    QMap<int, QString> match(const QStringList& columns, const QStringList& takenFields) const;

private:
    /// What the source's preset calls the field, or the one field that it is made from: 编码, and 客户编码.
    QStringList labelsOf(const QString& field) const;
    /// The path that a heading spells out, as an export of the hub writes it. Empty for any other heading.
    QString pathHeaded(const QString& column) const;

    const ReconcileJob& m_job;
    QStringList m_fields;
    /// Null where the source has no labels.
    const Preset* m_preset = nullptr;
};

} // namespace tidemark
