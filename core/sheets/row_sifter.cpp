#include "core/sheets/row_sifter.h"

#include "core/base/shown_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace tidemark::sheets {
namespace {

constexpr std::size_t mostRowsQuoted = 3;
constexpr qsizetype mostLinesListed = 30;

const QString footerWords = "制表|制单|填表|填报|编制|审核|审批|复核|打印|导出|操作员|统计时间|数据来源|页码|"
                            "printed|exported|generated|prepared|approvedby|checkedby";
const QString rowCount = R"((共|总共|共计|(总?记录数|总数|行数):)?\d+(条|行|笔|项|个|家|rows?|records?)?(记录|数据)?)";

/// Most rows of data start with a code, and are spared the patterns.
bool isPlainCode(const QString& cell)
{
    const auto isSign = [](QChar c) { return c.unicode() < 0x80 && (c.isLetterOrNumber() || c == u'-' || c == u'.'); };
    return !cell.isEmpty() && cell.back().isDigit() && std::ranges::all_of(cell, isSign);
}

/// Such as "制表人：财务部", "Page 1 of 3", "共 3 条" or a ruled line.
bool isFooterText(const QString& cell)
{
    static const QRegularExpression pattern(
        R"(\A[#(]?(()" + footerWords + R"()[^:]{0,8}:|第\d+页|page\d+(of|/)\d|(共|总共|(总?记录数|总数|行数):)\d)" +
        R"(|\d+(rows|records))|\A#?[-=`*]{3})");
    return foldHeading(cell).contains(pattern);
}

bool isSignedOff(const QString& cell)
{
    static const QRegularExpression pattern(R"(\A()" + footerWords + R"()\D{0,4}\z)");
    return foldHeading(cell).contains(pattern);
}

/// Letter case and spacing aside.
bool repeats(const Row& row, const Row& other)
{
    for (int column = 0; column < std::max(row.cells.size(), other.cells.size()); ++column) {
        if (row.cells.value(column).trimmed().compare(other.cells.value(column).trimmed(), Qt::CaseInsensitive) != 0)
            return false;
    }
    return true;
}

} // namespace

bool isTotalLabel(const QString& cell)
{
    static const QRegularExpression pattern(
        R"(\A[\[(【]?(\S{0,20}(合计|小计|总计|汇总)|累计|共计|总和|(grand|sub|page)?-?totals?|sum)[\])】]?)"
        R"((:.*|\(.*\)|)" +
            rowCount + R"()?\z)",
        QRegularExpression::UseUnicodePropertiesOption);
    return foldHeading(cell).contains(pattern);
}

RowSifter::RowSifter(std::span<const Row> above, std::size_t firstHeaderRow, RowSink onData)
    : m_onData(std::move(onData))
{
    static const QStringList serials{"序号", "行号", "#", "no", "no."};
    for (const Row& row : above.first(firstHeaderRow)) {
        skip(Kind::Title, row);
        m_titles.push_back(row);
    }
    for (const Row& row : above.subspan(firstHeaderRow)) {
        if (!m_headers.empty())
            skip(Kind::Header, row);
        m_headers.push_back(row);
        m_width = std::max(m_width, row.filledCells());
        if (serials.contains(foldHeading(row.cells.value(row.firstFilled()))))
            m_serialColumn = row.firstFilled();
    }
}

Result<> RowSifter::add(Row row)
{
    const std::optional<Guess> guess = guessAt(row);
    if (!guess || (!guess->isSure && m_held.size() >= headRows))
        return addData(std::move(row));
    if (guess->isSure)
        skip(guess->kind, row);
    else
        m_held.emplace_back(guess->kind, std::move(row));
    return {};
}

Result<> RowSifter::addData(Row row)
{
    for (auto& held : std::exchange(m_held, {}))
        TM_CHECK(addData(std::move(held.second)));
    if (row.isHidden && m_hiddenRows++ == 0)
        m_firstHiddenLine = row.line;
    m_width = std::max(m_lastData.line == 0 ? 0 : m_width, row.filledCells());
    m_lastData = {row.line, row.cells};
    return m_onData(std::move(row));
}

std::optional<RowSifter::Guess> RowSifter::guessAt(const Row& row) const
{
    const auto isRepeated = [&](const Row& other) { return repeats(row, other); };
    if (std::ranges::any_of(m_headers, isRepeated))
        return Guess{Kind::Header};
    if (std::ranges::any_of(m_titles, isRepeated))
        return Guess{Kind::Title};
    const QString first = row.cells.value(row.firstFilled()).trimmed();
    if (row.firstFilled() != m_serialColumn && row.continued.isEmpty() && isPlainCode(first))
        return std::nullopt;

    const bool isSparse = row.filledCells() < m_width;
    if (isTotal(row))
        return Guess{Kind::Total, isSparse || (row.filledCells() > 2 && first.contains(u"小计"))};
    const bool hasOnlyCaptions = std::ranges::count_if(row.cells, isCaption) == row.filledCells();
    if (isFooterText(first) && (isSparse || hasOnlyCaptions || foldHeading(first).endsWith(u':')))
        return Guess{Kind::Footer};
    if (row.filledCells() == 1 && row.hasWideCell)
        return Guess{Kind::Title};
    return mayBeFooter(row) ? std::optional(Guess{Kind::Footer, false}) : std::nullopt;
}

/// A label, and after it nothing but figures.
bool RowSifter::isTotal(const Row& row) const
{
    static const QRegularExpression figure(R"(\A([-/—]*|#.*|.*[零壹贰叁肆伍陆柒捌玖拾佰仟万][元圆].*|)" + rowCount +
                                           R"()\z)");
    QString label;
    for (int column = 0; column < row.cells.size(); ++column) {
        const QString& cell = row.cells[column];
        if (isBlank(cell) || row.continued.contains(column))
            continue;
        if (label.isEmpty() ? isTotalLabel(cell) : cell == label)
            label = cell;
        else if (!label.isEmpty() ? !readShownNumber(cell) && !foldHeading(cell).contains(figure)
                                  : column != m_serialColumn)
            return false;
    }
    return !label.isEmpty();
}

/// For a row that counts as a footer only if no data follows it.
bool RowSifter::mayBeFooter(const Row& row) const
{
    const QString first = row.cells.value(row.firstFilled()).trimmed();
    const QString above = m_lastData.cells.value(row.firstFilled());
    if (m_lastData.line == 0 || isCaption(above))
        return false;
    if (row.filledCells() == 1) {
        const auto isOfProse = [](QChar sign) { return sign == u' ' || sign == u'?' || sign.unicode() > 0xFF; };
        const bool isSentence = first.size() > 7 && std::ranges::any_of(first, isOfProse);
        return m_width > 1 && (isCaption(first) || (isSentence && isPlainCode(above)));
    }
    if (isSignedOff(first))
        return isPlainCode(above) && m_width > 2;
    const bool isApart = row.line > m_lastData.line + 1;
    return isApart && isCaption(first) &&
           (row.filledCells() < m_width || std::ranges::count_if(row.cells, isCaption) > 1);
}

void RowSifter::skip(Kind kind, const Row& row)
{
    Skipped& skipped = m_skipped[kind];
    if (skipped.firstRows.size() < mostRowsQuoted) {
        const Message texts[] = {Message::tr("Row %1 (%2) is skipped as a title."),
                                 Message::tr("Row %1 (%2) is skipped as another header row."),
                                 Message::tr("Row %1 (%2) is skipped as a total."),
                                 Message::tr("Row %1 (%2) is skipped as a footer.")};
        skipped.firstRows.push_back(texts[static_cast<int>(kind)].arg(row.line, row.excerpt()));
    } else if (++skipped.laterRows <= mostLinesListed) {
        skipped.laterLines.append(QString::number(row.line));
    }
}

std::vector<Message> RowSifter::finish()
{
    for (const auto& [kind, row] : std::exchange(m_held, {}))
        skip(kind, row);
    std::vector<Message> notes;
    for (const auto& [kind, skipped] : m_skipped) {
        std::ranges::copy(skipped.firstRows, std::back_inserter(notes));
        if (skipped.laterRows > 0)
            notes.back() = Message::tr("%1 Similar rows: %2, on lines %3.")
                               .arg(notes.back(), skipped.laterRows,
                                    skipped.laterLines.join(", ") + (skipped.laterRows > mostLinesListed ? ", …" : ""));
    }
    if (m_hiddenRows > 0)
        notes.push_back(Message::tr("Hidden or filtered rows are read too: %1, starting with row %2.")
                            .arg(m_hiddenRows, m_firstHiddenLine));
    return notes;
}

} // namespace tidemark::sheets
