#pragma once

#include "core/expression/field_path.h"
#include "core/model/connection.h"

namespace tidemark {

struct Scope;

enum class Method { Get, Post };
inline constexpr Named<Method> methodNames[] = {{Method::Get, "get"}, {Method::Post, "post"}};

/// Holds where a field, as text, equals a value.
struct Condition {
    FieldPath field;
    QString equals;

    bool holdsFor(const Json& json) const { return field.find(json) && field.in(json).text() == equals; }

    static std::optional<Condition> read(ObjectReader& parent, const QString& key);
};

struct Paging {
    enum class Style { None, Page, Offset, Cursor, Link, Key };

    Style style = Style::None;
    /// Carries the page number, offset, cursor or last key.
    QString positionParam;
    QString sizeParam;
    int first = 1;
    int size = 100;
    /// Where a reply has the next cursor or link. With none, a link is taken from the Link header.
    FieldPath next;

    /// Of a `paging` object, where a size with no style means pages.
    static Style styleOf(const Json& paging);
    /// Whether any page can be asked for directly, and so in any order.
    bool isNumbered() const { return style == Style::Page || style == Style::Offset; }
};
inline constexpr Named<Paging::Style> pagingStyleNames[] = {
    {Paging::Style::None, "none"},     {Paging::Style::Page, "page"}, {Paging::Style::Offset, "offset"},
    {Paging::Style::Cursor, "cursor"}, {Paging::Style::Link, "link"}, {Paging::Style::Key, "key"}};

/// What to call, with templates not yet rendered.
struct Endpoint {
    Method method = Method::Get;
    QString path;
    Json params = Json::object();
};

/// One of several reads that together list every row, such as the enabled rows and then the disabled.
struct Pass {
    Json params = Json::object();
    std::optional<bool> enabled;
};

/// The call that gives what a list row lacks.
struct Detail {
    Endpoint endpoint;
    FieldPath row;
    FieldPath modified;
    std::optional<Condition> missingWhen;
};

/// A list API, described as data: how to ask, how to page, and where things are in the reply.
struct Source {
    /// Which ends of a window of modification times the API can be told.
    enum class Bounds { None, Lower, Both };

    Endpoint endpoint;
    Json headers = Json::object();
    Paging paging;
    std::vector<Pass> passes;
    std::optional<Condition> okWhen;
    FieldPath rows;
    FieldPath total;
    FieldPath id;
    FieldPath number;
    FieldPath name;
    FieldPath modified;
    FieldPath modifiedFallback;
    std::optional<Condition> enabled;
    std::optional<Detail> detail;
    QStringList encrypted;

    // Derived from the templates above.
    Bounds bounds = Bounds::None;
    /// No template takes the window, so the connector writes it as a filter on `modified`, as Galaxy allows.
    bool filtersOnModified = false;
    bool usesNewestSeen = false;
    /// The shortest window that the API can be told.
    Seconds resolution = 1s;
    /// How far back every pull reads at least, where DAYS_AGO_n starts the window.
    Seconds reachBack = 0s;
    /// Those of the user's own that the templates use.
    Variables variables;

    static Source read(ObjectReader& reader, ConnectionType type, const Variables& available);
};

/// The member `headers` of a source or a target. `scope` has the variables that they may use.
Json readHeaders(ObjectReader& reader, const Scope& scope, const Variables& available);
/// The member `path` of a request.
QString readPath(ObjectReader& reader, const Scope& scope);

} // namespace tidemark
