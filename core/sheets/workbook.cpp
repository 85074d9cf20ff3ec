#include "core/sheets/workbook.h"

#include <QDir>
#include <QHash>
#include <QXmlStreamReader>

#include <algorithm>

namespace tidemark::sheets {
namespace {

constexpr qsizetype maxSharedStrings = 20'000'000;

/// By its local name, since the strict and the transitional format differ in their namespaces.
QString attribute(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

struct Link {
    QString id;
    QString kind;
    QString part;
};

/// The parts that `part` refers to; for an empty one, those that the file as a whole does.
Result<std::vector<Link>> linksOf(const ZipArchive& archive, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    std::vector<Link> links;
    TM_CHECK(archive.readXml(folder + "_rels/" + part.sliced(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
        const QString target = attribute(xml, u"Target");
        links.push_back({attribute(xml, u"Id"), attribute(xml, u"Type").section(u'/', -1),
                         QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
        return Result<>();
    }));
    return links;
}

QString partOfKind(const std::vector<Link>& links, const QString& kind)
{
    const auto link = std::ranges::find(links, kind, &Link::kind);
    return link == links.end() ? QString() : link->part;
}

} // namespace

Result<Workbook> Workbook::open(const QString& path)
{
    TM_TRY(ZipArchive archive, ZipArchive::open(path));
    Workbook workbook(std::move(archive));
    TM_CHECK(workbook.load());
    return workbook;
}

Result<> Workbook::load()
{
    TM_TRY(const std::vector<Link> roots, linksOf(m_archive, {}));
    const QString book = partOfKind(roots, "officeDocument");
    TM_TRY(const std::vector<Link> links, linksOf(m_archive, book));
    TM_CHECK(m_archive.readXml(book, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"workbookPr") {
            m_shared.countsFrom1904 |= QStringList{"1", "true"}.contains(attribute(xml, u"date1904"));
        } else if (xml.name() == u"sheet") {
            const auto link = std::ranges::find(links, attribute(xml, u"id"), &Link::id);
            if (link != links.end() && link->kind == u"worksheet")
                m_sheets.push_back({attribute(xml, u"name"), link->part,
                                    !attribute(xml, u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
        }
        return Result<>();
    }));
    if (visibleSheets().isEmpty())
        return fail(damagedWorkbook(Message::tr("it has no worksheet").text()));

    if (const QString styles = partOfKind(links, "styles"); m_archive.contains(styles))
        TM_CHECK(loadFormats(styles));
    const QString strings = partOfKind(links, "sharedStrings");
    if (!m_archive.contains(strings))
        return {};
    return m_archive.readXml(strings, [this](QXmlStreamReader& xml) -> Result<> {
        if (m_shared.strings.size() > maxSharedStrings)
            return invalid(Message::tr("It has more than %1 distinct text values.").arg(maxSharedStrings));
        if (xml.name() == u"si")
            m_shared.strings.append(readRichText(xml));
        return {};
    });
}

Result<> Workbook::loadFormats(const QString& part)
{
    QHash<int, NumberFormat> custom;
    return m_archive.readXml(part, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"numFmt") {
            custom.insert(attribute(xml, u"numFmtId").toInt(), NumberFormat(attribute(xml, u"formatCode")));
        } else if (xml.name() == u"cellXfs") {
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                const int id = attribute(xml, u"numFmtId").toInt();
                if (!custom.contains(id))
                    custom.insert(id, NumberFormat::builtIn(id));
                m_shared.formats.push_back(custom.value(id));
            }
        }
        return Result<>();
    });
}

QStringList Workbook::visibleSheets() const
{
    QStringList names;
    for (const Sheet& sheet : m_sheets) {
        if (sheet.isVisible)
            names.append(sheet.name);
    }
    return names;
}

Result<> Workbook::read(const QString& sheet, const RowSink& onRow) const
{
    const auto found = std::ranges::find(m_sheets, sheet, &Sheet::name);
    if (found == m_sheets.end())
        return invalid(Message::tr("It has no worksheet “%1”.").arg(sheet),
                       Message::tr("Its worksheets are: %1").arg(visibleSheets().join(", ")));
    qint64 line = 0;
    return m_archive.readXml(found->part, [&](QXmlStreamReader& xml) -> Result<> {
        if (xml.name() != u"row")
            return {};
        TM_TRY(Row row, readRow(xml, m_shared, line));
        line = row.line;
        return xml.hasError() ? Result<>() : onRow(std::move(row)); // readXml reports the error.
    });
}

} // namespace tidemark::sheets
