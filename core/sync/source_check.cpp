#include "core/sync/source_check.h"

#include "core/connectors/connector.h"
#include "core/hub/alerts/activity_store.h"
#include "core/hub/records/record_store.h"
#include "core/sync/windows.h"

namespace tidemark {
namespace {

/// Some of a source's rows.
struct Sample {
    std::vector<Row> rows;
    /// Nothing unless every pass has one.
    std::optional<qint64> total = 0;
    /// A page may not have held all that there is.
    bool isPartial = false;
    /// The source lists nothing without a window, so its undated rows are not counted.
    bool isWindowed = false;
    /// It was taken from all the rows, and not from the newest window or the first parents.
    bool isWhole = true;

    void add(Page page) { std::ranges::copy_if(page.rows, std::back_inserter(rows), &Row::hasKey); }
};

class Sampler final : public CallListener {
public:
    Sampler(const Job& job, const CallEnvironment& environment)
        : m_job(job),
          m_source(Connector::of(job.connection).openSource(job, environment, *this, std::numeric_limits<int>::max()))
    {
    }

    void requested(const RequestReport& request) override { requests.push_back(request); }

    /// The first page and, given a `turn`, the last and one between them that it picks.
    Result<Sample> sampleAll(std::optional<qint64> turn)
    {
        Sample sample;
        const Source& source = m_job.source;
        if (!source.countsAllRows())
            sample.total.reset();
        sample.isWhole = !source.reach.isLimited() && source.parent.isEmpty();
        for (PageQuery query = firstPage(
                 source.reach.isLimited() ? std::optional(source.widestWindow(m_source->sourceTime())) : std::nullopt);
             query.pass < passes(); ++query.pass) {
            Result<Page> first = m_source->fetch(query);
            if (!first && first.error().kind == Error::Kind::Rejected && !query.window) {
                query.window = Window{earliestTime, m_source->sourceTime() + 24h};
                first = m_source->fetch(query);
            }
            TM_TRY(const Page page, std::move(first));
            sample.total = sample.total && page.total ? std::optional(*sample.total + *page.total) : std::nullopt;
            sample.add(page);
            sample.isWindowed |= query.window.has_value();
            if (turn)
                TM_CHECK(addLaterPages(sample, query, page, *turn));
        }
        return sample;
    }

    /// The first page of what the next pull would read.
    Result<Sample> sampleWindow(const Watermark& watermark)
    {
        Sample sample;
        window = pullWindow(m_job, watermark, m_source->sourceTime() + 1min, m_source->clockOffset());
        const Window asked{std::max(window.from, m_job.source.widestWindow(window.to).from), window.to};
        sample.isPartial = asked != window || passes() < m_job.source.passCount();
        for (PageQuery query = firstPage(asked); query.pass < passes(); ++query.pass) {
            TM_TRY(const Page page, m_source->fetch(query));
            sample.isPartial |= page.total ? *page.total > std::ssize(page.rows) : !page.rows.empty();
            sample.add(page);
        }
        return sample;
    }

    std::vector<RequestReport> requests;
    Window window;

private:
    /// Those of the first few parents stand for all.
    int passes() const { return std::min(m_job.source.passCount(), 3 * static_cast<int>(m_job.source.passes.size())); }

    PageQuery firstPage(const std::optional<Window>& within) const
    {
        return {.window = within, .size = m_job.source.paging.size};
    }

    Result<> addLaterPages(Sample& sample, PageQuery query, const Page& first, qint64 turn)
    {
        const qint64 size = std::ssize(first.rows);
        if (!m_job.source.paging.isNumbered() || size == 0 || first.total.value_or(0) <= size)
            return {};
        const qint64 last = (*first.total - 1) / size;
        query.size = static_cast<int>(size);
        query.mayBePastEnd = true;
        for (const qint64 number : std::set{last, 1 + turn % last}) {
            query.startRow = number * size;
            TM_TRY(Page page, m_source->fetch(query));
            sample.add(std::move(page));
        }
        return {};
    }

    const Job& m_job;
    std::unique_ptr<PagedSource> m_source;
};

SourceCheck weigh(RecordStore& records, const StrategyStatus& status, Sample all, Sample recent, const Window& window)
{
    using Outcome = SourceCheck::Outcome;
    const qint64 sampled = std::ssize(all.rows);
    for (Sample* sample : {&all, &recent})
        std::erase_if(sample->rows, [&](const Row& row) { return records.has(row); });
    const auto mayBeInWindow = [&](const Row& row) { return recent.isPartial && row.modified >= window.from; };
    const RecordTally tally = records.tally();
    const qint64 surplus = all.total.value_or(0) - tally.live - status.lacking.all;
    const bool differs = !all.rows.empty() || surplus > 0;

    if (!recent.rows.empty() || std::ranges::any_of(all.rows, mayBeInWindow) ||
        (differs && window.from == earliestTime))
        return {{}, Outcome::Visible, Message::tr("The source has changes, and the next pull will read them.")};
    if (!all.rows.empty()) {
        const Row& example = all.rows.front();
        return {{},
                Outcome::Hidden,
                Message::tr(
                    "However, %1 of %Ln sampled row(s), such as %2, differ from the hub, and no pull will read them.",
                    nullptr, sampled)
                    .arg(all.rows.size(), example.number.isEmpty() ? example.id.text() : example.number)};
    }
    if (surplus > 0)
        return {{},
                Outcome::Hidden,
                Message::tr("However, the source has %Ln more row(s) than the hub, and no pull will read them.",
                            nullptr, surplus)};
    if (sampled == 0 && all.isWhole && tally.live > tally.missing)
        return {{},
                Outcome::Hidden,
                Message::tr("The source returns no rows, but the hub has %1.").arg(countText(tally.live))};
    return {{}, Outcome::Unchanged, Message::tr("The source shows no change in %Ln sampled row(s).", nullptr, sampled)};
}

} // namespace

Result<SourceCheck> checkSource(Database& database, const Job& job, const StrategyStatus& status,
                                const CallEnvironment& environment)
{
    Sampler sampler(job, environment);
    const Result<Sample> all = sampler.sampleAll(static_cast<qint64>(qHash(epochMillis(environment.clock.now())) >> 8));
    // The window comes second, so that a row edited between the two is found in it.
    const Result<Sample> recent = all ? sampler.sampleWindow(*status.watermark) : all;
    TM_CHECK(database.write([&] { ActivityStore(database).addCalls(sampler.requests); }));
    if (!recent)
        return fail(recent.error());
    return database.read([&] {
        RecordStore records(database, job.strategy.id);
        return weigh(records, status, *all, *recent, sampler.window);
    });
}

Result<qint64> countDifference(Database& database, const Job& job, const StrategyStatus& status,
                               const CallEnvironment& environment)
{
    Sampler sampler(job, environment);
    const Result<Sample> all = sampler.sampleAll(std::nullopt);
    // A row that has been added since the last pull would hide one that was deleted.
    const Result<Sample> recent =
        all && job.source.bounds != Source::Bounds::None ? sampler.sampleWindow(*status.watermark) : all;
    TM_CHECK(database.write([&] { ActivityStore(database).addCalls(sampler.requests); }));
    if (!recent)
        return fail(recent.error());
    return database.read([&] {
        RecordStore records(database, job.strategy.id);
        const RecordTally tally = records.tally();
        const qint64 unpulled =
            std::ranges::count_if(recent->rows, [&](const Row& row) { return !records.find(row.id.text()); });
        return all->total.value_or(0) - unpulled - status.lacking.all - tally.live + tally.missing +
               (all->isWindowed ? tally.undated : 0);
    });
}

} // namespace tidemark
