#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/base/output_path.h"
#include "core/base/scratch_folder.h"
#include "core/platform/files.h"
#include "core/platform/interrupt.h"
#include "core/service/registry.h"
#include "core/service/windows_service.h"
#include "tests/support/processes.h"
#include "tests/support/test.h"

#include <QDir>
#include <QSslCertificate>

#include <thread>

using namespace tidemark;
using namespace tidemark::test;

/// What must be the same on Linux and on Windows, though each does it in its own way.
class PlatformTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder{QDir::tempPath() + "/客户 甲-XXXXXX"};

private slots:
    void aHeldLockCanBeReadAndItsFileRemoved()
    {
        const QString path = m_folder.filePath("锁");
        FileLock lock = must(FileLock::acquire(path));
        must(lock.write("holder"));
        QCOMPARE(FileLock::peek(path), QByteArray("holder"));
        lock = must(FileLock::acquire(m_folder.filePath("other")));
        QVERIFY(!FileLock::peek(path));
        must(FileLock::tryAcquire(path)).removeFile();
        QVERIFY(!QFileInfo::exists(path));
    }

    void whatIsCreatedPrivateIsPrivate()
    {
        const QString folder = m_folder.filePath("上级/私有");
        must(makePrivateFolder(folder));
        must(createPrivateFile(folder + "/文件"));
        QVERIFY(platform::isPrivate(folder) && platform::isPrivate(folder + "/文件") && platform::isOwn(folder));
        QCOMPARE(refusal(createPrivateFile(folder + "/文件")).kind, Error::Kind::Storage);
        QVERIFY(!platform::isOnNetworkShare(folder));
        must(writeFile(m_folder.filePath("公开"), "rows"));
        platform::makePrivate(m_folder.filePath("公开"));
        QVERIFY(platform::isPrivate(m_folder.filePath("公开")));
    }

    void aFileIsReplacedWholeOrNotAtAll()
    {
        const QString path = m_folder.filePath("备份.json");
        must(writeFile(path, "1"));
        must(replaceFile(path, [](const QString& draft) { return writeFile(draft, "2"); }));
        refusal(replaceFile(path, [](const QString&) -> Result<> { return fail(Error::cancelled()); }));
        QCOMPARE(must(readJsonFile(path)).toInteger(), 2);
        QVERIFY(QDir(m_folder.path()).entryList({".tidemark*"}, QDir::Dirs | QDir::Hidden).isEmpty());
    }

    void onlyAnAbandonedScratchFolderIsRemoved()
    {
        const QString abandoned = m_folder.filePath(".tidemark-scratch-abcdef");
        const ScratchFolder used = must(ScratchFolder::create(m_folder.path()));
        must(makePrivateFolder(abandoned));
        must(writeFile(abandoned + "/draft", "rows"));
        ScratchFolder::removeAbandoned(m_folder.path());
        QVERIFY(!QFileInfo::exists(abandoned) && QFileInfo::exists(used.path()));
    }

    void aRequestToStopIsHeardInTheEventLoop()
    {
        int heard = 0;
        const platform::InterruptHandler handler([&] { ++heard; });
        endProcess(QCoreApplication::applicationPid(), Ending::Ask);
        QCOMPARE(heard, 0);
        QTRY_COMPARE(heard, 1);
    }

    void anotherSpellingOfAWorkspaceIsTheSameWorkspace()
    {
        qputenv(isWindows ? "LOCALAPPDATA" : "XDG_DATA_HOME", QFile::encodeName(m_folder.path()));
        const QString folder = must(registry::add("Acme"));
        QVERIFY(isWindows || QFile::link(folder, QFileInfo(folder).path() + "/ACME"));
        QCOMPARE(must(registry::add("ACME")), folder);
        QCOMPARE(must(registry::folders()), QStringList{folder});
        QCOMPARE(registry::folderOrRegistered("Acme"), folder);
        QCOMPARE(registry::folderOrRegistered("./Acme"), "./Acme");
        QCOMPARE(registry::folderOrRegistered("other"), "other");
        TM_CONTAINS(refusal(checkOutputPath(platform::dataFolder() + "/workspaces.json")).text(), "own files");
    }

    void namesThatWindowsWouldMisreadAreRefusedThere()
    {
        for (const char* bad : {"备份 08:30.sqlite", "D:/a?b", "ws/nul.txt", "abc.", "abc /x", "C:\\客户 甲\" status"})
            QCOMPARE(checkPathNames(bad).has_value(), !isWindows);
        for (const char* good : {"C:\\客户 甲\\", "../a.b/./console.csv", "//server/share/.hidden", "\\\\?\\D:\\a"})
            must(checkPathNames(good));
    }

    void theSystemsAuthoritiesAreInAFile()
    {
        QFile file(platform::trustedAuthoritiesFile());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!QSslCertificate::fromDevice(&file).isEmpty());
    }

    void gb18030IsReadUpToItsFirstBadByte()
    {
        const Encoding encoding = *Encoding::named("gb18030");
        QCOMPARE(encoding.encode("客𠀀€"), QByteArray::fromHex("bfcd95328236a2e3"));
        QCOMPARE(encoding.decode(QByteArray::fromHex("84319533bfcd95328236a2e3")).text, "客𠀀€");
        for (const char* bad : {"bfcdff41", "bfcdbf"}) {
            const Encoding::Decoded decoded = encoding.decode(QByteArray::fromHex(bad));
            QVERIFY(!decoded.isWhole && decoded.text == u"客");
        }
        QVERIFY(!Encoding::named("no such") && !Encoding::named({}));
    }

    void aThreadsObjectIsWholeWhenItIsDestroyed()
    {
        static std::atomic<int> whole = 0;
        struct Marked {
            std::array<qint64, 32> marks{1, 2, 3};

            ~Marked()
            {
                // These would take over its memory if that had been freed.
                std::vector<QByteArray> others;
                for (int size = 0; size < 1000; ++size)
                    others.emplace_back(200 + size % 100, 'x');
                whole += marks == decltype(marks){1, 2, 3} ? 1 : 0;
            }
        };
        std::thread([] { thread_local Marked marked; }).join();
        QCOMPARE(whole, 1);
    }

    void aThreadCanEndWhileAnotherIsEnding()
    {
        struct WaitsForAnother {
            bool& hasEnded;
            QThread& other;

            ~WaitsForAnother()
            {
                other.start();
                hasEnded = other.wait(30'000);
            }
        };
        bool hasEnded = false;
        const std::unique_ptr<QThread> other(QThread::create([] { parseStoredJson("[]"); }));
        std::thread([&] { thread_local const WaitsForAnother last{hasEnded, *other}; }).join();
        QVERIFY(hasEnded);
    }

    void linuxIsPointedToSystemdForAService()
    {
        if (isWindows)
            QSKIP("unattended_wine_test installs one.");
        TM_CONTAINS(refusal(windows_service::install({})).text(), "systemctl");
    }
};

TIDEMARK_TEST(PlatformTest);
#include "platform_test.moc"
