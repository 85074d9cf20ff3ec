#include "core/sheets/reader.h"

#include "core/sheets/csv_reader.h"
#include "core/sheets/file_kind.h"
#include "core/sheets/row_sifter.h"
#include "core/sheets/text_file.h"
#include "core/sheets/workbook.h"

#include <QFile>

#include <algorithm>

namespace tidemark::sheets {
namespace {

using HeaderSink = std::function<Result<>(const Header&)>;

/// What a reading may take in all. A small workbook can repeat a long text, or reach its last column, in every row.
struct Budget {
    qint64 cells = 0;
    qint64 characters = 0;
};

/// Turns the rows of a sheet into a table. It holds the first ones back until it can tell which is the header.
class TableCutter {
public:
    TableCutter(Header& header, QStringList headings, HeaderSink onHeader, RowSink onRow)
        : m_header(header), m_headings(std::move(headings)), m_onHeader(std::move(onHeader)), m_onRow(std::move(onRow))
    {
    }

    Result<> add(Row row)
    {
        if (m_sifter)
            return m_sifter->add(std::move(row));
        m_head.push_back(std::move(row));
        return m_head.size() < headRows ? Result<>() : start();
    }

    Result<std::vector<Message>> finish()
    {
        if (!m_sifter)
            TM_CHECK(start());
        return m_sifter->finish();
    }

private:
    Result<> start()
    {
        const HeaderRows rows = HeaderRows::around(m_head, findHeader(m_head, m_headings), m_headings);
        m_header.line = rows.names.line;
        m_header.firstColumn = rows.names.firstFilled();
        QStringList& names = m_header.names;
        for (const QString& cell : rows.names.cells.mid(m_header.firstColumn))
            names.append(cell.trimmed());
        while (!names.isEmpty() && names.last().isEmpty())
            names.removeLast();
        TM_CHECK(m_onHeader(m_header));
        m_sifter.emplace(std::span(m_head).first(rows.end), rows.first,
                         [this](Row row) { return pass(std::move(row)); });
        for (std::size_t row = rows.end; row < m_head.size(); ++row)
            TM_CHECK(m_sifter->add(std::move(m_head[row])));
        return {};
    }

    Result<> pass(Row row)
    {
        const qsizetype end = m_header.firstColumn + m_header.names.size();
        for (int column = 0; column < row.cells.size(); ++column) {
            if ((column < m_header.firstColumn || column >= end) && !isBlank(row.cells.at(column)))
                return invalid(
                    Message::tr("Row %1 has “%2” in column %3, which has no heading in row %4.")
                        .arg(row.line, row.cells.at(column).left(60), columnLetters(column), m_header.line),
                    m_header.origin.isWorkbook()
                        ? Message::tr("Give the column a heading, or clear the cell.")
                        : Message::tr(
                              "Give the column a heading, or put quotes around values that contain the separator."));
        }
        row.crop(m_header.firstColumn, m_header.names.size());
        return m_onRow(std::move(row));
    }

    Header& m_header;
    QStringList m_headings;
    HeaderSink m_onHeader;
    RowSink m_onRow;
    std::vector<Row> m_head;
    std::optional<RowSifter> m_sifter;
};

/// How surely a worksheet holds the table, from 0 for an empty one.
Result<int> rankOfSheet(const Workbook& workbook, const QString& sheet, const QStringList& headings)
{
    std::vector<Row> head;
    const Result<> read = workbook.skim(sheet, [&](Row row) -> Result<> {
        if (row.filledCells() > 0)
            head.push_back(std::move(row));
        return head.size() < headRows ? Result<>() : fail(Error::cancelled());
    });
    if (!read && read.error().kind != Error::Kind::Cancelled)
        return fail(read.error());
    if (head.empty())
        return 0;
    const Row& header = head[findHeader(head, headings)];
    const bool isShowing = sheet == workbook.activeSheet();
    if (hasHeadings(header, headings) || (isShowing && countHeadingWords(header) > 1))
        return 3;
    return header.filledCells() > 1 ? 2 : 1;
}

/// The one that was showing, unless that is a cover or notes.
Result<QString> sheetWithTable(const Workbook& workbook, const QStringList& headings)
{
    QStringList sheets = workbook.visibleSheets();
    if (const qsizetype showing = sheets.indexOf(workbook.activeSheet()); showing > 0)
        sheets.move(showing, 0);
    QString best = sheets.first();
    int bestRank = 0;
    for (qsizetype sheet = 0; sheets.size() > 1 && sheet < sheets.size() && bestRank < 3; ++sheet) {
        TM_TRY(const int rank, rankOfSheet(workbook, sheets[sheet], headings));
        if (rank > bestRank)
            std::tie(best, bestRank) = std::pair(sheets[sheet], rank);
    }
    return best;
}

Result<> readFile(const QString& path, const ReadOptions& options, Origin& origin, const RowSink& onRow)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return invalid(Message::verbatim(file.errorString()));
    if (file.size() > maxFileBytes)
        return invalid(Message::tr("It is larger than %1 MiB.").arg(maxFileBytes / 1024 / 1024));
    TM_TRY(const FileKind kind, kindOfFile(file.peek(1024)));
    if (kind == FileKind::Text) {
        origin.encoding = encodingOf(file, options.encoding);
        return readCsv(file, origin.encoding, onRow);
    }

    TM_TRY(const Workbook workbook, Workbook::open(path));
    TM_TRY(origin.sheet, options.sheet.isEmpty() ? sheetWithTable(workbook, options.headings) : options.sheet);
    origin.sheets = workbook.visibleSheets();
    return workbook.read(origin.sheet, onRow);
}

/// Fills in `origin` before the first row.
Result<> readFilledRows(const QString& path, const ReadOptions& options, Budget budget, Origin& origin,
                        const RowSink& onRow)
{
    const Message split = Message::tr("Split the file.");
    qint64 rows = 0;
    Budget used;
    const Result<> read = readFile(path, options, origin, [&](Row row) -> Result<> {
        used.cells += row.cells.size();
        for (const QString& cell : std::as_const(row.cells))
            used.characters += cell.size();
        if (used.cells > budget.cells)
            return invalid(Message::tr("It has more than %1 cells.").arg(budget.cells), split);
        if (used.characters > budget.characters)
            return invalid(Message::tr("It has more than %1 characters.").arg(budget.characters), split);
        if (row.isEmpty())
            return {};
        if (++rows > maxRows)
            return invalid(Message::tr("It has more than %1 rows.").arg(maxRows), split);
        return rows > options.mostRows.value_or(maxRows) ? fail(Error::cancelled()) : onRow(std::move(row));
    });
    if (!read && (!options.mostRows || rows <= options.mostRows))
        return read;
    return rows > 0 ? Result<>() : invalid(Message::tr("It is empty."));
}

} // namespace

std::optional<Message> Origin::note() const
{
    if (sheets.size() < 2 || sheet.isEmpty())
        return std::nullopt;
    return Message::tr("Of the worksheets %1, only \"%2\" is read.").arg(sheets.join(", "), sheet);
}

Error Origin::explained(Error error) const
{
    if (error.kind == Error::Kind::Config && sheets.contains(sheet) && note())
        error.what = Message::tr("%1 %2").arg(error.what, *note());
    return error;
}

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

Result<std::vector<Message>> readTable(const QString& path, const ReadOptions& options, const HeaderSink& onHeader,
                                       const RowSink& onRow)
{
    constexpr Budget streamed{500'000'000, maxFileBytes};
    Header header;
    TableCutter table(header, options.headings, onHeader, onRow);
    const auto add = [&](Row row) { return table.add(std::move(row)); };
    Result<std::vector<Message>> notes =
        readFilledRows(path, options, streamed, header.origin, add).and_then([&] { return table.finish(); });
    if (const std::optional<Message> others = header.origin.note(); notes && others)
        notes->insert(notes->begin(), *others);
    return notes.map_error([&](const Error& error) { return header.origin.explained(error); });
}

Result<Sheet> readSheet(const QString& path, const ReadOptions& options)
{
    constexpr Budget keptInMemory{10'000'000, 50'000'000};
    Sheet sheet;
    const Result<> read = readFilledRows(path, options, keptInMemory, sheet.origin, [&](Row row) {
        row.cells.squeeze();
        sheet.rows.push_back(std::move(row));
        return Result<>();
    });
    return read ? Result<Sheet>(std::move(sheet)) : fail(sheet.origin.explained(read.error()));
}

QStringList commonEncodings()
{
    return {"UTF-8", "GB18030", "Big5", "UTF-16LE", "windows-1252"};
}

} // namespace tidemark::sheets
