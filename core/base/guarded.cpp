#include "core/base/guarded.h"

#include "core/base/log.h"

#include <exception>
#include <typeinfo>

namespace tidemark {

Error currentExceptionAsError()
{
    // Only its type is told, since its text may quote anything.
    QString type = "unknown";
    try {
        throw;
    } catch (const std::exception& exception) {
        type = typeid(exception).name();
    } catch (...) { // It has no more to tell.
    }
    qCCritical(taskLog) << "ended by an exception of the type" << type;
    return {
        Error::Kind::Internal, Message::tr("Tidemark stopped this task because of an internal error (%1).").arg(type),
        Message::tr(
            "What was stored is kept. Try again, and report it with the file from \"tidemark doctor --bundle FILE\".")};
}

} // namespace tidemark
