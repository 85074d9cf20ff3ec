#include "core/connectors/api/source_calls.h"

#include "core/connectors/api/page_reader.h"
#include "core/project/variables/variables.h"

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
void setParam(Call& call, const Paging& paging, const QString& name, const Json& value)
{
    if (name.isEmpty() || value.isNull())
        return;
    if (paging.isInQuery)
        call.query = call.query.merged(Json::object({{name, value}}));
    else if (call.endpoint.method == Method::Post && !sendsForm(call.headers))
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

/// A value that is missing would make the call one for all parents, or for another path.
Result<> checkParent(const Source& source, const Parent& parent)
{
    for (const FieldPath& field : source.parentFields) {
        if (const QString value = field.in(parent.fields).plainText().trimmed();
            value.isEmpty() || value == u"." || value == u"..") {
            return fail(Error::Kind::BadData,
                        Message::tr("The record %1 of \"%2\" has no value for PARENT.%3.")
                            .arg(parent.id, source.parent, field.text()),
                        Message::tr("Check the field's name against that strategy's records."));
        }
    }
    return {};
}

} // namespace

SourceCalls::SourceCalls(const Client& client, const Source& source)
    : m_client(client), m_source(source), m_zone(client.connection().zone()), m_indexedKeys(indexedKeys(source)),
      m_startedAt(client.sourceTime())
{
}

Scope SourceCalls::completed(const Scope& scope) const
{
    return withVariables(scope, m_source.variables, m_startedAt);
}

/// Wide enough to hold the window whether the source takes each bound as inclusive or exclusive.
Window SourceCalls::boundsFor(const Window& window) const
{
    const Seconds step = m_source.resolution;
    Window bounds{window.from - step, step > 1s ? window.to + step : window.to};
    // When clocks go back, an hour of local time happens twice and the source may read ours as either.
    const auto offsetAt = [&](Instant time) { return m_zone.offsetFromUtc(toDateTime(time, QTimeZone::utc())); };
    const bool hasRoom = bounds.length() + 3h <= m_source.reach.longestWindow.value_or(Seconds::max());
    if (hasRoom && offsetAt(bounds.from - 2h) > offsetAt(bounds.from + 1h))
        bounds.from -= 2h;
    return bounds;
}

Result<Call> SourceCalls::list(const PageQuery& query, const LatestWindow& latest) const
{
    const Paging& paging = m_source.paging;
    const bool byOffset = paging.style == Paging::Style::Offset;
    const PagePlace place{query.startRow / query.size + paging.first, query.startRow + (byOffset ? paging.first : 0),
                          query.size};
    std::optional<Window> bounds = query.window ? std::optional(boundsFor(*query.window)) : std::nullopt;
    if (bounds && !query.keepsWindow)
        bounds = Window{std::min({bounds->from, latest.start, latest.end - 1s}), std::min(bounds->to, latest.end)};
    Scope scope = completed(listScope(m_zone, bounds.value_or(Window{earliestTime, latestTime}), place));
    if (const Parent* parent = m_source.parentAt(query.pass)) {
        TM_CHECK(checkParent(m_source, *parent));
        scope = withParent(scope, parent->fields);
    }
    const BareBounds bareBounds = bounds ? BareBounds::Keep : BareBounds::LeaveOut;

    Endpoint endpoint = m_source.endpoint;
    endpoint.params = endpoint.params.merged(m_source.passAt(query.pass).params);
    if (query.sought) {
        scope = withSoughtRow(scope, query.sought->first, query.sought->second);
        endpoint.params = endpoint.params.merged(m_source.lookup);
    }
    Call call{.okWhen = m_source.okWhen,
              .replies = m_source.replies,
              .list = m_source.rows,
              .picked = m_indexedKeys,
              .isTrial = query.isTrial};
    TM_TRY(call.endpoint, render(endpoint, scope, bareBounds));
    TM_TRY(call.headers, renderJson(m_source.headers, scope, bareBounds));
    const Json& after = query.after.isNull() ? paging.start : query.after;
    setParam(call, paging, paging.positionParam,
             !paging.isNumbered() ? after
             : byOffset           ? place.startRow
                                  : place.number);
    setParam(call, paging, paging.sizeParam, query.size);
    m_client.dialect().shapeList(call, m_source, {bounds, query.after, query.startRow, query.size});

    if (paging.style == Paging::Style::Link && !query.after.isNull()) {
        const QUrl& base = m_client.connection().baseUrl;
        call.link = m_client.dialect().addressOf(call.endpoint.path).resolved(QUrl(query.after.text()));
        if (!isSameOrigin(call.link, base)) {
            return fail(Error::Kind::BadData,
                        Message::tr("The next-page link points to %1. The secret is not sent to that address.")
                            .arg(call.link.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery |
                                                    QUrl::RemoveFragment)),
                        Message::tr("Set the connection's address to the one in the source's links."));
        }
    }
    call.isAbsence = query.mayBePastEnd ? isPastEnd : hasNoContent;
    return call;
}

Result<Call> SourceCalls::detail(const Json& id) const
{
    const Detail& detail = *m_source.detail;
    Call call{.okWhen = m_source.okWhen, .replies = m_source.replies, .okWhenMayBeAbsent = true};
    TM_TRY(call.endpoint,
           render(detail.endpoint, completed(detailScope(m_zone, id, m_source.id.partsOf(id))), BareBounds::Keep));
    TM_TRY(call.headers,
           renderJson(m_source.headers, withParent(completed(listScope(m_zone, {earliestTime, latestTime}, {})), {}),
                      BareBounds::LeaveOut));
    call.isAbsence = [&detail](const Answer& answer) {
        return detail.missingWhen ? detail.missingWhen->holdsFor(answer.body)
                                  : answer.reply.status == 404 || answer.reply.status == 204;
    };
    return call;
}

} // namespace tidemark
