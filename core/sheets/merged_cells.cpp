#include "core/sheets/merged_cells.h"

#include <algorithm>

namespace tidemark::sheets {
namespace {

int lineOf(QStringView reference)
{
    const auto* digits = std::ranges::find_if(reference, [](QChar character) { return character.isDigit(); });
    return QStringView(digits, reference.end()).toInt();
}

void clearCell(Row& row, int column)
{
    row.cells[column].clear();
    row.numbers.remove(column);
    std::erase_if(row.damage, [column](const Row::Damage& cell) { return cell.column == column; });
}

} // namespace

int columnOf(QStringView reference)
{
    int column = 0;
    for (qsizetype i = 0; i < reference.size() && reference[i].isLetter() && column <= maxColumns; ++i)
        column = column * 26 + reference[i].toUpper().unicode() - u'A' + 1;
    return column - 1;
}

void MergedCells::add(QStringView range)
{
    const QStringView last = range.sliced(range.indexOf(u':') + 1);
    const QStringView first = range.left(range.indexOf(u':'));
    if (columnOf(first) >= 0 && columnOf(first) < maxColumns)
        m_waiting.push_back({lineOf(first), lineOf(last), columnOf(first), columnOf(last)});
}

void MergedCells::open(const Row& row)
{
    if (!std::exchange(m_isSorted, true))
        std::ranges::sort(m_waiting, std::greater(), &Range::firstLine);
    for (; !m_waiting.empty() && m_waiting.back().firstLine <= row.line; m_waiting.pop_back()) {
        const Range& range = m_waiting.back();
        Row first = range.firstLine == row.line ? row : Row();
        first.crop(range.firstColumn, 1);
        m_open[range.firstColumn] = {range, std::move(first)};
    }
    std::erase_if(m_open, [&](const auto& open) { return open.second.lastLine < row.line; });
}

void MergedCells::applyTo(Row& row)
{
    open(row);
    // Some programs leave a copy of the value, or an older one, in the cells that are covered.
    int column = 0;
    for (const auto& [firstColumn, range] : m_open) {
        column = std::max(column, range.firstLine == row.line ? firstColumn + 1 : firstColumn);
        for (; column <= range.lastColumn && column < row.cells.size(); ++column)
            clearCell(row, column);
    }
    if (row.isEmpty())
        return;
    for (const auto& [firstColumn, range] : m_open) {
        row.hasWideCell |= range.lastColumn > firstColumn && !range.first.isEmpty();
        if (range.firstLine == row.line || range.first.isEmpty())
            continue;
        row.cells.resize(std::max<qsizetype>(row.cells.size(), firstColumn + 1));
        row.cells[firstColumn] = range.first.cells.first();
        row.continued.insert(firstColumn);
        for (const QString& number : range.first.numbers)
            row.numbers.insert(firstColumn, number);
        for (const Row::Damage& damage : range.first.damage)
            row.damage.push_back({firstColumn, damage.what});
    }
}

} // namespace tidemark::sheets
