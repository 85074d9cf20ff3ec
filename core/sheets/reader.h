#pragma once

#include "core/sheets/row.h"

#include <optional>

namespace tidemark::sheets {

struct ReadOptions {
    /// Of a text file that has no byte order mark. UTF-8 if empty.
    QString encoding;
    /// Of a workbook. If empty, the first visible one that holds a table.
    QString sheet;
    /// Headings that the caller expects. They settle which row is the header, and which worksheet has the table.
    QStringList headings;
};

/// The row that names a table's columns.
struct Header {
    qint64 line = 0;
    QStringList names;
    QString sheet;      ///< Empty for a text file.
    QStringList sheets; ///< All the visible ones of the workbook.

    /// Whatever its case, spaces, underscores and full-width forms.
    std::optional<int> column(const QString& name) const;
};

/// Reads the table in a CSV, TSV or xlsx file as it streams by: first its header, then each row that is not blank,
/// with a cell for each name. Titles above the table and empty columns beside it are left out. Fails with Config.
Result<> readTable(const QString& path, const ReadOptions& options,
                   const std::function<Result<>(const Header&)>& onHeader, const RowSink& onRow);

/// The rows of a text file or of one worksheet that are not blank, as they stand. There is at least one.
struct Sheet {
    QString name;      ///< Empty for a text file.
    QStringList names; ///< All the visible ones of the workbook.
    std::vector<Row> rows;
};

/// For a caller that has to find the table itself, since it may have no header.
Result<Sheet> readSheet(const QString& path, const ReadOptions& options);

/// The cells that a spreadsheet has put on the clipboard as text.
std::vector<QStringList> splitPasted(const QString& text);

/// The encodings worth offering, the default first. Any other that ICU knows works too.
QStringList commonEncodings();

} // namespace tidemark::sheets
