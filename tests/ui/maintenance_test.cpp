#include "core/base/files.h"
#include "core/base/language.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/main_window.h"

#include <QSpinBox>
#include <QTabWidget>

using namespace tidemark;
using namespace tidemark::test;

/// The workspace menu, on a real workspace with a real keyring.
class MaintenanceTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    void openWindow()
    {
        m_window = std::make_unique<ui::MainWindow>(path("client"), sandbox::Options());
        m_window->showWorkspace();
        m_window->show();
        activate(m_window.get());
    }

    void importProject() { importProject(m_sandbox->project().toUtf8()); }

    void importProject(const QByteArray& file)
    {
        must(writeFile(path("project.json"), file));
        pickingFile(path("project.json"), [] { chooseFromMenu("workspace", "importProject"); });
        waitForText("projectChanges", "Added\nStrategy\nmaterial");
        click("submit");
        waitForText("banner", "Say which ledger");
        auto* ledgers = shown<QTabWidget>("ledgers");
        for (int tab = 0; tab < ledgers->count(); ++tab) {
            ledgers->setCurrentIndex(tab);
            choose("ledgerAnswer", "The same");
        }
        click("submit");
        type("TIDEMARK_SECRET_ERP", m_sandbox->secret("erp").reveal());
        click("submit");
        waitForText("workspaceNotice", "Imported");
    }

    void initMaterials()
    {
        click("strategies");
        waitUntil([] { return isShown("init"); }, "a strategy");
        click("init");
        waitForText("lastRun", "Complete");
    }

    std::unique_ptr<sandbox::Sandbox> m_sandbox;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<ui::MainWindow> m_window;

private slots:
    void init()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_sandbox = must(sandbox::Sandbox::start(quietLedger(200)));
        m_folder = std::make_unique<QTemporaryDir>();
        openWindow();
    }

    void cleanup()
    {
        m_window.reset();
        chooseLanguage(Language::English);
    }

    void anImportShowsItsChangesAndAsksForSecrets()
    {
        importProject();
        initMaterials();

        chooseFromMenu("workspace", "exportProject");
        choose("scope", "currency");
        pickingFile(path("one.json"), [] { click("submit"); });
        waitForText("workspaceNotice", "Exported");
        QCOMPARE(must(readJsonFile(path("one.json")))["connections"].items().size(), 1U);

        chooseFromMenu("workspace", "doctor");
        waitForText("finding-keychain", "can be stored and read");
        waitForText("finding-secrets", "TIDEMARK_SECRET_CRM");
        QVERIFY(!textOf("finding-secrets").contains("ERP"));
        pickingFile(path("bundle.json"), [] { click("submit"); });
        waitForText("banner", "Saved to");
        QCOMPARE(must(readJsonFile(path("bundle.json")))["runs"].items().size(), 1U);
    }

    void anImportedCredentialIsMovedToTheKeychain()
    {
        const QByteArray file = m_sandbox->project().toUtf8().replace(
            R"("preset":"material")", R"("preset":"material","source":{"headers":{"X-Api-Key":"typed-header"}})");
        importProject(file);
        clickActionOf("workspaceNotice");
        waitForText("typedCredentials", "material\nsource.headers.X-Api-Key\nERP_X_API_KEY");
        click("submit");
        waitForText("workspaceNotice", "Moved");
        initMaterials();
        QCOMPARE(m_sandbox->requests().back().header("X-Api-Key"), "typed-header");

        chooseFromMenu("workspace", "moveCredentials");
        shownWidget("typedCredentials");
        QVERIFY(!textOf("typedCredentials").contains("material"));
    }

    void aDamagedWorkspaceIsRestoredFromTheConsole()
    {
        importProject();
        initMaterials();
        pickingFile(path("b.sqlite"), [] { chooseFromMenu("workspace", "backUp"); });
        waitForText("workspaceNotice", "Backed up");

        m_window.reset();
        must(writeFile(path("client/hub.sqlite"), QByteArray(9000, 'x')));
        openWindow();
        confirming([&] { pickingFile(path("b.sqlite"), [] { click("restoreBackup"); }); });
        waitForText("workspaceNotice", "all schedules off");
        click("records");
        waitForText("recordCount", "200 records");
    }

    void aRetentionIsSaved()
    {
        for (const int days : {30, 7}) {
            chooseFromMenu("workspace", "storage");
            waitForText("hubSize", "The hub uses");
            QCOMPARE(shown<QSpinBox>("requests")->value(), days);
            type("requests", "7");
            click("submit");
            waitForText("banner", "Saved.");
            click("dismiss");
        }
    }

    void theLanguageIsSwitchedOnTheSpot()
    {
        importProject();
        initMaterials();
        chooseFromMenu("workspace", "language-zh");
        waitUntil([] { return isShown("strategies") && textOf("strategies").contains("方案"); }, "Chinese");
        waitForText("lastRun", "200 行");
        QCOMPARE(chosenLanguage(), Language::Chinese);
    }
};

TIDEMARK_TEST(MaintenanceTest);
#include "maintenance_test.moc"
