#include "core/sheets/workbook.h"

#include "core/sheets/merged_cells.h"

#include <QDir>
#include <QHash>
#include <QXmlStreamReader>

#include <algorithm>

namespace tidemark::sheets {
namespace {

/// By its local name, since the strict and the transitional format differ in their namespaces.
QString attribute(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

/// For a part that lists sheets, styles or other parts, all of which are kept in memory.
Result<> readListing(const ZipArchive& archive, const QString& part,
                     const std::function<void(QXmlStreamReader&)>& onElement)
{
    constexpr qint64 maxKeptCharacters = 50'000'000;
    constexpr qint64 maxElements = 1'000'000;
    qint64 elements = 0;
    return archive.readXml(part, [&](QXmlStreamReader& xml) {
        if (++elements > maxElements || xml.characterOffset() > maxKeptCharacters)
            xml.raiseError(Message::tr("it has too many entries").text());
        else
            onElement(xml);
        return Result<>();
    });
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
    const QString listing = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    TM_CHECK(readListing(archive, listing, [&](const QXmlStreamReader& xml) {
        const QString target = attribute(xml, u"Target").replace(u'\\', u'/');
        links.push_back({attribute(xml, u"Id"), attribute(xml, u"Type").section(u'/', -1),
                         QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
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
    if (book.endsWith(u".bin"))
        return invalid(Message::tr("It is a binary workbook (xlsb)."),
                       Message::tr("Open it in Excel or WPS, and use Save As to save it as xlsx."));
    TM_TRY(const std::vector<Link> links, linksOf(m_archive, book));
    QHash<QString, QString> worksheets;
    for (const Link& link : links) {
        if (link.kind == u"worksheet")
            worksheets.insert(link.id, link.part);
    }
    TM_CHECK(loadSheets(book, worksheets));
    if (visibleSheets().isEmpty())
        return fail(damagedWorkbook(Message::tr("it has no worksheet").text()));

    if (const QString styles = partOfKind(links, "styles"); m_archive.contains(styles))
        TM_CHECK(loadFormats(styles));
    const QString strings = partOfKind(links, "sharedStrings");
    if (!m_archive.contains(strings))
        return {};
    return m_archive.readXml(strings, [this](QXmlStreamReader& xml) {
        return xml.name() == u"si" ? m_shared.strings.add(readRichText(xml)) : Result<>();
    });
}

Result<> Workbook::loadSheets(const QString& book, const QHash<QString, QString>& partsById)
{
    std::optional<int> activeTab;
    int tab = 0;
    return readListing(m_archive, book, [&](const QXmlStreamReader& xml) {
        if (xml.name() == u"workbookPr") {
            m_shared.countsFrom1904 |= isXmlTrue(attribute(xml, u"date1904"));
        } else if (xml.name() == u"workbookView" && !activeTab) {
            activeTab = attribute(xml, u"activeTab").toInt();
        } else if (xml.name() == u"sheet") {
            const Sheet sheet{attribute(xml, u"name"), partsById.value(attribute(xml, u"id")),
                              !attribute(xml, u"state").endsWith(u"hidden", Qt::CaseInsensitive)};
            if (tab++ == activeTab.value_or(0) && sheet.isVisible && !sheet.part.isEmpty())
                m_activeSheet = sheet.name;
            if (!sheet.part.isEmpty())
                m_sheets.push_back(sheet);
        }
    });
}

Result<> Workbook::loadFormats(const QString& part)
{
    constexpr std::size_t maxFormats = 10'000; // Excel allows about 250.
    std::map<int, NumberFormat>& formats = m_shared.formats;
    bool isInCellStyles = false;
    return readListing(m_archive, part, [&](QXmlStreamReader& xml) {
        const int id = attribute(xml, u"numFmtId").toInt();
        if (formats.size() > maxFormats) {
            xml.raiseError(Message::tr("it has too many entries").text());
        } else if (xml.name() == u"numFmt" && m_shared.formatIds.empty()) { // Later ones are conditional.
            formats.insert_or_assign(id, NumberFormat(attribute(xml, u"formatCode")));
        } else if (xml.name().endsWith(u"Xfs")) {
            isInCellStyles = xml.name() == u"cellXfs";
        } else if (xml.name() == u"xf" && isInCellStyles) {
            if (!formats.contains(id))
                formats.emplace(id, NumberFormat::builtIn(id));
            m_shared.formatIds.push_back(id);
        }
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

Result<QString> Workbook::partOf(const QString& sheet) const
{
    const auto found = std::ranges::find(m_sheets, sheet, &Sheet::name);
    if (found == m_sheets.end())
        return invalid(Message::tr("It has no worksheet “%1”.").arg(sheet),
                       Message::tr("Its worksheets are: %1").arg(visibleSheets().join(", ")));
    return found->part;
}

Result<> Workbook::read(const QString& sheet, const RowSink& onRow) const
{
    constexpr std::size_t maxMergedCells = 5'000'000;
    TM_TRY(const QString part, partOf(sheet));
    MergedCells merged;
    if (m_archive.mentions(part, "mergeCell")) {
        TM_CHECK(m_archive.readXml(part, [&](QXmlStreamReader& xml) -> Result<> {
            if (xml.name() == u"mergeCell")
                merged.add(attribute(xml, u"ref"));
            if (merged.count() > maxMergedCells)
                return invalid(Message::tr("It has more than %1 merged cells.").arg(maxMergedCells));
            return {};
        }));
    }
    return skim(sheet, [&](Row row) {
        merged.applyTo(row);
        return onRow(std::move(row));
    });
}

Result<> Workbook::skim(const QString& sheet, const RowSink& onRow) const
{
    TM_TRY(const QString part, partOf(sheet));
    qint64 line = 0;
    return m_archive.readXml(part, [&](QXmlStreamReader& xml) -> Result<> {
        if (xml.name() != u"row")
            return {};
        TM_TRY(Row row, readRow(xml, m_shared, line));
        line = row.line;
        return xml.hasError() ? Result<>() : onRow(std::move(row)); // readXml reports the error.
    });
}

} // namespace tidemark::sheets
