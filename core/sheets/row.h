#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QSet>
#include <QStringList>

namespace tidemark::sheets {

inline constexpr qint64 maxFileBytes = 512LL * 1024 * 1024;
inline constexpr qint64 maxUnpackedBytes = 2048LL * 1024 * 1024; ///< Of all the parts of an xlsx file.
inline constexpr qint64 maxRowBytes = 4 * 1024 * 1024;           ///< As text, or as XML.
inline constexpr qint64 maxRows = 1'048'576;                     ///< With the header; Excel's own limit.
inline constexpr int maxColumns = 16'384;
inline constexpr qint64 maxCellLength = 32'767;
/// All that a spreadsheet keeps of a number.
inline constexpr int keptDigits = 15;

/// One row of a sheet, as the text that a person sees.
struct Row {
    /// A cell that does not hold what its author meant, such as #N/A or an id that a spreadsheet has rounded.
    struct Damage {
        int column = 0;
        Message what;
    };

    qint64 line = 0; ///< From 1: the row of a worksheet, or the line of a text file on which the row starts.
    QStringList cells;
    std::vector<Damage> damage;
    /// By column, the number behind a cell whose format shows it as something else.
    QMap<int, QString> numbers;
    /// The columns whose cells are merged with the row above, and repeat its text.
    QSet<int> continued;
    /// It has a cell that is merged across columns.
    bool hasWideCell = false;
    bool isHidden = false;

    /// The cell, or an error that names it if it is damaged. Damage in a column that nobody asks for is harmless.
    Result<QString> at(int column) const;
    int filledCells() const;
    /// The first column that is not blank; past the last if all are.
    int firstFilled() const;
    bool isEmpty() const { return damage.empty() && firstFilled() == cells.size(); }
    /// The start of it, for a message.
    QString excerpt() const;
    /// Keeps `count` cells, from the column `first` on.
    void crop(int first, qsizetype count);
};

/// Takes rows one by one. An error ends the reading, and is its result.
using RowSink = std::function<Result<>(Row)>;

/// Empty, or only spaces.
bool isBlank(QStringView cell);
/// A, B, … Z, AA, for 0, 1, ….
QString columnLetters(int column);
/// B7
QString cellName(int column, qint64 line);
Error cellTooLong(qint64 line);
Error rowTooLong();

} // namespace tidemark::sheets
