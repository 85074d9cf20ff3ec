#include "core/sheets/rounding_watch.h"

#include <QRegularExpression>

namespace tidemark::sheets {

void RoundingWatch::add(const QString& cell, qint64 line)
{
    static const QRegularExpression number(R"(\A[1-9]\d+\z)");
    if (cell.size() <= keptDigits || !cell.contains(number))
        return;
    const QStringView late = QStringView(cell).sliced(keptDigits);
    ++m_longNumbers;
    if (late.count(u'0') < late.size())
        return;
    ++m_suspects;
    m_lateZeros += late.size();
    if (m_firstLine == 0) {
        m_firstCell = cell;
        m_firstLine = line;
    }
}

Result<> RoundingWatch::verdict() const
{
    // Three zeros come by chance once in a thousand times. Each sound number speaks against one of them.
    const qint64 sound = m_longNumbers - m_suspects;
    if (m_suspects <= sound || m_lateZeros - sound < 3)
        return {};
    return invalid(Message::tr("Row %1: %2 in cell %3, like most long numbers in its column, has only zeros after its "
                               "15th digit. A spreadsheet has probably rounded them.")
                       .arg(m_firstLine, m_firstCell, cellName(m_column, m_firstLine)),
                   Message::tr("Export the file again, and do not save it from a spreadsheet. If the numbers are "
                               "right, use an xlsx file that has them as text."));
}

} // namespace tidemark::sheets
