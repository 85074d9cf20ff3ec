#pragma once

#include "core/base/clock.h"

namespace tidemark::test {

/// A clock that moves only when it is told to, or slept on.
class FakeClock : public Clock {
public:
    Timestamp now() const override { return m_now; }
    Micros monotonic() const override { return m_now.time_since_epoch(); }

    Result<> sleep(Micros duration, std::stop_token /*stop*/) override
    {
        advance(duration);
        return {};
    }

    void advance(Micros duration) { m_now += duration; }

private:
    Timestamp m_now = fromEpochSeconds(1'800'000'000);
};

} // namespace tidemark::test
