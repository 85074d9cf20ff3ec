#include "core/base/crypto.h"
#include "core/base/file_lock.h"
#include "core/base/json_parser.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace tidemark;
using namespace tidemark::test;

class PlumbingTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsAreNeverExpandedTwice()
    {
        const Message message = Message::tr("%1 then %2").arg("100%2", Message::tr("row %1").arg(7));
        QCOMPARE(message.text(), "100%2 then row 7");
        QCOMPARE(Message::fromJson(parseStoredJson(message.toJson().toUtf8())), message);
    }

    void aSealOpensOnlyWholeAndWithItsSecret()
    {
        QByteArray sealed = seal("a token", Secret("one"));
        QVERIFY(!sealed.contains("a token"));
        QCOMPARE(unseal(sealed, Secret("one")), QByteArray("a token"));
        QVERIFY(!unseal(sealed, Secret("two")));
        sealed.back() = static_cast<char>(sealed.back() ^ 1);
        QVERIFY(!unseal(sealed, Secret("one")));
        QVERIFY(!unseal("", Secret("one")));
    }

    // Stored hashes are compared with fresh ones, so the function may never change.
    void theDigestIsFixed() { QCOMPARE(digest(""), 0x2D06800538D394C2ULL); }

    void aLockHasOneHolder()
    {
        const QTemporaryDir folder;
        {
            FileLock lock = must(FileLock::acquire(folder.filePath("lock")));
            must(lock.write("kept"));
            QCOMPARE(refusal(FileLock::tryAcquire(folder.filePath("lock"))).kind, Error::Kind::Busy);
        }
        QCOMPARE(must(FileLock::tryAcquire(folder.filePath("lock"))).read(), "kept");
    }
};

TIDEMARK_TEST(PlumbingTest);
#include "plumbing_test.moc"
