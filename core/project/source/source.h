#pragma once

#include "core/expression/field_path.h"
#include "core/project/connection/connection.h"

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

/// Says what a reply means, where its status and its usual members do not. With both parts, both must hold.
struct ReplyRule {
    enum class Meaning { NoRows, Throttled, SignIn, Refused };

    std::optional<int> status;
    std::optional<Condition> when;
    Meaning means = Meaning::Refused;

    bool holdsFor(int replyStatus, const Json& body) const
    {
        return status.value_or(replyStatus) == replyStatus && (!when || when->holdsFor(body));
    }
};
inline constexpr Named<ReplyRule::Meaning> replyMeaningNames[] = {{ReplyRule::Meaning::NoRows, "no_rows"},
                                                                  {ReplyRule::Meaning::Throttled, "throttled"},
                                                                  {ReplyRule::Meaning::SignIn, "sign_in"},
                                                                  {ReplyRule::Meaning::Refused, "refused"}};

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

    /// Of a `paging` object, where the other keys stand in for a missing style.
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
    /// The first that holds counts.
    std::vector<ReplyRule> replies;
    FieldPath rows;
    FieldPath total;
    FieldPath id;
    FieldPath number;
    FieldPath name;
    FieldPath modified;
    FieldPath modifiedFallback;
    std::optional<Condition> enabled;
    std::optional<Detail> detail;
    /// Parameters, with {{ID}} or {{CODE}}, that narrow the list to about one row. Null where it has none.
    Json lookup;
    QStringList encrypted;
    /// The field that the connection's organisation is looked for in.
    QString organisation;

    // Derived from the templates above.
    Bounds bounds = Bounds::None;
    /// No template takes the window, so the connector writes it as a filter on `modified`.
    bool filtersOnModified = false;
    bool usesNewestSeen = false;
    /// The shortest window that the API can be told.
    Seconds resolution = 1s;
    /// How far back every pull reads at least, where DAYS_AGO_n starts the window.
    Seconds reachBack = 0s;
    /// Those of the user's own that the templates use.
    Variables variables;

    static Source read(ObjectReader& reader, const ConnectionType& type, const Variables& available);
};

/// The member `headers` of a source or a target. `scope` has the variables that they may use.
Json readHeaders(ObjectReader& reader, const Scope& scope, const Variables& available);
/// Whether the headers ask for a form in the place of a JSON body.
bool sendsForm(const Json& headers);
/// The member `path` of a request.
QString readPath(ObjectReader& reader, const Scope& scope);

} // namespace tidemark
