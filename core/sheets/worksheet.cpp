#include "core/sheets/worksheet.h"

#include "core/sheets/cell_text.h"
#include "core/sheets/merged_cells.h"

#include <QXmlStreamReader>

namespace tidemark::sheets {
namespace {

constexpr qsizetype maxSharedBytes = 128 * 1024 * 1024;

const NumberFormat& formatOf(const SharedParts& shared, std::size_t style)
{
    return shared.formats.at(style < shared.formatIds.size() ? shared.formatIds[style] : 0);
}

void readCell(QXmlStreamReader& xml, const SharedParts& shared, Row& row)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const QStringView reference = attributes.value(QLatin1String("r"));
    const int column = reference.isEmpty() ? static_cast<int>(row.cells.size()) : columnOf(reference);
    if (column < row.cells.size() || column >= maxColumns)
        return xml.raiseError(Message::tr("cell %1 is out of place").arg(reference.toString()).text());

    QString text;
    bool isFormula = false;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"v") {
            text = xml.readElementText();
        } else if (xml.name() == u"is") {
            text = readRichText(xml);
        } else {
            isFormula |= xml.name() == u"f";
            xml.skipCurrentElement();
        }
    }

    const QStringView type = attributes.value(QLatin1String("t"));
    const NumberFormat& format = formatOf(shared, attributes.value(QLatin1String("s")).toUInt());
    if (type == u"str") {
        text = format.showText(xlsxUnescaped(text));
    } else if (text.isEmpty()) {
        if (isFormula)
            row.damage.push_back({column, Message::tr("the formula in %1 was never calculated. Open the file in a "
                                                      "spreadsheet and save it.")
                                              .arg(cellName(column, row.line))});
    } else if (type == u"s") {
        const std::optional<QString> stored = shared.strings.at(text.toLongLong());
        if (!stored)
            return xml.raiseError(Message::tr("the text of cell %1 is missing").arg(reference.toString()).text());
        text = format.showText(*stored);
    } else if (type == u"inlineStr") {
        text = format.showText(text);
    } else if (type == u"b") {
        text = text == u"0" ? "FALSE" : "TRUE";
    } else if (type == u"e") {
        row.damage.push_back({column, errorValue(text, cellName(column, row.line))});
    } else if (type == u"d") {
        text = text.replace(u'T', u' ').remove(" 00:00:00");
    } else if (const std::optional<QString> number = plainNumber(text)) {
        text = format.show(*number, shared.countsFrom1904);
        if (text != *number && !text.contains(u'万') && !text.contains(u'亿')) // 5万 is not 5.
            row.numbers.insert(column, *number);
    } else {
        row.damage.push_back({column, roundedNumber(text, cellName(column, row.line))});
    }
    if (reference.isEmpty() || !text.isEmpty()) {
        row.cells.resize(column);
        row.cells.append(text);
    }
}

} // namespace

Result<> SharedStrings::add(const QString& text)
{
    m_bytes += text.toUtf8();
    m_starts.push_back(static_cast<quint32>(m_bytes.size()));
    if (m_bytes.size() + std::ssize(m_starts) * 8 > maxSharedBytes)
        return invalid(Message::tr("It has more than %1 MiB of text.").arg(maxSharedBytes / 1024 / 1024),
                       Message::tr("Split the file."));
    return {};
}

std::optional<QString> SharedStrings::at(qint64 index) const
{
    if (index < 0 || index >= std::ssize(m_starts) - 1)
        return std::nullopt;
    return QString::fromUtf8(m_bytes.constData() + m_starts[index], m_starts[index + 1] - m_starts[index]);
}

bool isXmlTrue(QStringView value)
{
    return value == u"1" || value == u"true";
}

QString readRichText(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xlsxUnescaped(xml.readElementText());
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text;
}

Result<Row> readRow(QXmlStreamReader& xml, const SharedParts& shared, qint64 previousLine)
{
    Row row{.line = std::max<qint64>(previousLine + 1, xml.attributes().value(QLatin1String("r")).toInt()),
            .isHidden = isXmlTrue(xml.attributes().value(QLatin1String("hidden")))};
    for (qsizetype characters = 0; xml.readNextStartElement();) {
        const qsizetype cellsBefore = row.cells.size();
        if (xml.name() == u"c")
            readCell(xml, shared, row);
        else
            xml.skipCurrentElement();
        const qsizetype length = row.cells.size() > cellsBefore ? row.cells.last().size() : 0;
        if (length > maxCellLength)
            return fail(cellTooLong(row.line));
        if (characters += length; characters > maxRowBytes)
            return fail(rowTooLong());
    }
    return row;
}

} // namespace tidemark::sheets
