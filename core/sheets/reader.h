#pragma once

#include "core/sheets/row.h"

#include <optional>

namespace tidemark::sheets {

struct ReadOptions {
    /// Of a text file that has no byte order mark. UTF-8 if empty.
    QString encoding;
    /// Of a workbook. If empty, the one that was showing, unless only another holds the table.
    QString sheet;
    /// Headings that the caller expects. They settle which row is the header, and which worksheet has the table.
    QStringList headings;
    /// For a preview: the reading ends after this many rows, as if the file did.
    std::optional<qint64> mostRows;
};

/// How a file is being read.
struct Origin {
    QString encoding;   ///< Empty for a workbook.
    QString sheet;      ///< Empty for a text file.
    QStringList sheets; ///< All the visible ones of the workbook.

    bool isWorkbook() const { return !sheets.isEmpty(); }
    /// Names the worksheets that are not read, if there are any.
    std::optional<Message> note() const;
    /// With that note, since the cause may be the wrong worksheet.
    Error explained(Error error) const;
};

/// The names of a table's columns.
struct Header {
    qint64 line = 0;
    QStringList names;
    /// The sheet's column that has the first of them.
    int firstColumn = 0;
    Origin origin;

    /// Whatever its case, spaces, underscores and full-width forms.
    std::optional<int> column(const QString& name) const;
};

/// Reads the table in a CSV, TSV or xlsx file as it streams by: first its header, then each row of data, with a cell
/// for each name. Gives notes on the worksheets and rows that it has left out. Fails with Config.
Result<std::vector<Message>> readTable(const QString& path, const ReadOptions& options,
                                       const std::function<Result<>(const Header&)>& onHeader, const RowSink& onRow);

/// The rows of a text file or of one worksheet that are not blank, as they stand. There is at least one.
struct Sheet {
    Origin origin;
    std::vector<Row> rows;
};

/// For a caller that has to find the table itself, since it may have no header.
Result<Sheet> readSheet(const QString& path, const ReadOptions& options);

/// The cells that a spreadsheet has put on the clipboard as text.
std::vector<QStringList> splitPasted(const QString& text);

/// The encodings worth offering, the default first. Any other that ICU knows works too.
QStringList commonEncodings();

} // namespace tidemark::sheets
