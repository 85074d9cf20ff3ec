#include "core/demo/sandbox/cloud/cloud.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QListWidget>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

using namespace tidemark;
using namespace tidemark::test;
using Page = ui::Destination::Page;

namespace {

void tick(const QString& list, const QString& part)
{
    auto* items = shown<QListWidget>(list);
    waitUntil([&] { return !items->findItems(part, Qt::MatchContains).isEmpty(); }, part + " in " + list);
    items->setCurrentItem(items->findItems(part, Qt::MatchContains).first());
    QTest::keyClick(items, Qt::Key_Space);
}

} // namespace

class RecordsPageTest : public QObject {
    Q_OBJECT

    void open()
    {
        m_view = std::make_unique<ui::WorkspaceView>(m_rig->workspace(), "test", nullptr);
        m_view->resize(1366, 700);
        m_view->show();
        activate(m_view.get());
    }

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<ui::WorkspaceView> m_view;

private slots:
    void init() { m_rig = std::make_unique<Rig>(deliveringLedger(600)); }

    void cleanup()
    {
        m_view.reset();
        m_rig.reset();
    }

    void aFieldBecomesAColumnThatIsFilteredSortedSavedAndExported()
    {
        const std::vector<sandbox::Row> rows = m_rig->yxc("material").rows();
        for (int place = 0; const char* model : {"特大", "特小", "特大"})
            m_rig->yxc("material").edit(rows[100 * ++place].id, Json::object({{"model", model}}), 1h);
        m_rig->init("material");
        open();
        m_view->go({Page::Records, "material"});
        waitForText("recordCount", "600 records");
        choose("recordView", "All source fields");
        waitForText("recordGrid", rows.front().fields()["base_unit_name"].text());
        choose("recordView", "As pulled");

        click("chooseColumns");
        tick("columnList", "规格型号");
        shown<QSpinBox>("frozen")->setValue(1);
        click("submit");
        auto* grid = shown<QTableView>("recordGrid");
        const int last = grid->model()->columnCount() - 1;
        TM_CONTAINS(grid->model()->headerData(last, Qt::Horizontal).toString(), "model");
        shownWidget("frozenColumns");
        type("search", "特小");
        waitForText("recordCount", "1 of 600");
        type("search", "");

        click("addFilter");
        choose("filterField", "规格型号");
        tick("filterValues", "特大  (2)");
        tick("filterValues", "特小  (1)");
        click("submit");
        waitForText("recordCount", "3 of 600");
        grid->sortByColumn(last, Qt::DescendingOrder);
        waitUntil([&] { return grid->model()->index(0, last).data() == "特小"; }, "the new order");
        chooseFromMenu("views", "saveView");
        type("answer", "特殊规格");
        click("submit");

        const QString path = m_rig->workspace().folder() + "/shown.csv";
        pickingFile(path, [] { click("export"); });
        waitForText("pageErrors", "Exported 3 records");
        QFile sheet(path);
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        TM_CONTAINS(QString::fromUtf8(sheet.readLine()), "model");
        TM_CONTAINS(QString::fromUtf8(sheet.readLine()), "特小");

        // The columns come back by themselves, and the conditions only when they are asked for.
        open();
        m_view->go({Page::Records, "material"});
        waitForText("recordCount", "600 records");
        shownWidget("frozenColumns");
        QVERIFY(!isShown("testChip"));
        choose("recordView", "特殊规格");
        waitForText("recordCount", "3 of 600");
    }

    void aCustomerThatIsWrongInTheShopIsFoundAndMended()
    {
        m_rig->init("material");
        m_rig->init("customer");
        m_rig->deliver("customer");
        const std::vector<Record> sent = m_rig->records("customer", {.outputStates = {Output::State::Sent}});
        const Record& record = sent.back();
        sandbox::cloud::Cloud& cloud = m_rig->sandbox().cloud();
        cloud.edit("customers", record.output->targetId, Json::object({{"name", "错的名字"}}));
        open();

        QTest::keyClick(m_view.get(), Qt::Key_K, Qt::ControlModifier);
        type("paletteText", record.number);
        QTest::keyClick(shownWidget("paletteText"), Qt::Key_Return);
        waitForText("story", record.output->targetId);
        auto* grid = shown<QTableView>("recordGrid");
        waitUntil([&] { return grid->viewport()->rect().contains(grid->visualRect(grid->currentIndex())); },
                  "the row to be in view");

        click("compareRecord");
        waitForText("liveFields", "错的名字");
        waitForText("submit", "Send this record now");
        click("submit");
        waitForText("submit", "Compare again");
        QCOMPARE(cloud.writes().back().item.fields["name"].text(), record.name.trimmed());
        click("dismiss");

        click("runs");
        waitForText("runGrid", "Deliver");
        clickCell("runGrid", 0);
        shown<QTabWidget>("evidenceTabs")->setCurrentIndex(1);
        waitForText("requestGrid", "PUT");
        clickCell("requestGrid", 0);
        click("inspectRequest");
        waitForText("sentRequest", record.name.trimmed());
        click("copyCurl");
        TM_CONTAINS(QApplication::clipboard()->text(), "Bearer ***");
    }
};

TIDEMARK_TEST(RecordsPageTest);
#include "records_page_test.moc"
