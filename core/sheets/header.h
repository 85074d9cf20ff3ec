#pragma once

#include "core/sheets/row.h"

namespace tidemark::sheets {

/// How many rows that are not blank are looked at to find the header.
inline constexpr std::size_t headRows = 40;

/// Equal for headings that people would call the same.
QString foldHeading(const QString& heading);

/// Whether two of `headings` are in the row, or the only one.
bool hasHeadings(const Row& row, const QStringList& headings);

/// Which of a sheet's first rows names the columns. There is at least one row, and none is blank.
std::size_t findHeader(const std::vector<Row>& head, const QStringList& headings);

} // namespace tidemark::sheets
