#include "core/sync/page_count.h"

namespace tidemark {

bool isWorthCounting(const Source& source, qint64 rows)
{
    constexpr qint64 leastPages = 6;
    return source.total.isEmpty() && source.paging.isNumbered() && rows >= leastPages * source.paging.size;
}

Result<std::optional<qint64>> countByLastPage(PagedSource& api, PageQuery first, qint64 guess, qint64 most)
{
    PageQuery& query = first;
    query.mayBePastEnd = query.keepsWindow = query.omitsLines = true;
    const qint64 guessed = (guess - 1) / query.size;
    const qint64 beyond = (most - 1) / query.size + 2;
    qint64 rows = 0;
    qint64 lastWithRows = -1;
    qint64 firstEmpty = beyond;
    for (qint64 place = guessed; lastWithRows + 1 < firstEmpty;) {
        query.startRow = place * query.size;
        const Result<Page> page = api.fetch(query);
        if (!page && page.error().kind != Error::Kind::Rejected && page.error().kind != Error::Kind::Transient)
            return fail(page.error());
        if (!page || !page->trouble.isEmpty() || (page->rows.empty() && page->saysMore))
            return std::nullopt;
        (page->rows.empty() ? firstEmpty : lastWithRows) = place;
        if (!page->rows.empty())
            rows = query.startRow + std::ssize(page->rows);
        const qint64 neighbour = page->rows.empty() ? place - 1 : place + 1;
        place = place == guessed ? neighbour : (lastWithRows + firstEmpty) / 2;
    }
    return firstEmpty < beyond && rows <= most ? std::optional(rows) : std::nullopt;
}

} // namespace tidemark
