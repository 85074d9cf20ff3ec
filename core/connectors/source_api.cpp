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

/// In a body, a dotted name leads into nested objects; in a query it is just a name.
void setParam(Endpoint& endpoint, const QString& name, const Json& value)
{
    if (name.isEmpty() || value.isNull())
        return;
    if (endpoint.method == Method::Post)
        FieldPath(name).put(endpoint.params, value);
    else
        endpoint.params.set(name, value);
}

/// A web page with that status comes from a gateway that has lost the API, not from the API.
bool isPastEnd(const Answer& answer)
{
    return (answer.reply.status == 404 || answer.reply.status == 416) &&
           (answer.malformed.isEmpty() || answer.reply.body.isEmpty());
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
    TM_TRY(Answer answer, m_client.finish(asked.m_pending));
    TM_CHECK(m_client.dialect().shapeItems(asked.m_pending.call, answer.items));
    const QString words = answer.items.empty() ? m_client.dialect().wordsOf(answer) : QString();
    const bool isAbsent = answer.absent;
    TM_TRY(Page page, readPage(m_source, m_zone, asked.m_query, std::move(answer)));
    if (page.isVague && m_saysEmptyPlainly) {
        return fail(
            Error::Kind::BadData,
            Message::tr("The reply has no list, although this source sends an empty one for no rows. %1").arg(words),
            Message::tr("The source may be in trouble; try again later."));
    }
    m_saysEmptyPlainly |= page.rows.empty() && !page.isVague && !isAbsent;
    return page;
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
    const std::optional<Window> bounds = query.window ? std::optional(boundsFor(*query.window)) : std::nullopt;
    const Scope scope = completed(listScope(m_zone, bounds.value_or(Window{earliestTime, latestTime}), place));
    const BareBounds bareBounds = bounds ? BareBounds::Keep : BareBounds::LeaveOut;

    Endpoint endpoint = m_source.endpoint;
    endpoint.params = endpoint.params.merged(m_source.passes[query.pass].params);
    Call call{.okWhen = m_source.okWhen, .list = m_source.rows, .picked = m_indexedKeys};
    TM_TRY(call.endpoint, render(endpoint, scope, bareBounds));
    TM_TRY(call.headers, renderJson(m_source.headers, scope, bareBounds));
    setParam(call.endpoint, paging.positionParam,
             !paging.isNumbered() ? query.after
             : byOffset           ? place.startRow
                                  : place.number);
    setParam(call.endpoint, paging.sizeParam, query.size);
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
    if (query.mayBePastEnd)
        call.isAbsence = isPastEnd;
    return call;
}

Result<> SourceApi::addDetail(Row& row)
{
    const Detail& detail = *m_source.detail;
    Call call{.okWhen = m_source.okWhen, .okWhenMayBeAbsent = true};
    TM_TRY(call.endpoint, render(detail.endpoint, completed(detailScope(m_zone, row.id)), BareBounds::Keep));
    TM_TRY(call.headers, renderJson(m_source.headers, completed(listScope(m_zone, {earliestTime, latestTime}, {})),
                                    BareBounds::LeaveOut));
    call.isAbsence = [&](const Answer& answer) {
        return detail.missingWhen ? detail.missingWhen->holdsFor(answer.body) : answer.reply.status == 404;
    };
    TM_TRY(const Answer answer, m_client.call(std::move(call)));
    if (answer.absent)
        return {};

    const Json& found = detail.row.in(answer.body);
    if (found.isNull()) {
        return fail(Error::Kind::BadData,
                    Message::tr("The detail of %1 has nothing at \"%2\".").arg(row.id.text(), detail.row.text()),
                    Message::tr("Check source.detail.row."));
    }
    row.detail = found.toUtf8();
    if (!row.modified && !detail.modified.isEmpty())
        row.modified = parseTime(detail.modified.in(found).text(), m_zone);
    return {};
}

int SourceApi::decrypt(Row& row) const
{
    yxc::Decrypted clear;
    clear.add(parseStoredJson(row.payload), "source", m_source.encrypted, m_client.secret());
    clear.add(parseStoredJson(row.detail.value_or(QByteArray())), "detail", m_source.encrypted, m_client.secret());
    row.decrypted = clear.values.members().empty() ? QByteArray() : clear.values.toUtf8();
    return clear.failures;
}

} // namespace tidemark
