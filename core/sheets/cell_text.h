#pragma once

#include "core/sheets/row.h"

namespace tidemark::sheets {

/// For CSV: with an apostrophe before what a spreadsheet would take for a formula, or addTextCell for damage.
QString guarded(const QString& cell);
/// Undoes guarded(), and the ="007" with which exports protect zeros.
QString unguarded(const QString& cell);
/// Appends a cell of a text file, and notes it if a spreadsheet has damaged it.
void addTextCell(Row& row, const QString& cell);

Message errorValue(const QString& cell);
Message roundedNumber(const QString& cell);

/// Xlsx spells the characters that XML lacks as _x000D_.
QString xlsxEscaped(const QString& text);
QString xlsxUnescaped(const QString& text);

} // namespace tidemark::sheets
