#include "core/probe/fields.h"
#include "core/probe/questions.h"

namespace tidemark::probes {
namespace {

/// A parameter that chooses between enabled and disabled rows.
using StateParam = ConnectionType::StateParam;

/// The connector's own, or one that the draft sends already.
std::optional<StateParam> findStateParam(const Job& job)
{
    if (const std::optional<StateParam>& known = job.connection.type->lists.stateParam)
        return known;
    const Json params = job.source.endpoint.params.merged(job.source.passes.front().params);
    for (const Field& param : named(fieldsOf(params), {"(is)?(enabled?|active)"})) {
        const Json& value = *param.value;
        if (param.path != param.key)
            continue;
        if (value.text() == u"true" || value.text() == u"false")
            return value.isString() ? StateParam{param.key, "true", "false"} : StateParam{param.key, true, false};
        if (value.toInteger())
            return value.isString() ? StateParam{param.key, "1", "0"} : StateParam{param.key, 1, 0};
    }
    return std::nullopt;
}

/// A pass for each state. Nothing where the draft's passes differ in more than the state, and would be lost.
std::optional<Json> passesPatch(const Source& source, const StateParam& state)
{
    const Json removal = Json::object({{state.name, Json()}});
    const Json others = source.passes.front().params.merged(removal);
    if (!std::ranges::all_of(source.passes, [&](const Pass& pass) { return pass.params.merged(removal) == others; }))
        return std::nullopt;
    const auto pass = [&](bool enabled) {
        Json params = others;
        params.set(state.name, enabled ? state.on : state.off);
        return Json::object({{"params", params}, {"enabled", enabled}});
    };
    Json patch = Json::object({{"passes", Json::array({pass(true), pass(false)})}});
    if (source.endpoint.params.find(state.name))
        patch.set("params", removal);
    return patch;
}

/// The sum of every pass's total. Nothing where the source gives none.
Result<std::optional<qint64>> countRows(Sampler& sampler, const std::optional<Window>& window, bool afresh = false)
{
    qint64 sum = 0;
    for (int pass = 0; pass < sampler.source().passCount(); ++pass) {
        const PageQuery query{window, pass, Sampler::smallPage};
        TM_TRY(const Sample sample, afresh ? sampler.takeAgain(sampler.source(), query) : sampler.take(query));
        TM_CHECK(checkAnswered(sample));
        if (!sample.page.total)
            return std::nullopt;
        sum += *sample.page.total;
    }
    return sum;
}

ProbeFinding countsMoved()
{
    return {Tone::Unknown, Message::tr("Rows were added or removed during the count.")};
}

/// Nothing where the parameter does not part the rows in two, or there is no total to compare.
Result<std::optional<ProbeFinding>> compareStates(Sampler& sampler, const StateParam& state, const Json& patch)
{
    TM_TRY(const Source split, sampler.sourceWith(patch));
    PageQuery query = sampler.firstPage();
    TM_TRY(const Sample enabled, sampler.take(split, query));
    query.pass = 1;
    TM_TRY(const Sample disabled, sampler.take(split, query));
    if (!enabled.page.total || !disabled.page.total || disabled.sharedWith(enabled) > 0)
        return std::nullopt;
    if (!disabled.hasRows())
        return ProbeFinding{Tone::Unknown, Message::tr("The list has no disabled rows to test with.")};

    TM_TRY(const std::optional<qint64> read, countRows(sampler, query.window));
    const qint64 hidden = *disabled.page.total;
    if (read == *enabled.page.total + hidden)
        return ProbeFinding{Tone::Fine,
                            Message::tr("The strategy reads the %Ln disabled row(s) too.", nullptr, hidden)};
    if (read != enabled.page.total && read != hidden)
        return countsMoved();
    return ProbeFinding{
        Tone::Problem,
        read == enabled.page.total
            ? Message::tr("The source hides %Ln disabled row(s), so Tidemark would not notice when a row is disabled.",
                          nullptr, hidden)
            : Message::tr("The strategy reads only the %Ln disabled row(s).", nullptr, hidden),
        Proposal{Message::tr("Read with %1 = %2, then %3").arg(state.name, state.on.text(), state.off.text()), patch}};
}

ProbeFinding undatedRows(qint64 hidden)
{
    if (hidden < 0)
        return {Tone::Unknown, Message::tr("The source returns fewer rows without a time window than with one.")};
    if (hidden == 0)
        return {Tone::Fine,
                Message::tr("A time window that covers all dates returns as many rows as a request without one.")};
    return {Tone::Problem, Message::tr("Every time window misses %Ln row(s), probably undated or dated in the future. "
                                       "A full init or a validation reads such rows, but a pull does not.",
                                       nullptr, hidden)};
}

/// Without a total, only a list that fits one page can be counted.
Result<ProbeFinding> compareWholeLists(Sampler& sampler)
{
    PageQuery query{.size = sampler.source().paging.size};
    TM_TRY(const Sample all, sampler.take(query));
    TM_CHECK(checkAnswered(all));
    TM_TRY(const std::optional<bool> more, sampler.hasMore(query, all));
    if (more != false || sampler.source().passes.size() > 1)
        return ProbeFinding{Tone::Unknown, Message::tr("The source returns no total to compare.")};
    query.window = sampler.allTime();
    TM_TRY(const Sample dated, sampler.take(query));
    TM_CHECK(checkAnswered(dated));
    return undatedRows(all.size() < dated.size() ? -1 : all.size() - all.sharedWith(dated));
}

} // namespace

Result<ProbeFinding> askDisabledRows(Sampler& sampler)
{
    const std::optional<StateParam> state = findStateParam(sampler.job());
    if (const std::optional<Json> patch = state ? passesPatch(sampler.source(), *state) : std::nullopt) {
        TM_TRY(const std::optional<ProbeFinding> finding, compareStates(sampler, *state, *patch));
        if (finding)
            return *finding;
    }
    TM_TRY(const Sample sample, sampler.take(sampler.firstPage(sampler.source().paging.size)));
    if (!std::ranges::all_of(sample.page.rows, &Row::enabled))
        return ProbeFinding{Tone::Fine, Message::tr("The strategy's rows include disabled rows.")};
    return ProbeFinding{
        Tone::Unknown,
        Message::tr("None of the rows read is disabled, and no known parameter returned disabled rows.")};
}

Result<ProbeFinding> askUndatedRows(Sampler& sampler)
{
    if (sampler.source().bounds == Source::Bounds::None)
        return ProbeFinding{Tone::Fine,
                            Message::tr("The strategy sends no time window, so undated rows are not hidden.")};
    if (sampler.source().reach.isLimited())
        return ProbeFinding{Tone::Unknown,
                            Message::tr("Reads have a start or a longest window, so rows with no time are not read.")};
    TM_TRY(const Sample any, sampler.take({sampler.allTime(), 0, Sampler::smallPage}));
    if (!any.hasRows())
        return ProbeFinding{Tone::Unknown, Message::tr("No time window returned any rows.")};
    if (!any.page.total)
        return compareWholeLists(sampler);

    TM_TRY(const std::optional<qint64> dated, countRows(sampler, sampler.allTime()));
    TM_TRY(const std::optional<qint64> all, countRows(sampler, std::nullopt, true));
    TM_TRY(const std::optional<qint64> datedAfter, all == dated ? dated : countRows(sampler, sampler.allTime(), true));
    if (!all || !dated || dated != datedAfter)
        return countsMoved();
    return undatedRows(*all - *dated);
}

} // namespace tidemark::probes
