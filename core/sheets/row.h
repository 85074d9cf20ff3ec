#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace tidemark::sheets {

inline constexpr qint64 maxFileBytes = 512LL * 1024 * 1024;
inline constexpr qint64 maxUnpackedBytes = 2048LL * 1024 * 1024; ///< Of all the parts of an xlsx file.
inline constexpr qint64 maxRows = 1'048'576;                     ///< With the header; Excel's own limit.
inline constexpr int maxColumns = 16'384;
inline constexpr qint64 maxCellLength = 32'767;

/// One row of a sheet, as text.
struct Row {
    /// A cell that does not hold what its author meant, such as #N/A or an id that a spreadsheet has rounded.
    struct Damage {
        int column = 0;
        Message what;
    };

    qint64 line = 0; ///< From 1: the row of a worksheet, or the line of a text file on which the row starts.
    QStringList cells;
    std::vector<Damage> damage;

    /// The cell, or an error that names the row if it is damaged. Damage in a column that nobody asks for is harmless.
    Result<QString> at(int column) const;
    int filledCells() const;
};

/// Takes rows one by one. An error ends the reading, and is its result.
using RowSink = std::function<Result<>(Row)>;

/// Empty, or only spaces.
bool isBlank(QStringView cell);
/// A, B, … Z, AA, for 0, 1, ….
QString columnLetters(int column);
Error cellTooLong(qint64 line);

} // namespace tidemark::sheets
