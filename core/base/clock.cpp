#include "core/base/clock.h"

#include <QEventLoop>
#include <QTimer>

#include <condition_variable>

namespace tidemark {
namespace {

class SystemClock final : public Clock {
public:
    Timestamp now() const override { return std::chrono::floor<Micros>(std::chrono::system_clock::now()); }

    Micros monotonic() const override
    {
        return std::chrono::floor<Micros>(std::chrono::steady_clock::now().time_since_epoch());
    }

    Result<> sleep(Micros duration, std::stop_token stop) override
    {
        QEventLoop loop;
        QTimer::singleShot(std::chrono::ceil<Millis>(duration), Qt::PreciseTimer, &loop, &QEventLoop::quit);
        const std::stop_callback wake(stop, [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
        loop.exec();
        if (stop.stop_requested())
            return fail(Error::cancelled());
        return {};
    }
};

} // namespace

Clock& systemClock()
{
    static SystemClock clock;
    return clock;
}

bool pause(Millis duration, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    return !stop.stop_requested();
}

} // namespace tidemark
