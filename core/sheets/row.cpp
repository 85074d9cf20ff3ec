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

int Row::firstFilled() const
{
    return static_cast<int>(std::ranges::find_if_not(cells, isBlank) - cells.begin());
}

QString Row::excerpt() const
{
    QStringList filled;
    std::ranges::remove_copy_if(cells, std::back_inserter(filled), isBlank);
    return filled.mid(0, 40).join(", ").simplified().left(80);
}

void Row::crop(int first, qsizetype count)
{
    cells = cells.mid(first, count);
    cells.resize(count);
    const auto isOutside = [&](int column) { return column < first || column >= first + count; };
    std::erase_if(damage, [&](const Damage& cell) { return isOutside(cell.column); });
    for (Damage& cell : damage)
        cell.column -= first;
    const QMap<int, QString> all = std::exchange(numbers, {});
    for (auto number = all.lowerBound(first); number != all.end() && !isOutside(number.key()); ++number)
        numbers.insert(number.key() - first, number.value());
    continued.clear();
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

QString cellName(int column, qint64 line)
{
    return columnLetters(column) + QString::number(line);
}

Error rowTooLong()
{
    return {Error::Kind::Config,
            Message::tr("It has a row or a cell of more than %1 MiB.").arg(maxRowBytes / 1024 / 1024),
            {}};
}

Error cellTooLong(qint64 line)
{
    return {
        Error::Kind::Config, Message::tr("Row %1 has a cell of more than %2 characters.").arg(line, maxCellLength), {}};
}

} // namespace tidemark::sheets
