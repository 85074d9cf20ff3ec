#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace tidemark {
namespace {

void installCatalogues(const QStringList& paths)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("catalogue", Qt::FindDirectChildrenOnly));
    for (const QString& path : paths) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("catalogue");
        if (translator->load(path))
            QCoreApplication::installTranslator(translator);
    }
}

/// The sources are in English already; this gives "1 row" and "2 rows" for "%Ln row(s)".
const QString englishPlurals = ":/translations/tidemark_en.qm";

} // namespace

Language chosenLanguage()
{
    return valueNamed(languageNames, QSettings().value("language").toString()).value_or(Language::System);
}

void chooseLanguage(Language language)
{
    QSettings().setValue("language", nameOf(languageNames, language));
    useLanguage(language);
}

void useLanguage(Language language)
{
    // These outlive a switch, since other threads may be using the default locale meanwhile.
    static const QLocale system = QLocale::system();
    static const QLocale english(QLocale::English);
    static const QLocale chinese(QLocale::Chinese, QLocale::China);

    // Qt reads the variable only on Linux.
    static const QString asked = qEnvironmentVariable("LANGUAGE");
    const QString preferred = asked.isEmpty() ? system.uiLanguages().value(0) : asked;
    const bool isChinese = language == Language::System ? preferred.startsWith(u"zh") : language == Language::Chinese;
    const bool keepsSystem = system.language() == QLocale::English || system.language() == QLocale::C;
    QLocale::setDefault(isChinese ? chinese : keepsSystem ? system : english);
    installCatalogues(isChinese ? QStringList{QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm",
                                              ":/translations/tidemark_zh_CN.qm"}
                                : QStringList{englishPlurals});
}

void useNeutralLanguage()
{
    QLocale::setDefault(QLocale::c());
    installCatalogues({englishPlurals});
}

} // namespace tidemark
