#include "core/sheets/reader.h"

#include "core/sheets/csv_reader.h"
#include "core/sheets/header.h"
#include "core/sheets/workbook.h"

#include <QFile>

#include <algorithm>

namespace tidemark::sheets {
namespace {

using HeaderSink = std::function<Result<>(const Header&)>;

/// Turns the rows of a sheet into a table. It holds the first ones back until it can tell which is the header.
class TableCutter {
public:
    TableCutter(Header& header, QStringList headings, HeaderSink onHeader, RowSink onRow)
        : m_header(header), m_headings(std::move(headings)), m_onHeader(std::move(onHeader)), m_onRow(std::move(onRow))
    {
    }

    Result<> add(Row row)
    {
        if (m_header.line > 0)
            return pass(std::move(row));
        m_head.push_back(std::move(row));
        return m_head.size() < headRows ? Result<>() : start();
    }

    Result<> finish() { return m_header.line > 0 ? Result<>() : start(); }

private:
    Result<> start()
    {
        const std::size_t place = findHeader(m_head, m_headings);
        m_header.line = m_head[place].line;
        QStringList& names = m_header.names;
        for (const QString& cell : std::as_const(m_head[place].cells))
            names.append(cell.trimmed());
        while (!names.isEmpty() && names.last().isEmpty())
            names.removeLast();
        for (; !names.isEmpty() && names.first().isEmpty(); ++m_firstColumn)
            names.removeFirst();
        TM_CHECK(m_onHeader(m_header));
        for (std::size_t row = place + 1; row < m_head.size(); ++row)
            TM_CHECK(pass(std::move(m_head[row])));
        return {};
    }

    Result<> pass(Row row)
    {
        const qsizetype end = m_firstColumn + m_header.names.size();
        for (int column = 0; column < row.cells.size(); ++column) {
            if ((column < m_firstColumn || column >= end) && !isBlank(row.cells.at(column)))
                return invalid(
                    Message::tr("Row %1 has “%2” in column %3, which has no heading in row %4.")
                        .arg(row.line, row.cells.at(column).left(60), columnLetters(column), m_header.line),
                    m_header.sheet.isEmpty()
                        ? Message::tr(
                              "Give the column a heading, or put quotes around values that contain the separator.")
                        : Message::tr("Give the column a heading, or clear the cell."));
        }
        row.cells.resize(end);
        row.cells.remove(0, m_firstColumn);
        for (Row::Damage& damage : row.damage)
            damage.column -= m_firstColumn;
        return m_onRow(std::move(row));
    }

    Header& m_header;
    QStringList m_headings;
    HeaderSink m_onHeader;
    RowSink m_onRow;
    std::vector<Row> m_head;
    int m_firstColumn = 0;
};

/// Workbooks often open with a cover or notes.
Result<QString> sheetWithTable(Workbook& workbook, const QStringList& headings)
{
    const QStringList sheets = workbook.visibleSheets();
    QString best = sheets.value(0);
    int bestRank = 0;
    for (qsizetype sheet = 0; sheets.size() > 1 && sheet < sheets.size(); ++sheet) {
        std::vector<Row> head;
        const Result<> read = workbook.read(sheets[sheet], [&](Row row) -> Result<> {
            if (row.filledCells() > 0)
                head.push_back(std::move(row));
            return head.size() < headRows ? Result<>() : fail(Error::cancelled());
        });
        if (!read && read.error().kind != Error::Kind::Cancelled)
            return fail(read.error());
        if (head.empty())
            continue;
        const Row& header = head[findHeader(head, headings)];
        const int rank = hasHeadings(header, headings) ? 3 : header.filledCells() > 1 ? 2 : 1;
        if (rank > bestRank) {
            best = sheets[sheet];
            bestRank = rank;
        }
    }
    return best;
}

Result<> readFile(const QString& path, const ReadOptions& options, Header& header, const RowSink& onRow)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return invalid(Message::verbatim(file.errorString()));
    if (file.size() > maxFileBytes)
        return invalid(Message::tr("It is larger than %1 MiB.").arg(maxFileBytes / 1024 / 1024));

    const QByteArray signature = file.peek(4);
    if (signature == "\xD0\xCF\x11\xE0")
        return invalid(Message::tr("It is in the old xls format, or has a password."),
                       Message::tr("Save it as xlsx without a password, or as CSV."));
    if (signature != "PK\x03\x04")
        return readCsv(file, options.encoding, onRow);

    TM_TRY(Workbook workbook, Workbook::open(path));
    header = {.sheet = options.sheet, .sheets = workbook.visibleSheets()};
    if (header.sheet.isEmpty()) {
        TM_TRY(header.sheet, sheetWithTable(workbook, options.headings));
    }
    return workbook.read(header.sheet, onRow);
}

/// Names the worksheets in `header` before the first row.
Result<> readFilledRows(const QString& path, const ReadOptions& options, Header& header, const RowSink& onRow)
{
    qint64 rows = 0;
    TM_CHECK(readFile(path, options, header, [&](Row row) -> Result<> {
        if (row.damage.empty() && std::ranges::all_of(row.cells, isBlank))
            return {};
        if (++rows > maxRows)
            return invalid(Message::tr("It has more than %1 rows.").arg(maxRows), Message::tr("Split the file."));
        return onRow(std::move(row));
    }));
    return rows > 0 ? Result<>() : invalid(Message::tr("It is empty."));
}

} // namespace

std::optional<int> Header::column(const QString& name) const
{
    if (const qsizetype exact = names.indexOf(name); exact >= 0)
        return static_cast<int>(exact);
    for (int column = 0; column < names.size(); ++column) {
        if (foldHeading(names[column]) == foldHeading(name))
            return column;
    }
    return std::nullopt;
}

Result<> readTable(const QString& path, const ReadOptions& options, const HeaderSink& onHeader, const RowSink& onRow)
{
    Header header;
    TableCutter table(header, options.headings, onHeader, onRow);
    TM_CHECK(readFilledRows(path, options, header, [&](Row row) { return table.add(std::move(row)); }));
    return table.finish();
}

Result<Sheet> readSheet(const QString& path, const ReadOptions& options)
{
    constexpr qint64 maxCells = 10'000'000;
    Header header;
    std::vector<Row> rows;
    qint64 cells = 0;
    TM_CHECK(readFilledRows(path, options, header, [&](Row row) -> Result<> {
        if (cells += row.cells.size(); cells > maxCells)
            return invalid(Message::tr("It has more than %1 cells.").arg(maxCells), Message::tr("Split the file."));
        rows.push_back(std::move(row));
        return {};
    }));
    return Sheet{header.sheet, header.sheets, std::move(rows)};
}

QStringList commonEncodings()
{
    return {"UTF-8", "GB18030", "Big5", "UTF-16LE", "windows-1252"};
}

} // namespace tidemark::sheets
