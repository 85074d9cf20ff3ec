#include "core/sync/windows.h"

#include "core/base/crypto.h"

namespace tidemark {
namespace {

/// If the source's clock was set back, rows have since been stamped before the watermark.
Instant safeStart(const Watermark& watermark, Instant now, std::optional<Seconds> clockOffset)
{
    const Seconds setBack = watermark.clockOffset && clockOffset ? *watermark.clockOffset - *clockOffset : 0s;
    return std::min(watermark.value - (setBack > clockError ? setBack + clockError : 0s), now);
}

} // namespace

Result<Window> fullWindow(const Job& job, Instant now)
{
    const Reach& reach = job.source.reach;
    if (reach.lacksStart())
        return invalid(Message::tr("\"%1\" can be read only in short time windows, so a full read needs a start.")
                           .arg(job.strategy.name),
                       Message::tr("Set \"since\" on the strategy to the date of the oldest rows that you need."));
    if (reach.since && reach.since >= now)
        return invalid(
            Message::tr("\"%1\" starts at %2, which has not come yet.").arg(job.strategy.name, localText(*reach.since)),
            Message::tr("Set \"since\" on the strategy to the date of the oldest rows that you need."));
    return Window{reach.startAt(now), now};
}

Window pullWindow(const Job& job, const Watermark& watermark, Instant now, std::optional<Seconds> clockOffset)
{
    if (job.source.bounds == Source::Bounds::None)
        return {earliestTime, now};
    // A header that is ahead may be a gateway's, and ClockCheck cannot see a ledger that lags it by so little.
    const Seconds unseenLag = clockOffset > clockError ? std::min(*clockOffset + clockError, freshEditAge) : 0s;
    const Instant from = std::min(safeStart(watermark, now, clockOffset) - std::max(job.strategy.overlap, unseenLag),
                                  now - job.source.reachBack);
    return {std::clamp(from, std::min(job.source.reach.since.value_or(earliestTime), now - 1s), now - 1s), now};
}

Window compensationWindow(const Job& job, const RunRequest& request, Instant now)
{
    if (job.source.bounds == Source::Bounds::None)
        return {earliestTime, now};
    const Window wanted = request.range.value_or(Window{now - request.lookBack, now});
    const Instant to = std::clamp(wanted.to, earliestTime + 1s, now);
    return {std::clamp(wanted.from, earliestTime, to - 1s), to};
}

Instant nextWatermark(const Job& job, const std::optional<Watermark>& old, const ReadPlan& plan)
{
    const Instant end = plan.window.to;
    if (!job.source.usesNewestSeen)
        return end;
    if (!old)
        return plan.newestSeen.value_or(end);
    return std::max(safeStart(*old, end, plan.clockOffset), plan.newestSeen.value_or(earliestTime));
}

std::vector<Window> settledRanges(const Job& job, const std::vector<CoverageRange>& coverage,
                                  const std::optional<Watermark>& watermark)
{
    std::vector<Window> settled;
    if (!watermark || watermark->scope != job.scopeDigest())
        return settled;
    for (const CoverageRange& range : timeline(coverage, {earliestTime, watermark->value - job.strategy.overlap})) {
        if (range.proof != CoverageRange::Proof::Gap)
            settled.push_back(range.window);
    }
    return settled;
}

QString checkpointFingerprint(const Job& job, const RunRequest& request, const std::optional<Watermark>& watermark)
{
    Json definition = job.strategy.toJson();
    for (const char* key : {"name", "connection", "page_limit", "daily_count", "schedules", "sequence", "depends_on",
                            "deliver_after_pull", "deliver_between", "alerts", "condition", "fields", "target",
                            "reconcile", "unconverted"})
        definition.remove(key);
    const bool movesWatermark = request.kind == RunKind::Init || request.kind == RunKind::Pull;
    Json parts = Json::array({job.scopeDigest(), definition, windowJson(request.range),
                              movesWatermark && watermark ? watermark->toJson() : Json()});
    // A plan knows a parent by its place among them.
    for (const Parent& parent : job.source.parents)
        parts.append(parent.fields);
    return QString::number(digest(parts.toUtf8()), 16);
}

} // namespace tidemark
