#include "core/base/files.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "core/service/dictionary_service.h"
#include "core/service/run_service.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTabWidget>
#include <QTableView>

using namespace tidemark;
using namespace tidemark::test;

class DictionariesTest : public QObject {
    Q_OBJECT

    Workspace& workspace() { return m_window->demo()->workspace(); }
    sandbox::Sandbox& sandbox() { return m_window->demo()->sandbox(); }
    Run run(RunKind kind, const QString& strategy = "crm-customer")
    {
        return must(await(workspace().runs().start(strategy, {kind})));
    }
    static QTableView* grid() { return shown<QTableView>("entryGrid"); }
    static void openTab(const QString& tabs, int index) { shown<QTabWidget>(tabs)->setCurrentIndex(index); }

    /// To whatever has the focus, as a keyboard does.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        activate(m_window.get());
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QApplication::processEvents();
    }

    static void clickCell(QTableView* view, int row, int column, Qt::KeyboardModifiers modifiers = {})
    {
        view->setFocus();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(view->model()->index(row, column)).center());
    }

    static void chooseDictionary(const QString& name)
    {
        waitForText("dictionaryGrid", name);
        auto* list = shown<QTableView>("dictionaryGrid");
        clickCell(list, list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, name).at(0).row(), 0);
        waitForText("dictionaryName", name);
        waitUntil([] { return grid()->isEnabled(); }, "the entries");
    }

    static void create(const QString& name)
    {
        click("newDictionary");
        type("name", name);
        click("submit");
        waitForText("dictionaryName", name);
        waitUntil([] { return grid()->isEnabled(); }, "the entries");
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    static QString rows()
    {
        QStringList texts;
        const QAbstractItemModel* model = grid()->model();
        for (int row = 0; row + 1 < model->rowCount(); ++row)
            texts.append(model->index(row, 0).data().toString() + u'=' + model->index(row, 1).data().toString());
        return texts.join(u' ');
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<ui::MainWindow> m_window;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        sandbox::Options ledger = quietLedger(80);
        ledger.delivers = true;
        m_window = std::make_unique<ui::MainWindow>(m_folder->path(), ledger);
        m_window->showDemo();
        m_window->show();
        activate(m_window.get());
        click("dictionaries");
    }

    void cleanup() { m_window.reset(); }

    void aNewCustomerTypeGoesThroughTheInboxToTheCloud()
    {
        run(RunKind::Init);
        const qint64 known = run(RunKind::Deliver).delivery.sent;
        sandbox().setFault(sandbox::Fault::NewCustomerType, true);
        sandbox().setClockOffset(3s);
        run(RunKind::Pull);
        QCOMPARE(run(RunKind::Deliver).delivery.held, 3);
        QCOMPARE(sandbox().cloud().size("customers"), known);

        const Json newcomer = sandbox().table(sandbox::System::Rest, "customer").rows().back().fields();
        openTab("dictionariesTabs", 1);
        waitForText("inboxWhy", "held: customer_type has no entry for \"3\"");
        waitForText("sampleGrid", newcomer["customerName"].text());
        type("inboxTarget", "加盟");
        waitForText("inboxEffect", "3 held record");
        click("map");
        waitForText("inboxOutcome", "Mapped");
        waitUntil([] { return !isShown("inboxGrid"); }, "the inbox to be empty");

        QCOMPARE(run(RunKind::Deliver).delivery.sent, 3);
        QCOMPARE(sandbox().cloud().size("customers"), known + 3);
        TM_CONTAINS(sandbox().cloud().rows("customers").back().fields.toUtf8(), "加盟");
    }

    void theInboxIsWorkedOffByTypingAlone()
    {
        run(RunKind::Init);
        for (const bool isOn : {true, false, true})
            sandbox().setFault(sandbox::Fault::NewCustomerType, isOn);
        sandbox().setClockOffset(3s);
        run(RunKind::Pull);
        openTab("dictionariesTabs", 1);
        waitForText("inboxWhy", "no entry for \"3\"");
        type("inboxTarget", "franchise");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        waitForText("inboxWhy", "no entry for \"4\"");
        QTest::keyClicks(QApplication::focusWidget(), "online");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        waitForText("inboxOutcome", "Mapped to \"online\"");
        waitUntil([] { return !isShown("inboxGrid"); }, "the inbox to be empty");
    }

    void anEditShowsItsEffectAndIsSavedAndRestored()
    {
        run(RunKind::Init);
        run(RunKind::Deliver);
        chooseDictionary("customer_type");
        const QString before = rows();
        clickCell(grid(), 1, 1);
        press(Qt::Key_Z);
        press(Qt::Key_S, Qt::ControlModifier);
        waitForText("changeSummary", "will change and be sent again");
        const QString promised = textOf("changeSummary");
        type("note", "<b>Shorter</b>");
        click("submit");
        waitForText("effect", "Saved as version 2");
        TM_CONTAINS(promised, QString("1 changed. %1 record").arg(run(RunKind::Deliver).delivery.sent));

        openTab("dictionaryTabs", 1);
        waitForText("versionGrid", "<b>Shorter</b>");
        waitForText("changeSummary", "1 changed.");
        clickCell(shown<QTableView>("versionGrid"), 1, 0);
        click("restore");
        click("submit");
        waitForText("dictionaryVersion", "3");
        openTab("dictionaryTabs", 0);
        waitUntil([&] { return rows() == before; }, "the first version's entries");

        chooseFromMenu("more", "remove");
        waitForText("dictionaryOutcome", "crm-customer");
        chooseFromMenu("usedBy", "crm-customer");
        shownWidget("strategyGrid");
    }

    void theGridWorksLikeASpreadsheet()
    {
        create("units");
        const QAbstractItemModelTester tester(grid()->model());
        clickCell(grid(), 0, 0);
        paste("10\tbox\r\n007\t\r\n7\t\r\nkg\t千克\r\nＫＧ \t千克\r\n");
        QCOMPARE(rows(), "10=box 007= 7= kg=千克 ＫＧ·=千克");
        waitForText("entryProblems", "2 source values differ only");

        clickCell(grid(), 0, 1);
        clickCell(grid(), 2, 1, Qt::ShiftModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        grid()->sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(rows(), "7=box 10=box 007=box kg=千克 ＫＧ·=千克");
        type("entrySearch", "Kg");
        waitForText("entryCount", "2 of 5");
        type("entrySearch", "");

        click("addEntry");
        for (const Qt::Key key : {Qt::Key_7, Qt::Key_Return, Qt::Key_X, Qt::Key_Return})
            press(key);
        waitForText("entryProblems", "more than once");
        QVERIFY(!shownWidget("save")->isEnabled());
        clickActionOf("entryProblems");
        QCOMPARE(rows(), "7=box 7=x kg=千克 ＫＧ·=千克");
        clickCell(grid(), 0, 0);
        press(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(rows(), "7=x kg=千克 ＫＧ·=千克");
        click("undo");
        QCOMPARE(rows(), "7=box 7=x kg=千克 ＫＧ·=千克");
        paste("a\tb\tc");
        waitForText("entryProblems", "more than two columns");

        TM_CONTAINS(confirming([] { click("records"); }), "Save the changes to \"units\"?");
        QVERIFY(must(await(workspace().dictionaries().load("units"))).entries.empty());
    }

    void anImportIsPreviewedInTheChosenEncoding()
    {
        const QString path = m_folder->filePath("gbk.csv");
        must(writeFile(path, "\xD4\xB4\xD6\xB5;\xC4\xBF\xB1\xEA\xD6\xB5\r\n007;\xB9\xF3\xB1\xF6\r\n"));
        create("levels");
        click("importSheet");
        type("sheetPath", path);
        waitForText("changeSummary", "Line 1 is not UTF-8");
        QVERIFY(!shownWidget("submit")->isEnabled());
        choose("encoding", "GB18030");
        waitForText("sheetGrid", "目标值");
        type("sheetPath", path + "x");
        QCOMPARE(shown<QComboBox>("encoding")->currentText(), "UTF-8");
        type("sheetPath", path);
        choose("encoding", "GB18030");
        waitForText("changeGrid", "贵宾");
        click("submit");
        waitForText("entryGrid", "贵宾");
        click("importSheet");
        QCOMPARE(shown<QComboBox>("encoding")->currentText(), "UTF-8");
        click("dismiss");

        chooseFromMenu("more", "rename");
        type("name", "grades");
        click("submit");
        waitForText("dictionaryName", "grades");
        TM_CONTAINS(confirming([] { chooseFromMenu("more", "remove"); }), "deletes its 1 entry");
        waitUntil([] { return !textOf("dictionaryGrid").contains("grades"); }, "it to be gone");
    }

    void unsavedChangesOutliveASaveElsewhere()
    {
        create("units");
        clickCell(grid(), 0, 0);
        paste("1\tmine");
        choose("unknown", "Use a default");
        type("fallback", "other");
        must(await(workspace().dictionaries().save({"units", {{"2", {}, "theirs"}}}, {})));
        waitForText("dictionaryVersion", "2");
        QCOMPARE(rows(), "1=mine");
        click("save");
        click("submit");
        waitUntil([] { return rows() == "1=mine 2=theirs"; }, "both entries");
        QCOMPARE(must(await(workspace().dictionaries().load("units"))).fallback, "other");
    }

    void theInboxMovesTheEntryOfARenamedCode()
    {
        run(RunKind::Init, "customer");
        sandbox::Table& customers = sandbox().table(sandbox::System::Yxc, "customer");
        const std::vector<sandbox::Row> all = customers.rows();
        const sandbox::Row renamed = *std::ranges::find_if(all, &sandbox::Row::enabled);
        customers.edit(renamed.id, Json::object({{"number", "K-1"}}));
        sandbox().setClockOffset(3s);
        run(RunKind::Pull, "customer");

        openTab("dictionariesTabs", 1);
        waitForText("inboxGrid", "renamed from " + renamed.fields()["number"].text());
        click("moveEntry");
        waitUntil([] { return !isShown("inboxGrid"); }, "the inbox to be empty");
        QCOMPARE(run(RunKind::Deliver, "customer").delivery.held, 0);
    }
};

TIDEMARK_TEST(DictionariesTest);
#include "dictionaries_test.moc"
