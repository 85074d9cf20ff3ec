#include "core/probe/sampler.h"

#include <QSet>

namespace tidemark::probes {
namespace {

using Kind = Error::Kind;

QByteArray identityOf(const Call& call)
{
    const Endpoint& endpoint = call.endpoint;
    return Json::array({call.link.toString(), endpoint.path, endpoint.params, call.query, call.headers}).toUtf8();
}

} // namespace

qint64 Sample::sharedWith(const Sample& other) const
{
    const QSet<QString> others(other.keys.begin(), other.keys.end());
    return std::ranges::count_if(keys, [&](const QString& key) { return others.contains(key); });
}

Sampler::Sampler(DraftReader& reader, Job job)
    : m_reader(reader), m_job(std::move(job)), m_started(reader.client().sourceTime())
{
}

Result<Job> Sampler::jobWith(const Proposal& proposal) const
{
    Strategy draft = m_job.strategy;
    proposal.applyTo(draft);
    return m_reader.jobFor(draft);
}

Result<Source> Sampler::sourceWith(const Json& patch) const
{
    TM_TRY(Job job, jobWith({{}, patch}));
    return std::move(job.source);
}

Result<> Sampler::adopt(const Proposal& proposal)
{
    TM_TRY(m_job, jobWith(proposal));
    return {};
}

Result<bool> Sampler::findRows()
{
    std::vector<Source> sources{source()};
    if (source().paging.isNumbered()) {
        TM_TRY(Source renumbered, sourceWith(pagingPatch("first", 1 - source().paging.first)));
        sources.push_back(std::move(renumbered));
    }
    std::vector<std::optional<Window>> windows{std::nullopt};
    if (source().bounds != Source::Bounds::None)
        windows.insert(windows.begin(), allTime());

    // The newest of a source's short windows may be empty.
    for (int older = 0; source().reach.longestWindow && older < 4; ++older)
        windows.insert(windows.end() - 1, source().widestWindow(windows[older]->from));

    std::optional<Error> firstRefusal;
    bool wasAnswered = false;
    for (const Source& tried : sources) {
        for (const std::optional<Window>& window : windows) {
            m_window = window;
            TM_TRY(const Sample sample, take(tried, firstPage()));
            if (sample.hasRows())
                return true;
            wasAnswered |= !sample.refusal;
            if (!firstRefusal)
                firstRefusal = sample.refusal;
        }
    }
    if (!wasAnswered)
        return fail(*firstRefusal);
    return false;
}

Window Sampler::allTime() const
{
    return source().widestWindow(source().reach.longestWindow ? m_started : m_started + 24h);
}

Result<Sample> Sampler::take(const Source& source, const PageQuery& query)
{
    TM_TRY(const Call request, m_reader.callFor(source, query));
    const QByteArray identity = identityOf(request);
    if (!m_taken.contains(identity)) {
        TM_TRY(const Sample sample, takeAgain(source, query));
        m_taken.insert(identity, sample);
    }
    return m_taken.value(identity);
}

Result<Sample> Sampler::takeAgain(const Source& source, const PageQuery& query)
{
    if (m_halt)
        return fail(*m_halt);
    Result<Page> page = m_reader.fetch(source, query);
    if (!page) {
        const Kind kind = page.error().kind;
        if (kind == Kind::Rejected || kind == Kind::BadData)
            return Sample{.refusal = page.error()};
        if (kind != Kind::Transient)
            m_halt = page.error();
        return fail(page.error());
    }
    Sample sample{std::move(*page)};
    for (const Row& row : sample.page.rows)
        sample.keys.append(row.hasKey() ? row.id.text() : QString::fromUtf8(row.payload));
    return sample;
}

Result<bool> Sampler::sendsSize()
{
    TM_TRY(const Call small, m_reader.callFor(source(), firstPage(1)));
    TM_TRY(const Call large, m_reader.callFor(source(), firstPage(2)));
    return identityOf(small) != identityOf(large);
}

Result<std::optional<bool>> Sampler::hasMore(const PageQuery& query, const Sample& sample)
{
    if (sample.page.total)
        return *sample.page.total > sample.size();
    if (source().paging.style == Paging::Style::None)
        return std::nullopt;
    const std::optional<PageQuery> next = queryAfter(source(), query, sample.page);
    if (!next)
        return false;
    TM_TRY(const Sample second, take(*next));
    if (second.refusal || (second.hasRows() && second.sharedWith(sample) == second.size()))
        return std::nullopt;
    return second.hasRows();
}

Json pagingPatch(const char* key, qint64 value)
{
    return Json::object({{"paging", Json::object({{key, value}})}});
}

} // namespace tidemark::probes
