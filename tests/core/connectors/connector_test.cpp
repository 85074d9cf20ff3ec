#include "core/base/json_parser.h"
#include "core/connectors/connector.h"
#include "core/service/connection_service.h"
#include "core/service/run_service.h"
#include "core/workspace/workers.h"
#include "tests/support/rig.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <stdexcept>

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// Three rows from no server at all. The shelf "broken" throws.
class ShelfSource final : public PagedSource {
public:
    ShelfSource(QString shelf, Clock& clock) : m_shelf(std::move(shelf)), m_clock(clock) {}

    Result<std::unique_ptr<Asked>> ask(const PageQuery& query) override { return std::make_unique<Asked>(query); }

    Result<Page> await(Asked& /*asked*/) override
    {
        if (m_shelf == u"broken")
            throw std::out_of_range("private words");
        Page page{.total = 3};
        for (int id = 1; id <= 3; ++id)
            page.rows.push_back({.id = id, .payload = Json::object({{"id", id}, {"shelf", m_shelf}}).toUtf8()});
        return page;
    }

    Instant latestStartWithRows() const override { return earliestTime; }
    Instant sourceTime() const override { return toInstant(m_clock.now()); }
    std::optional<Seconds> clockOffset() const override { return 0s; }

private:
    QString m_shelf;
    Clock& m_clock;
};

class ShelfConnector final : public Connector {
public:
    ShelfConnector() : Connector(shelfType()) {}

    ConnectionCheck check(const Connection& connection, const CheckSetup& /*setup*/) const override
    {
        return {.ledger = connection.setting("shelf")};
    }

    std::unique_ptr<PagedSource> openSource(const Job& job, const CallEnvironment& environment,
                                            CallListener& /*listener*/, int /*pageLimit*/) const override
    {
        return std::make_unique<ShelfSource>(job.connection.setting("shelf"), environment.clock);
    }

private:
    static ConnectionType shelfType()
    {
        ConnectionType type{.name = "shelf"};
        type.settings = {{.key = "shelf", .isRequired = true, .role = Setting::Role::Ledger}};
        type.secretUse = [](const Connection&) { return ConnectionType::SecretUse{.isNeeded = false}; };
        type.presets = {{.name = "books", .definition = Json::object({{"path", "/"}, {"id", "id"}, {"total", "n"}})}};
        return type;
    }
};

/// `members` are written with single quotes.
Result<Connection> connectionOf(const QString& members)
{
    const Json json = must(parseJson(
        QString("{'name': 'one', 'base_url': 'https://one.invalid', " + members + u'}').replace(u'\'', u'"').toUtf8()));
    Problems problems;
    Connection connection;
    {
        ObjectReader reader(json, {}, problems);
        connection = Connection::read(reader);
    }
    TM_CHECK(refuseAny(problems));
    return connection;
}

void addShelf(Rig& rig, const QByteArray& shelf)
{
    rig.changeConnection(shelf,
                         "{\"type\": \"shelf\", \"base_url\": \"https://one.invalid\", \"shelf\": \"" + shelf + "\"}");
    rig.changeStrategy(shelf, "{\"preset\": \"books\", \"connection\": \"" + shelf + "\"}");
}

} // namespace

class ConnectorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        static const ShelfConnector connector;
        Connector::add(connector);
    }

    void aConnectorThatIsAddedNeedsNothingElse()
    {
        TM_CONTAINS(refusal(connectionOf("'type': 'shelves'")).text(), "wangdian_flagship, shelf");
        TM_CONTAINS(refusal(connectionOf("'type': 'shelf'")).text(), "shelf: is missing");

        Rig rig(1);
        addShelf(rig, "top");
        TM_VERDICT(rig.init("top"), Complete);
        QCOMPARE(rig.records("top").size(), 3U);
        ConnectionService& connections = rig.workspace().connections();
        QCOMPARE(must(await(connections.test(must(await(connections.find("top")))))).ledger, "top");

        rig.changeConnection("top", "{\"shelf\": \"bottom\"}");
        TM_CONTAINS(refusal(await(rig.workspace().runs().start("top", {RunKind::Pull}))).text(), "shelf: bottom");
    }

    void settingsAreStoredAsTheyWereReleased_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("stored");
        const auto add = [](const QString& written, const QString& stored) {
            QTest::newRow(qPrintable(written)) << written << stored;
        };
        add("'type': 'rest'", "{'auth':{'type':'none'}}");
        add("'type': 'REST', 'auth': {'query': ' k ', 'type': 'API_KEY'}", "{'auth':{'type':'api_key','query':'k'}}");
        add("'type': 'kingdee-yxc', 'instance_id': 12345678901234567890, 'client_id': 7, 'app_key': ''",
            "{'client_id':'7','instance_id':'12345678901234567890'}");
        add("'type': 'kingdee-galaxy', 'sign_in': 'automatic', 'app_id': 'c', 'user': 'b', 'account_id': 'a'",
            "{'account_id':'a','user':'b','app_id':'c'}");
    }

    void settingsAreStoredAsTheyWereReleased()
    {
        QFETCH(const QString, written);
        QFETCH(const QString, stored);
        QCOMPARE(must(connectionOf(written)).settings.plainText().replace(u'"', u'\''), stored);
    }

    void aSettingThatDoesNotApplyIsRefused()
    {
        const auto complaint = [](const QString& auth) {
            return refusal(connectionOf("'type': 'rest', 'auth': " + auth)).text();
        };
        TM_CONTAINS(complaint("{'type': 'bearer', 'user': 'a'}"), "auth.user: unknown key");
        TM_CONTAINS(complaint("{'type': 'api_key'}"), "required: header, query");
        TM_CONTAINS(complaint("{'type': 'api_key', 'header': 'a', 'query': 'b'}"), "give only one");
        TM_CONTAINS(complaint("{'type': 'api_key', 'header': 'a b'}"), "auth.header");
        TM_CONTAINS(complaint("{'type': 'digest'}"), "none, bearer");
    }

    void anExceptionFailsItsRunAndNoOther()
    {
        Rig rig(1);
        addShelf(rig, "broken");
        QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("exception of the type .*out_of_range.$"));
        const Run run = rig.init("broken");
        QVERIFY(!run.toJson().toUtf8().contains("private words"));
        QCOMPARE(run.state, Run::State::Failed);
        QCOMPARE(run.error->kind, Error::Kind::Internal);
        QCOMPARE(rig.status("broken").lastRun->error->text(), run.error->text());
        TM_VERDICT(rig.init("currency"), Complete);
    }

    void anExceptionFailsItsTaskAndNoOther()
    {
        const QTemporaryDir folder;
        Workers workers(folder.path(), systemClock());
        const auto thrower = []() -> Result<int> { throw std::bad_alloc(); };
        QCOMPARE(refusal(await(workers.start(Workers::Lane::Reading, thrower))).kind, Error::Kind::Internal);
        QCOMPARE(must(await(workers.start(Workers::Lane::Reading, [] { return Result<int>(7); }))), 7);
    }

    void aKindThatIsNoReadNeverValidates()
    {
        Rig rig(1);
        addShelf(rig, "top");
        for (const RunKind kind : {RunKind::Reconcile, RunKind::Repair})
            TM_CONTAINS(refusal(await(rig.workspace().runs().start("top", {kind}))).text(), "does not read");
        QVERIFY(!rig.status("top").lastRun);
    }
};

TIDEMARK_TEST(ConnectorTest);
#include "connector_test.moc"
