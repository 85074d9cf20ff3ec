#pragma once

#include "core/base/result.h"
#include "core/base/time.h"

#include <stop_token>

namespace tidemark {

/// The time and the way to wait for it, passed in so that pacing and back-off can be tested without waiting.
class Clock {
public:
    virtual ~Clock() = default;

    virtual Timestamp now() const = 0;
    /// Time since some fixed point; never set back.
    virtual Micros monotonic() const = 0;
    /// Fails with Cancelled as soon as a stop is requested.
    virtual Result<> sleep(Micros duration, std::stop_token stop) = 0;
};

/// The machine's clock. Its sleep keeps the calling thread's events flowing, so calls in flight go on meanwhile.
Clock& systemClock();

/// Sleeps on the machine's clock with no event loop. Gives false once a stop is requested.
bool pause(Millis duration, const std::stop_token& stop);

} // namespace tidemark
