#include "core/sheets/rounding_watch.h"

#include <QRegularExpression>

namespace tidemark::sheets {

void RoundingWatch::add(const QString& cell, qint64 line)
{
    static const QRegularExpression number(R"(\A[1-9]\d+\z)");
    if (m_hasLateDigit || cell.size() <= keptDigits || !cell.contains(number))
        return;
    const QStringView late = QStringView(cell).sliced(keptDigits);
    m_hasLateDigit = late.count(u'0') < late.size();
    m_lateZeros += late.size();
    if (m_firstLine == 0) {
        m_firstCell = cell;
        m_firstLine = line;
    }
}

Result<> RoundingWatch::verdict() const
{
    constexpr qsizetype beyondChance = 3; // One in a thousand.
    if (m_hasLateDigit || m_lateZeros < beyondChance)
        return {};
    return invalid(Message::tr("Row %1: %2 in cell %3, like every long number in its column, has only zeros after its "
                               "15th digit. A spreadsheet has probably rounded them.")
                       .arg(m_firstLine, m_firstCell, cellName(m_column, m_firstLine)),
                   Message::tr("Export the file again, and do not save it from a spreadsheet. If the numbers are "
                               "right, use an xlsx file that has them as text."));
}

} // namespace tidemark::sheets
