#include "core/probe/questions.h"
#include "core/state/records/run_text.h"

namespace tidemark::probes {
namespace {

using Style = Paging::Style;
constexpr int largePage = 1000;

ProbeFinding samePages()
{
    return {Tone::Problem, Message::tr("The source returned the same rows for the first and second pages. Check the "
                                       "names of the paging parameters.")};
}

ProbeFinding startsAt(int first, const Paging& paging)
{
    const Message fact = (paging.style == Style::Page ? Message::tr("Pages are numbered from %1.")
                                                      : Message::tr("Offsets are counted from %1."))
                             .arg(first);
    if (first == paging.first)
        return {Tone::Fine, fact};
    return {Tone::Problem, Message::tr("%1 The strategy starts at %2, so it misses rows.").arg(fact, paging.first),
            Proposal{Message::tr("Start at %1").arg(first), pagingPatch("first", first)}};
}

Result<ProbeFinding> askChain(Sampler& sampler)
{
    TM_TRY(const Sample first, sampler.take(sampler.firstPage()));
    const std::optional<PageQuery> next = queryAfter(sampler.source(), sampler.firstPage(), first.page);
    if (!next && first.page.total > first.size()) {
        return ProbeFinding{Tone::Problem, Message::tr("The source reports %1 rows and returned %2, but the strategy "
                                                       "cannot request the second page. Check its paging.")
                                               .arg(countText(*first.page.total), countText(first.size()))};
    }
    if (!next && first.page.saysMore)
        return ProbeFinding{Tone::Problem, lackOfPaging()};
    TM_TRY(const Sample second, next ? sampler.take(*next) : Sample());
    TM_CHECK(checkAnswered(second));
    // Where the bound is inclusive, the last row comes once more by itself.
    if (second.size() > 1 && second.sharedWith(first) == second.size())
        return samePages();
    if (second.sharedWith(first) == second.size())
        return ProbeFinding{Tone::Unknown,
                            Message::tr("This paging style has no page numbers, and no second page was found.")};
    return ProbeFinding{Tone::Fine,
                        Message::tr("This paging style has no page numbers, and the first page leads to a second.")};
}

/// Nothing unless a first page leads to a second that the source does not give.
Result<std::optional<ProbeFinding>> findRefusedSecondPage(Sampler& sampler)
{
    const PageQuery query = sampler.firstPage();
    TM_TRY(const Sample first, sampler.take(query));
    const std::optional<PageQuery> next = queryAfter(sampler.source(), query, first.page);
    // A source may refuse the page after its last.
    if (!next || (first.size() < query.size && !first.page.total && first.page.next.isNull()))
        return std::nullopt;
    const Result<Sample> second = sampler.take(*next);
    if (!second && second.error().kind != Error::Kind::Transient && second.error().kind != Error::Kind::Auth)
        return fail(second.error());
    if (second && !second->refusal)
        return std::nullopt;
    return ProbeFinding{Tone::Problem,
                        Message::tr("The source returned the first page but not the second; check the paging. %1")
                            .arg((second ? *second->refusal : second.error()).what)};
}

/// Rows with equal sort keys may change places between calls, so most of a page is as good as all of it.
bool isSamePage(const Sample& one, const Sample& other, Style style)
{
    return style == Style::Offset ? one.keys == other.keys : one.sharedWith(other) * 2 > one.size();
}

ProbeFinding resizeTo(qint64 size, const Message& why)
{
    return {Tone::Problem, why,
            Proposal{Message::tr("Request %Ln row(s) per page", nullptr, size), pagingPatch("size", size)}};
}

/// For a source that refuses the draft's size, and is known to take a small one.
Result<ProbeFinding> findAllowedSize(Sampler& sampler)
{
    const int asked = sampler.source().paging.size;
    for (const int size : {500, 100, 50, 20, Sampler::smallPage}) {
        TM_TRY(const Sample sample, size < asked ? sampler.take(sampler.firstPage(size)) : Sample());
        if (sample.hasRows()) {
            return resizeTo(size, Message::tr("The source refuses a page size of %1, but accepts %2.")
                                      .arg(countText(asked), countText(size)));
        }
    }
    return ProbeFinding{Tone::Unknown, Message::tr("The source returned no page of %1 rows.").arg(countText(asked))};
}

/// For a source that fills the draft's pages.
Result<ProbeFinding> findCap(Sampler& sampler)
{
    const int asked = sampler.source().paging.size;
    const PageQuery query = sampler.firstPage(std::max(asked, largePage));
    TM_TRY(const Sample large, sampler.take(query));
    if (large.size() < asked)
        return ProbeFinding{Tone::Fine, Message::tr("A page size of %1 works.").arg(countText(asked))};

    TM_TRY(const std::optional<bool> more, large.size() < query.size ? sampler.hasMore(query, large) : false);
    const Message fact =
        (more == true ? Message::tr("A page size of %1 works; the source returns at most %2 rows per page.")
                      : Message::tr("A page size of %1 works; the source allows at least %2 rows per page."))
            .arg(countText(asked), countText(large.size()));
    if (asked <= Sampler::smallPage && large.size() >= 5 * Sampler::smallPage)
        return resizeTo(large.size(), Message::tr("%1 Such small pages waste calls.").arg(fact));
    return ProbeFinding{Tone::Fine, fact};
}

/// The keys of the rows of `sample` that `other` has too, unchanged.
QStringList steadyKeys(const Sample& sample, const Sample& other)
{
    QHash<QString, QByteArray> payloads;
    for (qsizetype i = 0; i < other.size(); ++i)
        payloads.insert(other.keys[i], other.page.rows[i].payload);
    QStringList keys;
    for (qsizetype i = 0; i < sample.size(); ++i) {
        if (payloads.value(sample.keys[i]) == sample.page.rows[i].payload)
            keys.append(sample.keys[i]);
    }
    return keys;
}

} // namespace

Result<ProbeFinding> askFirstPage(Sampler& sampler)
{
    TM_TRY(const std::optional<ProbeFinding> refused, findRefusedSecondPage(sampler));
    if (refused)
        return *refused;
    const Paging paging = sampler.source().paging;
    if (!paging.isNumbered())
        return askChain(sampler);

    const PageQuery query = sampler.firstPage();
    TM_TRY(const Source fromZero, sampler.sourceWith(pagingPatch("first", 0)));
    TM_TRY(const Source fromOne, sampler.sourceWith(pagingPatch("first", 1)));
    TM_TRY(const Sample zero, sampler.take(fromZero, query));
    TM_TRY(const Sample one, sampler.take(fromOne, query));
    if (!zero.hasRows() || !one.hasRows())
        return startsAt(zero.hasRows() ? 0 : 1, paging);

    if (!isSamePage(zero, one, paging.style)) {
        TM_TRY(const Sample again, sampler.takeAgain(fromZero, query));
        if (isSamePage(zero, again, paging.style))
            return startsAt(0, paging);
        return ProbeFinding{Tone::Unknown,
                            Message::tr("The same page returned different rows when it was requested again.")};
    }

    // Either 0 is taken for 1, or the number is ignored.
    const std::optional<PageQuery> next = queryAfter(fromOne, query, one.page);
    if (!next)
        return ProbeFinding{Tone::Unknown, Message::tr("All rows fit on one page, and both 0 and 1 return that page.")};
    TM_TRY(const Sample two, sampler.take(fromOne, *next));
    TM_CHECK(checkAnswered(two));
    return isSamePage(one, two, paging.style) ? samePages() : startsAt(1, paging);
}

Result<ProbeFinding> askPageSize(Sampler& sampler)
{
    if (sampler.source().paging.style == Style::None)
        return ProbeFinding{Tone::Unknown, Message::tr("The strategy does not use paging.")};
    TM_TRY(const bool sendsSize, sampler.sendsSize());
    TM_TRY(const Sample small, sampler.take(sampler.firstPage()));
    if (sendsSize && small.size() > Sampler::smallPage) {
        return ProbeFinding{
            Tone::Problem,
            Message::tr("%1 rows were requested, but the source returned %2. Check the name of the size parameter.")
                .arg(countText(Sampler::smallPage), countText(small.size()))};
    }

    const int asked = sampler.source().paging.size;
    const PageQuery query = sampler.firstPage(asked);
    TM_TRY(const Sample sample, sampler.take(query));
    if (!sample.hasRows())
        return findAllowedSize(sampler);
    if (sample.size() == asked && !sendsSize) {
        return ProbeFinding{
            Tone::Fine,
            Message::tr("No page size is sent, and the source returned the %Ln row(s) that the strategy expects.",
                        nullptr, asked)};
    }
    if (sample.size() == asked)
        return findCap(sampler);

    TM_TRY(const std::optional<bool> more, sampler.hasMore(query, sample));
    const Message fact = Message::tr("The strategy's page size is %1, but the source returned %2.")
                             .arg(countText(asked), countText(sample.size()));
    if (more == true)
        return resizeTo(sample.size(), Message::tr("%1 It has more rows, so this is its page size.").arg(fact));
    return ProbeFinding{Tone::Unknown,
                        Message::tr("%1 No more rows were found, so its page size limit is unknown.").arg(fact)};
}

Result<ProbeFinding> askOrder(Sampler& sampler)
{
    const PageQuery query = sampler.firstPage(sampler.source().paging.size);
    TM_TRY(const Sample first, sampler.take(query));
    TM_CHECK(checkAnswered(first));
    if (first.size() < 2)
        return ProbeFinding{Tone::Unknown, Message::tr("The page has too few rows to check the order.")};
    TM_TRY(const Sample second, sampler.takeAgain(sampler.source(), query));
    TM_CHECK(checkAnswered(second));

    if (first.keys == second.keys) {
        return ProbeFinding{Tone::Fine,
                            Message::tr("Two identical requests returned the same %Ln row(s) in the same order.",
                                        nullptr, first.size())};
    }
    // An edit may move a row even in a stable order, so only the unchanged rows count.
    if (steadyKeys(first, second) == steadyKeys(second, first))
        return ProbeFinding{Tone::Unknown,
                            Message::tr("Rows were added, removed or changed between two requests for the same page.")};
    return ProbeFinding{Tone::Problem,
                        Message::tr("Two identical requests returned rows in different orders, so paging can skip "
                                    "rows. If the API can sort by ID, add that parameter.")};
}

} // namespace tidemark::probes
