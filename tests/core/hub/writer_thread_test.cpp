#include "core/base/files.h"
#include "core/hub/db/writer_thread.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/run_store.h"
#include "core/sync/journal.h"
#include "tests/support/fake_clock.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace tidemark;
using namespace tidemark::test;

class WriterThreadTest : public QObject {
    Q_OBJECT

    static void add(Database& database, int value) { database.execute("INSERT INTO sample VALUES (?)", {value}); }

    std::vector<qint64> values()
    {
        return must(m_database->read(
            [&] { return m_database->query("SELECT value FROM sample ORDER BY rowid").all(&Rows::integer); }));
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Database> m_database;

private slots:
    void init()
    {
        m_database.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_database = must(Database::open(m_folder->filePath("hub.sqlite")));
        must(m_database->write([&] { m_database->execute("CREATE TABLE sample (value UNIQUE)"); }));
    }

    void everyWriteIsCommittedInOrderBeforeItEnds()
    {
        {
            WriterThread writer(m_database->path());
            for (const int value : {3, 1, 2})
                writer.write([value](Database& database) { add(database, value); });
        }
        QCOMPARE(values(), (std::vector<qint64>{3, 1, 2}));
    }

    void aCheckpointPutsEarlierWritesIntoTheHubsOwnFile()
    {
        {
            WriterThread writer(m_database->path());
            writer.write([](Database& database) { add(database, 7); });
            writer.checkpoint();
        }
        const QString withoutLog = m_folder->filePath("copy.sqlite");
        QVERIFY(QFile::copy(m_database->path(), withoutLog));
        m_database = must(Database::open(withoutLog));
        QCOMPARE(values(), std::vector<qint64>{7});
    }

    void theCallersConnectionIsRefused()
    {
        WriterThread writer(m_database->path());
        const Error error = refusal(writer.write([&](Database&) { add(*m_database, 1); }).get());
        TM_CONTAINS(error.text(), "a thread that did not open it");
        QVERIFY(values().empty());
    }

    void anExceptionUndoesItsWriteAndComesBackAsAFailure()
    {
        WriterThread writer(m_database->path());
        const auto addAndThrow = [](Database& database) {
            add(database, 1);
            throw std::runtime_error("out of order");
        };
        QCOMPARE(refusal(writer.write(addAndThrow).get()).kind, Error::Kind::Internal);
        must(writer.write([](Database& database) { add(database, 2); }).get());
        QCOMPARE(values(), std::vector<qint64>{2});
    }

    void aHubThatCannotBeOpenedFailsTheWrite()
    {
        const QString path = m_folder->filePath("damaged.sqlite");
        must(writeFile(path, QByteArray(9000, 'x')));
        TM_CONTAINS(refusal(WriterThread(path).write([](Database&) {}).get()).text(), "is damaged");
    }

    void aFailedCommitLeavesNothingAndStopsThoseAfterIt()
    {
        FakeClock clock;
        const Run run = must(m_database->write([&] {
            return RunStore(*m_database).start(ProjectStore(*m_database).addPlaceholder(), RunKind::Init, clock.now());
        }));
        Journal journal(*m_database, clock, run, {});
        const auto commitBehind = [&](std::vector<int> rows) {
            journal.commitBehind([rows = std::move(rows)](Database& database, Run& copy) {
                copy.counts.added += std::ssize(rows);
                for (const int value : rows)
                    add(database, value);
            });
        };
        commitBehind({1});
        commitBehind({2, 1});
        commitBehind({3});
        const Error error = refusal(journal.settle());
        TM_CONTAINS(error.text(), "UNIQUE constraint failed");
        QCOMPARE(values(), std::vector<qint64>{1});

        journal.stopFor(error);
        must(journal.commit());
        const Run saved = must(m_database->read([&] { return RunStore(*m_database).run(run.batch); }));
        QCOMPARE(saved.state, Run::State::Interrupted);
        QCOMPARE(saved.counts.added, 1);
    }
};

TIDEMARK_TEST(WriterThreadTest);
#include "writer_thread_test.moc"
