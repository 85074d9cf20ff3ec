#include "core/probe/questions.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark::probes {
namespace {

using Filter = Template::Filter;

/// Later than 2001, so that milliseconds that are taken for seconds lie in the far future and not in 1989.
constexpr Instant recentPast = std::chrono::sys_days(std::chrono::year(2002) / 1 / 1);
constexpr std::chrono::days fiveYears(5 * 365);

/// A way to write a time, as the filter of a template.
struct TimeForm {
    const char* suffix;
    std::optional<Filter> filter;
    Message words;
};

std::vector<TimeForm> timeForms()
{
    return {{"|milliseconds", Filter::Milliseconds, Message::tr("epoch milliseconds")},
            {"", std::nullopt, Message::tr("epoch seconds")},
            {"|datetime", Filter::DateTime, Message::tr("local date and time")},
            {"|iso", Filter::Iso, Message::tr("ISO 8601")},
            {"|date", Filter::Date, Message::tr("a local date")}};
}

/// The parts of a source that may have templates in them.
Json requestParts(const Job& job)
{
    const Json whole = job.strategy.wholeSource(*job.connection.type);
    Json parts = Json::object();
    for (const char* key : {"path", "params", "headers", "passes"})
        parts.set(key, whole[key]);
    return parts;
}

Message formInUse(const Job& job)
{
    for (const Template::Placeholder& placeholder : placeholdersIn(requestParts(job))) {
        if (!variables::isLowerBound(placeholder.variable))
            continue;
        std::optional<Filter> filter;
        for (const Template::Step& step : placeholder.steps) {
            if (step.filter == Filter::Format)
                return Message::verbatim(step.argument());
            if (step.filter != Filter::Text && step.filter != Filter::Number)
                filter = step.filter;
        }
        const std::vector<TimeForm> forms = timeForms();
        return std::ranges::find(forms, filter, &TimeForm::filter)->words;
    }
    return Message::tr("a filter on %1").arg(job.source.modified.text());
}

QString rewritten(const QString& text, const TimeForm& form)
{
    static const QRegularExpression bound(
        QString(R"(\{\{\s*(%1|%2|%3)\s*(\|[^}]*)?\}\})")
            .arg(variables::lastSyncTime, variables::lastSyncValue, variables::currentTime));
    const QRegularExpressionMatch match = bound.match(text);
    if (!match.hasMatch())
        return text;
    // Qeasy's spellings of milliseconds reach outside the braces.
    const Result<Template> parsed = Template::parse(text);
    return (parsed && parsed->isBare() ? match.captured() : QString(text))
        .replace(bound, "{{\\1" + QString(form.suffix) + "}}");
}

Json rewritten(const Json& json, const TimeForm& form)
{
    if (json.isString())
        return rewritten(json.text(), form);
    if (json.isArray())
        return Json::arrayOf(json.items(), [&](const Json& item) { return rewritten(item, form); });
    Json changed = json;
    for (const Json::Member& member : json.members())
        changed.set(member.key, rewritten(member.value, form));
    return changed;
}

/// For two values of one shape.
Json patchBetween(const Json& before, const Json& after)
{
    if (!after.isObject())
        return after;
    Json patch = Json::object();
    for (const Json::Member& member : after.members()) {
        if (before[member.key] != member.value)
            patch.set(member.key, patchBetween(before[member.key], member.value));
    }
    return patch;
}

/// Tries the windows of one source, whose answers are known beforehand.
class WindowTrial {
public:
    WindowTrial(Sampler& sampler, const Source& source) : m_sampler(sampler), m_source(source) {}

    /// Fine where each window gave what it must; that sentence leaves %1 open for the form of the times.
    Result<ProbeFinding> run()
    {
        const Instant future = m_sampler.started() + fiveYears;
        TM_TRY(const Sample ahead, take({future, future + 1s}));
        if (!isInside(ahead, {future, future + 1s}))
            return problem(
                Message::tr("The source returned rows for a time window in the future, so it ignores the filter."));

        TM_TRY(const Sample recent, take(wideWindow()));
        if (recent.refusal)
            return problem(
                Message::tr("The source refused a time window from 2002 until now: %1").arg(recent.refusal->what));
        if (!recent.hasRows())
            return problem(
                Message::tr("The source has rows, but returned none for a time window from 2002 until now."));

        if (m_source.bounds == Source::Bounds::Both) {
            TM_TRY(const Sample past, take({earliestTime, earliestTime + 1s}));
            if (past.hasRows())
                return problem(
                    Message::tr("The source returned rows for a time window in 1970, so it ignores the end time."));
        }
        return aimAtRows(recent, ahead);
    }

    /// After run(). No other form of the times would help then.
    bool filtersByOtherTime() const { return m_filtersByOtherTime; }

private:
    static ProbeFinding problem(const Message& sentence) { return {Tone::Problem, sentence}; }

    Window wideWindow() const
    {
        const Window all = m_source.reach.longestWindow ? m_sampler.firstPage().window.value_or(m_sampler.allTime())
                                                        : m_sampler.allTime();
        return {std::max(recentPast, all.from), all.to};
    }

    Result<Sample> take(const Window& window) { return m_sampler.take(m_source, {window, 0, Sampler::smallPage}); }

    /// Give or take what the bounds are widened by. True for no rows.
    bool isInside(const Sample& sample, const Window& window) const
    {
        const Seconds slack = 2 * m_source.resolution + 2h;
        return std::ranges::all_of(sample.page.rows, [&](const Row& row) {
            return row.modified >= window.from - slack &&
                   (m_source.bounds == Source::Bounds::Lower || row.modified <= window.to + slack);
        });
    }

    Result<bool> bringsRowsAround(const Row& row)
    {
        const Window window{*row.modified, *row.modified + 1s};
        TM_TRY(const Sample near, take(window));
        TM_CHECK(checkAnswered(near));
        return near.hasRows() && isInside(near, window);
    }

    /// A window around a row's own time shows what wide ones cannot, such as a wrong time zone. The newest row has most
    /// likely been edited, and the oldest not, so only the newest is missed by a filter on the time of creation.
    Result<ProbeFinding> aimAtRows(const Sample& recent, const Sample& ahead)
    {
        std::vector<Row> rows = recent.page.rows;
        std::erase_if(rows, [](const Row& row) { return !row.modified; });
        if (rows.empty()) {
            TM_CHECK(checkAnswered(ahead));
            return ProbeFinding{Tone::Fine, Message::tr("The source applies wide time windows, sent as %1. Narrow "
                                                        "windows could not be tested, because no row has a time.")};
        }
        std::ranges::sort(rows, {}, &Row::modified);
        const ProbeFinding fine{Tone::Fine, Message::tr("The source applies the time window, sent as %1.")};
        const Row& newest = rows.back();
        TM_TRY(const bool findsNewest, bringsRowsAround(newest));
        if (findsNewest)
            return fine;
        TM_TRY(const bool findsOldest, rows.size() > 1 ? bringsRowsAround(rows.front()) : false);
        if (!findsOldest) {
            return problem(Message::tr("A time window around a row's modification time did not return the rows with "
                                       "that time. Check the connection's time zone and the modification time field."));
        }
        TM_TRY(const Sample again, take(wideWindow()));
        m_filtersByOtherTime = std::ranges::any_of(
            again.page.rows, [&](const Row& row) { return row.id == newest.id && row.modified == newest.modified; });
        if (!m_filtersByOtherTime) // It was edited just then.
            return fine;
        return problem(
            Message::tr("A time window around the modification time of row %1 did not return that row. The source "
                        "seems to filter by another time, such as the creation time, so pulls would miss edits.")
                .arg(newest.id.text()));
    }

    Sampler& m_sampler;
    const Source& m_source;
    bool m_filtersByOtherTime = false;
};

Result<std::optional<ProbeFinding>> tryForm(Sampler& sampler, const TimeForm& form)
{
    const Json parts = requestParts(sampler.job());
    const Json patch = patchBetween(parts, rewritten(parts, form));
    if (patch.members().empty())
        return std::nullopt;
    TM_TRY(const Source source, sampler.sourceWith(patch));
    TM_TRY(const ProbeFinding trial, WindowTrial(sampler, source).run());
    if (trial.tone != Tone::Fine)
        return std::nullopt;
    return ProbeFinding{
        Tone::Problem,
        Message::tr("The source applies the time window when it is sent as %1, but the strategy sends %2.")
            .arg(form.words, formInUse(sampler.job())),
        Proposal{Message::tr("Send %1").arg(form.words), patch}};
}

} // namespace

Result<ProbeFinding> askWindow(Sampler& sampler)
{
    if (sampler.source().bounds == Source::Bounds::None)
        return ProbeFinding{Tone::Unknown,
                            Message::tr("The strategy sends no time window, so each pull reads every row.")};

    WindowTrial trial(sampler, sampler.source());
    TM_TRY(ProbeFinding finding, trial.run());
    if (finding.tone == Tone::Fine) {
        finding.sentence = finding.sentence.arg(formInUse(sampler.job()));
        return finding;
    }
    if (trial.filtersByOtherTime())
        return finding;
    // The problem stands even where the search for its cure is cut short.
    for (const TimeForm& form : timeForms()) {
        if (const std::optional<ProbeFinding> mended = tryForm(sampler, form).value_or(std::nullopt))
            return *mended;
    }
    return finding;
}

} // namespace tidemark::probes
