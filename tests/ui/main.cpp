#include "core/service/program.h"
#include "tests/support/test.h"
#include "ui/theme/theme.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    tidemark::setUpProgram();
    tidemark::ui::theme::apply(tidemark::ui::theme::Mode::Light);
    return tidemark::test::runTests(argc, argv);
}
