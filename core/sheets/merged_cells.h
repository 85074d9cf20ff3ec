#pragma once

#include "core/sheets/row.h"

#include <map>

namespace tidemark::sheets {

/// Gives the rows of a worksheet what a person sees in its merged cells: the value of the first cell, in the first
/// column of each row that the cell covers.
class MergedCells {
public:
    /// Such as D2:D3. All are added before the first row.
    void add(QStringView range);
    std::size_t count() const { return m_waiting.size(); }

    /// For each row in turn.
    void applyTo(Row& row);

private:
    struct Range {
        int firstLine = 0;
        int lastLine = 0;
        int firstColumn = 0;
        int lastColumn = 0;
    };

    struct OpenRange : Range {
        /// Only the first cell.
        Row first;
    };

    void open(const Row& row);

    /// The topmost last, once sorted.
    std::vector<Range> m_waiting;
    bool m_isSorted = false;
    /// By first column.
    std::map<int, OpenRange> m_open;
};

/// 1 for B7. Past maxColumns for what is too far right, and negative without letters.
int columnOf(QStringView reference);

} // namespace tidemark::sheets
