#include "core/sheets/header.h"

#include "core/base/shown_text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tidemark::sheets {
namespace {

constexpr std::size_t mostTitleRows = 30;

/// The headings that a caller looks for.
class Expected {
public:
    explicit Expected(const QStringList& headings)
    {
        for (const QString& heading : headings)
            m_names.insert(bareHeading(heading));
        m_names.remove({});
    }

    bool has(const QString& cell) const { return m_names.contains(bareHeading(cell)); }

    qsizetype countIn(const Row& row) const
    {
        QSet<QString> cells;
        for (const QString& cell : row.cells)
            cells.insert(bareHeading(cell));
        return cells.intersect(m_names).size();
    }

    bool areIn(const Row& row) const { return countIn(row) >= std::clamp<qsizetype>(m_names.size(), 1, 2); }

private:
    QSet<QString> m_names;
};

bool hasDigit(const QString& cell)
{
    return std::ranges::any_of(cell, [](QChar character) { return character.isDigit(); });
}

bool hasNumber(const Row& row)
{
    static const QRegularExpression figure(R"(\d\d|\A\W*\d)");
    return std::ranges::any_of(row.cells, [](const QString& cell) { return cell.contains(figure); });
}

/// Whether the first of these rows has a word above a column that starts with figures.
bool standsOut(std::span<const Row> rows, bool (*isFigure)(const QString&))
{
    for (int column = 0; rows.size() > 1 && column < rows.front().cells.size(); ++column) {
        const auto hasFigure = [&](const Row& row) { return isFigure(row.cells.value(column)); };
        if (!isBlank(rows.front().cells[column]) && !hasFigure(rows.front()) &&
            std::ranges::all_of(rows.subspan(1, std::min<std::size_t>(rows.size() - 1, 2)), hasFigure))
            return true;
    }
    return false;
}

bool fillsGapIn(const Row& row, const Row& other)
{
    for (int column = 0; column < row.cells.size(); ++column) {
        if (!isBlank(row.cells[column]) && isBlank(other.cells.value(column)))
            return true;
    }
    return false;
}

/// Whether the first of `rows` is another row of the header `upper`, and not the table's first row.
bool continuesHeader(const Row& upper, std::span<const Row> rows, const Expected& expected)
{
    const Row& row = rows.front();
    if (!row.continued.isEmpty())
        return true;
    if (hasNumber(row))
        return false;
    if (countHeadingWords(row) > 1 || expected.areIn(row))
        return row.firstFilled() > upper.firstFilled() || fillsGapIn(row, upper) || standsOut(rows, hasDigit);
    // Units stand above amounts, and leave the column of codes empty.
    const bool isIndented = rows.size() > 1 && row.firstFilled() > rows[1].firstFilled();
    const bool isBracketed = std::ranges::all_of(row.cells, &QString::isEmpty, bareHeading);
    const auto isAmount = [](const QString& cell) { return readShownNumber(cell).has_value(); };
    return (isIndented && fillsGapIn(row, upper)) || ((isIndented || isBracketed) && standsOut(rows, isAmount));
}

/// Whether `upper` has the names that a header starting at `lower` lacks, or the groups that tell its names apart.
bool opensHeader(const Row& upper, const Row& lower, const Row& header)
{
    QStringList names = header.cells;
    names.removeAll(QString());
    const bool isIncomplete = fillsGapIn(upper, header) || names.removeDuplicates() > 0;
    return !lower.continued.isEmpty() || (upper.line + 1 == lower.line && upper.filledCells() > 1 && isIncomplete &&
                                          !hasNumber(upper) && std::ranges::none_of(upper.cells, isCaption));
}

/// Of two names, one that is expected wins. Otherwise the lower does if it is preferred, or the upper is a group's.
/// Before a name that repeats, its group is put.
Row joined(const Row& upper, const Row& lower, const Expected& expected, bool prefersLower)
{
    Row names{.line = prefersLower ? lower.line : upper.line};
    QStringList groups;
    for (int column = 0; column < std::max(upper.cells.size(), lower.cells.size()); ++column) {
        const QString above = upper.cells.value(column).trimmed();
        const QString below = lower.cells.value(column).trimmed();
        const QString next = upper.cells.value(column + 1).trimmed();
        const bool isInGroup = above.isEmpty() || above == next || above == upper.cells.value(column - 1).trimmed() ||
                               (next.isEmpty() && !isBlank(lower.cells.value(column + 1)));
        const bool takesLower =
            expected.has(below) != expected.has(above) ? expected.has(below) : prefersLower || isInGroup;
        groups.append(above.isEmpty() ? groups.value(column - 1) : above);
        names.cells.append(!below.isEmpty() && takesLower ? below : above);
    }
    QHash<QString, int> uses;
    for (const QString& name : std::as_const(names.cells))
        ++uses[name];
    for (int column = 0; column < names.cells.size(); ++column) {
        QString& name = names.cells[column];
        if (!name.isEmpty() && uses.value(name) > 1 && !groups[column].isEmpty() && groups[column] != name)
            name = groups[column] + u'.' + name;
    }
    return names;
}

} // namespace

QString foldHeading(const QString& heading)
{
    static const QRegularExpression gaps(R"([\s_])");
    return heading.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(gaps);
}

QString bareHeading(const QString& heading)
{
    static const QRegularExpression remarks(R"(\([^()]*\)|\*)");
    return foldHeading(heading).remove(remarks);
}

bool hasHeadings(const Row& row, const QStringList& headings)
{
    return Expected(headings).areIn(row);
}

int countHeadingWords(const Row& row)
{
    static const QRegularExpression word(
        R"(\A\D{0,30}(code|type|name|value|number|label|unit|currency|date|amount|price|quantity|status|码|号|值|型|类)"
        R"(|称|单位|币别|币种|日期|时间|金额|额度|单价|数量|率|状态|地址|电话|备注)\z|\Aid\z)");
    return static_cast<int>(
        std::ranges::count_if(row.cells, [](const QString& cell) { return bareHeading(cell).contains(word); }));
}

bool isCaption(const QString& cell)
{
    static const QRegularExpression label(R"(:(\s|\z)|\x{FF1A}|\p{Han}:)");
    return cell.contains(label);
}

std::size_t findHeader(std::span<const Row> head, const QStringList& headings)
{
    // A title or a row of group names fills few of the columns that the table does.
    std::vector<int> widths;
    std::ranges::transform(head, std::back_inserter(widths), &Row::filledCells);
    std::ranges::sort(widths);
    const int needed = std::max(2, widths[widths.size() / 2] / 2 + 1);

    const Expected expected(headings);
    const auto rankOf = [&](const Row& row) -> qsizetype {
        const qsizetype found = expected.countIn(row);
        const bool isWide = row.filledCells() >= needed && !isCaption(row.cells.value(row.firstFilled()));
        // A row of filters has headings too, with a value after each.
        const bool hasOnlyWords =
            row.filledCells() > 2 && !hasNumber(row) && countHeadingWords(row) * 2 > row.filledCells();
        if (expected.areIn(row) || (isWide && found > 0))
            return 2 * found + 1 + (hasOnlyWords ? 1 : 0);
        return !isWide ? 0 : hasOnlyWords ? 2 : 1;
    };
    const std::span candidates = head.first(std::min(head.size(), mostTitleRows + 1));
    // Below the first rows that are plainly data, a row of words is a second table's header.
    std::size_t best = 0;
    qsizetype bestRank = 0;
    int dataRows = 0;
    for (std::size_t place = 0; place < candidates.size(); ++place) {
        const qsizetype rank = rankOf(candidates[place]);
        if (rank > bestRank && (dataRows < 3 || expected.areIn(candidates[place])))
            std::tie(best, bestRank, dataRows) = std::tuple(place, rank, 0);
        else if (rank == 1 && ++dataRows >= 3 && expected.areIn(candidates[best]))
            break;
    }
    return best;
}

HeaderRows HeaderRows::around(std::span<const Row> head, std::size_t place, const QStringList& headings)
{
    const Expected expected(headings);
    HeaderRows header{place, place + 1, head[place]};
    for (; header.first > 0 && opensHeader(head[header.first - 1], head[header.first], header.names); --header.first)
        header.names = joined(head[header.first - 1], header.names, expected, true);
    for (; header.end < head.size() && head[header.end].line == head[header.end - 1].line + 1 &&
           header.end < place + 3 && continuesHeader(header.names, head.subspan(header.end), expected);
         ++header.end)
        header.names = joined(header.names, head[header.end], expected, false);
    return header;
}

} // namespace tidemark::sheets
