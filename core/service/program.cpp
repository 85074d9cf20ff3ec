#include "core/service/program.h"

#include "core/base/language.h"
#include "core/base/log.h"
#include "core/connectors/built_in.h"
#include "core/platform/process.h"

#include <QCoreApplication>

namespace tidemark {

void setUpProgram()
{
    platform::setUpProcess();
    QCoreApplication::setOrganizationName("tidemark");
    QCoreApplication::setApplicationName("tidemark");
    QCoreApplication::setApplicationVersion(TIDEMARK_VERSION);
    useLanguage(chosenLanguage());
    LogFile::installHandler();
    addBuiltInConnectors();
}

} // namespace tidemark
