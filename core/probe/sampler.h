#pragma once

#include "core/probe/draft_reader.h"

#include <QHash>

namespace tidemark::probes {

/// What one call of a probe brought: a page, or the source's refusal, which is evidence too.
struct Sample {
    Page page;
    /// Each row's id or, where it has none, its text.
    QStringList keys;
    std::optional<Error> refusal;

    qint64 size() const { return keys.size(); }
    bool hasRows() const { return !keys.isEmpty(); }
    qint64 sharedWith(const Sample& other) const;
};

/// Takes a probe's samples, asking for none twice unless told to, from a draft that is mended as the probe goes on.
class Sampler {
public:
    /// A page that any API should allow.
    static constexpr int smallPage = 10;

    Sampler(DraftReader& reader, Job job);

    const Job& job() const { return m_job; }
    const Source& source() const { return m_job.source; }
    const Client& client() const { return m_reader.client(); }
    /// The draft's source with a patch tried on it.
    Result<Source> sourceWith(const Json& patch) const;
    /// Later questions are then asked as if the proposal had been applied.
    Result<> adopt(const Proposal& proposal);

    /// Finds a way to ask that brings rows, whatever is wrong with the window or the first page's number. False where
    /// the list is empty; fails where every way is refused.
    Result<bool> findRows();
    /// The first page, asked for in that way.
    PageQuery firstPage(int size = smallPage) const { return {.window = m_window, .size = size}; }
    /// Reaches past now, so that a row that is edited meanwhile stays inside. For a source with a longest window, it
    /// is only the newest of those.
    Window allTime() const;
    Instant started() const { return m_started; }

    Result<Sample> take(const PageQuery& query) { return take(source(), query); }
    Result<Sample> take(const Source& source, const PageQuery& query);
    Result<Sample> takeAgain(const Source& source, const PageQuery& query);
    /// Whether the page size reaches the source at all.
    Result<bool> sendsSize();
    /// Whether rows follow those of a first page. Nothing where that cannot be told.
    Result<std::optional<bool>> hasMore(const PageQuery& query, const Sample& sample);

private:
    Result<Job> jobWith(const Proposal& proposal) const;

    DraftReader& m_reader;
    Job m_job;
    Instant m_started;
    std::optional<Window> m_window;
    QHash<QByteArray, Sample> m_taken;
    /// Set once the source has asked to be left alone, or no call is left.
    std::optional<Error> m_halt;
};

/// A patch that sets one key of `paging`.
Json pagingPatch(const char* key, qint64 value);

} // namespace tidemark::probes
