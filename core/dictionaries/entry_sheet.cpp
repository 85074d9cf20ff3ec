#include "core/dictionaries/entry_sheet.h"

#include "core/project/mapping/key_index.h"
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

Result<std::vector<Line>> readLines(const sheets::Sheet& sheet, const SheetLayout& layout, const Entries& stored,
                                    const SheetImport& options)
{
    const sheets::Row* header = layout.header ? &sheet.rows[*layout.header] : nullptr;
    std::vector<Line> lines;
    QHash<QString, std::size_t> places;
    for (std::size_t place = layout.firstEntry; place < sheet.rows.size(); ++place) {
        const sheets::Row& row = sheet.rows[place];
        if (header && sheet.name.isEmpty())
            TM_CHECK(refuseOverhang(row, *header));
        TM_TRY(const QString key, row.at(layout.source));
        TM_TRY(const QString value, row.at(layout.target));
        const Line line{row.line, {options.trims ? key.trimmed() : key, options.trims ? value.trimmed() : value}};
        const bool isKnown = isStored(line.entry, stored);
        // Sheets that were joined repeat their header.
        if (sheets::isBlank(key + value) || (header && row.cells == header->cells && !isKnown))
            continue;
        if (!options.allowsEmpty && !isKnown)
            TM_CHECK(refuseEmpty(line));
        if (const auto earlier = places.constFind(line.entry.key); earlier == places.cend()) {
            places.insert(line.entry.key, lines.size());
            lines.push_back(line);
        } else if (const Line& first = lines[*earlier]; first.entry != line.entry) {
            return invalid(Message::tr("Row %1 maps \"%2\" to \"%3\", and row %4 maps it to \"%5\".")
                               .arg(first.number, key, first.entry.value, line.number, value),
                           Message::tr("Remove one of the two."));
        }
    }
    if (lines.empty())
        return invalid(Message::tr("It has no entries below its header."));
    return lines;
}

/// From a third column that is headed so. An empty cell leaves a remark as it is.
QMap<QString, QString> readRemarks(const sheets::Sheet& sheet, const SheetLayout& layout, const SheetImport& options)
{
    static const QStringList headings{"remark", "remarks", "note", "备注", "说明"};
    const QStringList header = layout.header ? sheet.rows[*layout.header].cells : QStringList();
    QMap<QString, QString> remarks;
    for (int column = 0; column < header.size() && remarks.isEmpty(); ++column) {
        if (column == layout.source || column == layout.target || !headings.contains(foldKey(header[column])))
            continue;
        for (std::size_t place = layout.firstEntry; place < sheet.rows.size(); ++place) {
            const QStringList& cells = sheet.rows[place].cells;
            const QString key = cells.value(layout.source);
            if (cells != header && !sheets::isBlank(cells.value(column)) &&
                !sheets::isBlank(key + cells.value(layout.target)))
                remarks.insert(options.trims ? key.trimmed() : key, cells[column].trimmed());
        }
    }
    return remarks;
}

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
        if (&line == &lines.back() && QStringList{"total", "合计", "总计"}.contains(foldKey(key).remove(u':')))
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

} // namespace

Result<EditPreview> editFromSheet(const sheets::Sheet& sheet, const Dictionary& stored, const SheetImport& options)
{
    Entries known;
    for (const DictionaryEntry& entry : stored.entries)
        known.insert(entry.key, entry.value);
    TM_TRY(const SheetLayout layout, SheetLayout::of(sheet, options.layout, known));
    TM_TRY(const std::vector<Line> lines, readLines(sheet, layout, known, options));

    std::vector<DictionaryEntry> entries;
    std::ranges::transform(lines, std::back_inserter(entries), &Line::entry);
    EditPreview preview{
        {.name = stored.name, .changes = changesBetween(stored.entries, entries), .creates = stored.id == 0},
        {},
        layout.warnings};
    preview.edit.remarks = readRemarks(sheet, layout, options);
    if (!options.removesOthers)
        std::erase_if(preview.edit.changes, [](const EntryChange& change) { return !change.after; });
    if (sheet.names.size() > 1)
        preview.warnings.push_back(
            Message::tr("Of the worksheets %1, only \"%2\" is read.").arg(sheet.names.join(", "), sheet.name));
    std::ranges::copy(doubtsAbout(lines, known), std::back_inserter(preview.warnings));
    return preview;
}

Result<> writeEntrySheet(const QString& path, const Dictionary& dictionary)
{
    TM_TRY(const std::unique_ptr<sheets::Writer> writer, sheets::Writer::create(path));
    const int columns = std::ranges::all_of(dictionary.entries, &QString::isEmpty, &DictionaryEntry::remark) ? 2 : 3;
    TM_CHECK(writer->beginTable(dictionary.name, QStringList{"source", "target", "remark"}.first(columns)));
    for (const DictionaryEntry& entry : dictionary.entries)
        TM_CHECK(writer->addRow(QStringList{entry.key, entry.value, entry.remark}.first(columns)));
    return writer->finish();
}

} // namespace tidemark
