#pragma once

#include "core/base/message.h"
#include "core/base/names.h"

namespace tidemark::sandbox {

/// The ways in which a real system misbehaves, each of which can be switched on while the sandbox runs.
enum class Fault {
    BusyLedger,
    UnstableOrder,
    SmallPages,
    Throttling,
    ServerErrors,
    CutReplies,
    ExpiringTokens,
    SlowReplies,
    ClockBehind,
    DirtyRows,
    IgnoredWindow,
    Outage,
    NewCustomerType,
    TargetDown,
    SilentSource,
};

inline constexpr Named<Fault> faultNames[] = {
    {Fault::BusyLedger, "busy-ledger"},
    {Fault::UnstableOrder, "unstable-order"},
    {Fault::SmallPages, "small-pages"},
    {Fault::Throttling, "throttling"},
    {Fault::ServerErrors, "server-errors"},
    {Fault::CutReplies, "cut-replies"},
    {Fault::ExpiringTokens, "expiring-tokens"},
    {Fault::SlowReplies, "slow-replies"},
    {Fault::ClockBehind, "clock-behind"},
    {Fault::DirtyRows, "dirty-rows"},
    {Fault::IgnoredWindow, "ignored-window"},
    {Fault::Outage, "outage"},
    {Fault::NewCustomerType, "new-customer-type"},
    {Fault::TargetDown, "target-down"},
    {Fault::SilentSource, "silent-source"},
};

Message title(Fault fault);
/// What the source does while the fault is on, in one sentence.
Message description(Fault fault);

} // namespace tidemark::sandbox
