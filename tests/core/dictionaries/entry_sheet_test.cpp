#include "core/base/files.h"
#include "core/dictionaries/entry_sheet.h"
#include "tests/support/test.h"

#include <QFile>
#include <QTemporaryDir>

using namespace tidemark;
using namespace tidemark::test;

class EntrySheetTest : public QObject {
    Q_OBJECT

    Result<EditPreview> read(const QByteArray& text, const SheetImport& options = {}, const Dictionary& stored = {})
    {
        const QString path = m_folder.filePath("sheet.csv");
        must(writeFile(path, text));
        return editFromSheet(must(sheets::readSheet(path, {})), stored, options);
    }

    static QString changesOf(const Result<EditPreview>& preview)
    {
        QStringList texts;
        for (const EntryChange& change : must(preview).edit.changes)
            texts.append(change.key + u'=' + change.after.value_or("(gone)"));
        return texts.join(u'|');
    }

    static QString warningsOf(const Result<EditPreview>& preview)
    {
        QStringList texts;
        for (const Message& warning : must(preview).warnings)
            texts.append(warning.text());
        return texts.join(u'\n');
    }

    QTemporaryDir m_folder;

private slots:
    void sheetsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* name, const char* text, const char* warning = "") {
            QTest::newRow(name) << QByteArray(text) << QString(warning);
        };
        add("clean", "source,target\n007,贵宾\n7,普通\n");
        add("mark and semicolons", "\xEF\xBB\xBF源值;目标值\r\n007;贵宾\r\n7;普通");
        add("title and blank rows", "客户类型对照表\n\n源值\t目标值\n007\t贵宾\n\t\n7\t普通\n",
            "Row 1 (客户类型对照表) is skipped");
        add("swapped", "Target value,Source value\n贵宾,007\n普通,7\n");
        add("old and new swapped", "新编码,旧编码\n贵宾,007\n普通,7\n");
        add("serial and note", "序号,源值,目标值,备注\n1,007,贵宾,x\n2,7,普通,\n3,,,\n");
        add("a data frame's index", ",source,target\n0,007,贵宾\n1,7,普通\n");
        add("joined sheets", "source,target\n007,贵宾\nsource,target\n007,贵宾\n7,普通\n",
            "Row 3 (source, target) is skipped");
        add("two header rows", "源系统,目标系统\n编码,名称\n007,贵宾\n7,普通\n", "Row 2 (编码, 名称) is skipped");
        add("total and footer", "source,target\n007,贵宾\n7,普通\n合计,2\n制表人：财务部\n",
            "Row 4 (合计, 2) is skipped");
        add("own headings", "No.,金蝶,商城,Remark\n1,007,贵宾,\n2,7,普通,x\n",
            "Row 1 (No., 金蝶, 商城, Remark) is used as");
        add("choices", "value,label\n007,贵宾\n7,普通\n", "is used as the header");
        add("no header", "007,贵宾\n7,普通\n", "row 1 is used as the first entry");
        add("title and no header", "客户类型\n007,贵宾\n7,普通\n", "Row 1 (客户类型) is skipped");
        add("wide title", "对照表,2027\nsource,target\n007,贵宾\n7,普通\n", "Row 1 (对照表, 2027) is skipped");
    }

    void sheetsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, warning);
        QCOMPARE(changesOf(read(text)), "007=贵宾|7=普通");
        TM_CONTAINS(warningsOf(read(text)), warning);
        QCOMPARE(warningsOf(read(text)).isEmpty(), warning.isEmpty());
    }

    void aDoubtfulSheetNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const char* text, const char* cause) {
            QTest::newRow(name) << QByteArray(text) << QString(cause);
        };
        add("twice", "source,target\n1,a\n\n1,b\n", R"(Row 2 maps "1" to "a", and row 4 maps it to "b")");
        add("no key", "source,target\n1,a\n,b\n", "Row 3 has the target value");
        add("no value", "source,target\n1,a\n2\n", "Row 3 has the source value");
        add("a first entry with no value", "1,\n2,b\n3,c\n", "Row 1 has the source value");
        add("header or entry", "RMB,CNY\nUSD,USD\n", "Row 1 (RMB, CNY) could be the header or the first entry");
        add("an entry like a header", "金蝶状态,商城状态\n待审,a\n旧,新\n已审,b\n",
            "Row 3 (旧, 新) could be the header or an");
        add("three columns", "code,name,shop\n1,a,b\n", "A code, B name, C shop");
        add("three columns and no header", "1,a,b\n2,c,d\n", "which columns");
        add("a source on the right", "code,source\n1,a\n", "which columns");
        add("one column", "source\n1\n", "only one column");
        add("a separator in a value", "source,target\n1,a\n2,b,c\n", "Row 3 has more cells");
        add("rounded", "source,target\n3.01235E+17,a\n", "Row 2: 3.01235E+17");
        add("rounded to zeros", "source,target\na,301234567890123000\n", "301234567890123000 in cell B2");
        add("only a header", "source,target\n", "no entries");
    }

    void aDoubtfulSheetNamesTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        TM_CONTAINS(refusal(read(text)).text(), cause);
    }

    void aChoiceSettlesADoubt()
    {
        QCOMPARE(changesOf(read("RMB,CNY\nUSD,USD\n", {{.hasHeader = false}})), "RMB=CNY|USD=USD");
        QCOMPARE(changesOf(read("erp,crm\nx,a\nold,new\n", {{.hasHeader = true}})), "old=new|x=a");
        QCOMPARE(changesOf(read("by,Li\non,Monday\nsource,target\n1,a\n", {{.hasHeader = true}})), "1=a");
        QCOMPARE(changesOf(read("1,2\n3,4\n", {{.hasHeader = true}})), "3=4");
        QCOMPARE(changesOf(read("code,name,shop\n1,a,b\n", {{"Shop", "a"}})), "b=1");
        QCOMPARE(changesOf(read("code,source\n1,a\n", {{"B"}})), "a=1");
        TM_CONTAINS(refusal(read("code,name\n1,a\n", {{"shop"}})).text(), "No column has the heading");
        QCOMPARE(changesOf(read("source,target\n,a\n2,\n", {.allowsEmpty = true})), "=a|2=");
        QCOMPARE(changesOf(read("source,target\n1 ,a \n", {.trims = true})), "1=a");
    }

    void aTotalOfNumbersMustAddUp()
    {
        QCOMPARE(changesOf(read("source,target\na,10\nb,20\n合计,30\n")), "a=10|b=20");
        QCOMPARE(changesOf(read("source,target\na,10\nb,20\n合计,99\n")), "a=10|b=20|合计=99");
    }

    void whatIsStoredIsKeptAndCompared()
    {
        const Dictionary stored{.id = 1, .entries = {{"007", "a"}, {"RMB", "CNY"}, {"X", ""}}};
        QCOMPARE(changesOf(read("RMB,元\nUSD,USD\nX,\n", {}, stored)), "RMB=元|USD=USD");
        QCOMPARE(changesOf(read("source,target\n007,a\n", {.removesOthers = true}, stored)), "RMB=(gone)|X=(gone)");

        QCOMPARE(changesOf(read("source,target\n1,2\n合计,3\n", {.removesOthers = true},
                                {.id = 1, .entries = {{"合计", "3"}}})),
                 "1=2");

        const Result<EditPreview> slips = read("source,target\n7,a\nｒｍｂ,CNY\n合计,3\n9 ,b\n", {}, stored);
        QCOMPARE(changesOf(slips), "7=a|9 =b|合计=3|ｒｍｂ=CNY");
        for (const char* slip : {"removed its zeros", "looks like \"RMB\"", "Row 5 has spaces", "a total row"})
            TM_CONTAINS(warningsOf(slips), slip);
    }

    void anExportMarksEntriesThatLookLikeSomethingElse()
    {
        const std::vector<DictionaryEntry> cases[] = {{{"a", "x"}, {"source", "target"}},
                                                      {{"a", "x"}, {"合计", "3"}},
                                                      {{"a", "x"}, {"制表人：甲", ""}},
                                                      {{"code", "编码"}, {"f1", "a"}, {"f2", "b"}},
                                                      {{"a", "301234567890123000"}}};
        for (const std::vector<DictionaryEntry>& entries : cases) {
            for (const char* name : {"out.csv", "out.xlsx"}) {
                const Dictionary dictionary{.name = "d", .entries = entries};
                must(writeEntrySheet(m_folder.filePath(name), dictionary));
                const sheets::Sheet sheet = must(sheets::readSheet(m_folder.filePath(name), {}));
                QCOMPARE(changesOf(editFromSheet(sheet, {}, {.allowsEmpty = true})),
                         changesOf(EditPreview{DictionaryEdit::between({}, dictionary)}));
            }
        }
        must(writeEntrySheet(m_folder.filePath("out.csv"), {.name = "d", .entries = {{"a", "x"}}}));
        QCOMPARE(must(sheets::readSheet(m_folder.filePath("out.csv"), {})).rows.front().cells.size(), 2);
        QCOMPARE(changesOf(read("源值,目标值,保留\na,x,\n合计,3,是\n")), "a=x|合计=3");
    }

    void anExportReadsBackAsItWas()
    {
        const Dictionary dictionary{.name = "a/b",
                                    .entries = {{"007", "=1+1"},
                                                {" 7", "a;b,\"c\"\nd"},
                                                {"", "@x"},
                                                {"731500000000000001", ""},
                                                {"#N/A", "-1"},
                                                {"7\u200b", "\tx"}}};
        for (const char* name : {"out.csv", "out.tsv", "out.xlsx"}) {
            must(writeEntrySheet(m_folder.filePath(name), dictionary));
            const sheets::Sheet sheet = must(sheets::readSheet(m_folder.filePath(name), {}));
            QCOMPARE(changesOf(editFromSheet(sheet, {}, {.allowsEmpty = true})),
                     changesOf(EditPreview{DictionaryEdit::between({}, dictionary)}));
            QCOMPARE(changesOf(editFromSheet(sheet, dictionary, {.removesOthers = true})), "");
        }
        QFile csv(m_folder.filePath("out.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        TM_CONTAINS(csv.readAll(), "007,'=1+1");
    }
};

TIDEMARK_TEST(EntrySheetTest);
#include "entry_sheet_test.moc"
