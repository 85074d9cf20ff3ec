#include "core/hub/db/bulk_insert.h"
#include "tests/support/test.h"

#include <QRegularExpression>
#include <QSqlDatabase>
#include <QTemporaryDir>

#include <future>
#include <limits>

using namespace tidemark;
using namespace tidemark::test;

class StatementTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath(isWindows ? "数据 hub#%41.sqlite" : "数据 hub?.sqlite"); }

    /// Makes it the only value in the table, and gives its storage class and its bytes.
    QString stored(const SqlValue& value)
    {
        return must(m_database->write([&] {
            m_database->execute("DELETE FROM sample");
            m_database->execute("INSERT INTO sample VALUES (?)", {value});
            return m_database->query("SELECT typeof(value) || ':' || hex(value) FROM sample").all(&Rows::text).at(0);
        }));
    }

    template <typename Getter>
    auto values(Getter getter)
    {
        return must(m_database->read([&] { return m_database->query("SELECT value FROM sample").all(getter); }));
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Database> m_database;

private slots:
    void init()
    {
        QTest::failOnWarning(QRegularExpression("QSql"));
        m_folder = std::make_unique<QTemporaryDir>();
        m_database = must(Database::open(path()));
        must(m_database->write([&] { m_database->execute("CREATE TABLE sample (value UNIQUE)"); }));
    }

    void cleanup()
    {
        m_database.reset();
        QCOMPARE(QSqlDatabase::connectionNames(), QStringList());
    }

    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("bytes");
        QTest::newRow("null") << QString() << "";
        QTest::newRow("empty") << QString("") << "";
        QTest::newRow("digits") << "007"
                                << "303037";
        QTest::newRow("wide") << u"币😀"_qs << "E5B881F09F9880";
        QTest::newRow("NUL") << u"a\0b"_qs << "610062";
        QTest::newRow("byte order mark") << u"\uFEFFa"_qs << "EFBBBF61";
    }

    void textStaysText()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, bytes);
        QCOMPARE(stored(text), "text:" + bytes);
        QVERIFY(values(&Rows::maybeText).at(0) == text);
        QCOMPARE(values(&Rows::bytes).at(0), QByteArray::fromHex(bytes.toLatin1()));
    }

    void illFormedTextIsEncodedBySqlite()
    {
        QCOMPARE(stored(QString(QString("a") + QChar(0xD83D))), "text:61EDA0BD");
        QCOMPARE(stored(QString(QChar(0xFFFE) + QString("a"))), "text:EFBFBE61");
    }

    void bytesStayBytes()
    {
        const QByteArray bytes = QByteArray::fromHex("00FF61");
        QCOMPARE(stored(bytes), "blob:00FF61");
        QCOMPARE(values(&Rows::bytes).at(0), bytes);
    }

    void integersKeepEveryDigit()
    {
        using Limits = std::numeric_limits<qint64>;
        for (const qint64 number : {Limits::min(), 0LL, (1LL << 53) + 1, Limits::max()}) {
            QVERIFY(stored(number).startsWith("integer:"));
            QVERIFY(values(&Rows::maybeInteger).at(0) == number);
        }
        QVERIFY(stored(std::numeric_limits<quint64>::max()).startsWith("integer:"));
        QCOMPARE(values(&Rows::integer).at(0), -1);
    }

    void jsonIsText()
    {
        QCOMPARE(stored(Json::object({{"a", u"币"_qs}})), "text:7B2261223A22E5B881227D");
        const Json odd = QString(QString(QChar(0xFFFE)) + QChar(0xFFFF) + QChar(0xD83D));
        stored(odd);
        QVERIFY(values(&Rows::json).at(0) == odd);
    }

    void nothingIsNull()
    {
        for (const SqlValue& nothing : Database::Values{QByteArray(""), Json(), Message(), std::optional<QString>()}) {
            QCOMPARE(stored(nothing), "null:");
            QVERIFY(!values(&Rows::maybeText).at(0));
            QVERIFY(!values(&Rows::maybeInteger).at(0));
        }
    }

    void placeholdersMayBeNumbered()
    {
        const auto join = [&](Database::Values given) {
            return m_database->read([&] {
                return m_database->query("SELECT ?3 || '''?1 :a' || ?1 || ?3 || ?", given).all(&Rows::text).at(0);
            });
        };
        QCOMPARE(must(join({1, 2, 3, 4})), "3'?1 :a134");
        QCOMPARE(refusal(join({1, 2, 3})).kind, Error::Kind::Storage);
    }

    void aFailureAtALaterRowIsNotTheEnd()
    {
        const Error error = refusal(m_database->read([&] {
            return m_database->query("SELECT json(column1) FROM (VALUES ('1'), ('2'), ('{'))").all(&Rows::text);
        }));
        TM_CONTAINS(error.text(), "malformed JSON");
    }

    void aStatementWorksAgainAfterAFailure()
    {
        const auto add = [&](int value) {
            return m_database->write([&] { return m_database->insert("INSERT INTO sample VALUES (?)", {value}); });
        };
        QCOMPARE(must(add(7)), 1);
        TM_CONTAINS(refusal(add(7)).text(), "UNIQUE constraint failed");
        QCOMPARE(must(add(8)), 2);
    }

    void anExceptionUndoesTheTransaction()
    {
        const auto addAndThrow = [&] {
            m_database->execute("INSERT INTO sample VALUES (1), (2)");
            Rows unread = m_database->query("SELECT value FROM sample");
            unread.next();
            throw std::runtime_error("out of order");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = m_database->write(addAndThrow));
        must(m_database->write([&] { m_database->execute("INSERT INTO sample VALUES (3)"); }));
        QCOMPARE(values(&Rows::integer), std::vector<qint64>{3});
    }

    void unreadRowsHoldNoOldState()
    {
        must(m_database->write([&] { m_database->execute("INSERT INTO sample VALUES (1), (2)"); }));
        must(m_database->read([&] { return m_database->query("SELECT rowid FROM sample").next(); }));
        const std::unique_ptr<Database> other = must(Database::open(path()));
        must(other->write([&] { other->execute("DELETE FROM sample"); }));
        QVERIFY(values(&Rows::integer).empty());
    }

    void aFullOrReadOnlyHubSaysSo()
    {
        const std::unique_ptr<Database> reader = must(Database::openAsItIs(path()));
        TM_CONTAINS(refusal(reader->write([&] { reader->execute("INSERT INTO sample VALUES (1)"); })).text(),
                    "attempt to write a readonly database");
        const Error error = refusal(m_database->write([&] {
            m_database->execute("PRAGMA max_page_count = 1");
            m_database->execute("INSERT INTO sample VALUES (zeroblob(1000000))");
        }));
        TM_CONTAINS(error.text(), "database or disk is full");
    }

    void anotherThreadIsRefused()
    {
        const std::unique_ptr<Database> copy = must(Database::open(m_folder->filePath("copy.sqlite")));
        const std::function<Result<>()> uses[] = {
            [&] { return m_database->read([] {}); },
            [&] { return m_database->write([&] { m_database->execute("DELETE FROM sample"); }); },
            [&] { return m_database->compact(); },
            [&] { return m_database->copyTo(m_folder->filePath("backup.sqlite")); },
            [&] { return copy->replaceWith(*m_database); }};
        // Within a write, so that a use that waited for its turn would never end.
        must(m_database->write([&] {
            m_database->execute("INSERT INTO sample VALUES (1)");
            for (const auto& use : uses)
                TM_CONTAINS(refusal(std::async(std::launch::async, use).get()).text(), "a thread that did not open it");
        }));
        QCOMPARE(values(&Rows::integer), std::vector<qint64>{1});
    }

    void aBulkInsertWritesEveryRowInOrder_data()
    {
        constexpr int full = BulkInsert::rowsInStatement;
        QTest::addColumn<int>("count");
        for (const int count : {0, 1, full - 1, full, full + 1, 2 * full})
            QTest::addRow("%d rows", count) << count;
    }

    void aBulkInsertWritesEveryRowInOrder()
    {
        QFETCH(const int, count);
        QStringList given;
        must(m_database->write([&] {
            m_database->execute("CREATE TABLE pair (number, shared, text)");
            BulkInsert insert(*m_database, "INSERT INTO pair", 3);
            for (int number = count; number > 0; --number) {
                const int shared = number > 10 ? 0 : number;
                insert.add({number, shared, QString("t%1").arg(number)});
                given << QString("%1 %2 t%1").arg(number).arg(shared);
            }
            insert.flush();
            insert.flush();
        }));
        const std::vector<QString> written = must(m_database->read([&] {
            return m_database->query("SELECT number || ' ' || shared || ' ' || text FROM pair").all(&Rows::text);
        }));
        QCOMPARE(QStringList(written.begin(), written.end()), given);
    }
};

TIDEMARK_TEST(StatementTest);
#include "statement_test.moc"
