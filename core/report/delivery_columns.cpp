#include "core/report/delivery_columns.h"

namespace tidemark {

std::vector<Column<BrakePlan::Line>> planLineColumns()
{
    return {{Message::tr("Change"), [](const BrakePlan::Line& line) { return line.change().text(); }},
            Column<BrakePlan::Line>::count(Message::tr("Rows"), &BrakePlan::Line::rows),
            Column<BrakePlan::Line>::count(Message::tr("Sent in the last 7 days"), &BrakePlan::Line::sentBefore),
            {Message::tr("Cause"), [](const BrakePlan::Line& line) { return line.cause().text(); }}};
}

std::vector<Column<BrakePlan::Sample>> planSampleColumns()
{
    return {{Message::tr("Code"), &BrakePlan::Sample::number, Column<BrakePlan::Sample>::Kind::Code},
            {Message::tr("Field"), &BrakePlan::Sample::field},
            {Message::tr("Before"), &BrakePlan::Sample::before},
            {Message::tr("After"), &BrakePlan::Sample::after}};
}

std::vector<Column<Cause>> causeColumns()
{
    return {{Message::tr("Delivery"), [](const Cause& cause) { return title(cause.state); }},
            Column<Cause>::count(Message::tr("Rows"), &Cause::rows),
            {Message::tr("Cause"), [](const Cause& cause) { return cause.example.text(); }}};
}

} // namespace tidemark
