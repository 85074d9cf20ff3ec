#include "core/dictionaries/entry_sheet.h"

#include "core/base/shown_text.h"
#include "core/project/mapping/key_index.h"
#include "core/sheets/rounding_watch.h"
#include "core/sheets/row_sifter.h"
#include "core/sheets/writer.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace tidemark {
namespace {

using Entries = QHash<QString, QString>;

/// An entry, and the row that first gave it.
struct Line {
    qint64 number = 0;
    DictionaryEntry entry;
};

bool isStored(const DictionaryEntry& entry, const Entries& stored)
{
    const auto found = stored.constFind(entry.key);
    return found != stored.cend() && *found == entry.value;
}

/// In a text file, a cell past the header's last is the sign of a separator in a value.
Result<> refuseOverhang(const sheets::Row& row, const sheets::Row& header)
{
    const QString overhang = row.cells.mid(header.cells.size()).join(QString());
    if (sheets::isBlank(overhang))
        return {};
    return invalid(Message::tr("Row %1 has more cells than the header in row %2. The extra cell is \"%3\".")
                       .arg(row.line, header.line, overhang.left(60)),
                   Message::tr("Give the column a heading, or put quotes around values that contain the separator."));
}

Result<> refuseEmpty(const Line& line)
{
    const DictionaryEntry& entry = line.entry;
    if (!sheets::isBlank(entry.key) && !sheets::isBlank(entry.value))
        return {};
    return invalid(sheets::isBlank(entry.key) ? Message::tr("Row %1 has the target value \"%2\" and no source value.")
                                                    .arg(line.number, entry.value.left(60))
                                              : Message::tr("Row %1 has the source value \"%2\" and no target value.")
                                                    .arg(line.number, entry.key.left(60)),
                   Message::tr("Fill it in or remove the row. If this is intended, allow empty values."));
}

/// A further column with one of these headings, or -1.
int furtherColumn(const SheetLayout& layout, const QStringList& headings)
{
    sheets::Row header = layout.header.names;
    for (const int column : {layout.source, layout.target}) {
        if (column < header.cells.size())
            header.cells[column].clear();
    }
    return columnAmong(header, headings);
}

/// Takes the entries from the rows of data.
class LineReader {
public:
    LineReader(const sheets::Sheet& sheet, const SheetLayout& layout, const Entries& stored, const SheetImport& options)
        : m_sheet(sheet), m_layout(layout), m_stored(stored), m_options(options)
    {
    }

    /// Gives notes on the rows that it has left out.
    Result<std::vector<Message>> read()
    {
        const std::span rows(m_sheet.rows);
        sheets::RowSifter sifter(rows.first(m_layout.header.end), m_layout.header.first,
                                 [this](const sheets::Row& row) { return add(row); });
        for (const sheets::Row& row : rows.subspan(m_layout.header.end)) {
            const bool isKnown =
                isStored({row.cells.value(m_layout.source), row.cells.value(m_layout.target)}, m_stored);
            TM_CHECK(isKnown || isKept(row, m_keepColumn) || continuesNumbers(row) ? sifter.addData(row)
                                                                                   : sifter.add(row));
        }
        TM_CHECK(m_keys.verdict());
        TM_CHECK(m_values.verdict());
        if (m_lines.empty())
            return invalid(Message::tr("It has no entries below its header."));
        return sifter.finish();
    }

    const std::vector<Line>& lines() const { return m_lines; }
    /// An empty cell leaves a remark as it is.
    const QMap<QString, QString>& remarks() const { return m_remarks; }

private:
    /// Where values are numbers, 合计 can be given one too. It is a total only if that is their sum or their count.
    bool continuesNumbers(const sheets::Row& row) const
    {
        bool isNumber = false;
        const qint64 value = row.cells.value(m_layout.target).toInt(&isNumber);
        return isNumber && m_sum && !m_lines.empty() && value != m_sum && value != std::ssize(m_lines);
    }

    Result<> add(const sheets::Row& row)
    {
        const bool isText = !m_sheet.origin.isWorkbook();
        if (isText && m_layout.hasHeader())
            TM_CHECK(refuseOverhang(row, m_layout.header.names));
        TM_TRY(const QString key, row.at(m_layout.source));
        TM_TRY(const QString value, row.at(m_layout.target));
        if (sheets::isBlank(key + value))
            return {};
        const Line line{row.line, {m_options.trims ? key.trimmed() : key, m_options.trims ? value.trimmed() : value}};
        const bool isKnown = isStored(line.entry, m_stored);
        if (!m_options.allowsEmpty && !isKnown)
            TM_CHECK(refuseEmpty(line));
        const bool mayBeRounded = isText && !isKept(row, m_keepColumn);
        if (mayBeRounded && !m_stored.contains(line.entry.key))
            m_keys.add(key.trimmed(), row.line);
        if (mayBeRounded && !isKnown)
            m_values.add(value.trimmed(), row.line);
        if (const QString remark = row.cells.value(m_remarkColumn).trimmed(); !remark.isEmpty())
            m_remarks.insert(line.entry.key, remark);

        if (const auto earlier = m_places.constFind(line.entry.key); earlier == m_places.cend()) {
            m_places.insert(line.entry.key, m_lines.size());
            m_lines.push_back(line);
            bool isNumber = false;
            const qint64 number = value.toInt(&isNumber);
            m_sum = isNumber && m_sum ? std::optional(*m_sum + number) : std::nullopt;
        } else if (const Line& first = m_lines[*earlier]; first.entry != line.entry) {
            return invalid(Message::tr("Row %1 maps \"%2\" to \"%3\", and row %4 maps it to \"%5\".")
                               .arg(first.number, key, first.entry.value, line.number, value),
                           Message::tr("Remove one of the two."));
        }
        return {};
    }

    const sheets::Sheet& m_sheet;
    const SheetLayout& m_layout;
    const Entries& m_stored;
    const SheetImport& m_options;
    int m_remarkColumn = furtherColumn(m_layout, {"remark", "remarks", "note", "备注", "说明"});
    int m_keepColumn = furtherColumn(m_layout, keepHeadings);
    sheets::RoundingWatch m_keys{m_layout.source};
    sheets::RoundingWatch m_values{m_layout.target};
    std::vector<Line> m_lines;
    /// Of their values, while all are whole numbers.
    std::optional<qint64> m_sum = 0;
    QHash<QString, std::size_t> m_places;
    QMap<QString, QString> m_remarks;
};

QString withoutLeadingZeros(const QString& key)
{
    static const QRegularExpression zeros(R"(\A0+(?=\d+\z))");
    return key.startsWith(u'0') ? QString(key).remove(zeros) : key;
}

/// What is taken as it is and may yet be a slip: the first row of each kind, with a count of the others.
std::vector<Message> doubtsAbout(const std::vector<Line>& lines, const Entries& stored)
{
    enum Kind { Padded, LookAlike, Unpadded, Total };
    std::map<Kind, std::pair<Message, qint64>> doubts;
    const auto doubt = [&](Kind kind, const Message& what) {
        ++doubts.try_emplace(kind, what, 0).first->second.second;
    };

    KeyIndex keys;
    Entries zeroPadded;
    for (auto entry = stored.cbegin(); entry != stored.cend(); ++entry) {
        keys.add(entry.key());
        if (const QString bare = withoutLeadingZeros(entry.key()); bare != entry.key())
            zeroPadded.insert(bare, entry.key());
    }
    for (const Line& line : lines) {
        const QString& key = line.entry.key;
        const QString& value = line.entry.value;
        if ((key != key.trimmed() || value != value.trimmed()) && !isStored(line.entry, stored))
            doubt(Padded,
                  Message::tr("Row %1 has spaces around a value. They are part of the value unless you trim them.")
                      .arg(line.number));
        if (stored.contains(key))
            continue;
        if (const QStringList others = keys.lookAlikes(key); !others.isEmpty())
            doubt(LookAlike,
                  Message::tr("Row %1 adds \"%2\", which looks like \"%3\".").arg(line.number, key, others.first()));
        if (zeroPadded.contains(key)) {
            doubt(Unpadded,
                  Message::tr(
                      "Row %1 adds \"%2\", but \"%3\" also exists. A spreadsheet program may have removed its zeros.")
                      .arg(line.number, key, zeroPadded.value(key)));
        }
        keys.add(key);
        if (sheets::isTotalLabel(key))
            doubt(Total, Message::tr("Row %1 adds \"%2\", which may be a total row.").arg(line.number, key));
    }
    std::vector<Message> warnings;
    for (const auto& [kind, first] : doubts) {
        warnings.push_back(first.second == 1
                               ? first.first
                               : Message::tr("%1 Similar rows: %2.").arg(first.first, countText(first.second - 1)));
    }
    return warnings;
}

Result<EditPreview> readEdit(const sheets::Sheet& sheet, const Dictionary& stored, const SheetImport& options)
{
    Entries known;
    for (const DictionaryEntry& entry : stored.entries)
        known.insert(entry.key, entry.value);
    TM_TRY(const SheetLayout layout, SheetLayout::of(sheet, options.layout, known));
    LineReader reader(sheet, layout, known, options);
    TM_TRY(const std::vector<Message> skipped, reader.read());

    std::vector<DictionaryEntry> entries;
    std::ranges::transform(reader.lines(), std::back_inserter(entries), &Line::entry);
    EditPreview preview{
        {.name = stored.name, .changes = changesBetween(stored.entries, entries), .creates = stored.id == 0}};
    preview.edit.remarks = reader.remarks();
    if (!options.removesOthers)
        std::erase_if(preview.edit.changes, [](const EntryChange& change) { return !change.after; });
    if (const std::optional<Message> others = sheet.origin.note())
        preview.warnings.push_back(*others);
    for (const std::vector<Message>& warnings : {layout.warnings, skipped, doubtsAbout(reader.lines(), known)})
        std::ranges::copy(warnings, std::back_inserter(preview.warnings));
    return preview;
}

/// Whether a new dictionary would get every entry of this sheet, in which the first row is the header.
bool readsBackWhole(const sheets::Sheet& sheet)
{
    const auto isEntry = [](const sheets::Row& row) { return !sheets::isBlank(row.cells[0] + row.cells[1]); };
    const qint64 entries = std::ranges::count_if(sheet.rows, isEntry) - 1;
    const Result<SheetLayout> layout = SheetLayout::of(sheet, {}, {});
    if (entries == 0 || !layout)
        return entries == 0;
    const Entries none;
    const SheetImport options{.allowsEmpty = true};
    LineReader reader(sheet, *layout, none, options);
    return reader.read() && std::ssize(reader.lines()) == entries;
}

sheets::Mark markFor(const QString& value)
{
    return withoutStrayMarks(value) == value ? sheets::Mark::None : sheets::Mark::Exact;
}

} // namespace

Result<EditPreview> editFromSheet(const sheets::Sheet& sheet, const Dictionary& stored, const SheetImport& options)
{
    return readEdit(sheet, stored, options).map_error([&](const Error& error) {
        return sheet.origin.explained(error);
    });
}

Result<> writeEntrySheet(const QString& path, const Dictionary& dictionary)
{
    TM_TRY(const std::unique_ptr<sheets::Writer> writer, sheets::Writer::create(path));
    const int columns = std::ranges::all_of(dictionary.entries, &QString::isEmpty, &DictionaryEntry::remark) ? 2 : 3;
    sheets::Sheet sheet{.rows = {{1, QStringList{"source", "target", "remark"}.first(columns)}}};
    if (writer->isWorkbook())
        sheet.origin.sheets = {dictionary.name};
    for (const DictionaryEntry& entry : dictionary.entries)
        sheet.rows.push_back(
            {std::ssize(sheet.rows) + 1, QStringList{entry.key, entry.value, entry.remark}.first(columns)});
    if (!readsBackWhole(sheet)) {
        for (sheets::Row& row : sheet.rows)
            row.cells.append(row.line == 1 ? keepHeadings.first() : "yes");
    }

    TM_CHECK(writer->beginTable(dictionary.name, sheet.rows.front().cells));
    for (const sheets::Row& row : std::span(sheet.rows).subspan(1))
        TM_CHECK(writer->addRow(row.cells, {markFor(row.cells[0]), markFor(row.cells[1])}));
    return writer->finish();
}

} // namespace tidemark
