#include "core/demo/sandbox/cloud/cloud.h"
#include "core/service/dictionary_service.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

using namespace tidemark;
using namespace tidemark::test;

namespace {

enum Tab { MappingTab = 3, TargetTab };

void openTab(Tab tab)
{
    shown<QTabWidget>("editorTabs")->setCurrentIndex(tab);
}

/// Through the menus that have these beginnings.
void pick(QMenu* menu, const QStringList& path)
{
    for (const QString& start : path) {
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](const QAction* action) { return action->text().startsWith(start); });
        if (found == actions.end())
            abandon(start + " is not on offer");
        if (!(*found)->menu()) {
            menu->close();
            return (*found)->trigger();
        }
        menu = (*found)->menu();
    }
}

void useReplyField(const QString& key, const QString& use)
{
    auto* tree = shown<QTreeWidget>("targetReply");
    const QTreeWidgetItem* item = tree->findItems(key, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(item).center());
    pick(shown<QMenu>("bindings"), {use});
}

} // namespace

class TargetSetupTest : public QObject {
    Q_OBJECT

    Json stored(const QString& place) { return FieldPath(place).in(m_rig->status("own").strategy.toJson()); }

    void save()
    {
        click("save");
        waitForText("saveState", "Saved");
    }

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<ui::WorkspaceView> m_view;

private slots:
    void init()
    {
        m_rig = std::make_unique<Rig>(deliveringLedger(400));
        m_rig->changeStrategy("own", R"({"connection": "erp", "preset": "customer"})");
        m_rig->init("own");
        m_view = std::make_unique<ui::WorkspaceView>(m_rig->workspace(), "test", nullptr);
        m_view->resize(1366, 700);
        m_view->show();
        activate(m_view.get());
        m_view->go({.page = ui::Destination::Page::Strategies, .name = "own", .editor = true});
    }

    void cleanup()
    {
        m_view.reset();
        m_rig.reset();
    }

    void aPastedTargetIsPairedSentToAndBoundByClicks()
    {
        openTab(TargetTab);
        click("targetCurl");
        type("command", "curl " + m_rig->sandbox().url() + "/cloud/customers -H 'Authorization: Bearer " +
                            m_rig->sandbox().secret("cloud").reveal() +
                            "' -d '{\"data\": {\"code\": \"C1\", \"name\": \"A\", \"channel\": \"B\"}}'");
        choose("connection", "A new one");
        click("submit");
        choose("pair:channel", "group_name");
        click("submit");

        const std::vector<Record> records = m_rig->records("own");
        const Record& chosen = *std::find_if(records.rbegin(), records.rend(),
                                             [](const Record& record) { return record.current.enabled; });
        type("sendSearch", chosen.number);
        waitForText("rowToSend", chosen.number);
        click("sendOne");
        shownWidget("useProposals");
        sandbox::cloud::Cloud& cloud = m_rig->sandbox().cloud();
        QCOMPARE(cloud.size("customers"), 1);
        const sandbox::cloud::Item item = *cloud.withCode("customers", chosen.number);
        QVERIFY(!item.fields["channel"].text().isEmpty());

        useReplyField("id", "ID");
        useReplyField("code", "Success");
        QVERIFY(!isShown("useProposals"));
        shown<QTabWidget>("targetTests")->setCurrentIndex(1);
        click("test");
        click("useProposals");
        save();
        QCOMPARE(stored("target.id").text(), "data.id");
        QCOMPARE(stored("target.list.rows").text(), "data.rows");
        QCOMPARE(m_rig->records("own", {.ids = {{chosen.id}}}).front().output->targetId, item.id);
        QVERIFY(!stored("target").toUtf8().contains(m_rig->sandbox().secret("cloud").reveal()));
    }

    void aTargetIsCopiedAFieldMovedAndADictionaryMadeInPlace()
    {
        openTab(TargetTab);
        pick(shown<QPushButton>("copyTarget")->menu(), {"customer"});
        openTab(MappingTab);
        activate(m_view.get());
        shownWidget("fields.channel:name")->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up, Qt::AltModifier);

        pick(shown<QPushButton>("fields.channel:insert")->menu(), {"Map with a dictionary", "New dictionary"});
        const QString group = m_rig->yxc("customer").rows().front().fields()["group_name"].text();
        type("entry:" + group, "G1");
        click("submit");

        waitForText("fields.channel:value", "dict:channel");

        // Leaving offers to save, and then goes where it was asked to.
        QTimer::singleShot(0, [] { click("saveAndLeave"); });
        click("dictionaries");
        shownWidget("dictionaryGrid");
        QCOMPARE(stored("fields").members().at(1).key, "channel");
        QCOMPARE(stored("target.path").text(), "/cloud/customers");
        QCOMPARE(must(await(m_rig->workspace().dictionaries().load("channel"))).entries.at(0).value, "G1");
    }

    void aProblemIsCalledAsItsFieldIs()
    {
        click("sourceCurl");
        type("command", "curl '" + m_rig->sandbox().url() + "/api/customers?page=1'");
        choose("connection", "crm");
        click("submit");
        waitForText("source.path", "/api/customers");
        choose("source.paging.style", "By cursor");
        waitForText("problems", "Request › Cursor parameter");
    }
};

TIDEMARK_TEST(TargetSetupTest);
#include "target_setup_test.moc"
