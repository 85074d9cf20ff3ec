#include "core/model/record_columns.h"

#include "core/base/json_parser.h"
#include "core/model/outbox.h"

namespace tidemark {

using Kind = Column<Record>::Kind;

std::vector<Column<Record>> idColumns(const Project& project, const Strategy& strategy)
{
    std::vector<Column<Record>> columns{
        {Message::tr("Code"), &Record::number, Kind::Code},
        {Message::tr("Name"), &Record::name},
        {Message::tr("ID at source"), &Record::sourceId, Kind::Code},
        {Message::tr("ID in hub"), [](const Record& record) { return QString::number(record.id); }, Kind::Code}};
    for (const Strategy& other : project.strategies) {
        if (!other.delivers() || project.pullerOf(other).name != project.pullerOf(strategy).name)
            continue;
        const Message heading = other.name == strategy.name ? Message::tr("ID in %1") : Message::tr("ID in %1 (%2)");
        columns.push_back({heading.arg(other.target["connection"].text(), other.name),
                           [name = other.name](const Record& record) { return record.targetIdIn(name); }, Kind::Code});
    }
    return columns;
}

std::vector<Column<Record>> deliveryColumns()
{
    return {{Message::tr("Delivery"),
             [](const Record& record) { return record.output ? title(record.output->state()) : QString(); }},
            {Message::tr("Why"),
             [](const Record& record) { return record.output ? record.output->why().text() : QString(); }}};
}

std::vector<Column<Record>> mappedColumns(const Strategy& strategy)
{
    std::vector<Column<Record>> columns;
    for (const Json::Member& field : strategy.fields.members()) {
        columns.push_back({Message::verbatim(field.key), [name = field.key](const Record& record) {
                               return record.output ? parseStoredJson(record.output->mapped.body)[name].plainText()
                                                    : QString();
                           }});
    }
    return columns;
}

} // namespace tidemark
