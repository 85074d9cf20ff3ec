#include "core/sheets/csv_reader.h"

#include "core/sheets/cell_text.h"
#include "core/sheets/header.h"
#include "core/sheets/reader.h"
#include "core/sheets/text_file.h"

#include <QFile>
#include <QRegularExpression>

#include <csv.h>

#include <algorithm>
#include <map>

namespace tidemark::sheets {
namespace {

struct Dialect {
    char separator = ',';
    bool isPadded = false; ///< Typed as "a, b", so that the spaces belong to the separator.
};

/// libcsv, strict about the quotes of a quoted cell, and counting lines.
class Parser {
public:
    Parser(Dialect dialect, qint64 firstLine, RowSink onRow)
        : m_separator(QLatin1Char(dialect.separator)), m_onRow(std::move(onRow)), m_row{.line = firstLine}
    {
        csv_init(&m_parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(dialect.separator));
        csv_set_blk_size(&m_parser, 16 * 1024);
        if (!dialect.isPadded)
            csv_set_space_func(&m_parser, [](unsigned char byte) { return byte == '\t' ? 1 : 0; });
    }
    ~Parser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(Parser)

    Result<> feed(const QString& text)
    {
        const QByteArray bytes = (text.contains(u'"') ? withBareQuotesHidden(text) : text).toUtf8();
        const auto size = static_cast<std::size_t>(bytes.size());
        const bool isRead = csv_parse(&m_parser, bytes.constData(), size, addCell, endRow, this) == size;
        // Only a quote that is never closed carries a cell this far.
        return outcome(isRead && csv_get_buffer_size(&m_parser) < 8 * maxCellLength);
    }

    Result<> finish() { return outcome(csv_fini(&m_parser, addCell, endRow, this) == 0); }

private:
    /// A strict parser refuses the quote in 1/2" and in ="007", and a lenient one lets a stray quote swallow rows. So
    /// a quote in a bare cell passes as a null character, and an = or an invisible mark before a quoted cell goes.
    QString withBareQuotesHidden(const QString& text)
    {
        QString mended;
        mended.reserve(text.size());
        bool isInBareCell = false;
        for (qsizetype i = 0; i < text.size(); ++i) {
            QChar character = text[i];
            if (character == u'"' && isInBareCell) {
                character = QChar::Null;
            } else if (character == u'"') {
                m_isInQuotes = !m_isInQuotes;
            } else if (character == m_separator || character == u'\n' || character == u'\r') {
                isInBareCell = false;
            } else if (!m_isInQuotes && !isInBareCell && character != u' ' && character != u'\t') {
                if (character.category() == QChar::Other_Format || QStringView(text).sliced(i).startsWith(u"=\""))
                    continue;
                isInBareCell = true;
            }
            mended += character;
        }
        return mended;
    }

    /// A quote that is never closed can end at an inch mark, rows later. The cell then holds just those rows.
    bool hasSwallowedRows() const
    {
        static const QRegularExpression fraction(R"(\d/\d+\z)");
        return std::ranges::any_of(m_row.cells, [this](const QString& cell) {
            const qint64 breaks = lineBreaksIn(cell);
            return breaks > 0 && m_row.cells.size() > 1 &&
                   cell.count(m_separator) == breaks * (m_row.cells.size() - 1) &&
                   (m_row.cells.size() > 2 ? cell.back().isDigit() : cell.contains(fraction));
        });
    }

    Result<> outcome(bool isWellQuoted) const
    {
        if (!m_result || isWellQuoted)
            return m_result;
        return invalid(Message::tr("Row %1 has a quote that is out of place or never closed.").arg(m_row.line),
                       Message::tr("Put quotes around the whole cell, and double any quotes inside it."));
    }

    static void addCell(void* bytes, std::size_t size, void* parser)
    {
        auto& self = *static_cast<Parser*>(parser);
        if (!self.m_result)
            return;
        const QString cell =
            QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)).replace(QChar::Null, u'"');
        self.m_breaksInRow += lineBreaksIn(cell);
        addTextCell(self.m_row, cell);
        if (self.m_row.cells.last().size() > maxCellLength)
            self.m_result = fail(cellTooLong(self.m_row.line));
        else if (self.m_row.cells.size() > maxColumns)
            self.m_result = invalid(Message::tr("Row %1 has more than %2 columns.").arg(self.m_row.line, maxColumns));
    }

    static void endRow(int ending, void* parser)
    {
        auto& self = *static_cast<Parser*>(parser);
        const bool followsReturn = std::exchange(self.m_lastEnding, ending) == '\r';
        if (!self.m_result || (followsReturn && ending == '\n' && self.m_row.cells.isEmpty()))
            return;
        if (self.m_breaksInRow > 0 && self.hasSwallowedRows()) {
            self.m_result = self.outcome(false);
            return;
        }
        const qint64 next = self.m_row.line + 1 + std::exchange(self.m_breaksInRow, 0);
        self.m_result = self.m_onRow(std::exchange(self.m_row, {.line = next}));
    }

    csv_parser m_parser{};
    QChar m_separator;
    bool m_isInQuotes = false;
    RowSink m_onRow;
    Result<> m_result;
    Row m_row;
    qint64 m_breaksInRow = 0;
    int m_lastEnding = 0;
};

/// The first rows as `dialect` splits them, as far as it can.
std::vector<Row> headOf(const QString& text, Dialect dialect)
{
    std::vector<Row> head;
    Parser parser(dialect, 1, [&](Row row) -> Result<> {
        if (row.filledCells() > 0)
            head.push_back(std::move(row));
        return head.size() < headRows ? Result<>() : fail(Error::cancelled());
    });
    if (parser.feed(text))
        std::ignore = parser.finish(); // The real reading reports what is wrong.
    return head;
}

/// How many rows a separator splits, and how many of those it splits alike.
std::pair<int, int> fitOf(const std::vector<Row>& head)
{
    std::map<qsizetype, int> widths;
    std::pair fit(0, 0);
    for (const Row& row : head) {
        if (row.cells.size() > 1)
            fit = {fit.first + 1, std::max(fit.second, ++widths[row.cells.size()])};
    }
    return fit;
}

Result<char> separatorOf(const QString& text)
{
    const auto fitWith = [&](char separator) { return fitOf(headOf(text, {separator, true})); };
    const auto commas = fitWith(',');
    const auto semicolons = fitWith(';');
    const auto best = std::max(commas, semicolons);
    // Tabs that only stand at the ends of other cells protect those cells.
    static const QRegularExpression guards(R"((?<![^,;\r\n])\t+|(?<!\t)\t++(?![^,;\r\n]))");
    const bool hasInnerTabs = fitOf(headOf(QString(text).remove(guards), {'\t', true})).first > 0;
    if (const auto tabs = fitWith('\t'); tabs.first > 0 && tabs >= best && (hasInnerTabs || best.first == 0))
        return '\t';
    if (commas == semicolons && commas.first > 0)
        return invalid(Message::tr("From row %1 on, the separator could be either a comma or a semicolon.")
                           .arg(headOf(text, {',', true}).front().line),
                       Message::tr("Specify it in the first line: sep=; or sep=,"));
    return commas == best ? ',' : ';';
}

bool isPadded(const QString& text, char separator)
{
    const std::vector<Row> head = headOf(text, {separator, false});
    if (head.size() < headOf(text, {separator, true}).size()) // A space stands before a quote.
        return true;
    if (head.empty())
        return false;
    const QStringList names = head[findHeader(head, {})].cells.mid(1);
    const auto startsWithSpace = [](const QString& name) { return name.startsWith(u' ') && !name.endsWith(u' '); };
    return !names.isEmpty() && std::ranges::all_of(names, startsWithSpace);
}

} // namespace

Result<> readCsv(QFile& file, const QString& encoding, const RowSink& onRow)
{
    std::optional<Parser> parser;
    TM_CHECK(readText(file, encoding, [&](const QString& block) -> Result<> {
        if (parser)
            return parser->feed(block);
        static const QRegularExpression declaration(R"re(\A"?sep=([\t -~])"?[,;\t]*(\r\n|\r|\n))re",
                                                    QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch declared = declaration.match(block);
        const QString text = block.sliced(declared.capturedLength());
        TM_TRY(const char separator,
               declared.hasMatch() ? Result<char>(declared.captured(1).at(0).toLatin1()) : separatorOf(text));
        parser.emplace(Dialect{separator, isPadded(text, separator)}, declared.hasMatch() ? 2 : 1, onRow);
        return parser->feed(text);
    }));
    return parser ? parser->finish() : Result<>();
}

std::vector<QStringList> splitPasted(const QString& text)
{
    std::vector<QStringList> rows;
    Parser parser({.separator = '\t'}, 1, [&](const Row& row) {
        rows.push_back(row.cells.isEmpty() ? QStringList{QString()} : row.cells);
        return Result<>();
    });
    if (parser.feed(text) && parser.finish())
        return rows;

    // Excel quotes only the cells that hold a tab or a line break, so that a cell may start with a quote of its own.
    static const QRegularExpression lineBreak(R"(\r\n|\r|\n)");
    QStringList lines = text.split(lineBreak);
    if (lines.last().isEmpty())
        lines.removeLast();
    rows.clear();
    for (const QString& line : std::as_const(lines)) {
        Row row;
        for (const QString& cell : line.split(u'\t'))
            addTextCell(row, cell);
        rows.push_back(row.cells);
    }
    return rows;
}

} // namespace tidemark::sheets
