#include "core/sheets/header.h"

#include <QRegularExpression>

#include <algorithm>

namespace tidemark::sheets {
namespace {

constexpr std::size_t mostTitleRows = 10;

/// As in "Exported: 5 January".
bool isCaption(const Row& row)
{
    static const QRegularExpression label(R"(:(\s|\z)|\x{FF1A})");
    const auto first = std::ranges::find_if_not(row.cells, isBlank);
    return first != row.cells.end() && first->contains(label);
}

} // namespace

QString foldHeading(const QString& heading)
{
    static const QRegularExpression gaps(R"([\s_])");
    return heading.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(gaps);
}

bool hasHeadings(const Row& row, const QStringList& headings)
{
    QStringList wanted;
    std::ranges::transform(headings, std::back_inserter(wanted), foldHeading);
    const auto found =
        std::ranges::count_if(row.cells, [&](const QString& cell) { return wanted.removeAll(foldHeading(cell)) > 0; });
    return found > 0 && found >= std::min<qsizetype>(2, headings.size());
}

std::size_t findHeader(const std::vector<Row>& head, const QStringList& headings)
{
    const std::size_t candidates = std::min(head.size(), mostTitleRows + 1);
    for (std::size_t row = 0; row < candidates; ++row) {
        if (hasHeadings(head[row], headings))
            return row;
    }

    // A title or a row of group names fills few of the columns that the table does.
    std::vector<int> widths;
    std::ranges::transform(head, std::back_inserter(widths), &Row::filledCells);
    std::ranges::sort(widths);
    const int needed = std::max(2, widths[widths.size() / 2] / 2 + 1);
    for (std::size_t row = 0; row < candidates; ++row) {
        if (head[row].filledCells() >= needed && !isCaption(head[row]))
            return row;
    }
    return 0;
}

} // namespace tidemark::sheets
