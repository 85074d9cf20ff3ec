#include "core/base/json_parser.h"
#include "core/connectors/sql/table_reader.h"
#include "core/connectors/sql/table_writer.h"
#include "core/hub/delivery/route_store.h"
#include "core/platform/process.h"
#include "core/service/connection_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/run_service.h"
#include "tests/support/database_server.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QRandomGenerator>

#include <atomic>
#include <map>

using namespace tidemark;
using namespace tidemark::test;
using Engine = DatabaseLogin::Engine;
using Kind = Error::Kind;
using Changes = std::vector<TableWriter::Change>;

Q_DECLARE_METATYPE(Engine)

namespace {

const TableSpec byCode{.table = "item", .key = {{"code"}}};
const QByteArray intoItem = R"("connection": "sales", "table": "item", "key": "code")";

TableWriter::Change item(const QString& code, const Json& name, const QString& formerId = {})
{
    return {Json::object({{"code", code}, {"name", name}}), formerId};
}

/// The words on each change, and an empty text for one that is stored.
QStringList write(TableWriter& writer, const Changes& changes)
{
    QStringList words;
    for (const Message& refusal : must(writer.write(changes)))
        words.append(refusal.text());
    return words;
}

/// A + for each change that is stored, and a - for each that is refused.
QString marks(const QStringList& words)
{
    QString text;
    for (const QString& refusal : words)
        text += refusal.isEmpty() ? u'+' : u'-';
    return text;
}

/// The sandbox's CRM customers, as C0, C1, … with the name "n", on their way into the table "item".
struct Chain {
    Chain(DatabaseServer& server, int rows, const QByteArray& policies) : rig(1)
    {
        rig.crm().add(rows - rig.crm().size());
        for (const sandbox::Row& row : rig.crm().rows()) {
            ids.append(row.id);
            edit(ids.size() - 1, 'C' + QString::number(ids.size() - 1));
        }
        rig.changeConnection("sales", server.connection().toJson().toUtf8());
        must(await(rig.workspace().connections().setSecret("sales", DatabaseServer::password())));
        const QByteArray fields = R"("fields": {"code": "{{customerCode}}", "name": "{{customerName}}"})";
        rig.changeStrategy("crm-customer", R"({"change_brake_percent": 100, )" + fields + ", \"target\": {" + intoItem +
                                               policies + "}}");
        rig.passTime();
        rig.init("crm-customer");
    }

    void edit(qsizetype row, const QString& code, const QString& name = "n")
    {
        rig.crm().edit(ids[row], Json::object({{"customerCode", code}, {"customerName", name}}));
    }

    Run deliver()
    {
        rig.pull("crm-customer");
        return rig.run("crm-customer", {RunKind::Deliver});
    }

    /// Another strategy that delivers these customers into the table. `keys` has ' in the place of ".
    void addSibling(const QString& name, QByteArray keys, const QByteArray& policies = {})
    {
        rig.changeStrategy(name, "{\"from\": \"crm-customer\", \"target\": {" + intoItem + policies + "}, " +
                                     keys.replace('\'', '"') + '}');
    }

    Rig rig;
    QStringList ids;
};

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

    DatabaseServer& server() { return *m_servers[m_engine]; }
    QStringList sql(const QString& statement) { return server().sql(statement); }
    QString items() { return sql("SELECT code, name FROM item ORDER BY code").join(u' '); }
    bool isMySql() const { return m_engine == Engine::MySql; }
    void createItems() { sql("CREATE TABLE item (code varchar(20) PRIMARY KEY, name varchar(10))"); }

    QString zonedType() const { return isMySql() ? "timestamp(3) NULL" : "timestamptz(3)"; }
    /// For the sessions that begin from now on.
    void putServerSevenHoursWest()
    {
        sql(isMySql() ? "SET GLOBAL time_zone = '-07:00'" : "ALTER DATABASE sales SET timezone = 'America/Phoenix'");
    }

    QString epochOf(const QString& column) const
    {
        return (isMySql() ? "UNIX_TIMESTAMP(" + column + ')' : "round(extract(epoch FROM " + column + "), 3)");
    }

    Result<std::unique_ptr<TableWriter>> open(const TableSpec& target = byCode,
                                              const QStringList& columns = {"code", "name"},
                                              const QByteArray& zone = "UTC")
    {
        return TableWriter::open(m_connection, DatabaseServer::password(), target, columns, QTimeZone(zone));
    }

    Engine m_engine = Engine::PostgreSql;
    std::map<Engine, std::unique_ptr<DatabaseServer>> m_servers;
    Connection m_connection;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Engine>("engine");
        QTest::newRow("PostgreSQL") << Engine::PostgreSql;
        QTest::newRow("MariaDB") << Engine::MySql;
    }

    void init()
    {
        QFETCH_GLOBAL(Engine, engine);
        m_engine = engine;
        if (!m_servers[engine])
            m_servers[engine] = std::make_unique<DatabaseServer>(engine);
        m_connection = server().connection();
        sql("DROP TABLE IF EXISTS item");
    }

    void aKeyOfAnEarlierBatchIsNotGivenToAnotherRecord()
    {
        createItems();
        Chain chain(server(), 10200, {});
        // The first batch goes alone, and the third is made while the second is being written.
        chain.edit(5100, "twice", "first");
        chain.edit(10100, "twice", "second");
        chain.edit(10150, "C7", "second");
        const Run run = chain.deliver();
        QCOMPARE(run.delivery.sent, 10198);
        QCOMPARE(run.delivery.failed, 2);
        QCOMPARE(sql("SELECT count(*) FROM item"), QStringList("10198"));
    }

    void longRowsGoInSmallerBatches()
    {
        sql("CREATE TABLE item (code varchar(20) PRIMARY KEY, name text)");
        Chain chain(server(), 150, {});
        for (int row = 0; row < 150; ++row)
            chain.edit(row, 'C' + QString::number(row), QString(60'000, u'x'));
        const Run run = chain.deliver();
        QCOMPARE(run.delivery.sent, 150);
        QCOMPARE(run.counts.requests, 9);
    }

    void namesAndValuesArriveAsTheyAre()
    {
        const QString odd = "a'b\\ ? :name %1 $1 客户";
        sql("CREATE TABLE \"" + odd + "\" (\"" + odd + "\" varchar(99) PRIMARY KEY, " +
            (isMySql() ? "`q\"\"q`" : "\"q`q\"") +
            " text, amount decimal(40,10), id bigint, flag boolean, parts json)");
        const QString quote = "q`q";
        const QString text = " 😀 \\' \\\\ '); DROP TABLE x; -- \"\n\t? ";
        const Json row =
            Json::object({{odd, odd},
                          {quote, text},
                          {"amount", Json::number("123456789012345678901234567890.0123456789")},
                          {"id", Json::number("9007199254740993")},
                          {"flag", true},
                          {"parts", Json::array({Json::object({{"n", Json::number("1.10")}, {"t", "a\"b"}})})}});
        const TableReader reader{m_connection,
                                 DatabaseServer::password(),
                                 {.table = odd, .key = {{odd}}},
                                 {odd, quote, "amount", "id", "flag", "parts"}};
        const Changes changes{{row},
                              {Json::object({{odd, "empty"}, {quote, ""}})},
                              {Json::object({{odd, "nul"}, {quote, QString("a") + QChar::Null}})},
                              {Json::object({{odd, "round"}, {"amount", Json::number("0.00000000001")}})}};
        const QStringList words = write(*must(open(reader.target, reader.columns)), changes);
        QCOMPARE(marks(words), "++--");
        TM_CONTAINS(words[2], "NUL");
        TM_CONTAINS(words[3], "decimal places");

        QHash<QString, Json> read;
        must(reader.read([&](const Json& one) { return read.insert(one[odd].text(), one), Result<>(); }, {}));
        QCOMPARE(read.size(), 2);
        for (const QString& column : {quote, QString("amount"), QString("id"), QString("parts")})
            QCOMPARE(read[odd][column].text(), row[column].plainText());
        QCOMPARE(read[odd]["flag"].text(), isMySql() ? "1" : "true");
        QVERIFY(read["empty"][quote].isString() && read["empty"]["amount"].isNull());
    }

    void manyRowsAreStoredAndRefusedAsSingleOnesAre()
    {
        const QStringList texts{"", "NULL", " a ", "{\"b\",c}", "\\", "\\\"'", "客户😀", "\n", "too long a text", "7"};
        Changes changes;
        for (int row = 0; row < 200; ++row) {
            const Json text = row % 11 == 10 ? Json() : Json(texts[row < 100 ? row % 11 : row % 8]);
            changes.push_back({Json::object({{"code", row},
                                             {"name", text},
                                             {"fixed", row == 50 ? "abcd" : "ab"},
                                             {"amount", row == 70 ? Json("x") : Json::number("1.50")},
                                             {"parts", Json::array({text})}})});
        }
        std::vector<QStringList> words;
        for (const QString table : {"together", "singly"}) {
            sql("CREATE TABLE " + table +
                " (code int PRIMARY KEY, name varchar(10), fixed char(3), amount decimal(4,2), parts json)");
            const auto writer =
                must(open({.table = table, .key = {{"code"}}}, {"code", "name", "fixed", "amount", "parts"}));
            words.emplace_back();
            for (const Changes::difference_type step = table == u"singly" ? 1 : 100; words.back().size() < 200;) {
                const auto first = changes.begin() + words.back().size();
                words.back() += write(*writer, {first, first + step});
            }
        }
        QCOMPARE(marks(words[0]), marks(words[1]));
        QCOMPARE(marks(words[0]).count(u'-'), 11);
        const QString columns = "SELECT code, name, name IS NULL, fixed, amount, parts FROM ";
        QCOMPARE(sql(columns + "together ORDER BY code"), sql(columns + "singly ORDER BY code"));
    }

    void postgreSqlRoundsNoNumberInAnArray()
    {
        if (isMySql())
            QSKIP("It has no arrays.");
        sql("CREATE TABLE item (code text PRIMARY KEY, name numeric(5,1)[])");
        QCOMPARE(marks(write(*must(open()), {item("A", "{1.5,NULL}"), item("B", "{{1},{\"1.55\"}}")})), "+-");
    }

    void aRefusedRowHoldsUpNoOther()
    {
        sql("CREATE TABLE item (code varchar(20) PRIMARY KEY, name varchar(10) NOT NULL CHECK (name <> 'bad'), n int)");
        Changes changes;
        for (int row = 0; row < 1200; ++row)
            changes.push_back(item(QString::number(row), "good"));
        changes[0].row.set("name", "far too long a name");
        changes[499].row.set("name", Json());
        changes[500].row.set("name", "bad");
        changes[777].row.set("n", "seven");
        changes[1199].row.set("name", QString(3'000'000, u'x'));
        const QStringList words = write(*must(open(byCode, {"code", "name", "n"})), changes);
        TM_CONTAINS(words[0], "too long");
        TM_CONTAINS(words[499], "null");
        TM_CONTAINS(words[500].toLower(), "constraint");
        TM_CONTAINS(words[777], "seven");
        QCOMPARE(marks(words).count(u'-'), 5);
        QCOMPARE(sql("SELECT count(*) FROM item").first(), "1195");
    }

    void keysThatOnlyTheTableTakesForOneAreRefused()
    {
        if (!isMySql())
            sql("CREATE EXTENSION citext");
        sql(QString("CREATE TABLE item (code %1 PRIMARY KEY, name text)").arg(isMySql() ? "varchar(9)" : "citext"));
        auto writer = must(open());
        QCOMPARE(marks(write(*writer, {item("a", "1"), item("A", "2"), item("b", "3")})), "+-+");
        QCOMPARE(marks(write(*writer, {item("B", "4"), item("A", "5", "b"), item("a", "6")})), "--+");
        QCOMPARE(items(), "a|6 b|3");
        QCOMPARE(marks(write(*writer, {item("B", "7", "b"), item("a ", "8")})), isMySql() ? "+-" : "++");
        QCOMPARE(sql("SELECT code, name FROM item WHERE name IN ('6', '7') ORDER BY name").join(u' '), "a|6 B|7");

        sql("DROP TABLE item");
        sql("CREATE TABLE item (code int PRIMARY KEY, name text)");
        writer = must(open({.table = "item", .key = {{"code"}}, .deletes = true}));
        QCOMPARE(marks(write(*writer, {item("7", "1"), item("007", "2"), item("08", "3"), item("09", "4", "7")})),
                 "+---");
        write(*writer, {{Json(), "007"}});
        QCOMPARE(items(), "7|1");
    }

    void anotherUniqueIndexOverwritesNothing()
    {
        sql("CREATE TABLE item (name varchar(9) PRIMARY KEY, code varchar(9) UNIQUE)");
        const auto writer = must(open());
        write(*writer, {item("a", "x"), item("b", "y")});
        const QStringList words = write(*writer, {item("c", "x"), item("b", "x"), item("a", "x")});
        QCOMPARE(marks(words), "--+");
        TM_CONTAINS(words[1], isMySql() ? "'x' for key 'PRIMARY'" : "item_pkey");
        QCOMPARE(marks(write(*writer, {item("b", "x"), item("a", "x")})), "-+");
        QCOMPARE(marks(write(*writer, {item("a", "z"), item("c", "x"), item("a", "w")})), "+++");
        QCOMPARE(items(), "a|w b|y c|x");
    }

    void aChangedKeyMovesItsRow()
    {
        sql("CREATE TABLE item (org int, code varchar(9), name text, own text, PRIMARY KEY (code, org))");
        sql("INSERT INTO item VALUES (1, 'a', '', 'A'), (1, 'b', '', 'B'), (1, 'c', '', 'C'), (2, 'a', '', 'other')");
        const TableSpec target{.table = "item", .key = {{"org", "code"}}, .disableBy = Json::object({{"name", "off"}})};
        const auto row = [](const char* code) { return Json::object({{"org", 1}, {"code", code}, {"name", "new"}}); };
        const auto id = [&](const char* code) { return target.key.idOf(row(code)); };
        const Changes changes{{row("z"), id("a")},
                              {row("c"), id("b"), true},
                              {row("y"), id("gone")},
                              {Json(), id("y")},
                              {Json(), id("a")}};
        const auto writer = must(open(target, {"org", "code", "name"}));
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(marks(write(*writer, changes)), "+++++");
            QCOMPARE(sql("SELECT * FROM item ORDER BY org, code").join(u' '),
                     "1|b|off|B 1|c|new|C 1|y|off|null 1|z|new|A 2|a||other");
        }
    }

    void aTableThatDoesNotFitIsOneError()
    {
        const auto complaint = [](const auto& opened) {
            return refusal(opened).kind == Kind::Config ? opened.error().text() : QString();
        };
        TM_CONTAINS(complaint(open()), "does not exist, or the user has no access");
        sql("CREATE TABLE item (code varchar(9), name varchar(9), UNIQUE (code, name))");
        TM_CONTAINS(complaint(open(byCode, {"code", "colour"})), "has no column");
        TM_CONTAINS(complaint(open()), "no unique index");
        sql("CREATE UNIQUE INDEX by_code ON item (code)");
        must(open({.schema = isMySql() ? "sales" : "public", .table = "item", .key = {{"code"}}}));

        sql("CREATE USER clerk " + QString(isMySql() ? "IDENTIFIED BY 'pw'" : "PASSWORD 'pw'"));
        sql("GRANT SELECT, INSERT ON item TO clerk");
        Connection clerk = m_connection;
        clerk.settings.set("user", "clerk");
        TM_CONTAINS(complaint(TableWriter::open(clerk, Secret("pw"), byCode, {"code", "name"}, QTimeZone::utc())),
                    "denied");
        sql("GRANT UPDATE ON item TO clerk");
        must(TableWriter::open(clerk, Secret("pw"), byCode, {"code", "name"}, QTimeZone::utc()));

        sql("ALTER TABLE item ADD region int NOT NULL");
        TM_CONTAINS(complaint(open().and_then([](auto writer) { return writer->write({item("a", "1")}); })), "region");
        if (isMySql()) {
            sql("ALTER TABLE item ENGINE = MyISAM");
            TM_CONTAINS(complaint(open()), "InnoDB");
        }
    }

    void mySqlGuessesNoBitOrChoice()
    {
        if (!isMySql())
            QSKIP("These are MySQL's types.");
        sql("CREATE TABLE item (code enum('a', 'b') PRIMARY KEY, name enum('VIP', '7'), flag bit)");
        Changes changes{item("a", "1"), item("b", "7")};
        changes[1].row.set("flag", true);
        QCOMPARE(marks(write(*must(open(byCode, {"code", "name", "flag"})), changes)), "-+");
        QCOMPARE(sql("SELECT code, name, flag + 0 FROM item").join(u' '), "b|7|1");
    }

    void aTimeIsStoredAsTheSourceMeantIt_data()
    {
        QTest::addColumn<QString>("zone");
        QTest::addColumn<QString>("time");
        QTest::addColumn<QString>("meant");
        const auto row = [](const char* zone, const char* time, const char* meant) {
            QTest::addRow("%s in %s", time, zone) << zone << time << meant;
        };
        row("Asia/Shanghai", "2027-01-05 08:00:00", "2027-01-05T00:00:00Z");
        row("Asia/Shanghai", "2027-01-05T08:00:00.250", "2027-01-05T00:00:00.250Z");
        row("Asia/Shanghai", "2027/1/5 8:00", "2027-01-05T00:00:00Z");
        row("Asia/Shanghai", "2027-01-05", "2027-01-04T16:00:00Z");
        row("Asia/Shanghai", "20270105 080000", "2027-01-05T00:00:00Z");
        row("Asia/Shanghai", "2027-01-05T08:00:00Z", "2027-01-05T08:00:00Z");
        row("Asia/Shanghai", "2027-01-05 08:00:00.5-03:30", "2027-01-05T11:30:00.500Z");
        row("UTC+05:30", "2027-01-05 08:00:00", "2027-01-05T02:30:00Z");
        row("Europe/Berlin", "2027-01-05 08:00:00", "2027-01-05T07:00:00Z");
        row("Europe/Berlin", "2027-07-05 08:00:00", "2027-07-05T06:00:00Z");
        row("Europe/Berlin", "2027-10-31T00:30:00Z", "2027-10-31T00:30:00Z");
        row("Europe/Berlin", "2027-10-31T01:30:00Z", "2027-10-31T01:30:00Z");
    }

    void aTimeIsStoredAsTheSourceMeantIt()
    {
        QFETCH(QString, zone);
        QFETCH(QString, time);
        QFETCH(QString, meant);
        const QDateTime moment = QDateTime::fromString(meant, Qt::ISODateWithMs);
        putServerSevenHoursWest();
        sql("CREATE TABLE item (code varchar(9) PRIMARY KEY, name " + zonedType() + ')');
        QCOMPARE(write(*must(open(byCode, {"code", "name"}, zone.toLatin1())), {item("a", time)}), QStringList{""});
        QCOMPARE(sql("SELECT " + epochOf("name") + " FROM item").first().remove(u'.').toLongLong(),
                 moment.toMSecsSinceEpoch());

        const TableReader reader{
            m_connection, DatabaseServer::password(), byCode, {"code", "name"}, QTimeZone(zone.toLatin1())};
        QString read;
        QCOMPARE(must(reader.read([&](const Json& row) { return read = row["name"].text(), Result<>(); }, {})),
                 QStringList{"name"});
        QCOMPARE(parseTime(read, reader.zone), fromEpochSeconds(moment.toSecsSinceEpoch()));
    }

    void otherTimesStayAsTheServerHasThem()
    {
        putServerSevenHoursWest();
        const QString plain = isMySql() ? "datetime" : "timestamp";
        sql("CREATE TABLE item (code varchar(9) PRIMARY KEY, name " + plain + ", at " + zonedType() + ", own " + plain +
            " DEFAULT CURRENT_TIMESTAMP)");
        Changes changes{item("a", "2027-01-05 08:00:00"), item("b", {})};
        changes[1].row.set("at", "the day after 2");
        QCOMPARE(marks(write(*must(open(byCode, {"code", "name", "at"}, "Asia/Shanghai")), changes)), "+-");
        const QStringList cells = sql("SELECT CONCAT(name), CONCAT(own) FROM item").first().split(u'|');
        QCOMPARE(cells[0], "2027-01-05 08:00:00");
        const Instant filled = parseTime(cells[1], QTimeZone(-7 * 3600)).value_or(Instant());
        QVERIFY2(std::abs(epochSeconds(filled) - QDateTime::currentSecsSinceEpoch()) < 600, qPrintable(cells[1]));
    }

    void postgreSqlGetsTheZoneWithAnyFormThatItReads()
    {
        if (isMySql())
            QSKIP("These are PostgreSQL's types and forms.");
        putServerSevenHoursWest();
        sql("CREATE DOMAIN moment AS timestamptz");
        sql("CREATE TABLE item (code text PRIMARY KEY, name moment, opens timetz)");
        Changes changes{item("a", "Jan 5 2027 8:00 AM"), item("b", "Tue, 05 Jan 2027 00:00:00 GMT"),
                        item("c", "infinity"), item("d", "0001-01-01 00:00:00")};
        changes[0].row.set("opens", "08:30:00");
        changes[1].row.set("opens", "08:30:00-02");
        QCOMPARE(marks(write(*must(open(byCode, {"code", "name", "opens"}, "Asia/Shanghai")), changes)), "++++");
        QCOMPARE(sql("SELECT (name AT TIME ZONE 'UTC')::text, opens::text FROM item WHERE code < 'd' ORDER BY code")
                     .join(u' '),
                 "2027-01-05 00:00:00|08:30:00+08 2027-01-05 00:00:00|08:30:00-02 infinity|null");
    }

    void aMySqlTimestampCanBeTheKey()
    {
        if (!isMySql())
            QSKIP("PostgreSQL takes such a key only as it spells it, with an offset.");
        putServerSevenHoursWest();
        sql("CREATE TABLE item (code timestamp DEFAULT '2001-01-01' PRIMARY KEY, name text)");
        const auto writer =
            must(open({.table = "item", .key = {{"code"}}, .deletes = true}, {"code", "name"}, "Asia/Shanghai"));
        const QString eight = "2027-01-05 08:00:00";
        const QString nine = "2027-01-05 09:00:00";
        QCOMPARE(marks(write(*writer, {item(eight, "1"), item(eight, "2", eight), item(nine, "3", eight)})), "+++");
        QCOMPARE(sql("SELECT UNIX_TIMESTAMP(code), name FROM item").join(u' '), "1799110800|3");
        write(*writer, {{Json(), nine}});
        QCOMPARE(items(), "");
    }

    void deliveredTimesCompareAsEqual()
    {
        putServerSevenHoursWest();
        sql("CREATE TABLE item (code varchar(9) PRIMARY KEY, name text, here " + zonedType() + ", utc " + zonedType() +
            ", opens " + (isMySql() ? "time)" : "timetz)"));
        Chain chain(server(), 2, {});
        chain.rig.changeStrategy("crm-customer", R"({"fields": {"here": "{{gmtModified|datetime}}", )"
                                                 R"("utc": "{{gmtModified|iso}}", "opens": "08:30:00"}})");
        QCOMPARE(chain.deliver().delivery.sent, 2);
        QCOMPARE(sql("SELECT count(*) FROM item WHERE here = utc").first(), "2");
        const auto differences = [&] {
            return must(await(chain.rig.workspace().reconciliation().compare("crm-customer", {{Side::Target}})))
                .differences;
        };
        QCOMPARE(differences(), 0);
        sql("UPDATE item SET here = here + INTERVAL '8' HOUR WHERE code = 'C1'");
        QCOMPARE(differences(), 1);
    }

    void aLockedRowIsWorthAnotherTry()
    {
        createItems();
        m_connection.timeout = 1s;
        const auto writer = must(open());
        sql("START TRANSACTION");
        sql("INSERT INTO item VALUES ('a', 'theirs')");
        const auto blocked = writer->write({item("a", "ours")});
        sql("COMMIT");
        QCOMPARE(refusal(blocked).kind, Kind::Transient);
        TM_CONTAINS(blocked.error().text(), "timeout");
        write(*must(open()), {item("a", "ours")});
        QCOMPARE(items(), "a|ours");
    }

    void tlsIsVerifiedAndNotGivenUp()
    {
        createItems();
        m_connection.caFile = server().caFile();
        must(open());
        m_connection.caFile = platform::trustedAuthoritiesFile();
        TM_CONTAINS(refusal(open()).text(), "certificate");

        // This reaches the test's server too, and is not written as loopback.
        m_connection = server().connection();
        m_connection.baseUrl.setHost("0.0.0.0");
        QCOMPARE(refusal(open()).kind, Kind::Config);
        m_connection.settings.set("allow_unencrypted", true);
        server().stop();
        server().start(false);
        must(open());
        m_connection.caFile = server().caFile();
        QCOMPARE(refusal(open()).kind, Kind::Config);
        server().stop();
        server().start();
    }

    void thePasswordGoesOnlyToAServerThatProvesItsName()
    {
        // A wrong password tells whether the server was asked about it.
        const auto signIn = [&] { return refusal(SqlSession::open(m_connection, Secret("wrong"))); };
        m_connection.caFile = server().caFile();
        QCOMPARE(signIn().kind, Kind::Auth);

        // The certificate is for 127.0.0.1.
        m_connection.baseUrl.setHost("localhost");
        QCOMPARE(signIn().kind, Kind::Config);
        TM_CONTAINS(signIn().text(), "certificate for localhost");
        QCOMPARE(refusal(SqlSession::open(m_connection, DatabaseServer::password())).kind, Kind::Config);
        m_connection.caFile.clear();
        must(SqlSession::open(m_connection, DatabaseServer::password()));

        m_connection = server().connection();
        m_connection.caFile = server().caFile();
        server().stop();
        server().start(false);
        const Error inClear = signIn();
        server().stop();
        server().start();
        QCOMPARE(inClear.kind, Kind::Config);
        TM_CONTAINS(inClear.text(), "must support TLS");
    }

    void theReaderGivesOneMomentOrFails()
    {
        sql("CREATE TABLE item (org int, code varchar(9), name text, UNIQUE (org, code))");
        QStringList tuples{"(NULL, 'x', 'old')", "(NULL, 'x', 'old')"};
        for (int row = 0; row < 4500; ++row)
            tuples.append(QString("(%1, '%2', 'old')").arg(row % 3).arg(row));
        sql("INSERT INTO item VALUES " + tuples.join(u','));
        const TableReader reader{
            m_connection, DatabaseServer::password(), {.table = "item", .key = {{"org", "code"}}}, {"code", "name"}};
        std::stop_source stop;
        QStringList rows;
        const auto readWhile = [&](const std::function<void()>& meddle) {
            rows.clear();
            const auto take = [&](const Json& row) {
                if (rows.isEmpty())
                    meddle();
                rows.append(row["code"].text() + row["name"].text());
                return Result<>();
            };
            return reader.read(take, stop.get_token());
        };
        must(readWhile([&] { sql("UPDATE item SET name = 'new', org = org + 5"); }));
        QCOMPARE(rows.filter("old").size(), 4502);
        QCOMPARE(rows.removeDuplicates(), 1);

        const auto cut = readWhile([&] { server().stop(); });
        server().start();
        QCOMPARE(refusal(cut).kind, Kind::Transient);
        QCOMPARE(refusal(readWhile([&] { stop.request_stop(); })).kind, Kind::Cancelled);
        QCOMPARE(rows.size(), 1);
    }

    void theTableFollowsTheSource()
    {
        createItems();
        Chain chain(server(), 4, R"(, "disable": {"set": {"name": "off"}})");
        QCOMPARE(items(), "");
        const Run first = chain.deliver();
        QCOMPARE(first.delivery.sent, 4);
        const RunReport report = must(await(chain.rig.workspace().runs().report(first.batch)));
        QCOMPARE(report.evidence.requests.at(0).rows, 4);
        QCOMPARE(chain.deliver().counts.requests, 0);

        chain.edit(0, "C0", "changed");
        chain.edit(1, "D1", "renamed");
        chain.edit(2, "C3", "two");
        chain.edit(3, "C2", "three");
        QCOMPARE(chain.deliver().delivery.sent, 4);
        QCOMPARE(items(), "C0|changed C2|three C3|two D1|renamed");

        chain.edit(0, "D1", "rival");
        chain.edit(2, "C3", "far too long a name");
        chain.edit(3, "C2", "fine");
        QCOMPARE(chain.deliver().delivery.failed, 2);
        QCOMPARE(items(), "C0|changed C2|fine C3|two D1|renamed");

        sql(isMySql() ? "ALTER TABLE item MODIFY name text" : "ALTER TABLE item ALTER name TYPE text");
        chain.edit(1, "E1", "moved on");
        chain.rig.crm().remove(chain.ids[3]);
        chain.rig.run("crm-customer", {.kind = RunKind::Validate, .confirmedDeletions = 1});
        QCOMPARE(chain.deliver().delivery.failed, 0);
        QCOMPARE(items(), "C2|off C3|far too long a name D1|rival E1|moved on");
    }

    void howeverCodesAreShiftedOrSwappedTheTableHasEachRowOnce()
    {
        createItems();
        Chain chain(server(), 6, R"(, "disable": {"delete": true})");
        QRandomGenerator dice(1);
        std::vector<int> codes(9);
        std::iota(codes.begin(), codes.end(), 0);
        for (int round = 0; round < 12; ++round) {
            if (round % 2 == 0)
                std::ranges::shuffle(codes, dice);
            else
                std::rotate(codes.begin(), codes.begin() + (round % 4 == 1 ? 1 : 8), codes.end());
            QStringList wanted;
            for (int row = 0; row < 6; ++row) {
                chain.edit(row, 'C' + QString::number(codes[row]), QString::number(row));
                wanted.append(QString("C%1|%2").arg(codes[row]).arg(row));
            }
            wanted.sort();
            QVERIFY(!chain.deliver().needsPerson());
            QCOMPARE(items(), wanted.join(u' '));
        }
    }

    void aShiftThatEndsAtATakenKeyDestroysNoRow()
    {
        createItems();
        Chain chain(server(), 3, {});
        chain.deliver();
        chain.edit(0, "C1", "first");
        chain.edit(1, "C2", "second");
        QCOMPARE(chain.deliver().delivery.failed, 2);
        QCOMPARE(items(), "C0|n C1|n C2|n");

        chain.edit(2, "C3", "far too long a name");
        QCOMPARE(chain.deliver().delivery.failed, 3);
        chain.edit(2, "C3", "third");
        QVERIFY(!chain.deliver().needsPerson());
        QCOMPARE(items(), "C1|first C2|second C3|third");
    }

    void shiftedRowsKeepTheirOtherColumnsAndTakeNoStrangersRow()
    {
        sql("CREATE TABLE item (code varchar(20) PRIMARY KEY, name varchar(10) UNIQUE, own varchar(10))");
        Chain chain(server(), 3, R"(, "disable": {"delete": true})");
        const auto shiftBy = [&](int step) {
            for (int row = 0; row < 3; ++row)
                chain.edit(row, 'C' + QString::number(row + step), QString::number(row));
            return chain.deliver().delivery.failed;
        };
        shiftBy(0);
        sql("UPDATE item SET own = code");
        QCOMPARE(shiftBy(1), 0);
        QCOMPARE(sql("SELECT * FROM item ORDER BY code").join(u' '), "C1|0|C0 C2|1|C1 C3|2|C2");
        sql("INSERT INTO item VALUES ('C4', 'stranger', '')");
        QCOMPARE(shiftBy(2), 3);
        QCOMPARE(items(), "C1|0 C2|1 C3|2 C4|stranger");
    }

    void afterARestoreAKeyMovesOnlyOnceTheTableIsCompared()
    {
        createItems();
        Chain chain(server(), 2, {});
        chain.deliver();
        const auto hub = must(Database::open(chain.rig.workspace().hubPath()));
        const qint64 id = chain.rig.status("crm-customer").strategy.id;
        must(hub->write([&] { RouteStore(*hub, id).setUnsure(Unsure::AfterRestore); }));
        chain.edit(0, "X");
        chain.edit(1, "C1", "m");
        QVERIFY(chain.deliver().needsPerson());
        QCOMPARE(items(), "C0|n C1|m");
        must(await(chain.rig.workspace().reconciliation().compare("crm-customer", {{Side::Target}})));
        QVERIFY(!chain.deliver().needsPerson());
        QCOMPARE(items(), "C1|m X|n");
    }

    void aSecondStrategyOverwritesNoRowsUnseenAndMayFillOtherColumns()
    {
        sql("CREATE TABLE item (code varchar(20) PRIMARY KEY, name varchar(10), note varchar(10))");
        Chain chain(server(), 4, {});
        chain.deliver();
        const auto deliverColumn = [&](const QByteArray& column) {
            chain.addSibling(column, "'fields': {'code': '{{customerCode}}', '" + column + "': 'other'}");
            return chain.rig.run(column, {RunKind::Deliver}).delivery;
        };
        QCOMPARE(deliverColumn("name").braked, 4);
        QCOMPARE(deliverColumn("note").sent, 4);
        QCOMPARE(items(), "C0|n C1|n C2|n C3|n");
    }

    void oneRowOfAnotherRecordIsTooManyToOverwrite()
    {
        createItems();
        Chain chain(server(), 2, {});
        chain.deliver();
        chain.addSibling("other", "'fields': {'code': '{{customerCode|replace:C0,X|replace:C1,C0}}', 'name': 'other'}");
        QCOMPARE(chain.rig.run("other", {RunKind::Deliver}).delivery.braked, 1);
        QCOMPARE(items(), "C0|n C1|n X|other");
    }

    void aRowThatPassesToAnotherStrategyIsNotDeleted()
    {
        createItems();
        const QByteArray deletes = R"(, "disable": {"delete": true})";
        Chain chain(server(), 2, deletes);
        chain.rig.changeStrategy("crm-customer",
                                 R"({"condition": [[{"field": "customerName", "logic": "eq", "value": "n"}]]})");
        chain.addSibling("other",
                         "'fields': {'code': '{{customerCode}}', 'name': '{{customerName}}'}, "
                         "'condition': [[{'field': 'customerName', 'logic': 'eq', 'value': 'm'}]]",
                         deletes);
        chain.deliver();
        chain.edit(0, "C0", "m");
        chain.rig.pull("crm-customer");
        QCOMPARE(chain.rig.run("other", {RunKind::Deliver}).delivery.sent, 1);
        QVERIFY(!chain.deliver().needsPerson());
        QCOMPARE(items(), "C0|m C1|n");
        QVERIFY(!must(await(chain.rig.workspace().reconciliation().compare("other", {{Side::Target}}))).needsPerson());
    }

    void aNewKeyIsConfirmedAndDeletesTheRightRow()
    {
        sql("CREATE TABLE item (code varchar(20) PRIMARY KEY, name varchar(10) UNIQUE)");
        Chain chain(server(), 2, R"(, "disable": {"delete": true})");
        chain.edit(0, "1", "2");
        chain.edit(1, "2", "1");
        chain.deliver();
        chain.rig.changeStrategy("crm-customer", R"({"target": {"key": "name"}})");
        chain.rig.crm().remove(chain.ids[0]);
        chain.rig.run("crm-customer", {.kind = RunKind::Validate, .confirmedDeletions = 1});
        TM_CONTAINS(refusal(await(chain.rig.workspace().runs().start("crm-customer", {RunKind::Deliver}))).text(),
                    "key: name");
        must(await(chain.rig.workspace().connections().confirm("sales", MoveAnswer::SameSystem)));
        QCOMPARE(chain.deliver().delivery.sent, 1);
        QCOMPARE(items(), "2|1");
    }

    void aRowThatLeavesTheFilterIsDeletedAndComesBack()
    {
        createItems();
        Chain chain(server(), 2, R"(, "disable": {"delete": true}, "on_deleted": "keep")");
        chain.rig.changeStrategy("crm-customer",
                                 R"({"condition": [[{"field": "customerName", "logic": "eq", "value": "n"}]]})");
        chain.deliver();
        chain.edit(0, "C0", "out");
        chain.rig.crm().remove(chain.ids[1]);
        chain.rig.run("crm-customer", {.kind = RunKind::Validate, .confirmedDeletions = 1});
        chain.deliver();
        QCOMPARE(items(), "C1|n");
        chain.edit(0, "C0");
        chain.deliver();
        QCOMPARE(items(), "C0|n C1|n");
    }

    void anOutagePausesTheRunAndLosesNothing()
    {
        sql("CREATE TABLE names (name varchar(9) PRIMARY KEY)");
        sql("INSERT INTO names VALUES ('n'), ('locked'), ('later')");
        sql("CREATE TABLE item (code varchar(9) PRIMARY KEY, name varchar(9), FOREIGN KEY (name) REFERENCES names "
            "(name))");
        Chain chain(server(), 2100, "");
        // A lock on what one of the last rows refers to holds the run part of the way.
        const Record late = chain.rig.records("crm-customer").at(2050);
        chain.edit(chain.ids.indexOf(late.sourceId), late.number, "locked");
        chain.rig.pull("crm-customer");
        sql("START TRANSACTION");
        sql("SELECT * FROM names WHERE name = 'locked' FOR UPDATE");
        auto running = chain.rig.workspace().runs().start("crm-customer", {RunKind::Deliver});
        const auto watcher = must(SqlSession::open(m_connection, DatabaseServer::password()));
        QTRY_VERIFY_WITH_TIMEOUT(must(watcher->value("SELECT count(*) FROM item")) == u"2000", 30'000);
        server().stop();
        const Run paused = must(await(running));
        server().start();
        QCOMPARE(paused.state, Run::State::Paused);
        QCOMPARE(paused.delivery.failed, 0);
        QCOMPARE(paused.delivery.sent + paused.delivery.waiting, 2100);

        QCOMPARE(chain.deliver().delivery.sent, paused.delivery.waiting);
        QCOMPARE(sql("SELECT count(*) FROM item").first(), "2100");

        // A shorter one is outlasted.
        chain.edit(0, "C0", "later");
        chain.rig.pull("crm-customer");
        server().stop();
        std::atomic<bool> isDelayed = false;
        running = chain.rig.workspace().runs().start("crm-customer", {RunKind::Deliver}, [&](const Run& run) {
            isDelayed = isDelayed || run.counts.requests > 0;
        });
        const bool hasFailedOnce = QTest::qWaitFor([&] { return isDelayed.load(); }, 30'000);
        server().start();
        QCOMPARE(must(await(running)).delivery.sent, 1);
        QVERIFY(hasFailedOnce);
    }

    void aTestNamesTheStepThatFails()
    {
        Rig rig(1);
        Program program(rig.sandbox());
        const auto test = [&](const Connection& connection, const QString& password) {
            Json strategy = must(parseJson(R"({"name": "copy", "from": "crm-customer", "fields": {"code": "x"}})"));
            strategy.set("target", must(parseJson('{' + intoItem + '}')));
            const Json project = Json::object({{"format", 1},
                                               {"connections", Json::array({connection.toJson()})},
                                               {"strategies", Json::array({strategy})}});
            program.run({"import", program.file("sales.json", project.toUtf8())});
            program.environment.insert("TIDEMARK_SECRET_SALES", password);
            const Program::Outcome outcome = program.run({"connection", "test", "sales", "--json"});
            return outcome.out + outcome.err;
        };
        const QString password = DatabaseServer::password().reveal();
        const QString wrong = test(m_connection, "wr0ng-one");
        TM_CONTAINS(wrong, R"("failed":"sign_in")");
        QVERIFY(!wrong.contains("wr0ng"));
        TM_CONTAINS(test(m_connection, password), R"("failed":"tables")");
        createItems();
        TM_CONTAINS(test(m_connection, password), R"("passed":["secret","reach","sign_in","tables"])");
        QCOMPARE(items(), "");
        server().stop();
        const QString down = test(m_connection, password);
        server().start();
        TM_CONTAINS(down, R"("failed":"reach")");
    }

    void cleanupTestCase() { m_servers.clear(); }

    void aTableIsAdoptedComparedAndRepaired()
    {
        createItems();
        sql("INSERT INTO item VALUES ('C0', 'n'), ('C1', 'old'), ('OWN', 'x')");
        Chain chain(server(), 3, {});
        ReconcileService& service = chain.rig.workspace().reconciliation();
        const auto compare = [&] { return must(await(service.compare("crm-customer", {{Side::Target}}))); };
        const RepairPlan plan = must(await(service.plan({compare().batch, {.onlyUnlinked = true}, true})));
        QCOMPARE(std::pair(plan.links, plan.equal), (std::pair<qint64, qint64>(2, 1)));
        QCOMPARE(must(await(service.repair({compare().batch}))).delivery->delivery.sent, 2);

        sql("UPDATE item SET name = 'typo' WHERE code = 'C1'");
        sql("DELETE FROM item WHERE code = 'C2'");
        const Run drifted = compare();
        QCOMPARE(drifted.differences, 3);
        QCOMPARE(must(await(service.repair({drifted.batch}))).comparison->differences, 1);
        QCOMPARE(items(), "C0|n C1|n C2|n OWN|x");
    }
};

TIDEMARK_TEST(DatabaseTest);
#include "database_test.moc"
