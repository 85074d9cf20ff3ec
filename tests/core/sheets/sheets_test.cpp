#include "core/base/files.h"
#include "core/sheets/reader.h"
#include "core/sheets/writer.h"
#include "tests/support/test.h"
#include "tests/support/workbook.h"

#include <QStringEncoder>
#include <QTemporaryDir>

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

    QString workbook(const TestWorkbook& book) { return book.write(m_folder.filePath("book.xlsx")); }

    /// With these cells in row 4, below a heading.
    static TestWorkbook withCells(const QByteArray& cells, const QByteArray& format = "General")
    {
        return {{{sheetRows("a") + "<row r='4'>" + cells + "</row>"}}, format};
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
        add("tabs before", "\tcode,\tname\n\t007,\t\"普通\"\n\t2,\tVIP\n");
        add("tabs after", "code\t,name\t\n007\t,\"普通\"\t\n2\t,VIP\t\n");
        add("tabs in quotes", "code\tname\n\"\t007\"\t普通\n\"2\t\"\tVIP\n");
        add("backticks and apostrophes", "code,name\n'007,`普通\n`2,VIP\n");
        add("pasted marks", "code,name\n007\u200b,普\u200d通\n\ufeff\"2\",\u202dVIP\u202c\n");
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

    void whatCanBeSeenInACellStays()
    {
        QCOMPARE(must(read(file("a,b\n1/2\"阀,3\" x 4\"\n\"5\"\", ok\",👩\u200d🔬\nx\ty,6\"\n"))).cells,
                 (Cells{{"a", "b"}, {"1/2\"阀", "3\" x 4\""}, {"5\", ok", "👩\u200d🔬"}, {"x\ty", "6\""}}));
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
        QTest::newRow("rounded") << QByteArray("a,b\n3.01235E+17,x\n")
                                 << "Row 2: 3.01235E+17 in cell A2 is a long number";
        QTest::newRow("error") << QByteArray("a,b\n1,#N/A\n") << "Row 2: #N/A in cell B2 is a formula error";
        QTest::newRow("long cell") << "a,b\n1," + QByteArray(40'000, 'x') << "Row 2 has a cell of more than";
        QTest::newRow("many rows") << QByteArray("1\n").repeated(maxRows + 1) << "more than 1048576 rows";
        QTest::newRow("empty") << QByteArray("\n,\n") << "It is empty.";
        QTest::newRow("xls") << QByteArray("\xD0\xCF\x11\xE0....") << "old xls format";
        QTest::newRow("HTML") << encoded("\r\n<table><tr><td>普通", "GB18030") << "a web page (HTML)";
        QTest::newRow("HTML in UTF-16") << encoded(QChar(0xFEFF) + QString("<HTML>"), "UTF-16LE") << "a web page";
        QTest::newRow("XML") << QByteArray("<?xml version='1.0'?>\n<Workbook/>") << "XML Spreadsheet 2003";
        QTest::newRow("stray quote") << QByteArray("a,b\n1,\"x\n2,y\"z\n") << "Row 2 has a quote";
        QTest::newRow("closed by an inch mark") << QByteArray("a,b,c\n1,\"x,5\n2,3\",6\n") << "Row 2 has a quote";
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
        add("1.1", "[$¥-804]#,##0.00;[Red]\\-0.00", "¥1.10");
        add("-1.005", "0.00", "-1.005");
        add("1.5E-7", "0.00E+00", "0.00000015");
        add("1.38001380001E+11", "General", "138001380001");
        add("11", "\"KH\"0", "KH11");
        add("12", "\\K\\HGeneral", "KH12");
        add("12", "KH0000", "KH0012");
        add("12", "\"KH-\"###", "KH-12");
        add("1234", "00\\.00", "12.34");
        add("123456", "0\\.0000\"万\"", "123456");
        add("1.1", "00.00", "01.10");
        add("13800138000", "[<=9999999]000\\-0000;000\\-0000\\-0000", "138-0013-8000");
        add("1234.5", "\"¥\"#,##0.00_);\\(\"¥\"#,##0.00\\)", "¥1,234.50");
        add("-15.75", "0.00_);\\(0.00\\)", "(15.75)");
        add("-15.75", "0.00;[Red]0.00", "-15.75");
        add("0", "_ * #,##0.00_ ;_ * \\-#,##0.00_ ;_ * \"-\"??_ ;_ @_ ", "0");
        add("7.0000000000000007E-2", "0%", "7%");
        add("0.1255", "0%", "12.55%");
        add("12345", "0.0,\"k\"", "12345");
        add("1.5", "# ?/?", "1.5");
        add("5", ";;;", "5");
        add("1", "\"是\";;\"否\"", "是");
        add("7", "@", "7");
        add("1.5", "[h]:mm", "36:00");
        add("1.5001157407407408", "[h]:mm", "36:00:10");
        add("3.8194444444444443E-3", "mm:ss", "05:30");
        add("3.8252314814814815E-3", "mm:ss.0", "05:30.5");
        add("46392", "yyyy\"年\"m\"月\"d\"日\"", "2027-01-05");
        add("46392.354166666664", "m/d/yy h:mm", "2027-01-05 08:30:00");
        add("46388", "yyyy\\-mm", "2027-01");
        add("46392", "yyyymmdd", "20270105");
        add("46392", "[$-804]aaaa", "2027-01-05");
        add("0.5", "h:mm", "12:00:00");
        const QByteArray general = "General";
        QTest::newRow("built-in date") << QByteArray("<c s='2'><v>46392</v></c>") << general << "2027-01-05";
        QTest::newRow("shared") << QByteArray("<c t='s'><v>0</v></c>") << general << "普通";
        QTest::newRow("formula") << QByteArray("<c t='str'><f>A1</f><v>007</v></c>") << general << "007";
        QTest::newRow("text with a prefix")
            << QByteArray("<c s='1' t='s'><v>0</v></c>") << QByteArray("\"No.\"@") << "No.普通";
        QTest::newRow("tab") << QByteArray("<c t='inlineStr'><is><t>007_x0009_</t></is></c>") << general << "007";
        QTest::newRow("truth") << QByteArray("<c t='b'><v>1</v></c>") << general << "TRUE";
    }

    void workbookCellsReadAsTheyWereTyped()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QByteArray, format);
        QFETCH(QString, text);
        QCOMPARE(must(read(workbook(withCells(cell, format)))).cells.last(), {text});
    }

    void macWorkbooksCountFrom1904()
    {
        TestWorkbook book = withCells("<c s='2'><v>44930</v></c>");
        book.settings = "<workbookPr date1904='1'/>";
        QCOMPARE(must(read(workbook(book))).cells.last(), {"2027-01-05"});
    }

    void partsMayBeNamedWithBackslashes()
    {
        TestWorkbook book = withCells("<c t='s'><v>0</v></c>");
        book.slash = '\\';
        QCOMPARE(must(read(workbook(book))).cells.last(), {"普通"});
    }

    void limitsApplyWhileAWorkbookIsRead()
    {
        const auto why = [this](const TestWorkbook& book) { return refusal(read(workbook(book))).text(); };
        const QByteArray huge(maxRowBytes + 20'000, 'a');
        TM_CONTAINS(why({{{sheetRows(huge)}}}), "a row or a cell of more than 4 MiB");
        TM_CONTAINS(why({.sheets = {{}}, .strings = "<si><t>" + huge + "</t></si>"}), "more than 4 MiB");
        TM_CONTAINS(why({.sheets = {{}}, .settings = "<!--" + huge + "-->"}), "more than 4 MiB");
        TM_CONTAINS(why({{{QByteArray("<a>").repeated(100)}}}), "nested more than");

        TestWorkbook repeating = withCells(QByteArray("<c t='s'><v>1</v></c>").repeated(200));
        repeating.strings = "<si><t>" + huge.left(30'000) + "</t></si>";
        TM_CONTAINS(why(repeating), "more than 4 MiB");
        repeating.sheets[0].rows = QByteArray("<row><c t='s'><v>1</v></c></row>").repeated(2000);
        TM_CONTAINS(refusal(readSheet(workbook(repeating), {})).text(), "more than 50000000 characters");
    }

    void theTableIsFoundInAWorkbook()
    {
        const QString path =
            workbook({{{sheetRows("Notes")}, {sheetRows("Title\n,a,b") + "<row r='9'><c r='C9'><v>5</v></c></row>"}}});
        const Table table = must(read(path));
        QCOMPARE(table.cells, (Cells{{"a", "b"}, {"", "5"}}));
        QCOMPARE(table.lines, {9});
        QCOMPARE(table.header.origin.sheet, "S2");
        QCOMPARE(must(read(path, {.sheet = "S1"})).cells, Cells{{"Notes"}});
        TM_CONTAINS(refusal(read(path, {.sheet = "S3"})).text(), "Its worksheets are: S1, S2");
    }

    void damagedCellsNameTheirRow()
    {
        const auto why = [this](const QByteArray& cell) { return refusal(read(workbook(withCells(cell)))).text(); };
        for (const QByteArray number :
             {"3.0123456789012301E+17", "9007199254740990", "-1234567890123456.0", "123456789012345.6"})
            TM_CONTAINS(why("<c><v>" + number + "</v></c>"), "Row 4: " + number + " in cell A4 is a long number");
        TM_CONTAINS(why("<c t='e'><v>#REF!</v></c>"), "Row 4: #REF!");
        TM_CONTAINS(why("<c><f>B1</f></c>"), "the formula in A4 was never calculated");
        TM_CONTAINS(why("<c t='s'><v>9</v></c>"), "It is damaged");
        TM_CONTAINS(why("<c>"), "It is damaged");
    }

    void aWorkbookThatUnpacksPastTheLimitIsRefused()
    {
        QFile book(workbook(withCells({})));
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
             {"007",   "=1+1",   "'=1",     "''@x",     "'plain", "'007", "''007",   "`x",
              " =x",   "-5",     "-a",      "+86 10",   "=\"7\"", "a;=b", "a,\"b\"", "two\r\nlines",
              "\ttab", " 普通 ", "_x000D_", "<r>&</r>", "\x01",   "#N/A", "1.5E+17", "301234567890123456",
              "𠀀",    ""})
            cells.append(QStringList{text, text[0] == 0 ? "empty" : text});
        for (const char* name : {"out.csv", "out.tsv", "out.XLSX"}) {
            const auto writer = must(Writer::create(m_folder.filePath(name)));
            must(writer->beginTable("a/b", cells.first()));
            for (const QStringList& row : cells.mid(1))
                must(writer->addRow(row, {Mark::Exact, Mark::Exact}));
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
        QCOMPARE(table.header.origin.sheets, (QStringList{"Summary", "差异"}));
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
