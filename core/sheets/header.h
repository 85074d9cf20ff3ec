#pragma once

#include "core/sheets/row.h"

#include <span>

namespace tidemark::sheets {

/// How many rows that are not blank are looked at to find the header.
inline constexpr std::size_t headRows = 40;

/// Equal for headings that people would call the same.
QString foldHeading(const QString& heading);
/// The same, without remarks in brackets and the star of a required column.
QString bareHeading(const QString& heading);

/// Whether two of `headings` are in the row, or the only one.
bool hasHeadings(const Row& row, const QStringList& headings);
/// How many of its cells end as headings do, in a word such as "code" or "名称".
int countHeadingWords(const Row& row);
/// As in "Exported: 5 January".
bool isCaption(const QString& cell);

/// Which of a sheet's first rows names the columns. There is at least one row, and none is blank.
std::size_t findHeader(std::span<const Row> head, const QStringList& headings);

/// All the rows that name a table's columns, such as one of groups, one of names and one of units.
struct HeaderRows {
    /// Places among the sheet's first rows.
    std::size_t first = 0;
    std::size_t end = 0;
    /// With one name for each column.
    Row names;

    /// The row at `place` is one of them.
    static HeaderRows around(std::span<const Row> head, std::size_t place, const QStringList& headings);
};

} // namespace tidemark::sheets
