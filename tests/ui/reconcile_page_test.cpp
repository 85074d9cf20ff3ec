#include "core/base/files.h"
#include "core/demo/drift.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/pages/reconcile/difference_delegate.h"
#include "ui/shell/workspace_view.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

using namespace tidemark;
using namespace tidemark::test;

class ReconcilePageTest : public QObject {
    Q_OBJECT

    void open(const sandbox::Options& ledger, const std::function<void()>& prepare)
    {
        m_rig = std::make_unique<Rig>(ledger);
        prepare();
        m_view = std::make_unique<ui::WorkspaceView>(m_rig->workspace(), "test", nullptr);
        m_view->resize(1366, 768);
        m_view->show();
        activate(m_view.get());
        click("reconcile");
    }

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<ui::WorkspaceView> m_view;

private slots:
    void cleanup()
    {
        m_view.reset();
        m_rig.reset();
    }

    void theDemosDriftIsRepairedUntilNoneShows()
    {
        sandbox::Options ledger = deliveringLedger(2500);
        ledger.drifts = true;
        open(ledger, [this] {
            must(plantDrift(m_rig->workspace(), m_rig->sandbox()));
            m_rig->passTime();
        });
        click("firstComparison");
        waitForText("different", "20");
        QVERIFY(isShown("stackedPane") && !isShown("thirdPane"));
        waitForText("comparedRows", " ≠ ");
        click("stackSides");
        QVERIFY(isShown("thirdPane") && !isShown("stackedPane"));
        QVERIFY(!shownWidget("accept")->isEnabled());

        choose("cause", "Renumbered at the source");
        waitForText("repair", "Repair all 3");
        click("repair");
        waitForText("plan", "Pull 3 rows again");
        click("submit");
        waitForText("different", "17");

        type("search", "GY");
        choose("cause", "Created downstream");
        waitForText("repair", "Repair all 1…");
        click("next");
        waitForText("rowEvidence", "leading zeros");
        click("acceptPartner");
        waitForText("different", "16");
        type("search", "");
        choose("cause", "Any cause");
        click("all");

        waitForText("repair", "Repair all 16");
        click("repair");
        type("entry", "VAT09");
        click("submit");
        waitForText("repair", "Repair all 1…");
        click("next");
        waitForText("rowVerdict", "Created downstream only");
        click("accept");
        type("note", "the fair's own");
        click("submit");
        waitForText("caveats", "0 different, 1 accepted");
        QCOMPARE(m_rig->differences("supplier", m_rig->yxc("supplier")), QString());
        QVERIFY(m_rig->sandbox().cloud().withCode("suppliers", "TMP-01")->active);
    }

    void aFileIsComparedSteeredThroughAndGivenRules()
    {
        open(deliveringLedger(1600), [this] { m_rig->init("crm-customer"); });
        QByteArray sheet = "编号,name\n";
        std::vector<Record> records = m_rig->records("crm-customer");
        std::ranges::sort(records, {}, &Record::number);
        for (int place = 0; const Record& record : records)
            sheet += QString(record.number + u',' + record.name + (++place % 90 == 0 ? " \n" : "\n")).toUtf8();
        const QString path = m_rig->workspace().folder() + "/export.csv";
        must(writeFile(path, sheet));

        chooseFromMenu("compare", "withFile");
        type("sheetPath", path);
        waitForText("banner", "No column matches the key");
        waitForText("编号.values", records.front().number);
        QVERIFY(isShown("encoding") && !shownWidget("submit")->isEnabled());
        choose("编号.field", "code");
        waitUntil([] { return shownWidget("submit")->isEnabled(); }, "the columns to be matched");
        waitForText("fileNotes", "not compared: category");
        QCOMPARE(keyboardFlawsIn(shownWidget("submit")->window()), QStringList());
        click("submit");
        waitForText("changed", "2");
        waitForText("caveats", "not compared: category");

        auto* lead = shown<QTableView>("comparedRows");
        auto* file = shown<QTableView>("secondPane");
        const QAbstractItemModelTester tester(lead->model());
        waitUntil([&] { return lead->model()->rowCount() == 200; }, "the rows");
        activate(m_view.get());
        for (const int row : {89, 179, 89}) {
            QTest::keyClick(m_view.get(), Qt::Key_F8);
            QCOMPARE(lead->currentIndex().row(), row);
            QTRY_COMPARE(file->rowAt(0), lead->rowAt(0));
        }
        waitForText("rowFields", "·");
        QHeaderView* header = file->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(header->logicalIndexAt(0)) + 20, 10});
        waitUntil([&] { return lead->model()->rowCount() == 2; }, "the rows that differ in that field");
        click("fieldChip");
        click("sample");
        click("submit");
        waitUntil([&] { return lead->model()->rowCount() == 20; }, "a sample");

        click("rules");
        click("name.1");
        click("submit");
        waitUntil([] { return isShown("same") && !isShown("changed"); }, "trimming to hide the differences");
        TM_CONTAINS(m_rig->status("crm-customer").strategy.reconcile.plainText(), "trim");
        TM_CONTAINS(m_rig->status("crm-customer").strategy.reconcile.plainText(), "编号");
        waitUntil([&] { return lead->model()->rowCount() == 20; }, "the rows");
        clickCell("comparedRows", 0);
        click("toStory");
        waitForText("story", "First pulled");
    }

    void onlyTheCharactersThatDifferAreMarked()
    {
        QCOMPARE(ui::differingSpan("门店2,旧名", "门店2"), std::pair(3, 3));
        QCOMPARE(ui::differingSpan("aa", "aaa"), std::pair(2, 0));
        QCOMPARE(ui::differingSpan("A-100-Z", "A-130-Z"), std::pair(3, 1));
    }
};

TIDEMARK_TEST(ReconcilePageTest);
#include "reconcile_page_test.moc"
