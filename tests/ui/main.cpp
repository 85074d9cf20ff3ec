#include "core/service/program.h"
#include "tests/support/test.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // The tests cannot drive the system's own.
    const QApplication application(argc, argv);
    // On Windows they would otherwise be the user's own, in the registry.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    tidemark::setUpProgram();
    tidemark::ui::theme::apply(tidemark::ui::theme::Mode::Light);
    return tidemark::test::runTests(argc, argv);
}
