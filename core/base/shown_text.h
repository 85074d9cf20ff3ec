#pragma once

#include "core/base/decimal.h"

#include <QDateTime>

/// Text and numbers as a person reads them in a spreadsheet.
namespace tidemark {

/// Without the zero-width marks that come with a paste, and what exports protect a cell with: tabs around it, a
/// backtick before it, or an apostrophe before a code.
QString withoutStrayMarks(QString text);

/// Takes ¥1,234.50, 13%, (15.75), 15.75- and a decimal comma that cannot be one between thousands.
std::optional<Decimal> readShownNumber(const QString& text);

/// Whether it has any sign that an amount has and a code has not: a currency, a percent sign, brackets or grouping.
bool looksLikeAmount(const QString& text);

/// The time that a spreadsheet keeps as a count of days.
QDateTime spreadsheetTime(double days, bool countsFrom1904 = false);

/// As 2027-01-15 08:30, for 15/01/2027 08:30, 1/15/2027, 15 Jan 2027 and a spreadsheet's count of days, 46402. Any
/// other text stays, also 05/01/2027.
QString withYearFirst(const QString& text);
/// As 05/01/2027, which is in January or in May.
bool isAmbiguousDate(const QString& text);

/// 1001 for 1,001 and 1001.00, which is what a number format makes of a code. Any other text stays.
QString bareWholeNumber(QString text);

} // namespace tidemark
