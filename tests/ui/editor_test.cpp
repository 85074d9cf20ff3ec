#include "core/base/json_parser.h"
#include "core/service/project_service.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTabBar>
#include <QTabWidget>

using namespace tidemark;
using namespace tidemark::test;

class EditorTest : public QObject {
    Q_OBJECT

    static void openTab(const QString& title)
    {
        QTabBar* bar = shown<QTabWidget>("editorTabs")->tabBar();
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }

    /// Types where the focus is, or into the list of completions while that is open.
    static void press(const QString& text)
    {
        for (const char letter : text.toLatin1())
            QTest::keyClick(QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                              : QApplication::focusWidget(),
                            letter);
    }

    static void shortcut(QKeySequence::StandardKey key) { QTest::keySequence(QApplication::focusWidget(), key); }

    QByteArray exported() { return must(await(m_window->demo()->workspace().project().exportText())).simplified(); }

    QTemporaryDir m_folder;
    std::unique_ptr<ui::MainWindow> m_window;

private slots:
    void init()
    {
        m_window = std::make_unique<ui::MainWindow>(m_folder.path(), quietLedger(2000));
        m_window->showDemo();
        m_window->show();
        activate(m_window.get());
    }

    void cleanup() { m_window.reset(); }

    void aRestStrategyIsBuiltFromNothingTestedAndRun()
    {
        click("newStrategy");
        choose("connection", "crm");
        type("name", "shops");
        click("submit");
        waitForText("problems", "source.path: is missing");
        activate(m_window.get());
        type("source.path", "/api/customers/by-page");

        click("addParameter");
        press("updated_from\t{{LAST_SYNC_T");
        QCOMPARE(shown<QAbstractItemView>("completions")->model()->rowCount(), 1);
        press("\r|is\r");
        click("addParameter");
        press("updated_to\t{{cur\r");
        waitForText("source.params", "Z\"  (1");
        choose("source.paging.style", "By page number");
        type("source.paging.page_param", "page");
        type("source.paging.size_param", "per_page");

        click("test");
        click("useProposals");
        openTab("Reply");
        QCOMPARE(textOf("source.rows"), "items");
        QCOMPARE(textOf("source.total"), "total");
        QCOMPARE(textOf("source.id"), "customerId");
        shortcut(QKeySequence::Save);
        waitForText("editorNotice", "has not read its rows");
        TM_CONTAINS(exported(), "{{LAST_SYNC_TIME|iso}}\", \"updated_to\": \"{{CURRENT_TIME}}");

        clickActionOf("editorNotice");
        waitForText("lastRun", "250 rows: 250 new");
        waitForText("lastRun", "Complete");
    }

    void editsAreStagedUndoableAndInStepWithTheJson()
    {
        const QByteArray before = exported();
        click("edit");
        type("source.paging.size_param", "rows");
        openTab("JSON");
        QCOMPARE(parseStoredJson(textOf("json").toUtf8())["source"].toUtf8(), R"({"paging":{"size_param":"rows"}})");
        type("json",
             QString(R"({"name":"goods","connection":"erp","preset":"material","overlap_seconds":9})").chopped(1));
        waitForText("jsonError", "line 1");
        openTab("Request");
        QVERIFY(isShown("jsonError"));
        press("}");
        openTab("Options");
        QVERIFY(textOf("overlap_seconds").startsWith("9 s"));

        openTab("Request");
        shownWidget("name")->setFocus();
        shortcut(QKeySequence::Undo);
        QCOMPARE(textOf("name"), "material");
        QCOMPARE(textOf("source.paging.size_param"), "rows");
        click("undo");
        QCOMPARE(textOf("source.paging.size_param"), "page_size");
        QCOMPARE(textOf("saveState"), "Saved");
        click("redo");
        TM_CONTAINS(confirming([] { click("records"); }), "Discard");
        QCOMPARE(exported(), before);
    }

    void aNestedBodyIsBuiltFromNamesAndALostLineSaysSo()
    {
        click("edit");
        choose("preset", "A custom API");
        choose("source.method", "POST");
        click("addParameter");
        press("filter.ids[0]\t7\t");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        openTab("JSON");
        QCOMPARE(parseStoredJson(textOf("json").toUtf8())["source"]["params"]["filter"].toUtf8(), R"({"ids":[7]})");
        openTab("Request");
        click("addParameter");
        press("filter\tx");
        waitForText("source.params", "A later line replaces this one");
    }

    void aProblemShowsBesideItsFieldAndAMistakeHasItsFix()
    {
        click("edit");
        type("name", "customer");
        waitForText("name", "is taken");
        choose("source.method", "POST");
        click("save");
        waitForText("editorNotice", "not saved");
        waitForText("source.method", "saves a record");
        click("fix");
        type("name", "goods");
        waitUntil([] { return !isShown("problems"); }, "no problem to be left");
        click("save");
        waitForText("saveState", "Saved");
    }

    void aChangeOfScopeOffersAnInitAndVersionsLeadBack()
    {
        click("init");
        waitForText("lastRun", "Complete");
        click("edit");
        type("name", "goods");
        QVERIFY(!isShown("editorNotice"));
        click("addParameter");
        press("search\t1");
        waitForText("editorNotice", "other rows");
        click("save");
        waitForText("saveState", "Saved");

        openTab("Versions");
        choose("version", "Version 1");
        waitForText("differenceGrid", "source.params.search");
        click("restore");
        QVERIFY(!isShown("editorNotice"));
        click("save");
        waitForText("saveState", "Saved");
        click("back");
        waitForText("strategyGrid", "goods\nerp\nHealthy\n2,000");
    }

    void aCopyGetsVariablesOfItsOwnAndASecretStaysOutOfTheFile()
    {
        chooseFromMenu("more", "duplicate");
        QCOMPARE(textOf("name"), "material-2");
        openTab("Variables");
        click("addVariable");
        press("PIN");
        click("variableSecret");
        type("variableValue", "s3cret-pin");
        choose("variableOwner", "Workspace");
        openTab("Request");
        click("addHeader");
        press("X-Pin\t{{PI\r");
        waitForText("source.headers", "***");
        click("save");
        waitForText("editorNotice", "has not read its rows");
        TM_CONTAINS(exported(), "\"format\": 1, \"variables\": { \"PIN\": { \"secret\": \"PIN_");
        QVERIFY(!exported().contains("s3cret"));

        clickActionOf("editorNotice");
        waitForText("lastRun", "Complete");
        QCOMPARE(m_window->demo()->sandbox().requests().back().header("X-Pin"), "s3cret-pin");
    }
};

TIDEMARK_TEST(EditorTest);
#include "editor_test.moc"
