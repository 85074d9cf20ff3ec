#include "core/demo/sandbox/faults.h"

namespace tidemark::sandbox {

Message title(Fault fault)
{
    switch (fault) {
    case Fault::BusyLedger:
        return Message::tr("Busy ledger");
    case Fault::UnstableOrder:
        return Message::tr("Unstable order");
    case Fault::SmallPages:
        return Message::tr("Small pages");
    case Fault::Throttling:
        return Message::tr("Throttling");
    case Fault::ServerErrors:
        return Message::tr("Server errors");
    case Fault::CutReplies:
        return Message::tr("Truncated responses");
    case Fault::ExpiringTokens:
        return Message::tr("Expiring tokens");
    case Fault::SlowReplies:
        return Message::tr("Slow responses");
    case Fault::ClockBehind:
        return Message::tr("Clock behind");
    case Fault::DirtyRows:
        return Message::tr("Dirty rows");
    case Fault::IgnoredWindow:
        return Message::tr("Ignored window");
    case Fault::Outage:
        return Message::tr("Outage");
    case Fault::NewCustomerType:
        return Message::tr("New customer type");
    case Fault::TargetDown:
        return Message::tr("Target down");
    case Fault::SilentSource:
        return Message::tr("Silent source");
    }
    return {};
}

Message description(Fault fault)
{
    switch (fault) {
    case Fault::BusyLedger:
        return Message::tr("Users edit rows during the read, so other rows shift between pages.");
    case Fault::UnstableOrder:
        return Message::tr("Rows with the same name come in a different order on every call.");
    case Fault::SmallPages:
        return Message::tr("A page has at most 40 rows, whatever size is requested, with no warning.");
    case Fault::Throttling:
        return Message::tr("Some calls are refused for exceeding the rate limit.");
    case Fault::ServerErrors:
        return Message::tr("The gateway sometimes returns an error instead of rows.");
    case Fault::CutReplies:
        return Message::tr("The connection sometimes closes before the response is complete.");
    case Fault::ExpiringTokens:
        return Message::tr("Tokens and sessions expire early, so the client must sign in again.");
    case Fault::SlowReplies:
        return Message::tr("Every response takes 400 milliseconds longer.");
    case Fault::ClockBehind:
        return Message::tr("The source's clock is four minutes behind this computer's.");
    case Fault::DirtyRows:
        return Message::tr("A few materials and customers have no ID, no date, a future date or another row's code.");
    case Fault::IgnoredWindow:
        return Message::tr("The source ignores the time filter and lists every row.");
    case Fault::Outage:
        return Message::tr("Every list call looks successful, but returns an error message instead of rows.");
    case Fault::NewCustomerType:
        return Message::tr("Three customers of a new type are added to the CRM.");
    case Fault::TargetDown:
        return Message::tr("The marketing cloud returns HTTP 503 for every call.");
    case Fault::SilentSource:
        return Message::tr("New and edited rows get an old modification time, so pulls succeed but return nothing.");
    }
    return {};
}

} // namespace tidemark::sandbox
