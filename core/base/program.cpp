#include "core/base/program.h"

#include <QCoreApplication>
#include <QTranslator>

#include <csignal>

namespace tidemark {

void setUpProgram()
{
    QCoreApplication::setOrganizationName("tidemark");
    QCoreApplication::setApplicationName("tidemark");
    QCoreApplication::setApplicationVersion(TIDEMARK_VERSION);

    // The sources are in English already; this gives "1 row" and "2 rows" for "%Ln row(s)".
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/translations/tidemark_en.qm"))
        QCoreApplication::installTranslator(english);

    // A file-size limit then fails the write, as a full disk does, and does not kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace tidemark
