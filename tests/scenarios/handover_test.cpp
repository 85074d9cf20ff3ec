#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/hub/db/database.h"
#include "core/hub/db/migrations.h"
#include "core/platform/files.h"
#include "tests/support/mailbox.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QDirIterator>
#include <QSemaphore>
#include <QSqlQuery>

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// Keeps every request to the sandbox waiting until it is opened.
class Gate {
public:
    explicit Gate(sandbox::Sandbox& sandbox)
    {
        sandbox.intercept([this](const sandbox::Request&) {
            m_reached.release();
            m_passes.acquire();
            m_passes.release();
            return std::nullopt;
        });
    }

    bool isReached() { return m_reached.tryAcquire(1, 30'000); }
    void open() { m_passes.release(); }

private:
    QSemaphore m_reached;
    QSemaphore m_passes;
};

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        abandon(path + ": " + file.errorString());
    return file.readAll();
}

QStringList filesUnder(const QString& folder)
{
    QStringList paths;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();)
        paths.append(entry.next());
    return paths;
}

/// Whether it has all that is expected. A later version may add members.
bool holds(const Json& found, const Json& expected)
{
    const auto hasMember = [&](const Json::Member& member) { return holds(found[member.key], member.value); };
    return found.type() == expected.type() && found.text() == expected.text() &&
           std::ranges::equal(found.items(), expected.items(), holds) &&
           std::ranges::all_of(expected.members(), hasMember);
}

QString namesIn(const Json& list)
{
    return Json::arrayOf(list.items(), [](const Json& one) { return one["name"]; }).plainText();
}

} // namespace

/// What one engineer leaves to the next, through the real program.
class HandoverTest : public QObject {
    Q_OBJECT

    Json run(QStringList arguments)
    {
        const Program::Outcome outcome = m_program->run(arguments << "--json");
        if (outcome.exit != 0 && outcome.exit != 3)
            abandon(arguments.join(u' ') + ": " + outcome.err);
        return outcome.json();
    }

    qint64 records(const QString& strategy) { return *run({"status", strategy})["records"].toInteger(); }
    QString hub() const { return m_program->folder() + "/hub.sqlite"; }
    QString beside(const QString& name) const { return QFileInfo(m_program->folder()).dir().filePath(name); }

    QString healthOf(const QString& subject)
    {
        const Json found = m_program->run({"doctor", "--json"}).json();
        for (const Json& check : found["checks"].items()) {
            if (check["subject"].text() == subject)
                return check["health"].text() + ": " + check["finding"].text();
        }
        return {};
    }

    void replaceHubWith(const QString& fixture)
    {
        QDir(m_program->folder()).removeRecursively();
        QDir().mkpath(m_program->folder());
        must(writeFile(hub(), contentOf(QFINDTESTDATA("../fixtures/" + fixture))));
    }

    std::unique_ptr<sandbox::Sandbox> m_sandbox;
    std::unique_ptr<Program> m_program;

private slots:
    void init()
    {
        m_sandbox = must(sandbox::Sandbox::start(deliveringLedger(300)));
        m_program = std::make_unique<Program>(*m_sandbox);
    }

    void aBackupIsTakenDuringARunAndRestoredWithSchedulesOff()
    {
        run({"init", "currency"});
        run({"enable", "currency"});
        Gate gate(*m_sandbox);
        const auto running = m_program->start({"init", "material"});
        const bool hasBegun = gate.isReached();
        const Program::Outcome backedUp = m_program->run({"backup", beside("b.sqlite")});
        const Program::Outcome tooEarly = m_program->run({"restore", beside("b.sqlite")});
        gate.open();
        QCOMPARE(Program::finish(*running).exit, 0);
        m_sandbox->intercept({});
        QVERIFY(hasBegun);
        QCOMPARE(backedUp.exit, 0);
        QCOMPARE(tooEarly.exit, 4);
        QVERIFY(platform::isPrivate(beside("b.sqlite")));

        const qint64 lastBatch = *run({"pull", "material"})["batch"].toInteger();
        const QString former = run({"restore", beside("b.sqlite")})["former_hub"].text();
        QCOMPARE(records("material"), 0);
        QVERIFY(records("currency") > 0);
        QCOMPARE(run({"status", "currency"})["enabled"].text(), "false");
        QVERIFY(run({"pull", "currency"})["batch"].toInteger() > lastBatch);
        run({"restore", former});
        QCOMPARE(records("material"), 300);
    }

    void aKilledCopyIsGoneAfterTheNextCommand_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("where");
        QTest::newRow("backup") << "backup"
                                << "elsewhere";
        QTest::newRow("restore") << "restore"
                                 << "state";
        QTest::newRow("the copy before a restore") << "restore"
                                                   << "backups";
    }

    void aKilledCopyIsGoneAfterTheNextCommand()
    {
        QFETCH(QString, command);
        QFETCH(QString, where);
        run({"init", "material"});
        {
            // So that copying takes long enough to be caught at it.
            const std::unique_ptr<Database> database = must(Database::open(hub()));
            must(database->write([&] { database->execute("CREATE TABLE ballast AS SELECT zeroblob(60000000)"); }));
        }
        QDir().mkpath(beside("elsewhere"));
        const QString backup = beside("elsewhere/b.sqlite");
        run({"backup", backup});
        const auto partial = [&] { return filesUnder(beside({})).filter(".tidemark-scratch-"); };
        QCOMPARE(partial(), QStringList());

        const auto process = m_program->start({command, backup});
        while (partial().filter(u'/' + where + u'/').filter("draft").isEmpty())
            QVERIFY2(!process->waitForFinished(1), "It ended before it could be killed.");
        process->kill();
        process->waitForFinished();
        QVERIFY(!partial().isEmpty());

        QCOMPARE(records("material"), 300);
        QCOMPARE(partial(), QStringList());
        QCOMPARE(QDir(beside("elsewhere")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"b.sqlite"});
        run({"restore", backup});
    }

    void aKilledComparisonLeavesNoHubAndALiveOneKeepsIts()
    {
        run({"init", "material"});
        Gate gate(*m_sandbox);
        const auto hubs = [&] { return filesUnder(m_program->folder() + "/state").filter("hub.sqlite").size(); };
        const auto comparing = m_program->start({"reconcile", "material", "--against", "source"});
        const bool hasBegun = gate.isReached();
        m_program->run({"status"});
        const qsizetype whileAlive = hubs();
        comparing->kill();
        comparing->waitForFinished();
        gate.open();
        m_sandbox->intercept({});
        QVERIFY(hasBegun && whileAlive > 0 && hubs() > 0);
        run({"status"});
        QCOMPARE(hubs(), 0);
    }

    void whatIsNoBackupOfThisWorkspaceIsRefused()
    {
        run({"init", "material"});
        Program other(*m_sandbox);
        QCOMPARE(other.run({"backup", beside("other.sqlite")}).exit, 0);
        TM_CONTAINS(m_program->run({"restore", beside("other.sqlite")}).err, "another workspace");
        const QByteArray theirs = contentOf(beside("other.sqlite"));
        TM_CONTAINS(m_program->run({"backup", beside("other.sqlite")}).err, "not replaced");
        QVERIFY(contentOf(beside("other.sqlite")) == theirs);
        QCOMPARE(other.run({"backup", beside("other.sqlite")}).exit, 0);
        QCOMPARE(QDir(beside({})).entryList({"other.sqlite*"}), QStringList("other.sqlite"));
        TM_CONTAINS(m_program->run({"backup", hub()}).err, "own hub");
        TM_CONTAINS(m_program->run({"backup", other.folder() + "/hub.sqlite"}).err, "own hub");
        TM_CONTAINS(m_program->run({"doctor", "--bundle", hub()}).err, "own hub");
        TM_CONTAINS(m_program->run({"records", "material", "--out", other.folder() + "/state/a.csv"}).err, "own files");
        run({"backup", beside("b.sqlite")});
        const QByteArray whole = contentOf(beside("b.sqlite"));
        for (const QByteArray& bad : {QByteArray(), QByteArray("text"), whole.left(whole.size() / 2)})
            TM_CONTAINS(m_program->run({"restore", m_program->file("bad.sqlite", bad)}).err, "Nothing was restored");
        QCOMPARE(records("material"), 300);
    }

    void aDamagedHubIsReportedAndKept_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("emptied") << QByteArray();
        QTest::newRow("overwritten") << QByteArray(9000, 'x');
    }

    void aDamagedHubIsReportedAndKept()
    {
        QFETCH(QByteArray, damage);
        run({"init", "material"});
        run({"backup", beside("b.sqlite")});
        QVERIFY(healthOf("hub").startsWith("good"));
        must(writeFile(hub(), damage));
        TM_CONTAINS(m_program->run({"status"}).err, "is damaged");
        QVERIFY(healthOf("hub").startsWith("bad"));
        QCOMPARE(m_program->run({"doctor", "--bundle", beside("bundle.json")}).exit, 1);
        TM_CONTAINS(contentOf(beside("bundle.json")), "is damaged");
        QCOMPARE(contentOf(hub()), damage);

        QCOMPARE(contentOf(run({"restore", beside("b.sqlite")})["former_hub"].text()), damage);
        QCOMPARE(records("material"), 300);
        QCOMPARE(run({"pull", "material"})["verdict"].text(), "complete");
    }

    void anOlderHubIsCopiedBeforeItIsMigrated()
    {
        replaceHubWith("hub-1.sqlite");
        QCOMPARE(records("crm-customer"), 5);
        const QString copy = m_program->folder() + "/backups/before-upgrade-from-1.sqlite";
        QCOMPARE(contentOf(copy).at(63), 1); // The last byte of user_version.
        QCOMPARE(contentOf(hub()).at(63), schemaVersion());
        QVERIFY(platform::isPrivate(hub()) && platform::isPrivate(copy));
        run({"restore", copy});
        QCOMPARE(records("crm-customer"), 5);
    }

    /// These files never change. Every later version must open them whole.
    void theFixturesOpenWhole()
    {
        const Json project = must(readJsonFile(QFINDTESTDATA("../fixtures/project-1.json")));
        QDir(m_program->folder()).removeRecursively();
        run({"import", QFINDTESTDATA("../fixtures/project-1.json")});
        QVERIFY(holds(run({"export"}), project));

        replaceHubWith("hub-5.sqlite");
        const Json expected = must(readJsonFile(QFINDTESTDATA("../fixtures/hub-5.json")));
        for (const Json& asked : expected.items()) {
            QStringList command;
            std::ranges::transform(asked["command"].items(), std::back_inserter(command), &Json::text);
            const QByteArray lines = m_program->run(command << "--json").out.trimmed();
            QVERIFY2(holds(must(parseJson('[' + QByteArray(lines).replace('\n', ',') + ']')), asked["output"]), lines);
        }
    }

    void anUpgradeKeepsTheRowsThatWereSetAside()
    {
        replaceHubWith("hub-5.sqlite");
        {
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "old");
            old.setDatabaseName(hub());
            QVERIFY(old.open());
            QVERIFY(QSqlQuery(old).exec("INSERT INTO set_aside (run_id, reason, payload) VALUES (2, 'null', '[1]'), "
                                        "(2, 'null', '[1]'), (4, 'null', '[2]')"));
        }
        QSqlDatabase::removeDatabase("old");
        // The first came twice, and the second in a comparison.
        const Program::Outcome listed = m_program->run({"set-aside", "crm-customer", "--json"});
        QCOMPARE(listed.exit, 3);
        QCOMPARE(listed.json()["set_aside"].items().size(), 1U);
        QCOMPARE(run({"set-aside", "crm-customer", "--dismiss"})["dismissed"].toInteger(), 1);
        QCOMPARE(run({"status", "crm-customer"})["set_aside"].toInteger(), 0);
    }

    void anUpgradeKeepsEveryCharacterOfADefinition()
    {
        replaceHubWith("hub-5.sqlite");
        {
            QSqlDatabase old = QSqlDatabase::addDatabase("QSQLITE", "old");
            old.setDatabaseName(hub());
            QVERIFY(old.open());
            QVERIFY(QSqlQuery(old).exec("UPDATE workspace SET definition = json_object('variables', "
                                        "json_object('UP_TO', 'z' || char(65534, 65535)))"));
        }
        QSqlDatabase::removeDatabase("old");
        QVERIFY(m_program->run({"export"}).json()["variables"]["UP_TO"].text() == u"z\uFFFE\uFFFF");
    }

    /// Its requests have envelopes, it maps a field that no record has, and its bills are read without details.
    void anUpgradeResendsNothingAndAsksNothing()
    {
        replaceHubWith("hub-5-delivered.sqlite");
        for (const auto& [strategy, rows] : {std::pair("crm-customer", 5), std::pair("material", 38)}) {
            const Json delivery = run({"deliver", strategy});
            QCOMPARE(delivery["requests"].toInteger(), 0);
            QCOMPARE(delivery["braked"].toInteger(), 0);
            QCOMPARE(run({"outbox", "status", strategy})["sent"].toInteger(), rows);
        }
        for (const char* connection : {"erp", "crm", "cloud"}) {
            const Json confirmed = run({"connection", "confirm", connection, "new"});
            QCOMPARE(Json::array({confirmed["moves"], confirmed["origins"]}).plainText(), "[[],[]]");
        }
        const Json exported = run({"export", "sales-order"});
        QCOMPARE(exported["strategies"].items().at(0)["fetch_details"].text(), "false");

        const QByteArray moved = run({"export", "crm-customer"}).toUtf8().replace("127.0.0.1", "localhost");
        run({"import", m_program->file("moved.json", moved)});
        for (const char* command : {"pull", "deliver"})
            TM_CONTAINS(m_program->run({command, "crm-customer"}).err, "connection confirm crm same");
    }

    void oneStrategyTravelsWithWhatItNeeds()
    {
        const Json excerpt = run({"export", "sales-order"});
        QCOMPARE(namesIn(excerpt["strategies"]), R"(["customer","sales-order"])");
        QCOMPARE(namesIn(excerpt["connections"]), R"(["cloud","erp"])");
        QCOMPARE(namesIn(excerpt["dictionaries"]), R"(["customer_code"])");

        const QByteArray moved = excerpt.toUtf8().replace("127.0.0.1", "localhost");
        const Json preview = run({"import", m_program->file("moved.json", moved), "--dry-run"});
        QCOMPARE(Json::arrayOf(preview["changes"].items(), [](const Json& one) { return one["effect"]; }).plainText(),
                 R"(["changed","changed","unchanged","unchanged","unchanged"])");
        TM_CONTAINS(preview["warnings"].plainText(), "would send a secret to http://localhost");

        QDir(m_program->folder()).removeRecursively();
        run({"import", m_program->file("one.json", excerpt.toUtf8())});
        m_program->environment.remove("TIDEMARK_SECRET_CLOUD");
        QCOMPARE(healthOf("secrets"), R"(warning: Missing: Secret of the connection "cloud" (TIDEMARK_SECRET_CLOUD).)");
        QVERIFY(run({"init", "customer"})["new"].toInteger() > 0);
    }

    void chineseNamesOfOneLengthReadOnlyTheirOwnSecrets()
    {
        const Json crm = run({"export", "crm-customer"})["connections"].items().back();
        const auto add = [&](const QString& name) {
            const Json project = Json::object(
                {{"format", 1}, {"connections", Json::array({crm.merged(Json::object({{"name", name}}))})}});
            run({"import", m_program->file("one.json", project.toUtf8())});
        };
        const auto hasSecret = [&](const QString& name) {
            return m_program->run({"connection", "test", name, "--json"}).json()["failed"].text() != u"secret";
        };
        add("上海");
        QVERIFY(!hasSecret("上海"));
        m_program->environment.insert("TIDEMARK_SECRET___", m_sandbox->secret("crm").reveal());
        QVERIFY(hasSecret("上海"));

        add("北京");
        QVERIFY(!hasSecret("上海") && !hasSecret("北京"));
        TM_CONTAINS(healthOf("secrets"), "TIDEMARK_SECRET_U4E0AU6D77");
        m_program->environment.insert("TIDEMARK_SECRET_U4E0AU6D77", m_sandbox->secret("crm").reveal());
        QVERIFY(hasSecret("上海") && !hasSecret("北京"));
    }

    void noPlantedSecretIsInAnyFileOrOutput()
    {
        Mailbox robot;
        robot.answerWith("refused " + robot.url(), 500);
        m_program->environment.insert("TIDEMARK_CHANNEL_OPS", robot.url());
        run({"import",
             m_program->file("channel.json", R"({"format": 1, "channels": [{"name": "ops", "type": "wecom"}]})")});
        std::vector<QByteArray> planted{Mailbox::token};
        for (const char* connection : {"erp", "crm", "galaxy", "cloud"})
            planted.push_back(m_sandbox->secret(connection).reveal());
        const sandbox::Row row = m_sandbox->table(sandbox::System::Rest, "customer").rows().at(0);
        m_sandbox->table(sandbox::System::Rest, "customer").edit(row.id, Json::object({{"customerType", "rare-type"}}));

        QByteArray said;
        const auto say = [&](const QString& command) {
            const Program::Outcome outcome = m_program->run(command.split(u' '));
            said += outcome.out + outcome.err.toUtf8();
        };
        for (const char* command :
             {"init material", "init galaxy-material", "init crm-customer", "deliver crm-customer",
              "reconcile crm-customer --against target", "channel test ops", "enable material"})
            say(command);
        // A source that quotes its caller's credentials back.
        m_sandbox->intercept([&](const sandbox::Request& request) {
            return sandbox::Reply{400, "bad " + (request.path.startsWith("/customer") ? planted[2] : planted[1])};
        });
        for (const char* command :
             {"pull crm-customer", "pull material --json", "connection test crm", "probe crm-customer", "daemon --once",
              "status", "runs --json", "run 6 --json", "export", "overview"})
            say(command);
        say("doctor --bundle " + beside("bundle.json"));
        say("backup " + beside("b.sqlite"));
        QVERIFY(!robot.take().empty());
        TM_CONTAINS(said, "bad ***");

        for (const QString& path : filesUnder(beside({}))) {
            said += contentOf(path);
            QVERIFY2(!path.startsWith(m_program->folder()) || platform::isPrivate(path), qPrintable(path));
        }
        for (const QByteArray& secret : planted) {
            for (const QByteArray& form : {secret, secret.toBase64(), secret.toHex(), secret.toPercentEncoding()})
                QVERIFY2(!said.contains(form), form);
        }
        const QString bundle = contentOf(beside("bundle.json"));
        TM_CONTAINS(bundle, "galaxy-material");
        for (const QString& ofRecord :
             {row.id, row.fields()["customerName"].text(), QString("rare-type"), QString("MC000001")})
            QVERIFY2(!bundle.contains(ofRecord), qPrintable(ofRecord));
    }

    void storedMessagesAreReadInTheReadersLanguageAndJsonInNone()
    {
        run({"init", "material"});
        m_sandbox->setFault(sandbox::Fault::Outage, true);
        m_program->environment.insert("LANGUAGE", "zh_CN");
        m_program->environment.insert("LC_ALL", "zh_CN.UTF-8");
        TM_CONTAINS(m_program->run({"pull", "nothing"}).err, "方案");
        QCOMPARE(m_program->run({"pull", "material"}).exit, 1);
        TM_CONTAINS(m_program->run({"run", "1"}).out, "全量初始化");
        const QByteArray underChinese = m_program->run({"runs", "--json"}).out;

        m_program->environment.insert("LANGUAGE", "en");
        m_program->environment.insert("LC_ALL", "C.UTF-8");
        QCOMPARE(m_program->run({"runs", "--json"}).out, underChinese);
        const QString english = QString(m_program->run({"run", "2"}).out).remove(sandbox::Conditions::outageText);
        QVERIFY2(!english.contains(QRegularExpression("\\p{Han}")), qUtf8Printable(english));
    }
};

TIDEMARK_TEST(HandoverTest);
#include "handover_test.moc"
