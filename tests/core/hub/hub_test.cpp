#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/connectors/yxc/yxc_connector.h"
#include "core/hub/db/migrations.h"
#include "core/hub/db/sqlite_connection.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/record_writer.h"
#include "core/hub/records/run_store.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace tidemark;
using namespace tidemark::test;
using Change = RecordWriter::Change;

class HubTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath("hub.sqlite"); }

    /// In a run of its own.
    Change store(const QString& id, const QString& number, const QByteArray& payload, IdFilter* idFilter = nullptr)
    {
        return must(m_database->write([&] {
            RecordWriter writer(*m_database, datasetOf(*m_database, 1),
                                RunStore(*m_database).begin(1, RunKind::Pull, {}), {}, idFilter);
            const Change change =
                writer.store({.id = id, .number = number, .payload = payload}, [](qint64) { return false; }).change;
            writer.finish();
            return change;
        }));
    }

    std::vector<qint64> ids(const RecordFilter& filter)
    {
        return must(m_database->read([&] { return RecordStore(*m_database, 1).ids(filter); }));
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Database> m_database;

private slots:
    void init()
    {
        m_database.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_database = must(Database::open(path()));
        const Project project{{{.name = "erp",
                                .baseUrl = QUrl("https://erp.invalid"),
                                .type = &yxcConnector().type(),
                                .settings = Json::object({{"client_id", "1"}, {"instance_id", "2"}})}},
                              {{.name = "customer", .connection = "erp", .preset = "customer"}}};
        must(m_database->write([&] { return ProjectStore(*m_database).merge(project); }));
    }

    void aVersionIsMadeOnlyByARealChange()
    {
        QCOMPARE(store("9", "A", R"({"a":1.10,"b":"币"})"), Change::Added);
        QCOMPARE(store("9", "A", R"({"a":1.10,"b":"币"})"), Change::None);
        QCOMPARE(store("9", "A", R"({ "b":"\u5e01", "a":1.10 })"), Change::None);
        QCOMPARE(store("9", "A", R"({"a":1.1,"b":"币"})"), Change::Changed);
        QCOMPARE(store("09", "B", "{}"), Change::Added);

        const std::vector<Version> history = must(m_database->read([&] { return loadHistory(*m_database, 1); }));
        QCOMPARE(history.size(), 2U);
        QCOMPARE(history[0].batch, 4);
        QCOMPARE(history[1].batch, 1);
        QCOMPARE(history[1].payload, R"({"a":1.10,"b":"币"})");
    }

    void aByteOrderMarkIsPartOfAKey()
    {
        const QString marked = parseStoredJson(R"("\uFEFFK1")").text();
        QCOMPARE(store("K1", "", "{}"), Change::Added);
        QCOMPARE(store(marked, marked, "{}"), Change::Added);
        QCOMPARE(must(m_database->read([&] { return loadRecord(*m_database, 2); }))->number, u"\uFEFFK1");
    }

    void halfASurrogatePairIsPartOfAKey()
    {
        const QString broken = QString("K") + QChar(0xD83D);
        QCOMPARE(store("K?", "", "{}"), Change::Added);
        QCOMPARE(store(broken, "", "{}"), Change::Added);
        QCOMPARE(store(broken, "", "{}"), Change::None);
    }

    void aWriterFindsTheRowsThatItHasNotWrittenYet()
    {
        constexpr qint64 records = BulkInsert::rowsInStatement + 1;
        must(m_database->write([&] {
            IdFilter idFilter;
            RecordWriter writer(*m_database, datasetOf(*m_database, 1),
                                RunStore(*m_database).begin(1, RunKind::Pull, {}), {}, &idFilter);
            const auto put = [&](qint64 id, const QString& number, const QByteArray& payload) {
                const Row row{.id = QString::number(id), .number = number, .payload = payload};
                return writer.store(row, [](qint64) { return false; }).change;
            };
            for (qint64 id = 1; id <= records; ++id)
                QCOMPARE(put(id, "A", "[1]"), Change::Added);
            QCOMPARE(put(records, "B", "[2]"), Change::Changed);
            QCOMPARE(put(records, "B", "[ 2 ]"), Change::None);
            QCOMPARE(put(1, "A", "[3]"), Change::Changed);
            writer.markDeleted(1);
            QCOMPARE(put(1, "A", "[4]"), Change::Changed);
            writer.finish();
        }));
        must(m_database->read([&] {
            QCOMPARE(RecordStore(*m_database, 1).withCode("B"), std::vector<qint64>{records});
            QCOMPARE(loadHistory(*m_database, records).size(), 2U);
            const std::vector<Version> history = loadHistory(*m_database, 1);
            QCOMPARE(history.size(), 4U);
            QCOMPARE(history[0].payload, "[4]");
            QVERIFY(history[1].deleted);
            QCOMPARE(history[1].payload, "[3]");
        }));
    }

    void anIdFilterHidesNoRecord()
    {
        IdFilter first;
        QCOMPARE(store("1", "A", "{}", &first), Change::Added);
        QCOMPARE(store("1", "A", "{}", &first), Change::None);
        IdFilter late;
        QCOMPARE(store("2", "B", "{}", &late), Change::Added);
        QCOMPARE(store("1", "A", "{}", &late), Change::None);
        QCOMPARE(store("2", "B", "{}", &first), Change::None);
    }

    void searchTakesTextLiterally()
    {
        store("1", "50%_off", "{}");
        store("2", "50x-OFF'", "{}");
        QCOMPARE(ids({.search = "%_"}), std::vector<qint64>{1});
        QCOMPARE(ids({.search = "off'"}), std::vector<qint64>{2});
        QCOMPARE(ids({.batch = 2}), std::vector<qint64>{2});
    }

    void aSearchOnTwoThreadsFindsEachRecordOnce()
    {
        for (int count = 1; count <= 4; ++count) {
            store(QString::number(count), "K" + QString::number(9 - count), "{}");
            for (const RecordFilter& filter : {RecordFilter{.search = "k"}, RecordFilter{.search = "K6"},
                                               RecordFilter{.search = "k", .order = {{RecordField::Kind::Code}}}}) {
                QCOMPARE(must(m_database->read([&] { return RecordStore(*m_database, 1).idsOnTwoThreads(filter); })),
                         ids(filter));
            }
            QCOMPARE(std::ssize(ids({.search = "k"})), count);
        }
    }

    void aFewMembersOfARowAreReadAsInTheWholeRow()
    {
        const Version version{.payload = R"({"a": 1.10, "b": "list", "c": {"d": [7]}, "e": "hidden", "f": 0})",
                              .detail = R"({"b": "detail", "g": 1})",
                              .decrypted = R"({"e": "clear"})"};
        QCOMPARE(version.row(MemberPicker({"a", "b", "c", "e", "z"})).toUtf8(),
                 R"({"a":1.10,"b":"detail","c":{"d":[7]},"e":"clear"})");
    }

    void twoIdsWithOneCodeAreFlagged()
    {
        for (const char* id : {"1", "2"})
            store(id, "", "{}");
        for (const char* id : {"3", "4"})
            store(id, "007", "{}");
        store("5", "7", "{}");
        QCOMPARE(ids({RecordFilter::State::SharedNumber}), (std::vector<qint64>{3, 4}));
    }

    void keysAreFoundInBothTiers()
    {
        store("1", "A", "{}");
        store("2", "B", "{}");
        must(m_database->write([&] { m_database->execute("UPDATE workspace SET new_keys = 1000000"); }));
        store("3", "C", "{}");
        store("4", "A", "{}");
        const auto newKeys = [&] { return m_database->integer("SELECT count(*) FROM new_key"); };
        QCOMPARE(must(m_database->read(newKeys)), 2);
        QCOMPARE(ids({RecordFilter::State::SharedNumber}), (std::vector<qint64>{1, 4}));

        QCOMPARE(store("2", "C", "[]"), Change::Changed);
        QCOMPARE(store("4", "D", "[]"), Change::Changed);
        QCOMPARE(ids({RecordFilter::State::SharedNumber}), (std::vector<qint64>{2, 3}));
        must(m_database->read([&] {
            RecordStore records(*m_database, 1);
            QVERIFY(records.withCode("B").empty());
            QCOMPARE(records.withCode("D"), std::vector<qint64>{4});
            for (const qint64 stored : {0, 100})
                QCOMPARE(records.countSharedNumbers(5, stored), 1);
        }));
    }

    void aFailedWriteLeavesNothing()
    {
        const Error error = refusal(m_database->write([&] {
            m_database->execute("UPDATE strategy SET name = 'other'");
            m_database->execute("DELETE FROM connection");
        }));
        QCOMPARE(error.kind, Error::Kind::Storage);
        must(m_database->read([&] { return ProjectStore(*m_database).strategy("customer"); }));
    }

    void aRenamedConnectionKeepsItsStrategies()
    {
        const Project project = must(m_database->write([&] {
            ProjectStore store(*m_database);
            Connection connection = must(store.connection("erp"));
            connection.name = "ledger";
            return store.merge({{connection}});
        }));
        QCOMPARE(project.connections.size(), 1U);
        QCOMPARE(project.strategies.at(0).connection, "ledger");
    }

    void removingAStrategyLeavesNoRow()
    {
        store("1", "A", "{}");
        must(m_database->write([&] { return ProjectStore(*m_database).removeStrategy({.id = 1, .name = "only"}); }));
        for (const std::string table : {"dataset", "record", "new_key", "version", "run"})
            QCOMPARE(must(m_database->read([&] { return m_database->integer("SELECT count(*) FROM " + table); })), 0);
    }

    void aHubIsReplacedByOneWithPagesOfAnotherSize()
    {
        store("9", "A", "{}");
        const QString olderPath = m_folder->filePath("older.sqlite");
        must(m_database->copyTo(olderPath));
        {
            SqliteConnection plain(olderPath, SqliteConnection::Mode::ReadWrite);
            for (const char* statement : {"PRAGMA page_size = 4096", "VACUUM"})
                plain.run(statement, {}).finish();
        }
        const auto pageOf = [](Database& hub) {
            return must(hub.read([&] { return hub.integer("PRAGMA page_size"); }));
        };
        const std::unique_ptr<Database> older = must(Database::open(olderPath));
        QVERIFY(pageOf(*older) < pageOf(*m_database));
        store("10", "B", "{}");

        must(must(Database::open(path()))->replaceWith(*older));
        QCOMPARE(ids({}).size(), 1U);
        QCOMPARE(store("10", "B", "{}"), Change::Added);
        QVERIFY(QFileInfo::exists(path() + "-wal"));
    }

    void aNewerOrDamagedHubIsRefusedUntouched()
    {
        must(m_database->write(
            [&] { m_database->execute("PRAGMA user_version = " + std::to_string(schemaVersion() + 1)); }));
        m_database.reset();
        TM_CONTAINS(refusal(Database::open(path())).text(), "newer version of Tidemark");

        const QByteArray garbage(9000, 'x');
        must(writeFile(path(), garbage));
        QCOMPARE(refusal(Database::open(path())).kind, Error::Kind::Storage);
        QFile file(path());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), garbage);
    }
};

TIDEMARK_TEST(HubTest);
#include "hub_test.moc"
