#include "core/project/recipe/envelope.h"

#include "core/project/source/source.h"
#include "core/project/variables/variables.h"

namespace tidemark {
namespace {

using Place = OpenRequest::Place;

/// A space may be written as a plus, as in a form.
std::vector<QueryItem> queryOf(const QString& path)
{
    const auto decoded = [](QString text) { return QUrl::fromPercentEncoding(text.replace(u'+', u' ').toUtf8()); };
    std::vector<QueryItem> items;
    for (const QString& item : path.section(u'?', 1).split(u'&', Qt::SkipEmptyParts))
        items.push_back({decoded(item.section(u'=', 0, 0)), decoded(item.section(u'=', 1))});
    return items;
}

Result<> setAll(OpenRequest& request, Place place, const Json& values)
{
    for (const Json::Member& member : values.members()) {
        if (place != Place::Query || !member.value.isNull())
            TM_CHECK(request.set(place, member.key, member.value));
    }
    return {};
}

Result<> spread(const Json& params, OpenRequest& request)
{
    if (request.method != "GET" && !request.form && request.json.isNull()) {
        request.json = params;
        return {};
    }
    if (!params.isNull() && !params.isObject())
        return invalid(Message::tr("the body is not an object, so the recipe must say where {{PARAMS}} goes"));
    return setAll(request, request.form ? Place::Form : request.json.isNull() ? Place::Query : Place::Json, params);
}

bool placesPayload(const Envelope& envelope)
{
    return std::ranges::any_of(placeholdersIn(envelope.templates()), [](const Template::Placeholder& placeholder) {
        return placeholder.variable == variables::params || placeholder.variable == variables::paramsList;
    });
}

} // namespace

std::vector<QueryItem> OpenRequest::valuesIn(Place place) const
{
    if (place != Place::Json)
        return place == Place::Query     ? query
               : place == Place::Headers ? headers
                                         : form.value_or(std::vector<QueryItem>());
    std::vector<QueryItem> values;
    for (const Json::Member& member : json.members())
        values.push_back({member.key, member.value.plainText()});
    return values;
}

Result<> OpenRequest::set(Place place, const QString& name, const Json& value)
{
    if (place == Place::Form ? !form : place == Place::Json && !json.isObject())
        return invalid(
            Message::tr("the request has no %1 to put \"%2\" in").arg(nameOf(requestPlaceNames, place), name));
    if (place == Place::Json) {
        json.set(name, value);
        return {};
    }
    std::vector<QueryItem>& values = place == Place::Query ? query : place == Place::Headers ? headers : *form;
    const Qt::CaseSensitivity letters = place == Place::Headers ? Qt::CaseInsensitive : Qt::CaseSensitive;
    std::erase_if(values, [&](const QueryItem& item) { return item.name.compare(name, letters) == 0; });
    values.push_back({name, value.plainText()});
    return {};
}

QByteArray OpenRequest::body() const
{
    return form ? encodeQuery(*form) : json.isNull() ? QByteArray() : json.toUtf8();
}

QString OpenRequest::text() const
{
    QStringList lines{QString::fromLatin1(method) + u' ' + path};
    for (const QueryItem& item : query)
        lines.append((&item == &query.front() ? "  ?" : "  &") + item.name + u'=' + item.value);
    for (const QueryItem& header : headers)
        lines.append(header.name + ": " + header.value);
    if (form || !json.isNull())
        lines.append(QString());
    for (const QueryItem& field : valuesIn(Place::Form))
        lines.append(field.name + u'=' + field.value);
    if (!json.isNull())
        lines.append(QString::fromUtf8(body()));
    return lines.join(u'\n');
}

Envelope Envelope::read(ObjectReader& reader, const RecipeScope& names, const Scope& scope)
{
    const Scope trial = withPayload(scope, {.path = "/any"});
    Envelope envelope{reader.has("path") ? readPath(reader, trial) : QString(), reader.freeObject("query"),
                      reader.freeObject("headers"), reader.has("form") ? reader.freeObject("form") : Json(),
                      reader.value("json")};
    if (names.usesSecret(envelope.path))
        names.check(reader, "path", envelope.path, trial);
    for (const char* key : {"query", "headers", "form", "json"})
        names.check(reader, key, reader.value(key), trial);
    for (const Json::Member& header : envelope.headers.members()) {
        if (!isRecipeHeader(header.key))
            reader.reject("headers." + header.key, Message::tr("is not a header that a recipe may set"));
    }
    if (!envelope.form.isNull() && !envelope.json.isNull())
        reader.reject("json",
                      Message::tr("cannot be used together with %1; give only one of them").arg(QString("form")));
    else if (!envelope.json.isNull() && !envelope.json.isObject() && !placesPayload(envelope))
        reader.reject("json", Message::tr("must be an object, or say where {{PARAMS}} goes"));
    return envelope;
}

Result<OpenRequest> Envelope::wrap(const Payload& payload, const Scope& scope) const
{
    const Scope whole = withPayload(scope, payload);
    TM_TRY(const QString ownPath,
           Template::parse(path).and_then([&](const Template& one) { return one.renderPath(whole); }));
    TM_TRY(const Json own,
           renderJson(Json::object({{"query", query}, {"headers", headers}, {"form", form}, {"json", json}}), whole));

    const bool hasBody = !form.isNull() || !json.isNull();
    OpenRequest request{hasBody && payload.method == "GET" ? QByteArray("POST") : payload.method,
                        (path.isEmpty() ? payload.path : ownPath).section(u'?', 0, 0), queryOf(payload.path)};
    request.json = own["json"];
    if (!form.isNull() || (json.isNull() && request.method != "GET" && sendsForm(payload.headers)))
        request.form.emplace();
    if (!placesPayload(*this))
        TM_CHECK(spread(payload.params, request));
    TM_CHECK(setAll(request, Place::Query, payload.query));
    TM_CHECK(setAll(request, Place::Headers, payload.headers));

    // The envelope's own come last, so that no row can put another value in the place of one of them.
    for (const QueryItem& item : queryOf(ownPath))
        TM_CHECK(request.set(Place::Query, item.name, item.value));
    for (const Named<Place>& place : requestPlaceNames)
        TM_CHECK(setAll(request, place.value, own[place.name]));
    return request;
}

Scope withPayload(Scope scope, const Payload& payload)
{
    const Json params = payload.params.isNull() ? Json::object() : payload.params;
    scope.values.insert(variables::params, params);
    scope.values.insert(variables::paramsList, params.isArray() ? params : Json::array(std::vector{params}));
    scope.values.insert(variables::operation,
                        Json(QUrl::fromPercentEncoding(payload.path.section(u'?', 0, 0).mid(1).toUtf8())));
    return scope;
}

bool isRecipeHeader(const QString& name)
{
    static const QStringList ofTheTransport{"host", "content-length", "transfer-encoding", "connection",
                                            "proxy-authorization"};
    return isHeaderName(name) && !ofTheTransport.contains(name, Qt::CaseInsensitive);
}

} // namespace tidemark
