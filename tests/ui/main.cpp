#include "core/service/program.h"
#include "tests/support/test.h"
#include "ui/theme/theme.h"

#include <QApplication>

int main(int argc, char** argv)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // The tests cannot drive the system's own.
    const QApplication application(argc, argv);
    tidemark::setUpProgram();
    tidemark::ui::theme::apply(tidemark::ui::theme::Mode::Light);
    return tidemark::test::runTests(argc, argv);
}
