#include "tests/core/probe/drafts.h"
#include "tests/ui/driving.h"
#include "ui/editor/source/probe_pane.h"
#include "ui/widgets/banner.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QTableView>
#include <QTreeWidget>

using namespace tidemark;
using namespace tidemark::test;
using namespace tidemark::test::drafts;

class ProbePaneTest : public QObject {
    Q_OBJECT

    template <typename Widget = QPushButton>
    Widget* find(const char* name)
    {
        auto* widget = m_pane->findChild<Widget*>(name);
        if (!widget)
            abandon(QString("There is no %1.").arg(name));
        return widget;
    }

    void awaitOutcome()
    {
        waitUntil([&] { return find("test")->isEnabled(); }, "the end of the calls");
        QCoreApplication::processEvents();
    }

    void run(const char* name)
    {
        click(name);
        awaitOutcome();
    }

    QTreeWidgetItem* field(const char* key)
    {
        auto* tree = find<QTreeWidget>("reply");
        QTreeWidgetItem* item = tree->findItems(key, Qt::MatchRecursive).value(0);
        if (!item)
            abandon(QString("The reply shows no %1.").arg(key));
        tree->scrollToItem(item);
        return item;
    }

    std::unique_ptr<Demo> m_demo;
    Strategy m_draft;
    std::unique_ptr<ui::ProbePane> m_pane;

private slots:
    void init()
    {
        m_demo = startDemo();
        m_draft = custom(
            "crm", R"({"method": "POST", "path": "/customer/query", "params": {"pageIndex": 0, "pageSize": 40}})");
        m_pane = std::make_unique<ui::ProbePane>(m_demo->workspace(), [this] { return m_draft; });
        connect(m_pane.get(), &ui::ProbePane::proposed, this, [this](const Proposal& proposal) {
            proposal.applyTo(m_draft);
            m_pane->draftChanged();
        });
        m_pane->resize(520, 600);
        m_pane->show();
        m_pane->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_pane.get()));
    }

    void cleanup() { m_pane.reset(); }

    void finishesADraftWithWhatTheTestFinds()
    {
        QTest::keyClick(m_pane.get(), Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(!find("test")->isEnabled());
        awaitOutcome();
        QCOMPARE(m_pane->size(), QSize(520, 600));
        click("useProposals");
        QVERIFY(!find("useProposals")->isVisible());

        run("test");
        QVERIFY(!find<ui::Banner>("exploreBanner")->isVisible());
        const QAbstractItemModel* rows = find<QTableView>("previewRows")->model();
        QCOMPARE(rows->rowCount(), 80);
        QCOMPARE(rows->index(0, 0).data().toString(), "731500000000000001");
        TM_CONTAINS(find<QPlainTextEdit>("request")->toPlainText(), "Authorization: Bearer ***");

        m_pane->clear();
        QCOMPARE(find<QTreeWidget>("reply")->topLevelItemCount(), 0);
        QCOMPARE(find<QTableView>("previewRows")->model()->rowCount(), 0);
    }

    void bindsAFieldByMouseOrKeyboardAndKeepsThatChoice()
    {
        run("test");
        auto* tree = find<QTreeWidget>("reply");
        auto* menu = find<QMenu>("bindings");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(field("customerCode")).center());
        QVERIFY(menu->isVisible());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().constFirst()).center());
        QCOMPARE(m_draft.source["id"].text(), "customerCode");

        tree->setCurrentItem(field("gmtCreate"));
        QTest::keyClick(tree, Qt::Key_Return);
        QTest::keyClick(menu, Qt::Key_Return);
        click("useProposals");
        QCOMPARE(m_draft.source["id"].text(), "customerCode");
        QCOMPARE(m_draft.source["modified"].text(), "gmtCreate");
        QCOMPARE(m_draft.source["total"].text(), "data.total");
    }

    void appliesAFindingAndOffersItAgainAfterAnUndo()
    {
        const Strategy wrong = preset("erp", "material", R"({"paging": {"size": 500}})");
        m_draft = wrong;
        run("probe");
        click("applyFinding");
        QCOMPARE(m_draft.source["paging"]["size"].text(), "100");
        QVERIFY(!find("applyFinding")->isVisible());
        m_draft = wrong;
        m_pane->draftChanged();
        QVERIFY(find("applyFinding")->isVisible());
    }

    void showsErrorsInline()
    {
        m_draft = preset("erp", "material");
        m_demo->sandbox().setFault(sandbox::Fault::Outage, true);
        run("test");
        TM_CONTAINS(find<ui::Banner>("exploreBanner")->text(), "refused the request");
        QCOMPARE(field("errcode")->text(1), "2000002000");

        m_draft = preset("erp", "material", R"({"method": "POST"})");
        run("test");
        TM_CONTAINS(find<ui::Banner>("exploreBanner")->text(), "saves a record");
        QCOMPARE(find<QTreeWidget>("reply")->topLevelItemCount(), 0);
    }

    void cancelsACallThatHangs()
    {
        const auto gate = std::make_shared<QSemaphore>();
        const auto opening = qScopeGuard([gate] { gate->release(); });
        const auto calls = std::make_shared<std::atomic<int>>();
        m_demo->sandbox().intercept([gate, calls](const sandbox::Request&) {
            if (++*calls == 1)
                gate->acquire();
            return std::nullopt;
        });
        click("probe");
        waitUntil([&] { return *calls == 1; }, "the first call");
        click("cancelExplore");
        QVERIFY(!find("cancelExplore")->isVisible());
        run("test");
        QVERIFY(find("useProposals")->isVisible());
    }
};

TIDEMARK_TEST(ProbePaneTest);
#include "probe_pane_test.moc"
