#include "core/connectors/file/file_rows.h"

#include "core/base/shown_text.h"
#include "core/sheets/rounding_watch.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace tidemark {
namespace {

/// Without what a number format has made of it. Empty where the cell only says that there is none.
Result<QString> idIn(const sheets::Row& row, int column)
{
    static const QRegularExpression none(R"(\A(\W*|0|-\d+|null|none|nan|n/a|无|空)\z)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression date(R"(\A\d{4}-\d\d-\d\d)");
    static const QRegularExpression whole(R"(\A\d+\.0\z)");
    TM_TRY(const QString cell, row.at(column));
    QString id = bareWholeNumber(cell.contains(date) ? row.numbers.value(column, cell) : cell.trimmed());
    id.chop(id.contains(whole) ? 2 : 0);
    return id.contains(none) ? QString() : id;
}

} // namespace

Result<RowSource::Facts> FileRows::read(Sink& sink)
{
    Facts facts{.asOf = fromEpochMillis(QFileInfo(m_path).lastModified().toMSecsSinceEpoch())};
    std::optional<sheets::RoundingWatch> ids;
    std::optional<Message> oddDate;
    const auto takeHeader = [&](const sheets::Header& header) -> Result<> {
        m_header = header;
        TM_CHECK(sink.takeColumns(header.names));
        if (sink.idColumn() >= 0)
            ids.emplace(header.firstColumn + sink.idColumn());
        return {};
    };
    const auto valueAt = [&](const sheets::Row& cells, int column) -> Result<Json> {
        if (!oddDate && isAmbiguousDate(cells.cells[column]))
            oddDate =
                Message::tr("The date %1 in cell %2 could start with the day or the month, so it is compared as text.")
                    .arg(cells.cells[column], sheets::cellName(m_header.firstColumn + column, cells.line));
        return cells.at(column);
    };
    const auto takeRow = [&](const sheets::Row& cells) -> Result<> {
        Row row{.value = [&](int column) { return valueAt(cells, column); }, .numbers = cells.numbers};
        if (ids) {
            TM_TRY(row.id, idIn(cells, sink.idColumn()));
            if (!m_header.origin.isWorkbook())
                ids->add(*row.id, cells.line);
        }
        return sink.takeRow(row);
    };
    TM_TRY(facts.notes, sheets::readTable(m_path, m_options, takeHeader, takeRow));
    if (ids)
        TM_CHECK(ids->verdict());
    if (oddDate)
        facts.notes.push_back(*oddDate);
    return facts;
}

} // namespace tidemark
