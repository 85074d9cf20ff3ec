#include "core/connectors/source_api.h"

#include "core/connectors/yxc/yxc_crypto.h"
#include "core/project/credentials/credential_mask.h"

namespace tidemark {

SourceApi::Asked::Asked(Client& client, PageQuery query, Call call)
    : m_client(client), m_query(std::move(query)), m_pending(client.start(std::move(call)))
{
}

SourceApi::SourceApi(Client& client, const Source& source, int pageLimit)
    : m_client(client), m_source(source), m_calls(client, source), m_pageLimit(pageLimit)
{
    for (const Secret& secret : secretsOf(source))
        client.hide(secret);
}

Result<std::unique_ptr<SourceApi::Asked>> SourceApi::ask(const PageQuery& query)
{
    if (++m_pagesAsked > m_pageLimit) {
        return fail(
            Error::Kind::Incomplete, Message::tr("The run reached its limit of %Ln page(s).", nullptr, m_pageLimit),
            Message::tr("Check the paging. If the source really is this large, raise page_limit or run it again."));
    }
    TM_TRY(Call call, m_calls.list(query, m_latest));
    return std::make_unique<Asked>(m_client, query, std::move(call));
}

Result<Page> SourceApi::await(Asked& asked)
{
    const PageQuery& query = asked.m_query;
    Result<Page> page = receive(asked);
    if (page || page.error().kind != Error::Kind::Rejected || query.keepsWindow || query.isTrial)
        return page;
    std::optional<Page> accepted = query.isFirst() && query.window ? findAcceptedWindow(query) : std::nullopt;
    return accepted ? std::move(*accepted) : std::move(page);
}

Result<Page> SourceApi::fetchOnce(const PageQuery& query)
{
    TM_TRY(Call call, m_calls.list(query, m_latest));
    Asked asked(m_client, query, std::move(call));
    return receive(asked);
}

Result<Page> SourceApi::receive(Asked& asked)
{
    const PageQuery& query = asked.m_query;
    TM_TRY(Answer answer, m_client.finish(asked.m_pending));
    TM_CHECK(m_client.dialect().shapeItems(asked.m_pending.call, answer.items));
    Result<Page> page = readPage(m_source, m_calls.zone(), query, answer);
    if (answer.absent)
        return page;
    const bool hasRows = page && !page->rows.empty();
    const QString words = m_client.dialect().wordsOf(answer);
    const ReplyStatus status(hasRows ? envelopeAround(answer.body, m_source.rows) : answer.body,
                             hasRows && m_source.rows.isEmpty() ? QString() : words, m_source.okWhen);
    if (hasRows && status.admitsTrouble() && !m_source.okWhen) {
        return retryOrRefuse(asked, Message::verbatim(status.trouble()), words,
                             Message::tr("That reply had rows, but others may be missing. Try again later. If the API "
                                         "says this with every success, set source.ok_when."));
    }
    if (hasRows) {
        if (query.window)
            m_latestStartWithRows = std::max(m_latestStartWithRows, query.window->from);
        page->trouble = m_client.dialect().clean(status.trouble());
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
        Message::tr("A reply with no rows is not believed unless it looks like a success. Try again later. If the API "
                    "says \"no rows\" in this way, set source.ok_when or add a rule to source.replies."));
}

Result<Page> SourceApi::retryOrRefuse(const Asked& asked, const Message& sign, const QString& words,
                                      const Message& advice)
{
    const bool hasNewToken =
        !asked.m_query.isTrial && (m_client.hadOlderToken(asked.m_pending) ||
                                   (!std::exchange(m_renewalDidNotHelp, true) && m_client.dropToken()));
    if (!hasNewToken)
        return fail(m_client.dialect().refused(Error::Kind::Rejected, sign, words, advice));
    Result<Page> again = fetchOnce(asked.m_query);
    m_renewalDidNotHelp = !again;
    return again;
}

PageQuery SourceApi::widestQuery() const
{
    PageQuery query{.size = m_source.paging.size, .keepsWindow = true};
    if (m_source.bounds != Source::Bounds::None)
        query.window = Window{earliestTime, m_client.sourceTime() - 1s};
    return query;
}

/// Some sources refuse a window that ends in the future, or that starts in the last minutes. One that ends now or
/// starts earlier has the same rows, and more.
std::optional<Page> SourceApi::findAcceptedWindow(PageQuery query)
{
    const Instant now = m_client.sourceTime();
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

Result<Page> SourceApi::fetch(const PageQuery& query)
{
    TM_TRY(const std::unique_ptr<Asked> asked, ask(query));
    return await(*asked);
}

Result<DetailReply> SourceApi::addDetail(Row& row)
{
    TM_TRY(Call call, m_calls.detail(row.id));
    TM_TRY(const Answer answer, m_client.call(std::move(call)));
    return readDetail(m_source, m_calls.zone(), m_client.dialect(), answer, row);
}

int SourceApi::decrypt(Row& row) const
{
    const Secret key = yxc::Secrets::of(m_client.connection(), m_client.secret()).client;
    yxc::Decrypted clear;
    clear.add(parseStoredJson(row.payload), "source", m_source.encrypted, key);
    clear.add(parseStoredJson(row.detail.value_or(QByteArray())), "detail", m_source.encrypted, key);
    row.decrypted = clear.values.members().empty() ? QByteArray() : clear.values.toUtf8();
    return clear.failures;
}

} // namespace tidemark
