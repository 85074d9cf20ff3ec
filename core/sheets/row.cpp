#include "core/sheets/row.h"

#include <algorithm>

namespace tidemark::sheets {

Result<QString> Row::at(int column) const
{
    for (const Damage& cell : damage) {
        if (cell.column == column)
            return invalid(Message::tr("Row %1: %2").arg(line, cell.what));
    }
    return cells.value(column);
}

int Row::filledCells() const
{
    return static_cast<int>(std::ranges::count_if(cells, [](const QString& cell) { return !isBlank(cell); }));
}

bool isBlank(QStringView cell)
{
    return cell.trimmed().isEmpty();
}

QString columnLetters(int column)
{
    const QChar last(u'A' + column % 26);
    return column < 26 ? QString(last) : columnLetters(column / 26 - 1) + last;
}

Error cellTooLong(qint64 line)
{
    return {
        Error::Kind::Config, Message::tr("Row %1 has a cell of more than %2 characters.").arg(line, maxCellLength), {}};
}

} // namespace tidemark::sheets
