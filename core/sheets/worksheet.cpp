#include "core/sheets/worksheet.h"

#include "core/sheets/cell_text.h"

#include <QXmlStreamReader>

namespace tidemark::sheets {
namespace {

/// 1 for B7.
int columnOf(QStringView reference)
{
    int column = 0;
    for (qsizetype i = 0; i < reference.size() && reference[i].isLetter() && column <= maxColumns; ++i)
        column = column * 26 + reference[i].toUpper().unicode() - u'A' + 1;
    return column - 1;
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
    if (type == u"str") {
        text = xlsxUnescaped(text);
    } else if (text.isEmpty()) {
        if (isFormula)
            row.damage.push_back({column, Message::tr("the formula in %1 was never calculated. Open the file in a "
                                                      "spreadsheet and save it.")
                                              .arg(columnLetters(column) + QString::number(row.line))});
    } else if (type == u"s") {
        const qlonglong index = text.toLongLong();
        if (index < 0 || index >= shared.strings.size())
            return xml.raiseError(Message::tr("the text of cell %1 is missing").arg(reference.toString()).text());
        text = shared.strings[index];
    } else if (type == u"b") {
        text = text == u"0" ? "FALSE" : "TRUE";
    } else if (type == u"e") {
        row.damage.push_back({column, errorValue(text)});
    } else if (type == u"d") {
        text = text.replace(u'T', u' ').remove(" 00:00:00");
    } else if (type != u"inlineStr") {
        const std::size_t style = attributes.value(QLatin1String("s")).toUInt();
        const NumberFormat format = style < shared.formats.size() ? shared.formats[style] : NumberFormat();
        if (const std::optional<QString> number = format.text(text, shared.countsFrom1904))
            text = *number;
        else
            row.damage.push_back({column, roundedNumber(text)});
    }
    if (reference.isEmpty() || !text.isEmpty()) {
        row.cells.resize(column);
        row.cells.append(text);
    }
}

} // namespace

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
    Row row{.line = std::max<qint64>(previousLine + 1, xml.attributes().value(QLatin1String("r")).toInt())};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"c")
            readCell(xml, shared, row);
        else
            xml.skipCurrentElement();
        if (!row.cells.isEmpty() && row.cells.last().size() > maxCellLength)
            return fail(cellTooLong(row.line));
    }
    return row;
}

} // namespace tidemark::sheets
