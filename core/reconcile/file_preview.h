#pragma once

#include "core/reconcile/job.h"
#include "core/sheets/reader.h"

namespace tidemark {

/// How a comparison would read a file, going by its first rows.
struct FilePreview {
    static constexpr qint64 rowsRead = 2000;

    struct Column {
        QString heading;
        /// The one that it is compared with, TARGET_ID, or nothing.
        QString field;
        /// The first that are not blank.
        QStringList values;

        Json toJson() const;
    };

    sheets::Origin origin;
    /// Those that have a heading.
    std::vector<Column> columns;
    /// The hub's.
    QStringList fields;
    QStringList key;
    /// The worksheets, rows and fields that are left out.
    std::vector<Message> notes;
    /// Why the comparison would fail.
    std::optional<Error> problem;

    static FilePreview of(const ReconcileJob& job, const QStringList& fields);

    QStringList headings() const;
    Json toJson() const;
};

} // namespace tidemark
