#include "core/demo/sandbox/credentials.h"
#include "core/service/connection_service.h"
#include "core/service/project_service.h"
#include "core/service/strategy_service.h"
#include "tests/support/database_server.h"
#include "tests/support/json_text.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QComboBox>
#include <QDate>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>

using namespace tidemark;
using namespace tidemark::test;

/// Recipes and tables in the console.
class SystemsTest : public QObject {
    Q_OBJECT

    static void replaceInRecipe(const QString& old, const QString& text)
    {
        auto* edit = shown<QPlainTextEdit>("recipeText");
        edit->moveCursor(QTextCursor::Start);
        if (!edit->find(old))
            abandon("The recipe has no " + old);
        QTest::keyClicks(edit, text);
    }

    Project project() { return must(await(m_rig->workspace().project().load())); }

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<ui::WorkspaceView> m_view;

private slots:
    void init()
    {
        m_rig = std::make_unique<Rig>(400);
        m_view = std::make_unique<ui::WorkspaceView>(m_rig->workspace(), "test", nullptr);
        m_view->resize(1366, 700);
        m_view->show();
        activate(m_view.get());
    }

    void cleanup()
    {
        m_view.reset();
        m_rig.reset();
    }

    void aRecipeIsWrittenBesideWhatItSignsAndGivesAConnectionItsForm()
    {
        click("connections");
        click("recipes");
        waitForText("recipeVerdict", "The self-test passed");
        waitForText("recipeDetails", "app_key=demo&timestamp=1700000000&key=***");
        QCOMPARE(keyboardFlawsIn(shownWidget("recipeText")->window()), QStringList());

        replaceInRecipe("upper", "lower");
        waitForText("recipeVerdict", "The self-test failed");
        click("saveRecipe");
        waitForText("recipeOutcome", "Not saved");
        replaceInRecipe("lower", "upper");
        replaceInRecipe("\"App Key\"}", "\"App Key\"}, {\"key\": \"shop_no\"}");
        click("saveRecipe");
        waitForText("recipeOutcome", "Saved.");
        click("dismiss");

        activate(m_view.get());
        click("newConnection");
        type("name", "mine");
        waitUntil([] { return shown<QComboBox>("type")->findData("my_system") >= 0; }, "the new type");
        choose("type", "My system");
        type("base_url", "http://127.0.0.1:1");
        type("app_key", "7");
        type("shop_no", "S1");
        click("save");
        waitForText("saveOutcome", "Saved.");
        QCOMPARE(project().findConnection("mine")->setting("shop_no"), "S1");
    }

    void aSignedSystemIsConnectedAndReadFromAStart()
    {
        click("connections");
        click("newConnection");
        type("name", "shop");
        choose("type", "Jushuitan (聚水潭)");
        QCOMPARE(shown<QSpinBox>("calls_per_minute")->value(), 100);
        type("base_url", m_rig->sandbox().url());
        type("app_key", sandbox::account::shopAppKey);
        type("secret", m_rig->sandbox().secret("shop").reveal());
        click("save");
        waitForText("saveOutcome", "Saved.");
        m_rig->changeConnection("shop", R"({"calls_per_minute": 1000000})");

        clickActionOf("saveOutcome");
        choose("connection", "shop");
        click("submit");
        QVERIFY(!project().findStrategy("sales_out"));
        type("since", QDate::currentDate().addDays(-100).toString(Qt::ISODate));
        click("submit");
        waitUntil([this] { return project().findStrategy("sales_out"); }, "the strategy");
        TM_VERDICT(m_rig->init("sales_out"), Complete);
        QCOMPARE(m_rig->differences("sales_out", m_rig->sandbox().table(sandbox::System::Shop, "sales_out")), "");
    }

    void aTargetTakesAPresetAndKeepsOnlyWhatDiffersFromIt()
    {
        m_rig->changeConnection("base",
                                jsonText("{'type': 'feishu', 'base_url': 'http://127.0.0.1:1', 'app_id': '7'}"));
        m_view->go({.page = ui::Destination::Page::Strategies, .name = "crm-customer"});
        click("edit");
        shown<QTabWidget>("editorTabs")->setCurrentIndex(4);
        choose("target.connection", "base, over HTTP");
        choose("target.preset", "The preset records (Records of a table)");
        type("variables.BASE_ID", "b1");
        type("variables.TABLE_ID", "t1");
        QCOMPARE(textOf("target.id"), "data.record.record_id");
        type("target.errors", "data.failed");
        click("save");
        waitForText("saveState", "Saved");
        QVERIFY(project().findStrategy("crm-customer")->target.toJson() ==
                jsonFrom("{'connection': 'base', 'preset': 'records', 'errors': 'data.failed'}"));
    }

    void aTableIsChosenAndItsColumnsAreSuggested()
    {
        DatabaseServer server(DatabaseLogin::Engine::PostgreSql);
        server.sql("CREATE TABLE stock (plant int, sku text, updated timestamptz, PRIMARY KEY (plant, sku))");
        server.sql("INSERT INTO stock VALUES (1, 'A', now() - INTERVAL '1 day'), (2, 'A', now() - INTERVAL '1 day')");
        m_rig->changeConnection("sales", server.connection().toJson().toUtf8());
        must(await(m_rig->workspace().connections().setSecret("sales", DatabaseServer::password())));
        m_view->go({.page = ui::Destination::Page::Strategies, .createNew = true});
        choose("connection", "sales");
        click("submit");
        type("source.table", "stock");
        QVERIFY(!isShown("source.path") && !isShown("probe"));
        click("test");
        click("useProposals");
        shown<QTabWidget>("editorTabs")->setCurrentIndex(1);
        QCOMPARE(textOf("source.id"), "plant, sku");
        click("save");
        waitForText("saveState", "Saved");
        QCOMPARE(m_rig->init("sales-list").counts.added, 2);
        m_view->go({.page = ui::Destination::Page::Strategies, .name = "sales-list"});
        waitForText("strategyOrigin", "The table stock");
    }
};

TIDEMARK_TEST(SystemsTest);
#include "systems_test.moc"
