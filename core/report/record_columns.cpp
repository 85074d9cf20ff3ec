#include "core/report/record_columns.h"

#include "core/base/json_parser.h"
#include "core/state/delivery/outbox.h"

namespace tidemark {
namespace {

using By = RecordOrder::By;
using Kind = Column<Record>::Kind;

RecordColumn ofOutput(const Message& heading, const RecordOrder& order,
                      const std::function<QString(const Output&)>& text)
{
    return {{heading, [text](const Record& record) { return record.output ? text(*record.output) : QString(); }},
            order};
}

RecordColumn targetIdColumn(const Strategy& strategy, bool isOwn)
{
    const Message heading = isOwn ? Message::tr("ID in %1") : Message::tr("ID in %1 (%2)");
    return {{heading.arg(strategy.target.connection(), strategy.name),
             [name = strategy.name](const Record& record) { return record.targetIdIn(name); }, Kind::Code},
            {By::TargetId, strategy.name}};
}

} // namespace

std::vector<RecordColumn> recordColumns(RecordView view, const Project& project, const Strategy& strategy)
{
    const RecordColumn code{{Message::tr("Code"), &Record::number, Kind::Code}, {By::Number}};
    const RecordColumn name{{Message::tr("Name"), &Record::name}, {By::Name}};
    const RecordColumn sourceId{{Message::tr("ID at source"), &Record::sourceId, Kind::Code}, {By::SourceId}};
    const RecordColumn delivery = ofOutput(strategy.delivers() ? Message::tr("Delivery") : Message::tr("Mapping"),
                                           {By::Delivery}, [](const Output& output) { return title(output.state()); });
    const RecordColumn why =
        ofOutput(Message::tr("Reason"), {By::Cause}, [](const Output& output) { return output.why().text(); });

    std::vector<RecordColumn> columns{code, name};
    switch (view) {
    case RecordView::Pulled:
        return {code,
                name,
                {{Message::tr("State"), stateText}, {By::State}},
                sourceId,
                {{Message::tr("Last change"), [](const Record& record) { return localText(record.current.storedAt); }},
                 {By::Batch}},
                {{Message::tr("Batch"), [](const Record& record) { return QString::number(record.current.batch); }},
                 {By::Batch}}};
    case RecordView::Mapped:
        columns = {{{Message::tr("Code at source"), &Record::number, Kind::Code}, {By::Number}}, delivery};
        for (const Json::Member& field : strategy.fields.members()) {
            columns.push_back(
                ofOutput(Message::verbatim(field.key), {By::Field, field.key}, [key = field.key](const Output& output) {
                    return parseStoredJson(output.mapped.body)[key].plainText();
                }));
        }
        columns.push_back(why);
        break;
    case RecordView::IdMap:
        columns.push_back(sourceId);
        columns.push_back(
            {{Message::tr("ID in hub"), [](const Record& record) { return QString::number(record.id); }, Kind::Code},
             {By::Arrival}});
        for (const Strategy& other : project.strategies) {
            if (other.delivers() && project.pullerOf(other).name == project.pullerOf(strategy).name)
                columns.push_back(targetIdColumn(other, other.name == strategy.name));
        }
        break;
    case RecordView::Outbox:
        return {code, name, delivery, targetIdColumn(strategy, true), why};
    }
    return columns;
}

} // namespace tidemark
