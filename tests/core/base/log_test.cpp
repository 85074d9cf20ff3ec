#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/base/log.h"
#include "core/platform/files.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QDir>

#include <thread>

using namespace tidemark;
using namespace tidemark::test;

class LogTest : public QObject {
    Q_OBJECT

private slots:
    void itRotatesAndKeepsTheNewestLinesInOrder()
    {
        const QTemporaryDir folder;
        const LogFile log(folder.filePath("logs"));
        const int count = 800;
        for (int number = 0; number < count; ++number)
            log.append(QString::number(number) + u'\n' + QString(10'000, u'x'));

        const QFileInfoList files = QDir(log.folder()).entryInfoList({"*.log"});
        QCOMPARE(files.size(), LogFile::olderFiles + 1);
        for (const QFileInfo& file : files)
            QVERIFY(file.size() <= LogFile::largestFile && platform::isPrivate(file.filePath()));
        const QStringList lines = log.lines();
        QVERIFY(lines.size() > 390 && lines.size() < 500);
        for (int at = 0; at < lines.size(); ++at)
            QCOMPARE(lines[at].section(u' ', 0, 0).toInt(), count - lines.size() + at);
    }

    void threadsLoseNoLineAcrossARotation()
    {
        const QTemporaryDir folder;
        const LogFile log(folder.path());
        {
            const auto write = [&] {
                for (int number = 0; number < 150; ++number)
                    log.append(QString(10'000, u'x'));
            };
            const std::jthread one(write);
            const std::jthread other(write);
        }
        QCOMPARE(log.lines().count(QString(10'000, u'x')), 300);
    }

    void theBundleHasTheLogWithNoSecretOrRecord()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(20)));
        Program program(*sandbox);
        program.environment.insert("QT_LOGGING_RULES", "tidemark.*.debug=true");
        const Program::Outcome init = program.run({"init", "crm-customer", "--json"});
        QCOMPARE(init.exit, 0);
        QVERIFY2(!init.err.contains("tidemark."), qPrintable(init.err));
        program.run({"deliver", "crm-customer"});
        program.environment.insert("TIDEMARK_SECRET_CRM", "a-wrong-secret");
        QCOMPARE(program.run({"pull", "crm-customer"}).exit, 1);
        QCOMPARE(program.run({"pull", "material"}).exit, 2);

        const QString path = program.file("bundle.json", {});
        program.run({"doctor", "--bundle", path});
        const Json bundle = must(readJsonFile(path));
        QString log;
        for (const Json& line : bundle["log"].items())
            log += line.text() + u'\n';
        TM_CONTAINS(log, "info tidemark.run: init \"crm-customer\" ended: batch=1 state=done verdict=complete");
        TM_CONTAINS(log, "debug tidemark.call: crm POST status 200");
        TM_CONTAINS(log, "deliver \"crm-customer\" ended");
        TM_CONTAINS(log, "crm refused a request with the code HTTP 401");
        TM_CONTAINS(log, "error auth: ");
        TM_CONTAINS(log, "pull \"material\" could not begin: config");

        QStringList hidden{"a-wrong-secret", sandbox->secret("crm").reveal(), sandbox->secret("cloud").reveal()};
        const QByteArrayList records = program.run({"records", "crm-customer", "--json"}).out.trimmed().split('\n');
        QVERIFY(records.size() > 1);
        for (const QByteArray& line : records) {
            const Json record = must(parseJson(line));
            hidden << record["number"].text() << record["name"].text();
        }
        for (const QString& text : hidden)
            QVERIFY2(!log.contains(text), qPrintable(text));
    }
};

TIDEMARK_TEST(LogTest);
#include "log_test.moc"
