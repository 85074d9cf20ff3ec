#pragma once

#include "core/base/clock.h"

#include <atomic>

namespace tidemark::test {

/// A clock that moves only when it is told to, or slept on.
class FakeClock : public Clock {
public:
    Timestamp now() const override { return Timestamp(Micros(m_now)); }
    Micros monotonic() const override { return now().time_since_epoch(); }

    Result<> sleep(Micros duration, std::stop_token /*stop*/) override
    {
        advance(duration);
        return {};
    }

    void advance(Micros duration) { m_now += duration.count(); }
    void set(Timestamp time) { m_now = time.time_since_epoch().count(); }

private:
    std::atomic<qint64> m_now = Micros(1'800'000'000s).count();
};

} // namespace tidemark::test
