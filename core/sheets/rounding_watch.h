#pragma once

#include "core/sheets/row.h"

namespace tidemark::sheets {

/// Watches one column of codes or ids in a text file. A spreadsheet writes a long number there with zeros in place of
/// the digits that it has dropped. One such cell may be chance; a whole column of them is not.
class RoundingWatch {
public:
    /// `column` is the file's own.
    explicit RoundingWatch(int column) : m_column(column) {}

    void add(const QString& cell, qint64 line);
    /// After the last row.
    Result<> verdict() const;

private:
    int m_column;
    bool m_hasLateDigit = false;
    qsizetype m_lateZeros = 0;
    QString m_firstCell;
    qint64 m_firstLine = 0;
};

} // namespace tidemark::sheets
