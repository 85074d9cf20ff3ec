#include "core/base/files.h"
#include "core/service/connection_service.h"
#include "core/service/project_service.h"
#include "core/service/run_service.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;

/// Against the real keyring of the test's own session.
class KeychainTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> openWorkspace(const QString& name)
    {
        auto workspace = must(Workspace::open(m_folder.filePath(name)));
        must(writeFile(m_folder.filePath("project.json"), m_sandbox->project().toUtf8()));
        must(await(workspace->project().importFile(m_folder.filePath("project.json"))));
        return workspace;
    }

    static Result<Run> init(Workspace& workspace) { return await(workspace.runs().start("currency", {RunKind::Init})); }

    QTemporaryDir m_folder;
    std::unique_ptr<sandbox::Sandbox> m_sandbox = must(sandbox::Sandbox::start(quietLedger(100)));

private slots:
    void aSecretOutlivesTheProgramAndARenameInItsOwnWorkspace()
    {
        must(await(openWorkspace("one")->connections().setSecret("erp", m_sandbox->secret("erp"))));
        const auto workspace = openWorkspace("one");
        Connection connection = must(await(workspace->connections().find("erp")));
        connection.name = "ledger";
        must(await(workspace->connections().save(connection)));
        TM_VERDICT(must(init(*workspace)), Complete);

        TM_CONTAINS(refusal(init(*openWorkspace("two"))).text(), "TIDEMARK_SECRET_ERP");
    }

    void theVariableComesBeforeTheKeychain()
    {
        const auto workspace = openWorkspace("three");
        must(await(workspace->connections().setSecret("erp", Secret("a wrong one"))));
        qputenv("TIDEMARK_SECRET_ERP", m_sandbox->secret("erp").reveal() + "\n");
        const Result<Run> run = init(*workspace);
        qunsetenv("TIDEMARK_SECRET_ERP");
        TM_VERDICT(must(run), Complete);
        TM_CONTAINS(must(init(*workspace)).error->text(), "4008");
    }
};

TIDEMARK_TEST(KeychainTest);
#include "keychain_test.moc"
