#include "core/sync/row_finder.h"

#include "core/base/decimal.h"
#include "core/base/json_parser.h"
#include "core/probe/draft_reader.h"

#include <numeric>

namespace tidemark {

namespace {

std::strong_ordering compareKeys(const QString& one, const QString& other)
{
    const std::optional<Decimal> first = Decimal::parse(one);
    const std::optional<Decimal> second = Decimal::parse(other);
    return first && second ? *first <=> *second : one.compare(other) <=> 0;
}

} // namespace

RowFinder::RowFinder(const Source& source, PagedSource& api, SoughtRow sought)
    : m_source(source), m_api(api), m_sought(std::move(sought))
{
}

Message RowFinder::notFound(const QString& connection, const QString& place)
{
    return Message::tr(
               "The row was not found in \"%1\" within %2 calls. Set %3.lookup to the list's search parameter, or "
               "compare all rows.")
        .arg(connection, mostPages, place);
}

Result<RowSearch> RowFinder::find()
{
    std::vector<int> passes(m_source.passCount());
    std::iota(passes.begin(), passes.end(), 0);
    std::stable_partition(passes.begin(), passes.end(), [this](int pass) {
        return m_source.passAt(pass).enabled.value_or(m_sought.enabled) == m_sought.enabled;
    });

    for (const int pass : passes) {
        if (!m_source.lookup.isNull())
            TM_CHECK(readOn({.pass = pass, .sought = std::pair(m_sought.id, m_sought.code)}, 1));
    }
    if (!m_found && m_source.detail && !m_sought.id.isNull()) {
        Row bare{m_sought.id};
        TM_TRY(const DetailReply reply, m_api.addDetail(bare));
        if (reply == DetailReply::Gone && m_source.detail->missingWhen)
            return RowSearch{.isAbsent = true};
        m_sought.modified = bare.modified ? bare.modified : m_sought.modified;
    }

    std::vector<Window> windows;
    if (m_source.bounds != Source::Bounds::None && m_sought.modified)
        windows.push_back({*m_sought.modified, *m_sought.modified + 1s});
    if (m_source.bounds != Source::Bounds::None && m_sought.pulledUntil)
        windows.push_back({*m_sought.pulledUntil, std::max(m_api.sourceTime(), *m_sought.pulledUntil) + 1s});
    for (const int pass : passes)
        TM_CHECK(tryShortCuts(pass, windows));

    bool isWhole = !m_source.reach.longestWindow;
    for (const int pass : isWhole ? passes : std::vector<int>()) {
        TM_TRY(const bool passIsWhole, searchPages(pass));
        isWhole &= passIsWhole;
    }
    if (!m_hasHadPage && m_refusal)
        return fail(*m_refusal);
    return RowSearch{m_found, !m_found && isWhole};
}

Result<std::optional<Page>> RowFinder::read(const PageQuery& query)
{
    if (m_found || m_pagesLeft-- <= 0)
        return std::nullopt;
    Result<Page> page = m_api.fetch(query);
    if (!page && page.error().kind != Error::Kind::Rejected)
        return fail(page.error());
    if (!page) {
        m_refusal = page.error();
        return std::nullopt;
    }
    m_hasHadPage = true;
    const auto own = std::ranges::find_if(page->rows, [this](const Row& row) {
        return m_sought.id.isNull() ? codeOf(row) == m_sought.code : row.id.text() == m_sought.id.text();
    });
    if (own != page->rows.end())
        m_found = *own;
    return std::move(*page);
}

QString RowFinder::codeOf(const Row& row) const
{
    if (m_sought.codeFields.empty())
        return row.number;
    const Json fields = parseStoredJson(row.payload);
    for (const FieldPath& field : m_sought.codeFields) {
        if (const Json* code = field.find(fields))
            return code->text();
    }
    return {};
}

Result<bool> RowFinder::readOn(PageQuery query, int pages)
{
    query.size = m_source.paging.size;
    QSet<QString> seen;
    for (; pages > 0; --pages) {
        TM_TRY(const std::optional<Page> page, read(query));
        if (!page)
            break;
        for (const Row& row : page->rows)
            seen.insert(row.id.text());
        const std::optional<PageQuery> next = probes::queryAfter(m_source, query, *page);
        if (!next)
            return !page->saysMore && seen.size() >= page->total.value_or(0);
        query = *next;
    }
    return false;
}

Result<> RowFinder::tryShortCuts(int pass, const std::vector<Window>& windows)
{
    constexpr int pagesOfWindow = 3;
    if (const std::optional<qint64> key = m_sought.id.toInteger();
        key && m_source.paging.style == Paging::Style::Key && m_source.paging.version.isEmpty())
        TM_CHECK(read({.pass = pass, .size = std::min(m_source.paging.size, 10), .after = *key - 1}));
    for (const Window& window : windows)
        TM_CHECK(readOn({.window = window, .pass = pass}, pagesOfWindow));
    return {};
}

Result<bool> RowFinder::searchPages(int pass)
{
    const PageQuery first{.pass = pass, .size = m_source.paging.size};
    if (m_source.paging.isNumbered() && !m_source.total.isEmpty()) {
        TM_TRY(const std::optional<Page> page, read(first));
        if (!page)
            return false;
        const qint64 size = std::max<qint64>(std::ssize(page->rows), 1);
        const qint64 total = page->total.value_or(0);
        if (page->total && total <= std::ssize(page->rows))
            return true;
        if (total > 3 * size)
            TM_CHECK(halvePages(first, *page));
        if (total > m_pagesLeft * size)
            return false;
    }
    return readOn(first, m_pagesLeft);
}

/// Only where the first page is in the order of its ids or of its codes.
Result<> RowFinder::halvePages(const PageQuery& first, const Page& page)
{
    using KeyOf = std::function<QString(const Row&)>;
    const KeyOf idOf = [](const Row& row) { return row.id.text(); };
    const KeyOf ownCodeOf = [this](const Row& row) { return codeOf(row); };
    for (const auto& [keyOf, key] : {std::pair(idOf, m_sought.id.text()), std::pair(ownCodeOf, m_sought.code)}) {
        if (key.isEmpty() || page.rows.size() < 2)
            continue;
        const std::strong_ordering way = compareKeys(keyOf(page.rows.front()), keyOf(page.rows.back()));
        const auto precedes = [way](const QString& one, const QString& other) {
            return compareKeys(one, other) == way;
        };
        if (std::is_eq(way) || !std::ranges::is_sorted(page.rows, precedes, keyOf))
            continue;

        const int size = static_cast<int>(page.rows.size());
        for (qint64 low = 1, high = (*page.total - 1) / size; low <= high;) {
            const qint64 middle = (low + high) / 2;
            TM_TRY(const std::optional<Page> met,
                   read({.pass = first.pass, .size = size, .startRow = middle * size, .mayBePastEnd = true}));
            if (!met)
                return {};
            if (met->rows.empty() || precedes(key, keyOf(met->rows.front())))
                high = middle - 1;
            else
                low = precedes(keyOf(met->rows.back()), key) ? middle + 1 : high + 1;
        }
    }
    return {};
}

} // namespace tidemark
