#include "core/connectors/source_api.h"

#include "core/connectors/yxc_crypto.h"
#include "core/model/credential_mask.h"
#include "core/model/variables.h"

namespace tidemark {
namespace {

Result<Endpoint> render(const Endpoint& endpoint, const Scope& scope, BareBounds bareBounds)
{
    TM_TRY(const Template path, Template::parse(endpoint.path));
    TM_TRY(QString renderedPath, path.renderPath(scope));
    TM_TRY(Json params, renderJson(endpoint.params, scope, bareBounds));
    return Endpoint{endpoint.method, std::move(renderedPath), std::move(params)};
}

/// In a JSON body, a dotted name leads into nested objects; in a query or a form it is just a name.
void setParam(Call& call, const QString& name, const Json& value)
{
    if (name.isEmpty() || value.isNull())
        return;
    if (call.endpoint.method == Method::Post && !sendsForm(call.headers))
        FieldPath(name).put(call.endpoint.params, value);
    else
        call.endpoint.params.set(name, value);
}

bool hasNoContent(const Answer& answer)
{
    return answer.reply.status == 204 || answer.reply.status == 304;
}

/// A web page with that status comes from a gateway that has lost the API, not from the API.
bool isPastEnd(const Answer& answer)
{
    return hasNoContent(answer) || ((answer.reply.status == 404 || answer.reply.status == 416) &&
                                    (answer.malformed.isEmpty() || answer.reply.body.isEmpty()));
}

bool isSameOrigin(const QUrl& one, const QUrl& other)
{
    const int usualPort = one.scheme() == u"https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host() && one.port(usualPort) == other.port(usualPort);
}

} // namespace

SourceApi::Asked::Asked(Client& client, PageQuery query, Call call)
    : m_client(client), m_query(std::move(query)), m_pending(client.start(std::move(call)))
{
}

SourceApi::SourceApi(Client& client, const Source& source, int pageLimit)
    : m_client(client), m_source(source), m_zone(client.connection().timeZone.toUtf8()),
      m_indexedKeys(indexedKeys(source)), m_startedAt(client.sourceTime()), m_pageLimit(pageLimit)
{
    for (const Secret& secret : secretsOf(source))
        client.hide(secret);
}

Scope SourceApi::completed(const Scope& scope) const
{
    return withVariables(scope, m_source.variables, m_startedAt);
}

Result<std::unique_ptr<SourceApi::Asked>> SourceApi::ask(const PageQuery& query)
{
    if (++m_pagesAsked > m_pageLimit) {
        return fail(
            Error::Kind::Incomplete, Message::tr("The run reached its limit of %Ln page(s).", nullptr, m_pageLimit),
            Message::tr("Check the paging. If the source really is this large, raise page_limit or run it again."));
    }
    TM_TRY(Call call, listCall(query));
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
    TM_TRY(Call call, listCall(query));
    Asked asked(m_client, query, std::move(call));
    return receive(asked);
}

Result<Page> SourceApi::receive(Asked& asked)
{
    const PageQuery& query = asked.m_query;
    TM_TRY(Answer answer, m_client.finish(asked.m_pending));
    TM_CHECK(m_client.dialect().shapeItems(asked.m_pending.call, answer.items));
    Result<Page> page = readPage(m_source, m_zone, query, answer);
    const bool hasRows = page && !page->rows.empty();
    if (answer.absent || (hasRows && m_usualStatus))
        return page;

    const QString words = m_client.dialect().wordsOf(answer);
    const ReplyStatus status(answer.body, words, m_source.okWhen ? m_source.okWhen->field.text() : QString());
    if (hasRows) {
        m_usualStatus = status;
        return page;
    }
    if (status.saysNoRows()) {
        answer.absent = true;
        return page ? page : readPage(m_source, m_zone, query, answer);
    }
    if (!page && !status.saysFailure() && (!status.looksBad() || words.isEmpty()))
        return page;
    TM_TRY(const QString failure, page ? failureIn(status, *page, query) : status.text());
    if (failure.isEmpty()) {
        m_saysEmptyPlainly |= page && page->hasListOrTotal;
        return page;
    }
    if (!query.isTrial && !std::exchange(m_hasRenewedToken, true) && m_client.dropToken())
        return fetchOnce(query);
    return fail(m_client.dialect().refused(
        Error::Kind::Rejected, failure, words,
        Message::tr("A reply with no rows is not believed unless it looks like a success. Try again later. If the API "
                    "says \"no rows\" in this way, set source.ok_when or add a rule to source.replies.")));
}

Result<QString> SourceApi::failureIn(const ReplyStatus& status, const Page& page, const PageQuery& query)
{
    const QString noList = Message::tr("no list in the reply").text();
    const bool lacksList = !page.hasListOrTotal;
    const bool isDoubtful = status.isOdd() || (lacksList && !status.saysSuccess());
    PageQuery everything{.size = m_source.paging.size, .keepsWindow = true};
    if (m_source.bounds != Source::Bounds::None)
        everything.window = Window{earliestTime, m_client.sourceTime() - 1s};
    if (isDoubtful && !m_usualStatus && !std::exchange(m_hasAskedForAll, true) &&
        (query.pass > 0 || (query.window && (query.window->from > earliestTime || query.window->length() < 24h))))
        TM_CHECK(fetchOnce(everything));

    if (QString departure = m_usualStatus ? status.departureFrom(*m_usualStatus) : QString(); !departure.isEmpty())
        return departure;
    // No row of the source has been seen to compare with.
    const bool isUnexplained = !status.saysSuccess() && (status.isOdd() || (lacksList && m_expectsRows));
    if (!m_usualStatus && isUnexplained)
        return status.text().isEmpty() ? noList : status.text();
    return lacksList && m_saysEmptyPlainly ? noList : QString();
}

/// Some sources refuse a window that ends in the future, or that starts in the last minutes. One that ends now or
/// starts earlier has the same rows, and more.
std::optional<Page> SourceApi::findAcceptedWindow(PageQuery query)
{
    const Instant now = m_client.sourceTime();
    std::vector<Latest> choices;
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
    const Latest before = m_latest;
    choices.insert(choices.begin(), before);
    query.isTrial = true;
    for (const Latest& choice : choices) {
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

/// Wide enough to hold the window whether the source takes each bound as inclusive or exclusive.
Window SourceApi::boundsFor(const Window& window) const
{
    const Seconds step = m_source.resolution;
    Window bounds{window.from - step, step > 1s ? window.to + step : window.to};
    // When clocks go back, an hour of local time happens twice and the source may read ours as either.
    const auto offsetAt = [&](Instant time) { return m_zone.offsetFromUtc(toDateTime(time, QTimeZone::utc())); };
    if (offsetAt(bounds.from - 2h) > offsetAt(bounds.from + 1h))
        bounds.from -= 2h;
    return bounds;
}

Result<Call> SourceApi::listCall(const PageQuery& query) const
{
    const Paging& paging = m_source.paging;
    const bool byOffset = paging.style == Paging::Style::Offset;
    const PagePlace place{query.startRow / query.size + paging.first, query.startRow + (byOffset ? paging.first : 0),
                          query.size};
    std::optional<Window> bounds = query.window ? std::optional(boundsFor(*query.window)) : std::nullopt;
    if (bounds && !query.keepsWindow)
        bounds =
            Window{std::min({bounds->from, m_latest.start, m_latest.end - 1s}), std::min(bounds->to, m_latest.end)};
    const Scope scope = completed(listScope(m_zone, bounds.value_or(Window{earliestTime, latestTime}), place));
    const BareBounds bareBounds = bounds ? BareBounds::Keep : BareBounds::LeaveOut;

    Endpoint endpoint = m_source.endpoint;
    endpoint.params = endpoint.params.merged(m_source.passes[query.pass].params);
    Call call{.okWhen = m_source.okWhen,
              .replies = m_source.replies,
              .list = m_source.rows,
              .picked = m_indexedKeys,
              .isTrial = query.isTrial};
    TM_TRY(call.endpoint, render(endpoint, scope, bareBounds));
    TM_TRY(call.headers, renderJson(m_source.headers, scope, bareBounds));
    setParam(call, paging.positionParam, !paging.isNumbered() ? query.after : byOffset ? place.startRow : place.number);
    setParam(call, paging.sizeParam, query.size);
    m_client.dialect().shapeList(call, m_source, {bounds, query.after, query.startRow, query.size});

    if (paging.style == Paging::Style::Link && !query.after.isNull()) {
        const QUrl& base = m_client.connection().baseUrl;
        call.link = QUrl(base.toString() + call.endpoint.path).resolved(QUrl(query.after.text()));
        if (!isSameOrigin(call.link, base)) {
            return fail(Error::Kind::BadData,
                        Message::tr("The next link leads to %1, where the secret is not sent.")
                            .arg(call.link.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery |
                                                    QUrl::RemoveFragment)),
                        Message::tr("Give the connection the address that the source's links have."));
        }
    }
    call.isAbsence = query.mayBePastEnd ? isPastEnd : hasNoContent;
    return call;
}

Result<SourceApi::DetailReply> SourceApi::addDetail(Row& row)
{
    const Detail& detail = *m_source.detail;
    Call call{.okWhen = m_source.okWhen, .replies = m_source.replies, .okWhenMayBeAbsent = true};
    TM_TRY(call.endpoint, render(detail.endpoint, completed(detailScope(m_zone, row.id)), BareBounds::Keep));
    TM_TRY(call.headers, renderJson(m_source.headers, completed(listScope(m_zone, {earliestTime, latestTime}, {})),
                                    BareBounds::LeaveOut));
    call.isAbsence = [&](const Answer& answer) {
        return detail.missingWhen ? detail.missingWhen->holdsFor(answer.body)
                                  : answer.reply.status == 404 || answer.reply.status == 204;
    };
    TM_TRY(const Answer answer, m_client.call(std::move(call)));
    if (answer.absent) {
        const bool isWebPage = !answer.malformed.isEmpty() && !answer.reply.body.isEmpty();
        return detail.missingWhen || answer.reply.status != 404 ? DetailReply::Gone
               : isWebPage                                      ? DetailReply::WebPage
                                                                : DetailReply::NotFound;
    }

    const Json& found = detail.row.in(answer.body);
    if (const QString failure = failureInDetail(answer, row); !failure.isEmpty()) {
        const Dialect& dialect = m_client.dialect();
        return fail(
            dialect.refused(Error::Kind::Rejected, failure, dialect.wordsOf(answer),
                            Message::tr("That was its answer for the detail of %1. Try again later. If it means "
                                        "that there is none, set source.detail.missing_when.")
                                .arg(row.id.text())));
    }
    if (found == Json::object())
        return DetailReply::Gone;
    if (found.isNull()) {
        return fail(Error::Kind::BadData,
                    Message::tr("The detail of %1 has nothing at \"%2\".").arg(row.id.text(), detail.row.text()),
                    Message::tr("Check source.detail.row."));
    }
    row.detail = found.toUtf8();
    if (!row.modified && !detail.modified.isEmpty())
        row.modified = parseTime(detail.modified.in(found).text(), m_zone);
    return DetailReply::Given;
}

QString SourceApi::failureInDetail(const Answer& answer, const Row& row) const
{
    const FieldPath& place = m_source.detail->row;
    const QString words = m_client.dialect().wordsOf(answer);
    const Json& found = place.in(answer.body);
    // A detail has codes, states and remarks of its own, so only what is too small to be one is judged.
    constexpr std::size_t largestError = 5;
    const bool mayBeError = place.isEmpty() ? found.members().size() <= largestError && !words.isEmpty() &&
                                                  m_source.id.in(found).text() != row.id.text()
                                            : found.members().empty() && found.items().empty();
    if (!mayBeError)
        return {};
    const ReplyStatus status(answer.body, words, m_source.okWhen ? m_source.okWhen->field.text() : QString());
    return status.looksBad() && (!place.isEmpty() || status.hasCode()) ? status.text() : QString();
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
