#include "core/dictionaries/sheet_layout.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>
#include <span>

namespace tidemark {
namespace {

using Rows = std::span<const sheets::Row>;
using Columns = std::vector<int>;

/// Matches the whole of a folded heading, but for a remark in brackets or the star of a required column.
QRegularExpression headingOf(const QString& words)
{
    return QRegularExpression(R"(\A\*?()" + words + R"()(\(.*\))?[*:]?\z)");
}

const QString noun = "(value|code|key|id|值|编码|代码|编号)?";
const QRegularExpression sourceHeading =
    headingOf(R"((source|源|来源)\D*|(src|from|old|original|input|原|原始|旧|转换前|映射前))" + noun + "|key|键");
const QRegularExpression targetHeading =
    headingOf(R"((target|destination|目标)\D*|(dest|dst|to|new|mapped|output|新|映射|对应|转换后|映射后))" + noun);
/// It names the target only beside a source: a list of choices has "value" and "label".
const QRegularExpression valueHeading = headingOf("value|值");
const QRegularExpression asideHeading = headingOf(
    R"(#|no\.?|s/?n|index|row|seq|serial(no\.?|number)?|序号|行号|(note|remark|comment)s?|description|keep|备注|说明|描述|保留)");
const QRegularExpression systemHeading = headingOf(R"(erp|crm|kingdee|金蝶\D*)");

Columns columnsHeaded(const sheets::Row& row, const QRegularExpression& heading)
{
    Columns columns;
    for (int column = 0; column < row.cells.size(); ++column) {
        if (heading.match(sheets::foldHeading(row.cells[column])).hasMatch())
            columns.push_back(column);
    }
    return columns;
}

Columns targetsOf(const sheets::Row& row)
{
    const Columns targets = columnsHeaded(row, targetHeading);
    return targets.empty() && !columnsHeaded(row, sourceHeading).empty() ? columnsHeaded(row, valueHeading) : targets;
}

std::optional<int> columnLettered(const QString& name)
{
    const char16_t letter = name.size() == 1 ? name[0].toUpper().unicode() : u'\0';
    return letter >= u'A' && letter <= u'Z' ? std::optional(letter - u'A') : std::nullopt;
}

bool isHeading(const QString& choice)
{
    return !choice.isEmpty() && !columnLettered(choice);
}

/// Whether the two rows right above this one are as full as it is, so that it may be an entry such as 旧,新.
bool followsEntries(Rows rows, std::size_t place)
{
    const auto isLikeEntry = [&](const sheets::Row& row) {
        return row.filledCells() >= rows[place].filledCells() && std::ranges::none_of(row.cells, sheets::isCaption);
    };
    return place >= 2 && rows[place - 2].line + 2 == rows[place].line &&
           std::ranges::all_of(rows.subspan(place - 2, 2), isLikeEntry);
}

bool namesItsColumns(const sheets::Row& row, const LayoutChoice& choice)
{
    for (const QString& name : {choice.sourceColumn, choice.targetColumn}) {
        if (isHeading(name))
            return row.filledCells() > 1 && sheets::hasHeadings(row, {name});
    }
    return !columnsHeaded(row, sourceHeading).empty() && !targetsOf(row).empty();
}

/// C-001 and K-417 are both A-999.
QString shapeOf(const QString& cell)
{
    QString shape = cell.trimmed();
    for (QChar& letter : shape)
        letter = letter.isDigit()    ? u'9'
                 : letter.isUpper()  ? u'A'
                 : letter.isLower()  ? u'a'
                 : letter.isLetter() ? u'H'
                                     : letter;
    return shape;
}

QString outlineOf(QString shape)
{
    auto* const end = std::unique(shape.begin(), shape.end());
    return shape.left(end - shape.begin());
}

enum class Likeness { None, Some, Entry };

/// How much the first of these rows is like the entries below it.
Likeness likenessOf(Rows rows, const QHash<QString, QString>& stored)
{
    const QStringList& cells = rows.front().cells;
    const qsizetype column = rows.front().firstFilled();
    const QString shape = shapeOf(cells.value(column));
    if (stored.contains(cells.value(column)) || outlineOf(shape) == u"9")
        return Likeness::Entry;
    Likeness likeness = rows.size() == 1 ? Likeness::Some : Likeness::None;
    for (const sheets::Row& row : rows.subspan(1)) {
        const QString other = shapeOf(row.cells.value(column));
        if (other == shape && shape.contains(u"99"))
            return Likeness::Entry;
        if (outlineOf(other) == outlineOf(shape))
            likeness = Likeness::Some;
    }
    return likeness;
}

/// With the other rows of the header, but never with an entry that is stored or marked.
sheets::HeaderRows headerAt(Rows head, std::size_t place, const QHash<QString, QString>& stored)
{
    const auto isEntry = [&](const sheets::Row& row) {
        return stored.contains(row.cells.value(head[place].firstFilled())) ||
               isKept(row, columnAmong(head[place], keepHeadings));
    };
    const bool isLast = place + 1 < head.size() && isEntry(head[place + 1]);
    return sheets::HeaderRows::around(isLast ? head.first(place + 1) : head, place, entryHeadings);
}

/// For a sheet whose headings, if it has any, do not say "source" and "target".
Result<SheetLayout> findStart(const std::vector<sheets::Row>& head, std::optional<bool> hasHeader,
                              const QHash<QString, QString>& stored)
{
    std::size_t first = sheets::findHeader(head, {});
    const sheets::Row& row = head[first];
    const Likeness likeness = likenessOf(Rows(head).subspan(first), stored);
    const bool hasHeadings =
        sheets::countHeadingWords(row) > 0 ||
        std::ranges::any_of(std::array{&systemHeading, &sourceHeading, &targetHeading},
                            [&](const auto* heading) { return !columnsHeaded(row, *heading).empty(); });
    if (!hasHeader && likeness == Likeness::Some && !hasHeadings) {
        return invalid(
            Message::tr("Row %1 (%2) could be the header or the first entry.").arg(row.line, row.excerpt()),
            Message::tr("Specify whether the sheet has a header, or name the columns \"source\" and \"target\"."));
    }
    if (hasHeader.value_or(likeness != Likeness::Entry)) {
        SheetLayout layout{headerAt(head, first, stored)};
        if (!hasHeader)
            layout.warnings.push_back(Message::tr("Row %1 (%2) is used as the header.").arg(row.line, row.excerpt()));
        return layout;
    }
    // An entry that lacks its value looks like a title.
    while (first > 0 && likenessOf(Rows(head).subspan(first - 1), stored) == Likeness::Entry)
        --first;
    SheetLayout layout{{first, first}};
    if (!hasHeader)
        layout.warnings.push_back(
            Message::tr("There is no header: row %1 is used as the first entry.").arg(head[first].line));
    return layout;
}

Columns filledColumns(Rows rows)
{
    std::set<int> columns;
    for (const sheets::Row& row : rows) {
        for (int column = 0; column < row.cells.size(); ++column) {
            if (!sheets::isBlank(row.cells[column]))
                columns.insert(column);
        }
    }
    return {columns.begin(), columns.end()};
}

/// The column that the user chose, and else those that their headings suggest.
Result<Columns> chosenOr(const QString& name, const sheets::Row& header, const Columns& suggested)
{
    if (name.isEmpty())
        return suggested;
    std::optional<int> column = columnLettered(name);
    if (!column)
        column = sheets::Header{.names = header.cells}.column(name);
    if (!column)
        return invalid(Message::tr("No column has the heading \"%1\".").arg(name),
                       Message::tr("Choose one by its heading or its letter."));
    return Columns{*column};
}

/// `header` is empty where there is none.
Result<std::pair<int, int>> findColumns(const sheets::Row& header, Columns filled, const LayoutChoice& choice)
{
    if (filled.size() < 2) {
        return invalid(
            Message::tr("It has only one column."),
            Message::tr("It needs a source value and a target value, separated by a comma, semicolon or tab."));
    }
    TM_TRY(const Columns sources, chosenOr(choice.sourceColumn, header, columnsHeaded(header, sourceHeading)));
    TM_TRY(const Columns targets, chosenOr(choice.targetColumn, header, targetsOf(header)));
    if (sources.size() == 1 && targets.size() == 1 && sources != targets)
        return std::pair(sources[0], targets[0]);

    QStringList names;
    for (const int column : filled)
        names.append((sheets::columnLetters(column) + u' ' + header.cells.value(column).left(40)).trimmed());
    if (filled.size() > 2) {
        for (const int aside : columnsHeaded(header, asideHeading))
            std::erase(filled, aside);
    }
    // One heading alone does not turn the two round, but one choice does.
    if (filled.size() == 2 && ((!choice.sourceColumn.isEmpty() && sources[0] == filled[1]) ||
                               (!choice.targetColumn.isEmpty() && targets[0] == filled[0])))
        std::swap(filled[0], filled[1]);
    const auto allows = [](const Columns& named, int column) {
        return named.empty() || std::ranges::count(named, column) > 0;
    };
    if (filled.size() == 2 && allows(sources, filled[0]) && allows(targets, filled[1]))
        return std::pair(filled[0], filled[1]);
    return invalid(Message::tr("It is not clear which columns have the source and the target value: %1.")
                       .arg(names.mid(0, 26).join(", ")),
                   Message::tr("Choose the two columns, or name them \"source\" and \"target\"."));
}

} // namespace

bool isKept(const sheets::Row& row, int keepColumn)
{
    const QString mark = row.cells.value(keepColumn);
    return !sheets::isBlank(mark) && !keepHeadings.contains(sheets::foldHeading(mark));
}

int columnAmong(const sheets::Row& header, const QStringList& headings)
{
    const auto found = std::ranges::find_if(
        header.cells, [&](const QString& cell) { return headings.contains(sheets::foldHeading(cell)); });
    return found == header.cells.end() ? -1 : static_cast<int>(found - header.cells.begin());
}

Result<SheetLayout> SheetLayout::of(const sheets::Sheet& sheet, const LayoutChoice& choice,
                                    const QHash<QString, QString>& stored)
{
    const Rows rows(sheet.rows);
    const std::vector<sheets::Row> head(rows.begin(),
                                        rows.begin() + std::min<qsizetype>(std::ssize(rows), sheets::headRows));
    const auto named = std::ranges::find_if(head, [&](const sheets::Row& row) { return namesItsColumns(row, choice); });
    const auto place = static_cast<std::size_t>(named - head.begin());
    const bool isDoubtful = named != head.end() && followsEntries(head, place) && !isHeading(choice.sourceColumn) &&
                            !isHeading(choice.targetColumn);
    const bool isUsual = isDoubtful && sheets::hasHeadings(*named, entryHeadings);
    if (isDoubtful && !isUsual && !choice.hasHeader) {
        return invalid(
            Message::tr("Row %1 (%2) could be the header or an entry.").arg(named->line, named->excerpt()),
            Message::tr(
                "If it is the header, remove the rows above it. If not, specify whether the first row is a header."));
    }
    const bool isNamed = named != head.end() && choice.hasHeader.value_or(true) && (!isDoubtful || isUsual);
    TM_TRY(SheetLayout layout,
           isNamed ? SheetLayout{headerAt(head, place, stored)} : findStart(head, choice.hasHeader, stored));

    if (isNamed && isUsual)
        layout.warnings.push_back(Message::tr("Row %1 (%2) is used as the header.").arg(named->line, named->excerpt()));
    const std::vector<sheets::Row> names{layout.header.names};
    TM_TRY(std::tie(layout.source, layout.target),
           findColumns(names.front(), filledColumns(layout.hasHeader() ? names : rows.subspan(layout.header.end)),
                       choice));
    return layout;
}

} // namespace tidemark
