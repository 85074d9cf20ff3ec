#include "tests/support/test.h"

#include "core/base/language.h"

#include <QFileInfo>
#include <QLocale>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include <map>
#include <memory>
#include <stdexcept>

namespace tidemark::test {
namespace {

std::map<QString, QObject* (*)()>& registry()
{
    static std::map<QString, QObject* (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, QObject* (*create)())
{
    return registry().emplace(QFileInfo(file).baseName(), create).second;
}

int runTests(int argc, char** argv)
{
    const auto entry = registry().find(argc > 1 ? argv[1] : "");
    if (entry == registry().end()) {
        fprintf(stderr, "Usage: %s FILE [Qt Test arguments], where FILE is one of:\n", argv[0]);
        for (const auto& test : registry())
            fprintf(stderr, "  %s\n", qPrintable(test.first));
        return 2;
    }
    const QTemporaryDir cache; // For the paces, which would otherwise be shared with the user's own workspaces.
    qputenv(isWindows ? "LOCALAPPDATA" : "XDG_CACHE_HOME", QFile::encodeName(cache.path()));
    // Qt Test takes all messages, so the log of each run would fill its output.
    QLoggingCategory::setFilterRules("tidemark.*.info=false\ntidemark.*.warning=false");
    useLanguage(Language::English);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    const std::unique_ptr<QObject> test(entry->second());
    try {
        return QTest::qExec(test.get(), argc - 1, argv + 1);
    } catch (const std::runtime_error&) { // abandon() has reported it.
        return 1;
    }
}

void abandon(const QString& why)
{
    if (QTest::currentTestFunction()) // The benchmark has none.
        QTest::qFail(qUtf8Printable(why), __FILE__, __LINE__);
    throw std::runtime_error(why.toStdString());
}

} // namespace tidemark::test
