#include "core/connectors/api/api_source.h"

#include "core/connectors/api/page_reader.h"
#include "core/project/credentials/credential_mask.h"

namespace tidemark {

struct ApiSource::PageCall final : Asked {
    PageCall(ApiSource& caller, PageQuery query, Call call)
        : Asked(std::move(query)), source(caller), pending(caller.m_client->start(std::move(call)))
    {
        ++source.m_pagesUnderWay;
    }
    ~PageCall() override
    {
        source.m_client->abandon(pending);
        --source.m_pagesUnderWay;
    }
    Q_DISABLE_COPY_MOVE(PageCall)

    ApiSource& source;
    Client::Pending pending;
};

struct ApiSource::DetailCall final : AskedDetail {
    DetailCall(Client& caller, Call call) : client(caller), pending(caller.start(std::move(call))) {}
    ~DetailCall() override { client.abandon(pending); }
    Q_DISABLE_COPY_MOVE(DetailCall)

    Client& client;
    Client::Pending pending;
};

ApiSource::ApiSource(std::shared_ptr<Client> client, const Source& source, int pageLimit)
    : m_client(std::move(client)), m_source(source), m_calls(*m_client, source), m_pageLimit(pageLimit)
{
    for (const Secret& secret : secretsOf(source))
        m_client->hide(secret);
}

Result<std::unique_ptr<ApiSource::Asked>> ApiSource::ask(const PageQuery& query)
{
    if (m_announced.empty() || m_announced.front()->query() != query) {
        m_announced.clear();
        return start(query);
    }
    std::unique_ptr<Asked> asked = std::move(m_announced.front());
    m_announced.pop_front();
    return asked;
}

void ApiSource::announce(const PageQuery& query)
{
    if (m_pagesUnderWay >= m_client->connection().parallelCalls || m_pagesAsked >= m_pageLimit ||
        std::ranges::any_of(m_announced, [&](const auto& asked) { return asked->query() == query; }))
        return;
    // A page that cannot be asked for fails again when its turn comes.
    if (Result<std::unique_ptr<Asked>> asked = start(query))
        m_announced.push_back(std::move(*asked));
}

Result<std::unique_ptr<ApiSource::Asked>> ApiSource::start(const PageQuery& query)
{
    TM_CHECK(checkPageLimit(++m_pagesAsked, m_pageLimit));
    TM_TRY(Call call, m_calls.list(query, m_latest));
    return std::make_unique<PageCall>(*this, query, std::move(call));
}

Result<Page> ApiSource::await(Asked& asked)
{
    const PageQuery& query = asked.query();
    Result<Page> page = receive(static_cast<PageCall&>(asked));
    if (const Parent* parent = m_source.parentAt(query.pass);
        parent && !page && page.error().kind == Error::Kind::Rejected) {
        Error& error = page.error();
        error.what = Message::tr("For the record %1 of \"%2\": %3").arg(parent->id, m_source.parent, error.what);
        error.advice =
            Message::tr("If that record was deleted, validate \"%1\" first. %2").arg(m_source.parent, error.advice);
    }
    if (page || page.error().kind != Error::Kind::Rejected || query.keepsWindow || query.isTrial)
        return page;
    std::optional<Page> accepted = query.isFirst() && query.window ? findAcceptedWindow(query) : std::nullopt;
    return accepted ? std::move(*accepted) : std::move(page);
}

Result<Page> ApiSource::fetchOnce(const PageQuery& query)
{
    TM_TRY(Call call, m_calls.list(query, m_latest));
    PageCall asked(*this, query, std::move(call));
    return receive(asked);
}

Result<Page> ApiSource::receive(PageCall& asked)
{
    const PageQuery& query = asked.query();
    TM_TRY(Answer answer, m_client->finish(asked.pending));
    TM_CHECK(m_client->dialect().shapeItems(asked.pending.call, answer.items));
    if (!m_source.lines.empty() && !query.omitsLines) {
        TM_CHECK(m_client->dialect().addLines(std::bind_front(&ApiSource::fetchItems, this), asked.pending.call,
                                              m_source, answer.items));
    }
    Result<Page> page = readPage(m_source, m_calls.zone(), query, answer);
    if (answer.absent)
        return page;
    const bool hasRows = page && !page->rows.empty();
    const QString words = m_client->dialect().wordsOf(answer);
    const ReplyStatus status(hasRows ? envelopeAround(answer.body, m_source.rows) : answer.body,
                             hasRows && m_source.rows.isEmpty() ? QString() : words, m_source.okWhen);
    if (hasRows && status.admitsTrouble() && !m_source.okWhen) {
        return retryOrRefuse(asked, Message::verbatim(status.trouble()), words,
                             Message::tr("The response contained rows, but others may be missing. Try again later. If "
                                         "the API includes this in every successful response, set source.ok_when."));
    }
    if (hasRows) {
        if (query.window)
            m_latestStartWithRows = std::max(m_latestStartWithRows, query.window->from);
        page->trouble = m_client->dialect().clean(status.trouble());
        if (!m_emptyPages.hasSample() && !status.admitsTrouble())
            m_emptyPages.setSample(status);
        return page;
    }
    if (status.saysNoRows()) {
        answer.absent = true;
        return page ? page : readPage(m_source, m_calls.zone(), query, answer);
    }
    if (!page && !status.saysFailure() && (!status.looksBad() || words.isEmpty()))
        return page;
    if (page && m_emptyPages.wantsSample(status, *page, query))
        TM_CHECK(fetchOnce(widestQuery()));
    const Message failure = page ? m_emptyPages.failureIn(status, *page) : Message::verbatim(status.text());
    if (failure.isEmpty())
        return page;
    return retryOrRefuse(
        asked, failure, words,
        Message::tr("A response with no rows is accepted only if it looks successful. Try again later. If this is how "
                    "the API reports \"no rows\", set source.ok_when or add a rule to source.replies."));
}

Result<std::vector<RawItem>> ApiSource::fetchItems(const Call& call)
{
    TM_TRY(Answer answer, m_client->call(call));
    if (!m_source.rows.in(answer.body).isArray()) {
        return fail(Error::Kind::BadData, Message::tr("The response to a request for lines has no list."),
                    Message::tr("Try again later."));
    }
    TM_CHECK(m_client->dialect().shapeItems(call, answer.items));
    return std::move(answer.items);
}

Result<Page> ApiSource::retryOrRefuse(const PageCall& asked, const Message& sign, const QString& words,
                                      const Message& advice)
{
    const bool hasNewToken =
        !asked.query().isTrial && (m_client->hadOlderToken(asked.pending) ||
                                   (!std::exchange(m_renewalDidNotHelp, true) && m_client->dropToken()));
    if (!hasNewToken)
        return fail(m_client->dialect().refused(Error::Kind::Rejected, sign, words, advice));
    Result<Page> again = fetchOnce(asked.query());
    m_renewalDidNotHelp = !again;
    return again;
}

PageQuery ApiSource::widestQuery() const
{
    PageQuery query{.size = m_source.paging.size, .keepsWindow = true, .omitsLines = true};
    if (m_source.bounds != Source::Bounds::None)
        query.window = m_source.widestWindow(m_client->sourceTime() - 1s);
    return query;
}

/// Some sources refuse a window that ends in the future, or that starts in the last minutes. One that ends now or
/// starts earlier has the same rows, and more.
std::optional<Page> ApiSource::findAcceptedWindow(PageQuery query)
{
    const Instant now = m_client->sourceTime();
    std::vector<LatestWindow> choices;
    if (m_source.bounds == Source::Bounds::Both && query.window->to > now)
        choices.push_back({m_latest.start, now - 1s});
    for (const Seconds age : {2min, 11min, 61min}) {
        if (std::min(query.window->from, m_latest.start) > now - age)
            choices.push_back({now - age, m_latest.end});
    }
    if (choices.empty())
        return std::nullopt;
    if (choices.size() > 1 && choices.front().end != m_latest.end)
        choices.push_back({choices.back().start, choices.front().end});

    // The window as it was comes first, so that a refusal which has passed teaches nothing.
    const LatestWindow before = m_latest;
    choices.insert(choices.begin(), before);
    query.isTrial = true;
    for (const LatestWindow& choice : choices) {
        m_latest = choice;
        if (Result<Page> page = fetchOnce(query))
            return std::move(*page);
    }
    m_latest = before;
    return std::nullopt;
}

Result<std::unique_ptr<ApiSource::AskedDetail>> ApiSource::askDetail(const Row& row)
{
    TM_TRY(Call call, m_calls.detail(row.id));
    return std::make_unique<DetailCall>(*m_client, std::move(call));
}

Result<DetailReply> ApiSource::awaitDetail(AskedDetail& asked, Row& row)
{
    TM_TRY(const Answer answer, m_client->finish(static_cast<DetailCall&>(asked).pending));
    return readDetail(m_source, m_calls.zone(), m_client->dialect(), answer, row);
}

Result<DetailReply> ApiSource::tryDetail(Row& row)
{
    TM_TRY(Call call, m_calls.detail(row.id));
    call.isTrial = true;
    DetailCall asked(*m_client, std::move(call));
    return awaitDetail(asked, row);
}

} // namespace tidemark
