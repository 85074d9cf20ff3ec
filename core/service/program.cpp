#include "core/service/program.h"

#include "core/base/language.h"
#include "core/base/log.h"
#include "core/connectors/built_in.h"

#include <QCoreApplication>

#include <csignal>

namespace tidemark {

void setUpProgram()
{
    QCoreApplication::setOrganizationName("tidemark");
    QCoreApplication::setApplicationName("tidemark");
    QCoreApplication::setApplicationVersion(TIDEMARK_VERSION);
    useLanguage(chosenLanguage());
    LogFile::installHandler();
    addBuiltInConnectors();

    // A file-size limit then fails the write, as a full disk does, and does not kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace tidemark
