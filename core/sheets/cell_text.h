#pragma once

#include "core/sheets/row.h"

namespace tidemark::sheets {

/// For CSV: with an apostrophe before what a spreadsheet would take for a formula, or addTextCell for damage. With
/// `isExact`, also before what has stray marks, so that addTextCell keeps them.
QString guarded(const QString& cell, bool isExact);
/// Appends a cell of a text file as a person sees it, and notes it if a spreadsheet has damaged it. It undoes
/// guarded(), and the tabs and the ="007" with which exports protect zeros.
void addTextCell(Row& row, const QString& cell);

/// `place` is such as B7.
Message errorValue(const QString& cell, const QString& place);
Message roundedNumber(const QString& cell, const QString& place);

/// Xlsx spells the characters that XML lacks as _x000D_.
QString xlsxEscaped(const QString& text);
QString xlsxUnescaped(const QString& text);

} // namespace tidemark::sheets
