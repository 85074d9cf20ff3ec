#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

using namespace tidemark;

/// Replays the fuzzers' seeds, and every input that once broke a parser.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void everyInputKeepsItsParsersPromises()
    {
        for (const auto& target : fuzz::targets()) {
            const QFileInfoList inputs = QDir(TIDEMARK_CORPUS "/" + target.first).entryInfoList(QDir::Files);
            QVERIFY2(!inputs.isEmpty(), target.first);
            for (const QFileInfo& input : inputs) {
                QFile file(input.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(target.second(file.readAll()), qPrintable(input.filePath()));
            }
        }
    }
};

TIDEMARK_TEST(CorpusTest);
#include "corpus_test.moc"
