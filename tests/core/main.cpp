#include "core/service/program.h"
#include "tests/support/test.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tidemark::setUpProgram();
    return tidemark::test::runTests(argc, argv);
}
