#include "core/base/files.h"
#include "core/sheets/reader.h"
#include "core/sheets/writer.h"
#include "tests/support/test.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <zip.h>

namespace tidemark::test {
namespace {

using namespace sheets;
using Cells = QList<QStringList>;

struct Table {
    Header header;
    Cells cells; ///< The header too.
    QList<qint64> lines;
};

Result<Table> read(const QString& path, const ReadOptions& options = {})
{
    Table table;
    const auto onHeader = [&](const Header& header) {
        table.header = header;
        table.cells.append(header.names);
        return Result<>();
    };
    const auto onRow = [&](const Row& row) -> Result<> {
        for (int column = 0; column < row.cells.size(); ++column)
            TM_CHECK(row.at(column));
        table.cells.append(row.cells);
        table.lines.append(row.line);
        return {};
    };
    TM_CHECK(readTable(path, options, onHeader, onRow));
    return table;
}

QByteArray encoded(const QString& text, const char* encoding)
{
    return QStringEncoder(encoding)(text);
}

QByteArray textRow(const QByteArrayList& cells)
{
    QByteArray xml = "<row>";
    for (const QByteArray& cell : cells)
        xml += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    return xml + "</row>";
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const QByteArray& content)
    {
        QString path = m_folder.filePath("表 1.csv");
        must(writeFile(path, content));
        return path;
    }

    /// Cells of style 1 have `format`, and those of style 2 the built-in date.
    QString workbook(const QByteArrayList& sheets, const QByteArray& format = "General", const QByteArray& book = {})
    {
        const auto link = [](const QByteArray& id, const QByteArray& kind, const QByteArray& target) -> QByteArray {
            return "<Relationship Id='" + id + "' Type='x/" + kind + "' Target='" + target + "'/>";
        };
        std::map<QByteArray, QByteArray> parts;
        QByteArray links = link("a", "styles", "styles.xml") + link("b", "sharedStrings", "/xl/strings.xml");
        QByteArray names;
        for (qsizetype i = 0; i < sheets.size(); ++i) {
            const QByteArray name = "S" + QByteArray::number(i + 1);
            names += "<sheet name='" + name + "' r:id='" + name + "'/>";
            links += link(name, "worksheet", name + ".xml");
            parts["xl/" + name + ".xml"] = "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>";
        }
        parts["_rels/.rels"] = "<R>" + link("a", "officeDocument", "xl/workbook.xml") + "</R>";
        parts["xl/_rels/workbook.xml.rels"] = "<R>" + links + "</R>";
        parts["xl/workbook.xml"] = "<workbook xmlns:r='r'>" + book + "<sheets>" + names + "</sheets></workbook>";
        parts["xl/strings.xml"] = "<sst><si><r><t>普</t></r><r><rPr/><t>通</t></r><rPh><t>pu</t></rPh></si></sst>";
        parts["xl/styles.xml"] = "<s><numFmt numFmtId='164' formatCode='" + format +
                                 "'/><cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs></s>";

        QString path = m_folder.filePath("book.xlsx");
        zip_t* archive = zip_open(qUtf8Printable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& part : parts)
            zip_file_add(archive, part.first, zip_source_buffer(archive, part.second.data(), part.second.size(), 0), 0);
        zip_close(archive);
        return path;
    }

private slots:
    void textFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("encoding");
        const QString clean = "code,name\n007,普通\n2,VIP\n";
        const auto add = [](const char* name, const QByteArray& content, const QString& encoding = {}) {
            QTest::newRow(name) << content << encoding;
        };
        add("clean", clean.toUtf8());
        add("a mark beats the choice", "\xEF\xBB\xBF" + clean.toUtf8(), "GB18030");
        add("UTF-16", encoded(QChar(0xFEFF) + clean, "UTF-16LE"));
        add("UTF-16 big end", encoded(QChar(0xFEFF) + clean, "UTF-16BE"));
        add("GB18030", encoded(clean, "GB18030"), "gb18030");
        add("tabs and CRLF", "code\tname\r\n007\t普通\r\n2\tVIP");
        add("semicolons and CR", "\"code\";\"name\"\r\"007\";普通\r2;VIP\r");
        add("sep line", "sep=|\ncode|name\n007|普通\n2|VIP\n");
        add("title", "Types; all of them,\nExported: today, by hand\n\ncode,name\n007,普通\n2,VIP\n");
        add("blank rows and columns", ",,,\n,code,name,\n\n,007,普通,\n  \n,2,VIP,\n,,,\n");
        add("typed with spaces", "code, name\n007, \"普通\"\n2, VIP\n");
        add("protected zeros", "code,name\n\"=\"\"007\"\"\",普通\n2,VIP\n");
        add("bare protected zeros", "code,name\n=\"007\",普通\n=\"2\",=\"VIP\"\n");
    }

    void textFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, encoding);
        QCOMPARE(must(read(file(content), {encoding})).cells, (Cells{{"code", "name"}, {"007", "普通"}, {"2", "VIP"}}));
    }

    void rowsKnowTheirLinesAndKeepTheirSpaces()
    {
        const Table table = must(read(file("Title\r\n\r\na;b\r\n1,5;\"x\r\ny\"\r\n\r\n 2 \r\n")));
        QCOMPARE(table.cells, (Cells{{"a", "b"}, {"1,5", "x\r\ny"}, {" 2 ", ""}}));
        QCOMPARE(table.header.line, 3);
        QCOMPARE(table.lines, (QList<qint64>{4, 7}));
    }

    void expectedHeadingsFindTheHeader()
    {
        const Table table = must(read(file("Shop,North\nCustomer Code,name\n1,a\n"), {.headings = {"customer_code"}}));
        QCOMPARE(table.header.line, 2);
        QCOMPARE(table.header.column("customer_code"), 0);
    }

    void longFilesAreDecodedAcrossBlocks()
    {
        const QString text = "a,b\r\n" + QString("编码,名称𠀀\r\n").repeated(40'000);
        for (const char* encoding : {"UTF-8", "GB18030", "UTF-16LE"}) {
            const Table table = must(read(file(encoded(text, encoding)), {encoding}));
            QCOMPARE(table.cells.count(QStringList{"编码", "名称𠀀"}), 40'000);
            QCOMPARE(table.lines.last(), 40'001);
        }
        TM_CONTAINS(refusal(read(file(text.toUtf8() + "\xE7\xBC"))).text(), "Line 40002 ");
    }

    void badTextNamesItsRow_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("GBK") << encoded("a,b\n1,普通\n", "GB18030") << "Line 2 is not UTF-8 text.\nChoose";
        QTest::newRow("UTF-16, no mark") << encoded("a,b\n", "UTF-16LE") << "Line 1 is not UTF-8";
        QTest::newRow("open quote") << QByteArray("a,b\n1,x\n2,\"y\n3,z\n") << "Row 3 has a quote";
        QTest::newRow("extra cell") << QByteArray("a,b\n1,x\n2,y,z\n") << "Row 3 has “z” in column C";
        QTest::newRow("two separators") << QByteArray("a,b;c\n1,2;3\n") << "either a comma or a semicolon";
        QTest::newRow("rounded") << QByteArray("a,b\n3.01235E+17,x\n") << "Row 2: 3.01235E+17 is a long number";
        QTest::newRow("error") << QByteArray("a,b\n1,#N/A\n") << "Row 2: #N/A is a formula error";
        QTest::newRow("long cell") << "a,b\n1," + QByteArray(40'000, 'x') << "Row 2 has a cell of more than";
        QTest::newRow("many rows") << QByteArray("1\n").repeated(maxRows + 1) << "more than 1048576 rows";
        QTest::newRow("empty") << QByteArray("\n,\n") << "It is empty.";
        QTest::newRow("xls") << QByteArray("\xD0\xCF\x11\xE0....") << "old xls format";
        QTest::newRow("cut zip") << QByteArray("PK\x03\x04....") << "It is damaged";
    }

    void badTextNamesItsRow()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        TM_CONTAINS(refusal(read(file(content))).text(), message);
    }

    void aChosenEncodingIsCheckedToo()
    {
        TM_CONTAINS(refusal(read(file("a,b\n1,\x81 \n"), {"GB18030"})).text(), "Line 2 is not GB18030");
        TM_CONTAINS(refusal(read(file("a,b\n1,\x81"), {"GB18030"})).text(), "Line 2 is not GB18030");
        TM_CONTAINS(refusal(read(file("a,b\n"), {"Klingon"})).text(), "no encoding “Klingon”");
    }

    void workbookCellsReadAsTheyWereTyped_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QString>("text");
        const auto add = [](const QByteArray& value, const QByteArray& format, const QString& text) {
            QTest::newRow(value + ' ' + format) << "<c s='1'><v>" + value + "</v></c>" << format << text;
        };
        add("7", "000", "007");
        add("12345", "000", "12345");
        add("42", "\"C\"00\\-00", "C00-42");
        add("7.0", "General", "7");
        add("1.1000000000000001", "General", "1.1");
        add("1.1", "[$¥-804]#,##0.00;[Red]\\-0.00", "1.10");
        add("-1.005", "0.00", "-1.005");
        add("1.5E-7", "0.00E+00", "0.00000015");
        add("1.38001380001E+11", "General", "138001380001");
        add("301234567890123456", "0", "301234567890123456");
        add("46392", "yyyy\"年\"m\"月\"d\"日\"", "2027-01-05");
        add("46392.354166666664", "m/d/yy h:mm", "2027-01-05 08:30:00");
        add("0.5", "h:mm", "12:00:00");
        const QByteArray general = "General";
        QTest::newRow("built-in date") << QByteArray("<c s='2'><v>46392</v></c>") << general << "2027-01-05";
        QTest::newRow("shared") << QByteArray("<c t='s'><v>0</v></c>") << general << "普通";
        QTest::newRow("formula") << QByteArray("<c t='str'><f>A1</f><v>007</v></c>") << general << "007";
        QTest::newRow("truth") << QByteArray("<c t='b'><v>1</v></c>") << general << "TRUE";
    }

    void workbookCellsReadAsTheyWereTyped()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QByteArray, format);
        QFETCH(QString, text);
        QCOMPARE(must(read(workbook({textRow({"a"}) + "<row>" + cell + "</row>"}, format))).cells.last(), {text});
    }

    void macWorkbooksCountFrom1904()
    {
        const QByteArray rows = textRow({"a"}) + "<row><c s='2'><v>44930</v></c></row>";
        QCOMPARE(must(read(workbook({rows}, "0", "<workbookPr date1904='1'/>"))).cells.last(), {"2027-01-05"});
    }

    void theTableIsFoundInAWorkbook()
    {
        const QString path = workbook({textRow({"Notes"}), textRow({"Title"}) + textRow({"", "a", "b"}) +
                                                               "<row r='9'><c r='C9'><v>5</v></c></row>"});
        const Table table = must(read(path));
        QCOMPARE(table.cells, (Cells{{"a", "b"}, {"", "5"}}));
        QCOMPARE(table.lines, {9});
        QCOMPARE(table.header.sheet, "S2");
        QCOMPARE(must(read(path, {.sheet = "S1"})).cells, Cells{{"Notes"}});
        TM_CONTAINS(refusal(read(path, {.sheet = "S3"})).text(), "Its worksheets are: S1, S2");
    }

    void damagedCellsNameTheirRow()
    {
        const auto why = [this](const QByteArray& cell) {
            return refusal(read(workbook({textRow({"a"}) + "<row r='4'>" + cell + "</row>"}))).text();
        };
        TM_CONTAINS(why("<c><v>3.0123456789012301E+17</v></c>"), "Row 4: 3.0123456789012301E+17 is a long number");
        TM_CONTAINS(why("<c t='e'><v>#REF!</v></c>"), "Row 4: #REF!");
        TM_CONTAINS(why("<c><f>B1</f></c>"), "the formula in A4 was never calculated");
        TM_CONTAINS(why("<c t='s'><v>9</v></c>"), "It is damaged");
        TM_CONTAINS(why("<c>"), "It is damaged");
    }

    void aWorkbookThatUnpacksPastTheLimitIsRefused()
    {
        QFile book(workbook({textRow({"a"})}));
        QVERIFY(book.open(QIODevice::ReadOnly));
        QByteArray bytes = book.readAll();
        constexpr int sizeInDirectoryEntry = 24;
        bytes.replace(bytes.indexOf("PK\x01\x02") + sizeInDirectoryEntry, 4, "\x01\x01\x01\xF0");
        TM_CONTAINS(refusal(read(file(bytes))).text(), "unpacks to more than 2048 MiB");
    }

    void exportsReadBackAsTheyWere()
    {
        Cells cells{{"source", "target"}};
        for (const char* text :
             {"007",    "=1+1",    "'=1",      "''@x", "'plain",  " =x",          "-5",
              "-a",     "+86 10",  "=\"7\"",   "a;=b", "a,\"b\"", "two\r\nlines", "\ttab",
              " 普通 ", "_x000D_", "<r>&</r>", "\x01", "#N/A",    "1.5E+17",      "301234567890123456",
              "𠀀",     ""})
            cells.append(QStringList{text, text[0] == 0 ? "empty" : text});
        for (const char* name : {"out.csv", "out.tsv", "out.XLSX"}) {
            const auto writer = must(Writer::create(m_folder.filePath(name)));
            must(writer->beginTable("a/b", cells.first()));
            for (const QStringList& row : cells.mid(1))
                must(writer->addRow(row));
            must(writer->finish());
            QCOMPARE(must(read(m_folder.filePath(name))).cells, cells);
        }
        QFile csv(m_folder.filePath("out.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        TM_CONTAINS(QString::fromUtf8(csv.readAll()), "\r\n007,007\r\n'=1+1,'=1+1\r\n");
    }

    void aWorkbookTakesSeveralTablesAndAppearsWhenFinished()
    {
        const QString path = m_folder.filePath("report.xlsx");
        const auto writer = must(Writer::create(path));
        must(writer->beginTable("Summary", {"a", "b"}));
        must(writer->beginTable("差异", {"c", "d"}));
        must(writer->addRow({"1", "2"}, {Mark::None, Mark::Bad}));
        QVERIFY(!QFile::exists(path));
        must(writer->finish());
        const Table table = must(read(path, {.sheet = "差异"}));
        QCOMPARE(table.header.sheets, (QStringList{"Summary", "差异"}));
        QCOMPARE(table.cells, (Cells{{"c", "d"}, {"1", "2"}}));
        TM_CONTAINS(refusal(Writer::create(m_folder.filePath("report.pdf"))).text(), "Use the extension .xlsx");
    }

    void pastedRangesAreSplit()
    {
        using Rows = std::vector<QStringList>;
        QCOMPARE(splitPasted("007\t\"a\nb\"\r\n\r\n'=x\t\r\n"), (Rows{{"007", "a\nb"}, {""}, {"=x", ""}}));
        QCOMPARE(splitPasted("5\" pipe\tP5\n"), (Rows{{"5\" pipe", "P5"}}));
    }
};

TIDEMARK_TEST(SheetsTest);

} // namespace tidemark::test

#include "sheets_test.moc"
