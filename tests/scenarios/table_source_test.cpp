#include "core/service/connection_service.h"
#include "core/service/probe_service.h"
#include "core/service/reconcile_service.h"
#include "tests/scenarios/list_api.h"
#include "tests/support/database_server.h"
#include "tests/support/json_text.h"

#include <map>

using namespace tidemark;
using namespace tidemark::test;
using Engine = DatabaseLogin::Engine;

class TableSourceTest : public QObject {
    Q_OBJECT

    bool isMySql() const { return m_engine == Engine::MySql; }
    QString momentType() const { return isMySql() ? "timestamp NULL" : "timestamptz"; }
    QString clockType() const { return isMySql() ? "datetime" : "timestamp"; }
    QStringList sql(const QString& statement) { return m_servers[m_engine]->sql(statement); }
    /// The numbers from 1, as the column n.
    QString numbers(int count) const
    {
        return QString(isMySql() ? "(SELECT seq AS n FROM seq_1_to_%1) s" : "generate_series(1, %1) n").arg(count);
    }

    void read(const QByteArray& source)
    {
        m_rig->changeStrategy("item", Json::object({{"connection", "sales"}, {"source", jsonFrom(source)}}).toUtf8());
    }

    /// For new sessions, and for this one.
    void setServerZone(const QString& offset, const QString& name)
    {
        sql(isMySql() ? "SET GLOBAL time_zone = '" + offset + "', SESSION time_zone = '" + offset + u'\''
                      : "ALTER DATABASE sales SET timezone = '" + name + u'\'');
        if (!isMySql())
            sql("SET timezone = '" + name + u'\'');
    }

    QString mappedRow() { return QString::fromUtf8(m_rig->records("item").at(0).output->mapped.body); }

    /// A window ends at a second that is past.
    Run pull()
    {
        QTest::qWait(2100);
        return m_rig->run("item", {RunKind::Pull});
    }

    std::map<Engine, std::unique_ptr<DatabaseServer>> m_servers;
    Engine m_engine = Engine::PostgreSql;
    std::unique_ptr<Rig> m_rig;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("mySql");
        QTest::newRow("PostgreSQL") << false;
        QTest::newRow("MariaDB") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, mySql);
        m_engine = mySql ? Engine::MySql : Engine::PostgreSql;
        if (!m_servers[m_engine])
            m_servers[m_engine] = std::make_unique<DatabaseServer>(m_engine);
        setServerZone("+00:00", "UTC");
        sql("DROP VIEW IF EXISTS listed");
        sql("DROP TABLE IF EXISTS copied");
        sql("DROP TABLE IF EXISTS item");
        m_rig = std::make_unique<Rig>(0);
        m_rig->changeConnection("sales", m_servers[m_engine]->connection().toJson().toUtf8());
        must(await(m_rig->workspace().connections().setSecret("sales", DatabaseServer::password())));
    }

    void cleanup() { m_rig.reset(); }

    void editsAndDeletionsAreFollowedWithEveryDigit()
    {
        sql(QString("CREATE TABLE item (id bigint PRIMARY KEY, \"the code\" varchar(20), price decimal(30, 10), "
                    "changed %1)")
                .arg(isMySql() ? "datetime(3)" : "timestamp"));
        sql("INSERT INTO item SELECT 9007199254740000 + n, concat('00', n), 12345678901234567890.0123456780, now() - "
            "INTERVAL '3' DAY FROM " +
            numbers(4500));
        sql("UPDATE item SET changed = NULL WHERE id = 9007199254740002");
        read("{'table': 'item', 'id': 'id', 'number': 'the code', 'modified': 'changed'}");
        const Run init = m_rig->init("item");
        TM_VERDICT(init, Complete);
        QVERIFY(init.counts.added == 4500 && init.counts.undated == 1);
        QVERIFY(m_rig->records("item").at(0).current.payload.startsWith(
            jsonText("{'id':9007199254740001,'the code':'001','price':12345678901234567890.0123456780,")));

        sql("UPDATE item SET price = 1.5, changed = now() WHERE id = 9007199254740993");
        sql("DELETE FROM item WHERE id = 9007199254740992");
        const Run pulled = pull();
        QVERIFY2(pulled.counts.changed == 1 && pulled.counts.unchanged == 0, qPrintable(errorOf(pulled)));
        QCOMPARE(m_rig->run("item", {RunKind::Validate}).counts.deleted, 1);
    }

    void aViewIsReadByAKeyOfTextsInTheServersOwnOrder()
    {
        sql("CREATE TABLE item (plant varchar(20), code varchar(20), stamp bigint, hidden int)");
        sql("INSERT INTO item SELECT concat(CASE n % 3 WHEN 0 THEN 'a''' WHEN 1 THEN 'B_' ELSE '仓' END, n % 7), "
            "concat('-', n), 1700000000000 + n, 1 FROM " +
            numbers(4500));
        sql("CREATE VIEW listed AS SELECT * FROM item");
        read("{'table': 'listed', 'id': ['plant', 'code'], 'modified': 'stamp', 'columns': ['plant']}");
        const Run run = m_rig->init("item");
        TM_VERDICT(run, Complete);
        QCOMPARE(run.counts.added, 4500);
        const Record first = m_rig->records("item").at(0);
        QVERIFY(!first.current.row().find("hidden") && first.modified > fromEpochSeconds(1'699'999'999) &&
                first.modified < fromEpochSeconds(1'700'000'006));
    }

    void rowsThatShareOrLackTheKeyAreSetAsideAlsoAtTheEdgeOfAPage()
    {
        sql("CREATE TABLE item (id int, name varchar(20))");
        sql("INSERT INTO item SELECT n, 'first' FROM " + numbers(2100));
        sql("INSERT INTO item VALUES (2000, 'twin'), (NULL, 'keyless')");
        read("{'table': 'item', 'id': 'id'}");
        const Run run = m_rig->init("item");
        QVERIFY2(run.counts.added == 2100 && run.counts.failed == 2, qPrintable(errorOf(run)));

        sql("INSERT INTO item SELECT 7, concat('copy', n) FROM " + numbers(3500));
        TM_CONTAINS(errorOf(m_rig->init("item")), "More rows share the ID 7");
    }

    void aRowThatSharesTheKeyOfAnOlderOneOverwritesNothing()
    {
        sql(QString("CREATE TABLE item (code varchar(9), plant int, name varchar(9), changed %1)").arg(clockType()));
        sql("INSERT INTO item VALUES ('a', 1, 'first', now() - INTERVAL '3' DAY), ('b', 1, 'undated', NULL)");
        read("{'table': 'item', 'id': ['code', 'plant'], 'name': 'name', 'modified': 'changed'}");
        m_rig->changeStrategy("item", R"({"since": "2020-01-01"})");
        TM_CONTAINS(errorOf(m_rig->init("item")), "has 1 undated or future-dated row");
        sql("INSERT INTO item VALUES ('A', 1, 'other', now())");
        QCOMPARE(pull().counts.added, 1);
        sql("INSERT INTO item VALUES ('a', 1, 'twin', now())");
        TM_CONTAINS(errorOf(pull()), "Several rows share the ID [\"a\",\"1\"]");
        QCOMPARE(m_rig->records("item").at(0).name, "first");
    }

    void momentsAndSmallFloatsKeepTheirValuesInEveryZone()
    {
        sql(QString("CREATE TABLE item (id int PRIMARY KEY, weight float4, at %1, local %2)")
                .arg(momentType(), clockType()));
        sql(QString("INSERT INTO item VALUES (1, 12345.67, %1(1780308000), NULL), (2, NULL, NULL, NULL)")
                .arg(isMySql() ? "FROM_UNIXTIME" : "to_timestamp"));
        read("{'table': 'item', 'id': 'id'}");
        m_rig->changeConnection("sales", R"({"time_zone": "Asia/Kathmandu"})");
        TM_VERDICT(m_rig->init("item"), Complete);
        const Json row = m_rig->records("item").at(0).current.row();
        QCOMPARE(row["weight"].text(), "12345.67");
        QVERIFY(parseTime(row["at"].text(), QTimeZone("Asia/Kathmandu")) == fromEpochSeconds(1'780'308'000));
        QVERIFY(m_rig->records("item").at(1).current.row()["at"].isNull());
    }

    void aCopiedTableEqualsItsSource()
    {
        for (const QString table : {"item", "copied"})
            sql(QString("CREATE TABLE %1 (id int PRIMARY KEY, weight float4, at %2)").arg(table, momentType()));
        sql("INSERT INTO item VALUES (1, 12345.67, '2026-06-01 10:00:00'), (2, NULL, NULL)");
        read("{'table': 'item', 'id': 'id'}");
        m_rig->changeStrategy("item", jsonText("{'fields': {'id': '{{id}}', 'weight': '{{weight}}', 'at': '{{at}}'},"
                                               " 'target': {'connection': 'sales', 'table': 'copied', 'key': 'id'}}"));
        m_rig->init("item");
        QCOMPARE(m_rig->deliver("item").delivery.sent, 2);
        QCOMPARE(sql("SELECT count(*) FROM item NATURAL JOIN copied"), QStringList{"1"});
        QCOMPARE(must(await(m_rig->workspace().reconciliation().compare("item", {{Side::Target}}))).differences, 0);
    }

    void aTimeWithNoZoneIsTheServersUnlessTheConnectionNamesOne()
    {
        setServerZone("-07:00", "America/Phoenix");
        sql("CREATE TABLE item (id int PRIMARY KEY, at " + clockType() + u')');
        sql("CREATE TABLE copied (id int PRIMARY KEY, moment " + momentType() + ", plain " + clockType() + u')');
        sql("INSERT INTO item VALUES (1, '2026-06-01 03:00:00')");
        read("{'table': 'item', 'id': 'id'}");
        m_rig->changeStrategy("item", jsonText("{'fields': {'id': '{{id}}', 'moment': '{{at}}', 'plain': '{{at}}'},"
                                               " 'target': {'connection': 'sales', 'table': 'copied', 'key': 'id'}}"));
        QVERIFY(m_rig->init("item").warnings.empty());
        QCOMPARE(m_rig->deliver("item").delivery.sent, 1);
        QCOMPARE(sql("SELECT count(*) FROM item JOIN copied ON at = moment AND at = plain"), QStringList{"1"});
        QCOMPARE(must(await(m_rig->workspace().reconciliation().compare("item", {{Side::Target}}))).differences, 0);

        m_rig->changeStrategy("item", R"({"fields": {"moment": "{{at|milliseconds}}"}})");
        m_rig->pull("item");
        TM_CONTAINS(mappedRow(), "1780308000");
        setServerZone("+00:00", "UTC");
        TM_CONTAINS(errorOf(m_rig->pull("item")), "time zone is no longer");
        m_rig->changeConnection("sales", R"({"time_zone": "Asia/Shanghai"})");
        TM_VERDICT(m_rig->init("item"), Complete);
        TM_CONTAINS(mappedRow(), "1780254000");
    }

    void aMomentInTheKeyKeepsItsRecordWhateverTheZones()
    {
        sql(QString("CREATE TABLE item (id int, at %1)").arg(isMySql() ? "timestamp(1) NULL" : "timestamptz"));
        sql("INSERT INTO item VALUES (1, '2026-06-01 10:00:00.5')");
        read("{'table': 'item', 'id': ['id', 'at']}");
        m_rig->changeStrategy("item", R"({"fields": {"at": "{{at|datetime}}"}})");
        m_rig->init("item");
        QCOMPARE(m_rig->records("item").at(0).current.row()["at"].text(), "2026-06-01 10:00:00.5+00");
        TM_CONTAINS(mappedRow(), "10:00:00");

        setServerZone("+08:00", "Asia/Shanghai");
        QCOMPARE(pull().counts.unchanged, 1);
        sql(QString("ALTER TABLE item ADD plain %1").arg(clockType()));
        TM_CONTAINS(errorOf(pull()), "time zone is no longer");
        m_rig->changeConnection("sales", R"({"time_zone": "Asia/Kathmandu"})");
        TM_VERDICT(m_rig->init("item"), Complete);
        QCOMPARE(m_rig->records("item").size(), 1U);
        TM_CONTAINS(mappedRow(), "15:45:00");
    }

    void aCorrectedZoneReachesTheRowsThatWereDelivered()
    {
        const QString local = isMySql() ? "datetime(6)" : "timestamp";
        sql("CREATE TABLE item (id int PRIMARY KEY, plain " + local + ", at " + momentType() + u')');
        sql("CREATE TABLE copied (id int PRIMARY KEY, moment " + momentType() + ", clock " + local + u')');
        sql("INSERT INTO item VALUES (1, '2026-06-01 12:00:00', NULL), (2, NULL, '2026-06-01 12:00:00')");
        read("{'table': 'item', 'id': 'id'}");
        m_rig->changeStrategy("item", jsonText("{'fields': {'id': '{{id}}', 'moment': '{{plain}}', 'clock': '{{at}}'},"
                                               " 'target': {'connection': 'sales', 'table': 'copied', 'key': 'id'}}"));
        const auto delivered = [this](const QString& momentTime, const QString& clockTime) {
            m_rig->init("item");
            QCOMPARE(m_rig->deliver("item").delivery.sent, 2);
            QCOMPARE(
                sql(QString("SELECT count(*) FROM copied WHERE moment = '2026-06-01 %1' OR clock = '2026-06-01 %2'")
                        .arg(momentTime, clockTime)),
                QStringList{"2"});
            QCOMPARE(must(await(m_rig->workspace().reconciliation().compare("item", {{Side::Target}}))).differences, 0);
        };
        delivered("12:00:00", "12:00:00");
        m_rig->changeConnection("sales", R"({"time_zone": "Asia/Shanghai"})");
        delivered("04:00:00", "20:00:00");
    }

    void aTimeInTheTargetsKeyIsNotDoubledByAnotherZone()
    {
        if (!isMySql())
            QSKIP("PostgreSQL takes such a key only with its offset.");
        sql("CREATE TABLE item (at datetime PRIMARY KEY, moment timestamp NULL)");
        sql("CREATE TABLE copied (at timestamp DEFAULT '2001-01-01' PRIMARY KEY)");
        sql("INSERT INTO item VALUES ('2026-06-01 12:00:00', '2026-06-01 12:00:00')");
        read("{'table': 'item', 'id': 'at'}");
        m_rig->changeStrategy("item", jsonText("{'fields': {'at': '{{moment}}'}, 'target': {'connection': 'sales',"
                                               " 'table': 'copied', 'key': 'at', 'disable': {'delete': true}}}"));
        const auto reason = [this] { return m_rig->records("item").at(0).output->why().text(); };
        m_rig->init("item");
        m_rig->deliver("item");
        TM_CONTAINS(reason(), "Add the datetime filter");
        m_rig->changeStrategy("item", R"({"fields": {"at": "{{at}}"}})");
        QCOMPARE(m_rig->deliver("item").delivery.sent, 1);

        m_rig->changeConnection("sales", R"({"time_zone": "Asia/Shanghai"})");
        m_rig->deliver("item");
        TM_CONTAINS(reason(), "remove the old rows");
        QCOMPARE(sql("SELECT at FROM copied"), QStringList{"2026-06-01 12:00:00"});
    }

    void theDateOfAnOldMomentIsTheServers()
    {
        if (isMySql())
            QSKIP("A TIMESTAMP begins in 1970.");
        setServerZone({}, "Asia/Shanghai");
        sql("CREATE TABLE item (id int PRIMARY KEY, never timestamptz, always timestamptz)");
        sql("INSERT INTO item VALUES (1, '1900-01-01', 'infinity')");
        read("{'table': 'item', 'id': 'id'}");
        m_rig->init("item");
        QCOMPARE(m_rig->records("item").at(0).current.payload,
                 jsonText("{'id':1,'never':'1900-01-01 00:00:00+08:05:43','always':'infinity'}"));
    }

    void aLookedUpTimeKeepsItsMoment()
    {
        sql(QString("CREATE TABLE item (id int PRIMARY KEY, at %1)").arg(clockType()));
        sql("INSERT INTO item VALUES (1, '2026-06-01 12:00:00')");
        read("{'table': 'item', 'id': 'id'}");
        Connection shanghai = m_servers[m_engine]->connection();
        shanghai.name = "shanghai";
        shanghai.timeZone = "Asia/Shanghai";
        m_rig->changeConnection(shanghai.name, shanghai.toJson().toUtf8());
        must(await(m_rig->workspace().connections().setSecret("shanghai", DatabaseServer::password())));
        m_rig->changeStrategy("asking", jsonText("{'connection': 'shanghai', 'source': {'table': 'item', 'id': 'id'},"
                                                 " 'fields': {'at': '{{id|lookup:item,at|iso}}'}}"));
        m_rig->init("item");
        m_rig->init("asking");
        QCOMPARE(m_rig->records("asking").at(0).output->mapped.body, jsonText("{'at':'2026-06-01T12:00:00Z'}"));
    }

    void theSystemsZoneIsToldFromThoseThatAgreeWithItOnlyNow()
    {
        if (!isMySql())
            QSKIP("PostgreSQL names its zone.");
        m_servers[m_engine]->stop();
        qputenv("TZ", "America/Mexico_City");
        m_servers[m_engine]->start();
        qunsetenv("TZ");
        sql("CREATE TABLE item (id int PRIMARY KEY, at datetime)");
        sql("INSERT INTO item VALUES (1, '2020-07-01 07:00:00')");
        read("{'table': 'item', 'id': 'id'}");
        m_rig->changeStrategy("item", R"({"fields": {"at": "{{at|iso}}"}})");
        m_rig->init("item");
        TM_CONTAINS(mappedRow(), "2020-07-01T12:00:00Z");
    }

    void aZoneWithNoNameIsToldByItsSummerTime()
    {
        if (isMySql())
            QSKIP("A MariaDB server has such a zone only from its environment.");
        setServerZone({}, "EET-2EEST,M3.5.0/3,M10.5.0/4");
        sql("CREATE TABLE item (id int PRIMARY KEY, winter timestamp, summer timestamp)");
        sql("INSERT INTO item VALUES (1, '2026-03-29 02:30:00', '2026-03-29 04:30:00')");
        read("{'table': 'item', 'id': 'id'}");
        m_rig->changeStrategy("item", R"({"fields": {"times": "{{winter|milliseconds}} {{summer|milliseconds}}"}})");
        const QString moments = "1774744200000 1774747800000";

        ProbeService& probes = m_rig->workspace().probes();
        const Strategy draft = m_rig->status("item").strategy;
        const Preview test = must(await(probes.test(draft)));
        const PreviewChoice tested{.samples = test.rows, .sampleZone = test.serverZone};
        QCOMPARE(must(await(probes.previewMapping(draft, tested))).rows.at(0).mapped["times"].text(), moments);
        m_rig->init("item");
        TM_CONTAINS(mappedRow(), moments);
    }

    void aRenamedColumnEmptiesNoField()
    {
        sql("CREATE TABLE item (id int PRIMARY KEY, price int)");
        sql("INSERT INTO item VALUES (1, 5), (2, NULL)");
        read("{'table': 'item', 'id': 'id'}");
        m_rig->changeStrategy("item", R"({"fields": {"price": "{{price|default:0}}"}})");
        m_rig->init("item");
        const auto held = [this] { return m_rig->records("item", {.outputStates = {Output::State::Held}}).size(); };
        QCOMPARE(held(), 0U);
        sql("ALTER TABLE item RENAME COLUMN price TO unit_price");
        m_rig->pull("item");
        QCOMPARE(held(), 2U);
        m_rig->changeStrategy("item", R"({"fields": {"price": "{{unit_price}}"}})");
        m_rig->pull("item");
        QCOMPARE(held(), 0U);
    }

    void wideRowsComeInSmallPages()
    {
        sql(QString("CREATE TABLE item (id int PRIMARY KEY, body %1)").arg(isMySql() ? "longtext" : "text"));
        sql("INSERT INTO item SELECT n, repeat('x', 1000000) FROM " + numbers(20));
        read("{'table': 'item', 'id': 'id'}");
        const Run run = m_rig->init("item");
        QVERIFY2(run.counts.added == 20 && run.counts.requests >= 4, qPrintable(errorOf(run)));
    }

    void nothingIsWrittenEvenByAViewThatTries()
    {
        sql("CREATE TABLE item (id int PRIMARY KEY)");
        sql("INSERT INTO item VALUES (1)");
        sql("DROP SEQUENCE IF EXISTS counter");
        sql("CREATE SEQUENCE counter");
        sql(QString("CREATE VIEW listed AS SELECT id, nextval(%1) AS next FROM item")
                .arg(isMySql() ? "counter" : "'counter'"));
        read("{'table': 'listed', 'id': 'id'}");
        TM_CONTAINS(errorOf(m_rig->init("item")).toLower().replace(u'-', u' '), "read only");
    }

    void mistakesAreNamedAndTestSuggestsTheColumns()
    {
        sql(QString("CREATE TABLE item (sku varchar(9) PRIMARY KEY, name varchar(9), born date, updated_at %1)")
                .arg(isMySql() ? "timestamp" : "timestamptz"));
        sql("INSERT INTO item VALUES ('007', '外套', '2020-01-02', now())");
        read("{'table': 'item'}");
        const Preview preview = must(await(m_rig->workspace().probes().test(m_rig->status("item").strategy)));
        QCOMPARE(preview.rows.at(0).id.text(), "007");
        QVERIFY(Proposal::combined({}, preview.proposals).sourcePatch ==
                jsonFrom("{'id': 'sku', 'number': 'sku', 'name': 'name', 'modified': 'updated_at'}"));

        sql("CREATE VIEW listed AS SELECT * FROM item");
        read("{'table': 'listed'}");
        TM_CONTAINS(must(await(m_rig->workspace().probes().test(m_rig->status("item").strategy))).note.text(),
                    "No key was found");
        read("{'table': 'public.item', 'id': 'sku'}");
        TM_CONTAINS(errorOf(m_rig->init("item")), "before the dot in \"schema\"");
        read("{'table': 'item', 'modified': 'born'}");
        TM_CONTAINS(errorOf(m_rig->init("item")), "does not hold a date with its time of day");
        read("{'modified': 'changed'}");
        TM_CONTAINS(errorOf(m_rig->init("item")), "has no column changed");
        const Connection connection = must(await(m_rig->workspace().connections().find("sales")));
        TM_CONTAINS(must(await(m_rig->workspace().connections().test(connection))).error.text(),
                    "\"item\" cannot read");
    }
};

TIDEMARK_TEST(TableSourceTest);
#include "table_source_test.moc"
