#include "core/sync/pager.h"

#include "core/base/crypto.h"
#include "core/sync/walks.h"

namespace tidemark {
namespace {

/// In any of the orders that a database may give to keys.
bool ascends(const QStringList& keys)
{
    const auto byLength = [](const QString& a, const QString& b) {
        return std::pair(a.size(), a) < std::pair(b.size(), b);
    };
    const auto ignoringCase = [](const QString& a, const QString& b) { return a.compare(b, Qt::CaseInsensitive) < 0; };
    return std::ranges::is_sorted(keys, byLength) || std::is_sorted(keys.begin(), keys.end()) ||
           std::ranges::is_sorted(keys, ignoringCase);
}

} // namespace

Pager::Pager(const Reading& reading, const Slice& slice, Walk& walk) : m_reading(reading), m_slice(slice), m_walk(walk)
{
}

PageQuery Pager::query(qint64 startRow) const
{
    return {m_slice.window, m_slice.pass, m_walk.pageSize, startRow, m_walk.after};
}

Result<PageFacts> Pager::read(const PageQuery& query)
{
    TM_CHECK(m_reading.ingest.commitIfDue());
    m_last = query;
    TM_TRY(Page page, m_reading.api.fetch(query));
    return absorb(query, std::move(page));
}

bool Pager::canAskMore() const
{
    // Pages asked for ahead of slow details would grow stale. And once rows come as well as leave, the counts no longer
    // tell in which order pages were served.
    const bool oneAtATime = m_reading.job.strategy.fetchDetails || m_walk.risen > 0;
    return std::ssize(m_asked) < (oneAtATime ? 1 : m_reading.job.connection.parallelCalls);
}

Result<> Pager::ask(const PageQuery& query)
{
    TM_TRY(auto asked, m_reading.api.ask(query));
    m_asked.push_back(std::move(asked));
    return {};
}

void Pager::announce(const PageQuery& query)
{
    if (canAskMore())
        m_reading.api.announce(query);
}

Result<PageFacts> Pager::take()
{
    TM_CHECK(m_reading.ingest.commitIfDue());
    m_last = m_asked.front()->query();
    TM_TRY(Page page, m_reading.api.await(*m_asked.front()));
    m_asked.pop_front();
    return absorb(m_last, std::move(page));
}

Result<bool> Pager::isTooDeep(const Error& error)
{
    using Kind = Error::Kind;
    // Search back ends say it with a 400, a 403, a 500 or an error in the place of the list.
    const bool mayBe = error.kind == Kind::Rejected || error.kind == Kind::Auth || error.kind == Kind::Transient ||
                       error.kind == Kind::BadData;
    if (m_isTooDeep || !mayBe || m_last.isFirst())
        return m_isTooDeep.value_or(false);
    m_asked.clear();
    PageQuery again = m_last;
    again.isTrial = true;
    PageQuery first = again;
    first.startRow = 0;
    first.after = {};
    const bool givesFirst = m_reading.api.fetch(first).has_value();
    const Result<Page> deep = givesFirst ? m_reading.api.fetch(again) : Page();
    if (!deep && deep.error().kind == Kind::Cancelled)
        return fail(deep.error());
    m_isTooDeep = !deep && deep.error().kind == error.kind;
    return *m_isTooDeep;
}

Result<bool> Pager::isFlagWrong(const PageFacts& first)
{
    const bool isNumbered = source().paging.isNumbered();
    if (first.hasMore != false || (!isNumbered && first.nextPastEnd.isNull()) ||
        (first.rows < source().paging.size && !mayBeFullPage(first.rows)))
        return false;
    PageQuery again = query();
    again.isTrial = again.mayBePastEnd = true;
    PageQuery next = again;
    if (isNumbered)
        next.startRow = m_walk.pageSize;
    else
        next.after = first.nextPastEnd;
    const Result<Page> behind = m_reading.api.fetch(next);
    if (!behind)
        return behind.error().kind == Error::Kind::Cancelled ? fail(behind.error()) : Result<bool>(false);
    if (std::ranges::all_of(behind->rows, [this](const Row& row) {
            return !row.hasKey() || m_walk.keys.contains(digest(row.id.text().toUtf8()));
        }))
        return false;
    return m_reading.api.fetch(again).map([](const Page& page) { return page.hasMore == false; });
}

void Pager::tally(const PageFacts& page)
{
    const bool isFirst = !m_walk.firstCount;
    // Past their last row, some sources count 0.
    if (!page.total || (page.rows == 0 && !isFirst))
        return;
    m_walk.noteCount(*page.total);
    if (isFirst && onCounted)
        onCounted(*page.total);
}

Result<PageFacts> Pager::absorb(const PageQuery& query, Page page)
{
    PageFacts facts{.rows = std::ssize(page.rows),
                    .total = page.total,
                    .next = page.next,
                    .hasMore = page.hasMore,
                    .nextPastEnd = page.nextPastEnd};
    if (source().paging.style == Paging::Style::Key) {
        QStringList keys;
        if (!m_walk.after.isNull())
            keys.append(m_walk.after.text());
        for (const Row& row : page.rows) {
            if (const Json& key = row.version.isNull() ? row.id : row.version; row.hasKey() || !row.version.isNull()) {
                keys.append(key.text());
                if (key != facts.next)
                    facts.keyBeforeNext = std::exchange(facts.next, key);
            }
        }
        facts.keysAscend = ascends(keys);
    }

    for (const Row& row : page.rows) {
        if (row.modified)
            m_walk.modified = spanning(m_walk.modified, {*row.modified, *row.modified + 1s});
    }
    if (page.hasUnreadTime)
        m_reading.journal.warn(
            Message::tr("Some times at \"%1\" have an unknown format, so their rows count as undated.")
                .arg(source().modified.text()));
    if (!page.trouble.isEmpty()) {
        m_reading.journal.noteBlindSpot(
            Message::tr("A response contained rows but also reported %1, so other rows may be missing.")
                .arg(page.trouble));
    }
    m_reading.ids.note(query, page.rows);

    TM_TRY(const std::vector<quint64> keys,
           m_reading.ingest.add(std::move(page.rows),
                                {m_slice.window.has_value(), m_slice.readBefore, m_slice.window.value_or(Window())}));
    ++m_walk.calls;
    // A reply with neither rows nor the flag does not take back what the flag said before it.
    if (page.hasMore || facts.rows > 0 || source().paging.more.isEmpty())
        m_walk.lastPageSaidMore = page.hasMore.value_or(page.saysMore && facts.rows > 0);
    m_walk.hasSeveralPages |= facts.rows > 0 && !query.isFirst();
    m_walk.metVagueReply |= page.isVague;
    facts.firstKey = keys.empty() ? 0 : keys.front();
    for (const quint64 key : keys) {
        facts.signature += key;
        if (!m_walk.keys.contains(key)) {
            m_walk.keys.insert(key);
            m_walk.unsavedKeys.push_back(key);
            ++facts.fresh;
        } else {
            m_walk.setAsideRepeats += m_reading.ingest.isSetAside(key);
        }
    }
    return facts;
}

} // namespace tidemark
