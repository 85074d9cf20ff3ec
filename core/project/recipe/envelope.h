#pragma once

#include "core/http/http.h"
#include "core/project/recipe/recipe_scope.h"

namespace tidemark {

/// A request whose values still have their names, so that a signature can read them and add itself.
struct OpenRequest {
    enum class Place { Query, Headers, Form, Json };

    QByteArray method = "GET";
    /// Under the connection's address, percent-encoded and without its query.
    QString path;
    std::vector<QueryItem> query;
    std::vector<QueryItem> headers;
    /// It has at most one of these two.
    std::optional<std::vector<QueryItem>> form;
    Json json;

    /// Of a JSON body, its top members. A list or an object is its JSON text.
    std::vector<QueryItem> valuesIn(Place place) const;
    /// In the place of any value of that name. Fails where the request has no such place.
    Result<> set(Place place, const QString& name, const Json& value);
    /// Exactly as it is sent.
    QByteArray body() const;
    /// The request line, the headers and the body, for a person.
    QString text() const;
};
inline constexpr Named<OpenRequest::Place> requestPlaceNames[] = {{OpenRequest::Place::Query, "query"},
                                                                  {OpenRequest::Place::Headers, "headers"},
                                                                  {OpenRequest::Place::Form, "form"},
                                                                  {OpenRequest::Place::Json, "json"}};

/// What a source or a target wants to send.
struct Payload {
    QByteArray method = "GET";
    /// May have a query.
    QString path;
    /// The parameters of a read, or the body of a write.
    Json params;
    /// Go into the query whatever the method.
    Json query;
    Json headers;
};

/// What a system wants around every payload, as templates.
struct Envelope {
    /// For a system with one address. Empty where each call has its own path.
    QString path;
    Json query;
    Json headers;
    /// At most one is not null.
    Json form;
    Json json;

    /// `scope` has the variables that it may use, beside those of the payload.
    static Envelope read(ObjectReader& reader, const RecipeScope& names, const Scope& scope);

    Json templates() const { return Json::array({path, query, headers, form, json}); }
    /// The parameters go where PARAMS or PARAMS_LIST stands, and else beside the envelope's own values.
    Result<OpenRequest> wrap(const Payload& payload, const Scope& scope) const;
};

/// With PARAMS, PARAMS_LIST and OPERATION.
Scope withPayload(Scope scope, const Payload& payload);
/// Not one such as Host, which could lead a secret to another system behind the same address.
bool isRecipeHeader(const QString& name);

} // namespace tidemark
