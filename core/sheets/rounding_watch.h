#pragma once

#include "core/sheets/row.h"

namespace tidemark::sheets {

/// Watches one column of codes or ids in a text file. A spreadsheet writes a long number there with zeros in place of
/// the digits that it has dropped. One such cell may be chance; most of a column is not.
class RoundingWatch {
public:
    /// `column` is the file's own.
    explicit RoundingWatch(int column) : m_column(column) {}

    void add(const QString& cell, qint64 line);
    /// After the last row.
    Result<> verdict() const;

private:
    int m_column;
    qint64 m_longNumbers = 0;
    /// Those of them with only zeros after the digits that a spreadsheet keeps.
    qint64 m_suspects = 0;
    qsizetype m_lateZeros = 0;
    QString m_firstCell;
    qint64 m_firstLine = 0;
};

} // namespace tidemark::sheets
