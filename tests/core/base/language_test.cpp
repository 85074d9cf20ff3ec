#include "core/base/language.h"
#include "core/cron/cron_wording.h"
#include "tests/support/test.h"

#include <QXmlStreamReader>

using namespace tidemark;
using namespace tidemark::test;

namespace {

QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder("%(L?n|\\d)");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void everyTranslationKeepsItsPlaceholders()
    {
        QFile file(QFINDTESTDATA("../../../translations/tidemark_zh_CN.ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString source;
        int translations = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!text.isEmpty() && placeholdersOf(text) == placeholdersOf(source), qUtf8Printable(source));
                ++translations;
            }
        }
        QVERIFY(translations > 2000);
    }

    void cronSentencesPluralsAndQtsOwnWordsAreChinese()
    {
        useLanguage(Language::Chinese);
        QCOMPARE(sentence(must(Cron::parse("*/15 8-22 * * *"))).text(), "每天，从 08:00 到 22:45，每 15 分钟一次。");
        QCOMPARE(Message::tr("%Ln record(s)", nullptr, 2000).text(), "2,000 条记录");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        useLanguage(Language::English);
        QCOMPARE(Message::tr("%Ln record(s)", nullptr, 1).text(), "1 record");
    }
};

TIDEMARK_TEST(LanguageTest);
#include "language_test.moc"
