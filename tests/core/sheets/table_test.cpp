#include "core/base/files.h"
#include "core/sheets/reader.h"
#include "tests/support/test.h"
#include "tests/support/workbook.h"

#include <QTemporaryDir>

namespace tidemark::test {

/// Finding the data in a sheet that was laid out for people.
class TableTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_notes;

    /// The header and the rows, with a bar between them.
    Result<QString> read(const QString& path, const sheets::ReadOptions& options = {})
    {
        QStringList lines;
        TM_TRY(const std::vector<Message> notes,
               sheets::readTable(
                   path, options,
                   [&](const sheets::Header& header) { return lines << header.names.join(u','), Result<>(); },
                   [&](const sheets::Row& row) { return lines << row.cells.join(u','), Result<>(); }));
        m_notes.clear();
        for (const Message& note : notes)
            m_notes += note.text() + u'\n';
        return lines.join(u'|');
    }

    QString csv(const QByteArray& text)
    {
        QString path = m_folder.filePath("table.csv");
        must(writeFile(path, text));
        return path;
    }

    QString xlsx(const TestWorkbook& book) { return book.write(m_folder.filePath("table.xlsx")); }

private slots:
    void whatSurroundsTheDataIsLeftOutAndNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("note");
        const QByteArray head = "编码,名称,金额\n";
        const QByteArray first = "C01,甲,5\n";
        const QByteArray second = "C02,乙,7\n";
        const QByteArray table = head + first + second;
        const auto add = [](const char* name, const QByteArray& text, const char* note) {
            QTest::newRow(name) << text << QString(note);
        };
        add("title", "客户列表\n" + table, "Row 1 (客户列表) is skipped as a title");
        add("filters", "公司名称,某某商贸,2026\n" + table, "Row 1 (公司名称, 某某商贸, 2026) is skipped as a title");
        add("groups", "客户,,财务\n" + table, "Row 1 (客户, 财务) is skipped as a title");
        add("units", head + ",,元\n" + first + second, "Row 2 (元) is skipped as another header row");
        add("two languages", head + "code,name,amount\n" + first + second, "Row 2 (code, name, amount) is skipped");
        add("total", table + "合 计：,,12\n", "Row 4 (合 计：, 12) is skipped as a total");
        add("total beside the code", table + ",总计,¥12.00\n", "as a total");
        add("total in words", table + "合计,人民币壹拾贰元整,12\n", "as a total");
        add("subtotal of a code", head + first + "C01 小计,,5\n" + second, "as a total");
        add("signature", table + "制表人,张三,\n", "as a footer");
        add("full total", table + "Total,2,12\n", "as a total");
        add("subtotal", head + first + "华东小计,,5\n" + second, "Row 3 (华东小计, 5) is skipped as a total");
        add("signatures", table + "\n制表人,张三,审核人,李四\n",
            "Row 5 (制表人, 张三, 审核人, 李四) is skipped as a footer");
        add("footer past the table", table + "制表人：财务部,,,打印时间：2027-01-05\n", "as a footer");
        add("count", table + "共 2 条记录\n", "Row 4 (共 2 条记录) is skipped");
        add("remark", table + "注：不含税\n", "as a footer");
        add("sentence", table + "以上数据仅供内部参考\n", "as a footer");
        add("code fence", "```csv\n" + table + "```\n", "Row 5 (```) is skipped as a footer");
        add("pages", "客户列表\n" + head + first + "第1页/共2页\n客户列表\n" + head + second,
            "Row 6 (编码, 名称, 金额) is skipped as another header row");
    }

    void whatSurroundsTheDataIsLeftOutAndNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, note);
        for (const QString& path : {csv(text), xlsx({{{sheetRows(text)}}})}) {
            QCOMPARE(must(read(path)), "编码,名称,金额|C01,甲,5|C02,乙,7");
            TM_CONTAINS(m_notes, note);
        }
    }

    void dataThatResemblesItStays_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        add("a customer named Total", "code,name,amount\nC01,a,5\nTOTAL,Total SA,7");
        add("a name that says total", "code,name,amount\nC01,a,5\nC02,合计,");
        add("a full row in the middle", "code,amount\nC01,5\ntotal,9\nC02,7");
        add("a translation", "zh,en\n小计,subtotal\n合计,total");
        add("codes with a colon", "code,name\n颜色：红,R\n审核状态：已审,A\n颜色：蓝,");
        add("a last row with only its code", "code,name\nC01,a\nOTHER,");
        add("a remark that data follows", "code,name\nC01,a\n注：不含税,\nC02,b");
        add("a first code without digits", "group,code,name\n,WALKIN,零售\nA,C01,a\nA,C02,b");
        add("an empty first code", "code,name\n,other\nC01,a1\nC02,b2");
        add("names of fields", "source,target\nname,名称\ncode,编码\ndate,日期");
    }

    void dataThatResemblesItStays()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(must(read(csv(text))), QString(text).replace(u'\n', u'|'));
        QCOMPARE(m_notes, "");
    }

    void manySkippedRowsAreListedByNumber()
    {
        must(read(csv("code,name\n" + QByteArray("C01,a\n小计,\n").repeated(8))));
        TM_CONTAINS(m_notes, "Row 7 (小计) is skipped as a total. Similar rows: 5, on lines 9, 11, 13, 15, 17.");
    }

    void aHeaderOfTwoRowsNamesEachColumnOnce()
    {
        const QByteArray text = "编码,期初,,期末,\n,数量,单位,数量,税率\nC01,1,个,2,3";
        const QString table = "编码,期初.数量,单位,期末.数量,税率|C01,1,个,2,3";
        const QString merged = xlsx({{{sheetRows(text), {"A1:A2", "B1:C1", "D1:E1"}}}});
        for (const QStringList& expected : {QStringList(), {"编码"}, {"单位", "税率"}}) {
            QCOMPARE(must(read(csv(text), {.headings = expected})), table);
            QCOMPARE(must(read(merged, {.headings = expected})), table);
        }
    }

    void aMergedCellCountsInEachOfItsRows()
    {
        const QByteArray rows =
            sheetRows("list,list,list\narea,code,name\n东,C01,a\n,C02,old\n,小计,\n北区,,\n北,C03,c");
        QCOMPARE(must(read(xlsx({{{rows, {"C3:C4", "A1:C1", "A3:A5", "A6:C6"}}}}))),
                 "area,code,name|东,C01,a|东,C02,a|北,C03,c");
        for (const char* note : {"Row 1 (list) is skipped", "Row 5 (东, 小计) is skipped", "Row 6 (北区) is skipped"})
            TM_CONTAINS(m_notes, note);
    }

    void hiddenRowsAreReadAndNamed()
    {
        const QByteArray rows = sheetRows("a,b\n1,x") + sheetRows("2,y").replace("<row>", "<row hidden='1'>");
        QCOMPARE(must(read(xlsx({{{rows}}}))), "a,b|1,x|2,y");
        TM_CONTAINS(m_notes, "read too: 1, starting with row 3");
    }

    void theWorksheetThatWasShowingIsRead()
    {
        TestWorkbook book{{{sheetRows("a,b\n1,old")}, {sheetRows("a,b\n1,new")}, {sheetRows("Notes")}}};
        book.settings = "<workbookView activeTab='1'/>";
        QCOMPARE(must(read(xlsx(book))), "a,b|1,new");
        TM_CONTAINS(m_notes, "Of the worksheets S1, S2, S3, only \"S2\" is read.");
        QCOMPARE(must(read(xlsx(book), {.sheet = "S1"})), "a,b|1,old");

        book.settings = "<workbookView activeTab='2'/>";
        QCOMPARE(must(read(xlsx(book))), "a,b|1,old");
        book.sheets[2].rows = sheetRows("a,b\n1,x\n2,y,z");
        TM_CONTAINS(refusal(read(xlsx(book))).text(), "only \"S3\" is read.");
    }

    void aPreviewEndsEarly() { QCOMPARE(must(read(csv("a,b\n1,x\n2,y\n3,\"z"), {.mostRows = 2})), "a,b|1,x"); }
};

TIDEMARK_TEST(TableTest);

} // namespace tidemark::test

#include "table_test.moc"
