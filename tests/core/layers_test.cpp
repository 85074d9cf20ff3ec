#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace tidemark;
using namespace tidemark::test;

namespace {

const QString root = TIDEMARK_SOURCES;

QString contentOf(const QString& path)
{
    QFile file(root + u'/' + path);
    if (!file.open(QIODevice::ReadOnly))
        abandon("Cannot read " + path);
    return QString::fromUtf8(file.readAll());
}

/// The row of each folder in the manual's picture, counted from the top.
QMap<QString, int> drawnLayers()
{
    QMap<QString, int> rows;
    QString top;
    const QStringList lines = contentOf("docs/internals/architecture.md").split(u'\n');
    for (int row = 0; row < lines.size(); ++row) {
        const QStringList cells = lines[row].split(u'│');
        if (cells.size() < 4)
            continue;
        if (!cells[1].trimmed().isEmpty())
            top = cells[1].trimmed();
        for (const QString& folder : cells[2].split(u' ', Qt::SkipEmptyParts))
            rows.insert(top + u'/' + folder, row);
    }
    return rows;
}

struct Include {
    QString file;
    QString header;
};

std::vector<Include> allIncludes()
{
    static const QRegularExpression line("(?m)^#include [<\"](.*)[>\"]");
    std::vector<Include> includes;
    for (const char* top : {"app", "core", "ui"}) {
        QDirIterator files(root + u'/' + top, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString file = QDir(root).relativeFilePath(files.next());
            for (const QRegularExpressionMatch& match : line.globalMatch(contentOf(file)))
                includes.push_back({file, match.captured(1)});
        }
    }
    return includes;
}

QString layerOf(const QString& path)
{
    return path.section(u'/', 0, 1);
}

/// Pages share a layer, and are still apart.
QString folderOf(const QString& path)
{
    return layerOf(path) == u"ui/pages" ? path.section(u'/', 0, 2) : layerOf(path);
}

/// Each include of a matching header from a file that does not match.
QString strays(const QString& header, const QString& allowedIn)
{
    const QRegularExpression headers(header);
    const QRegularExpression files(allowedIn);
    QStringList found;
    for (const Include& include : allIncludes()) {
        if (include.header.contains(headers) && !include.file.contains(files))
            found.append(include.file + " includes " + include.header);
    }
    return found.join(u'\n');
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureHasEveryFolderAndNoOther()
    {
        QStringList folders;
        for (const Include& include : allIncludes())
            folders.append(layerOf(include.file));
        folders.removeDuplicates();
        folders.sort();
        QCOMPARE(drawnLayers().keys(), folders);
    }

    void aFolderIncludesOnlyThoseDrawnBelowIt()
    {
        static const QRegularExpression own("^(app|core|ui|tests)/");
        const QMap<QString, int> rows = drawnLayers();
        QStringList upward;
        for (const Include& include : allIncludes()) {
            if (include.header.contains(own) && folderOf(include.header) != folderOf(include.file) &&
                rows.value(layerOf(include.header)) <= rows.value(layerOf(include.file)))
                upward.append(include.file + " includes " + include.header);
        }
        QVERIFY2(upward.isEmpty(), qPrintable(upward.join(u'\n')));
    }

    void aHeaderStaysWhereItBelongs_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("allowedIn");
        const auto add = [](const char* name, const QString& header, const QString& allowedIn) {
            QTest::newRow(name) << header << allowedIn;
        };
        add("widgets", "^ui/", "^(ui|app/console)/");
        add("SQLite", "^sqlite3", "^core/hub/db/sqlite_native.cpp");
        add("QtSql", "^QSql", "^core/(hub/db|connectors/sql)/");
        add("the network", "^QNetwork", "^core/http/");
        add("the system", R"(^(sys/|QDBus|(unistd|termios|poll|windows|winsock2)\.h|csignal))", "^core/platform/");
        add("the keychain", "qt6keychain", "^core/secrets/");
        add("vendors", "^core/connectors/(yxc|galaxy|kingdee|rest)/",
            "^core/(qeasy/|connectors/(yxc/|galaxy/|kingdee/|rest/|built_in))");
        add("HTTP dialects", "^core/connectors/api/", "^core/(connectors|probe)/");
    }

    void aHeaderStaysWhereItBelongs()
    {
        QFETCH(const QString, header);
        QFETCH(const QString, allowedIn);
        QVERIFY2(!strays(header, "^nowhere").isEmpty(), "Nothing includes it, so the rule is out of date.");
        const QString found = strays(header, allowedIn);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }
};

TIDEMARK_TEST(LayersTest);
#include "layers_test.moc"
