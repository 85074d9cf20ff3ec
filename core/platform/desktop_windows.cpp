#include "core/platform/desktop.h"

namespace tidemark::platform {

bool notifyDesktop(const QString& /*title*/, const QString& /*text*/, QObject* /*context*/,
                   const std::function<void(const QString&)>& /*done*/)
{
    return false;
}

} // namespace tidemark::platform
