#include "core/report/activity_columns.h"

namespace tidemark {

std::vector<Column<Throughput>> throughputColumns()
{
    using C = Column<Throughput>;
    return {{Message::tr("From"), [](const Throughput& step) { return localText(step.at); }},
            C::count(Message::tr("Pulled"), &Throughput::pulled),
            C::count(Message::tr("Written"), &Throughput::written),
            C::count(Message::tr("Failed"), &Throughput::failed)};
}

std::vector<Column<CallLoad>> callLoadColumns()
{
    using C = Column<CallLoad>;
    return {{Message::tr("From"), [](const CallLoad& step) { return localText(step.at); }},
            C::count(Message::tr("Calls"), &CallLoad::calls),
            C::count(Message::tr("Busiest minute"), &CallLoad::peak),
            C::count(Message::tr("HTTP 429"), &CallLoad::throttled),
            C::count(Message::tr("Mean (ms)"), [](const CallLoad& step) { return step.mean().count(); }),
            C::count(Message::tr("Slowest (ms)"), [](const CallLoad& step) { return step.slowest.count(); })};
}

std::vector<Column<AgeBand>> ageBandColumns()
{
    return {{Message::tr("Last modified"), [](const AgeBand& band) { return band.title.text(); }},
            Column<AgeBand>::count(Message::tr("Records"), &AgeBand::rows)};
}

} // namespace tidemark
