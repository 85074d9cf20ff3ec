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
        return Message::tr("Cut replies");
    case Fault::ExpiringTokens:
        return Message::tr("Expiring tokens");
    case Fault::SlowReplies:
        return Message::tr("Slow replies");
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
        return Message::tr("People edit rows while they are being read, so the other rows slide from page to page.");
    case Fault::UnstableOrder:
        return Message::tr("Rows with the same name come in a different order on every call.");
    case Fault::SmallPages:
        return Message::tr("A page holds at most 40 rows, however many were asked for, and nothing says so.");
    case Fault::Throttling:
        return Message::tr("Now and then a call is refused for coming too fast.");
    case Fault::ServerErrors:
        return Message::tr("Now and then the gateway answers with an error instead of rows.");
    case Fault::CutReplies:
        return Message::tr("Now and then the connection breaks before a reply is complete.");
    case Fault::ExpiringTokens:
        return Message::tr("Tokens and sessions end long before their time, so the client has to sign in again.");
    case Fault::SlowReplies:
        return Message::tr("Every reply takes 400 milliseconds longer.");
    case Fault::ClockBehind:
        return Message::tr("The source's clock is four minutes behind this computer's.");
    case Fault::DirtyRows:
        return Message::tr("A few materials and customers have no id, no date, a future date or another row's code.");
    case Fault::IgnoredWindow:
        return Message::tr("The source ignores the time filter and lists every row.");
    case Fault::Outage:
        return Message::tr("Every list call looks successful, but holds an error message instead of rows.");
    case Fault::NewCustomerType:
        return Message::tr("The CRM gains three customers of a type that it did not have before.");
    case Fault::TargetDown:
        return Message::tr("The marketing cloud answers every call with HTTP 503.");
    case Fault::SilentSource:
        return Message::tr("New and edited rows get an old modification time, so pulls succeed and bring nothing.");
    }
    return {};
}

} // namespace tidemark::sandbox
