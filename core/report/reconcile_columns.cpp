#include "core/report/reconcile_columns.h"

namespace tidemark {

std::vector<Column<Comparison>> comparisonColumns()
{
    using C = Column<Comparison>;
    const auto counting = [](const Message& heading, Match match) {
        return C::count(heading, [match](const Comparison& one) { return one.count(match); });
    };
    return {{Message::tr("Batch"), [](const Comparison& one) { return QString::number(one.run.batch); }},
            {Message::tr("Started"), [](const Comparison& one) { return localText(one.run.started); }},
            C::count(Message::tr("Different"), [](const Comparison& one) { return one.run.differences; }),
            counting(Message::tr("Same"), Match::Same),
            counting(Message::tr("Accepted"), Match::Accepted),
            {Message::tr("Compared with"), [](const Comparison& one) { return one.against.text(); }}};
}

std::vector<Column<ComparedRow>> comparedRowColumns()
{
    return {{Message::tr("Code"),
             [](const ComparedRow& row) { return row.number().isEmpty() ? row.atOdds().id : row.number(); },
             Column<ComparedRow>::Kind::Code},
            {Message::tr("Kind"), [](const ComparedRow& row) { return title(row.match(), row.atOdds().side); }},
            {Message::tr("Cause"),
             [](const ComparedRow& row) { return isDrift(row.atOdds().match) ? row.causeText() : QString(); }},
            {Message::tr("Differs in"), [](const ComparedRow& row) { return row.fields().join(", "); }},
            {Message::tr("Evidence"), &ComparedRow::account}};
}

std::vector<Column<LiveComparison::Line>> liveColumns(const LiveComparison& comparison)
{
    using Line = LiveComparison::Line;
    const auto marked = [](const Json& value, bool differs) { return (differs ? "≠ " : "") + value.plainText(); };
    std::vector<Column<Line>> columns{{Message::tr("Field"), &Line::field}};
    if (comparison.source.hasRow())
        columns.push_back(
            {Message::tr("Source"), [marked](const Line& line) { return marked(line.source, line.sourceDiffers); }});
    columns.push_back({Message::tr("Hub"), [](const Line& line) { return line.hub.plainText(); }});
    if (comparison.target.hasRow())
        columns.push_back(
            {Message::tr("Target"), [marked](const Line& line) { return marked(line.target, line.targetDiffers); }});
    return columns;
}

} // namespace tidemark
