#include "core/platform/service.h"

namespace tidemark::platform::service {
namespace {

tl::unexpected<Failure> unsupported()
{
    return tl::make_unexpected(Failure{Failure::Kind::Unsupported});
}

} // namespace

Outcome<Status> status()
{
    return unsupported();
}

Outcome<> install(const QString& /*program*/, const QStringList& /*arguments*/, const QString& /*password*/)
{
    return unsupported();
}

Outcome<> remove(const QString& /*program*/)
{
    return unsupported();
}

Outcome<> start()
{
    return unsupported();
}

Outcome<> stop()
{
    return unsupported();
}

int takeOrders(const QString& /*channel*/)
{
    return EXIT_FAILURE;
}

Outcome<> run(const Work& /*work*/)
{
    return unsupported();
}

} // namespace tidemark::platform::service
