#include "tests/support/workbook.h"

#include <zip.h>

#include <map>

namespace tidemark::test {

QString TestWorkbook::write(const QString& path) const
{
    const auto link = [](const QByteArray& id, const QByteArray& kind, const QByteArray& target) -> QByteArray {
        return "<Relationship Id='" + id + "' Type='x/" + kind + "' Target='" + target + "'/>";
    };
    std::map<QByteArray, QByteArray> parts;
    QByteArray links = link("a", "styles", "styles.xml") + link("b", "sharedStrings", "/xl/strings.xml");
    QByteArray names;
    for (int number = 0; const Sheet& sheet : sheets) {
        const QByteArray name = "S" + QByteArray::number(++number);
        names += "<sheet name='" + name + "' r:id='" + name + "'/>";
        links += link(name, "worksheet", name + ".xml");
        QByteArray merged;
        for (const QByteArray& range : sheet.merged)
            merged += "<mergeCell ref='" + range + "'/>";
        parts["xl/" + name + ".xml"] = "<worksheet><sheetData>" + sheet.rows + "</sheetData>" + merged + "</worksheet>";
    }
    parts["_rels/.rels"] = "<R>" + link("a", "officeDocument", "xl/workbook.xml") + "</R>";
    parts["xl/_rels/workbook.xml.rels"] = "<R>" + links + "</R>";
    parts["xl/workbook.xml"] = "<workbook xmlns:r='r'>" + settings + "<sheets>" + names + "</sheets></workbook>";
    parts["xl/strings.xml"] =
        "<sst><si><r><t>普</t></r><r><rPr/><t>通</t></r><rPh><t>pu</t></rPh></si>" + strings + "</sst>";
    parts["xl/styles.xml"] = "<s><numFmt numFmtId='164' formatCode='" + QString(format).toHtmlEscaped().toUtf8() +
                             "'/><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs></s>";

    zip_t* archive = zip_open(qUtf8Printable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& part : parts) {
        zip_file_add(archive, QByteArray(part.first).replace('/', slash),
                     zip_source_buffer(archive, part.second.data(), part.second.size(), 0), 0);
    }
    zip_close(archive);
    return path;
}

QByteArray sheetRows(const QByteArray& lines)
{
    QByteArray xml;
    for (const QByteArray& line : lines.split('\n')) {
        xml += "<row>";
        for (const QByteArray& cell : line.split(','))
            xml += cell.startsWith('#') ? "<c s='1'><v>" + cell.mid(1) + "</v></c>"
                                        : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        xml += "</row>";
    }
    return xml;
}

} // namespace tidemark::test
