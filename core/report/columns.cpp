#include "core/report/columns.h"

#include "core/base/json_parser.h"

namespace tidemark {

std::vector<Column<StrategyStatus>> strategyColumns()
{
    using Status = StrategyStatus;
    const auto lastRun = [](const Status& status) {
        if (!status.latestRun)
            return QString();
        const Run& run = *status.latestRun;
        return Message::tr("%1: %2")
            .arg(title(run.kind), run.state == Run::State::Running ? progressText(run) : countsText(run))
            .text();
    };
    return {{Message::tr("Strategy"), [](const Status& status) { return status.strategy.name; }},
            {Message::tr("Connection"),
             [](const Status& status) {
                 const Strategy& strategy = status.strategy;
                 return strategy.pulls() ? strategy.connection : Message::tr("from %1").arg(strategy.from).text();
             }},
            {Message::tr("State"), &Status::stateText},
            Column<Status>::count(Message::tr("Records"), [](const Status& status) { return status.records.live; }),
            {Message::tr("Group"), [](const Status& status) { return status.strategy.group; }},
            {Message::tr("Target"), [](const Status& status) { return status.strategy.target.connection(); }},
            {Message::tr("Next run"), &Status::nextRunText},
            {Message::tr("Watermark"),
             [](const Status& status) { return status.watermark ? localText(status.watermark->value) : QString(); }},
            {Message::tr("Last run"), lastRun}};
}

std::vector<Column<CoverageRange>> coverageColumns()
{
    return {{Message::tr("Coverage"), [](const CoverageRange& range) { return title(range.proof); }},
            {Message::tr("Modification times"), [](const CoverageRange& range) { return windowText(range.window); }}};
}

std::vector<Column<Run>> runColumns()
{
    using C = Column<Run>;
    return {
        {Message::tr("Batch"), [](const Run& run) { return QString::number(run.batch); }, C::Kind::Number, &Run::batch},
        {Message::tr("Strategy"), &Run::strategy},
        {Message::tr("Kind"), [](const Run& run) { return title(run.kind); }},
        {Message::tr("Outcome"), outcomeText},
        {Message::tr("Started"), [](const Run& run) { return localText(run.started); }},
        C::duration(Message::tr("Duration"), &Run::duration),
        C::count(Message::tr("Pulled"), [](const Run& run) { return run.counts.pulled(); }),
        C::count(Message::tr("New"), [](const Run& run) { return run.counts.added; }),
        C::count(Message::tr("Changed"), [](const Run& run) { return run.counts.changed; }),
        C::count(Message::tr("Deleted"), [](const Run& run) { return run.counts.deleted; }),
        C::count(Message::tr("Sent"), [](const Run& run) { return run.delivery.sent; }),
        C::count(Message::tr("Failed"), [](const Run& run) { return run.counts.failed + run.delivery.failed; }),
        C::count(Message::tr("Different"),
                 [](const Run& run) {
                     return run.kind == RunKind::Reconcile ? std::optional(run.differences) : std::nullopt;
                 }),
        {Message::tr("Started by"), [](const Run& run) { return title(run.trigger.kind); }}};
}

std::vector<Column<SliceReport>> sliceColumns()
{
    using C = Column<SliceReport>;
    return {{Message::tr("Slice"), [](const SliceReport& slice) { return windowText(slice.window); }},
            C::count(Message::tr("Pass"), [](const SliceReport& slice) { return slice.pass + 1; }),
            C::count(Message::tr("Reported"), &SliceReport::counted),
            C::count(Message::tr("Received"), &SliceReport::arrived),
            C::count(Message::tr("Calls"), &SliceReport::calls),
            {Message::tr("Outcome"), [](const SliceReport& slice) { return title(slice.outcome); }},
            {Message::tr("Reason"), [](const SliceReport& slice) { return slice.reason.text(); }}};
}

std::vector<Column<RequestReport>> requestColumns()
{
    using C = Column<RequestReport>;
    const auto line = [](const RequestReport& request) {
        const QString target = QUrl(request.url).toString(QUrl::RemoveScheme | QUrl::RemoveAuthority);
        return QStringList{request.method, target, request.body}.join(u' ').trimmed();
    };
    return {{Message::tr("Sent at"), [](const RequestReport& request) { return localText(request.at); }},
            {Message::tr("Status"),
             [](const RequestReport& request) {
                 // A database has no status to give.
                 const Message word = request.rows ? Message::tr("Done") : Message::tr("No response");
                 return request.status == 0 ? word.text() : QString::number(request.status);
             }},
            C::count(Message::tr("Time (ms)"), [](const RequestReport& request) { return request.elapsed.count(); }),
            C::count(Message::tr("Rows"), &RequestReport::rows),
            {Message::tr("Problem"), [](const RequestReport& request) { return request.problem.text(); }},
            {Message::tr("Request"), line, C::Kind::Code}};
}

std::vector<Column<SetAsideRow>> setAsideColumns()
{
    return {{Message::tr("Set aside because"), [](const SetAsideRow& row) { return row.reason.text(); }},
            // Written anew, since many sources escape every Chinese character.
            {Message::tr("Row"),
             [](const SetAsideRow& row) { return QString::fromUtf8(parseStoredJson(row.payload).toUtf8()); },
             Column<SetAsideRow>::Kind::Code}};
}

std::vector<Column<Watermark>> watermarkColumns()
{
    const auto mover = [](const Watermark& move) {
        return (move.batch ? Message::tr("Batch %1").arg(*move.batch) : Message::tr("Manual: %1").arg(move.reason))
            .text();
    };
    return {{Message::tr("Set at"), [](const Watermark& move) { return localText(move.setAt); }},
            {Message::tr("Watermark"), [](const Watermark& move) { return localText(move.value); }},
            {Message::tr("Moved by"), mover}};
}

std::vector<Column<Difference>> differenceColumns(const Message& before, const Message& after)
{
    const auto side = [](const Message& heading, Json Difference::*value) {
        const auto text = [value](const Difference& one) {
            return (one.*value).isNull() ? Message::tr("(not set)").text() : QString::fromUtf8((one.*value).toUtf8());
        };
        return Column<Difference>{heading, text};
    };
    return {{Message::tr("Setting"), &Difference::place},
            side(before, &Difference::before),
            side(after, &Difference::after)};
}

} // namespace tidemark
