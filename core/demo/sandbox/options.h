#pragma once

#include "core/base/clock.h"

namespace tidemark::sandbox {

/// How large, how strict and how lively a sandbox is.
struct Options {
    quint32 seed = 1;
    /// Materials. The other tables scale from it, and 0 leaves every table empty.
    int rows = 20'000;
    /// 0 takes any free port.
    quint16 port = 0;
    /// YXC's quota for list and detail calls; 0 for none.
    int callsPerMinute = 500;
    /// YXC's quota for token calls; 0 for none.
    int tokenCallsPerMinute = 2;
    /// Added to every reply.
    Millis latency{0};
    /// How often somebody edits, adds, disables or deletes a row; 0 for a quiet ledger.
    Millis editEvery{0};
    /// Whether its project maps rows and delivers them to the cloud, and does not only pull them.
    bool delivers = false;
    /// Whether that project also has the strategy "supplier", in which a demo plants drift.
    bool drifts = false;
    /// Whether that project also reads the shop, which signs its calls.
    bool readsShop = false;
    /// Whether a demo runs schedules on it.
    bool schedules = false;
    /// The sources' time, and that of a demo's workspace.
    Clock* clock = &systemClock();
};

} // namespace tidemark::sandbox
