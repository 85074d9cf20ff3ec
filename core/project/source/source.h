#pragma once

#include "core/project/connection/connection.h"
#include "core/project/source/paging.h"
#include "core/project/source/reach.h"
#include "core/project/source/reply_rule.h"
#include "core/project/source/row_key.h"
#include "core/project/source/shaping.h"

namespace tidemark {

struct Scope;

enum class Method { Get, Post };
inline constexpr Named<Method> methodNames[] = {{Method::Get, "get"}, {Method::Post, "post"}};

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
    /// Holds for a detail that may still change although no window lists its row again.
    std::optional<Condition> openWhen;
    /// The list alone says nothing, so details are fetched whatever the strategy says.
    bool isRequired = false;
    /// It is another kind of thing than the row, so its id says nothing about which row it is for.
    bool hasOwnIds = false;
    /// Few rows have one, so getting none shows neither a wrong path nor a deleted row.
    bool isRare = false;
};

/// A list inside each row that the API gives only as rows of their own, as it does a bill's lines.
struct LineList {
    /// The API's name for it, which is also its member of the row.
    QString entity;
    QStringList fields;
};

/// A record of another strategy, for which a list is read.
struct Parent {
    QString id;
    /// Those that the source uses.
    Json fields;
    Timestamp storedAt;
};

/// A table or a view of a database.
struct SourceTable {
    /// Empty for the connection's own.
    QString schema;
    QString name;
    /// Empty for all.
    QStringList columns;
};

/// A list API or a table, described as data: how to ask, how to page, and where things are in the reply.
struct Source {
    /// Which ends of a window of modification times the API can be told.
    enum class Bounds { None, Lower, Both };

    Endpoint endpoint;
    Json headers = Json::object();
    /// In the place of those two.
    std::optional<SourceTable> table;
    Paging paging;
    Reach reach;
    std::vector<Pass> passes;
    /// The strategy for each of whose live records the passes are read. Empty for none.
    QString parent;
    /// Those records, once they have been loaded for a run.
    std::vector<Parent> parents;
    std::optional<Condition> okWhen;
    /// The first that holds counts.
    std::vector<ReplyRule> replies;
    FieldPath rows;
    FieldPath total;
    RowKey id;
    FieldPath number;
    FieldPath name;
    FieldPath modified;
    FieldPath modifiedFallback;
    std::optional<Condition> enabled;
    Shaping shaping;
    std::optional<Detail> detail;
    std::vector<LineList> lines;
    /// Parameters, with {{ID}} or {{CODE}}, that narrow the list to about one row. Null where it has none.
    Json lookup;
    QStringList encrypted;
    /// Rows leave the list in everyday work, as stock that is sold out does, so each pull looks for missing ones.
    bool rowsVanish = false;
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
    std::vector<FieldPath> parentFields;

    static Source read(ObjectReader& reader, const ConnectionType& type, const Variables& available);

    /// Each pass counts once for each parent.
    int passCount() const;
    const Pass& passAt(int index) const;
    /// Null for a source with no parent.
    const Parent* parentAt(int index) const;
    /// The most that one query can ask for, up to `end`.
    Window widestWindow(Instant end) const;
    /// Whether one query can count all the rows that the hub should have.
    bool countsAllRows() const { return !total.isEmpty() && !reach.isLimited() && parent.isEmpty(); }
    bool pullsEveryRow() const { return bounds == Bounds::None && paging.version.isEmpty(); }
};

/// The member `headers` of a source or a target. `scope` has the variables that they may use.
Json readHeaders(ObjectReader& reader, const Scope& scope, const Variables& available);
/// Whether the headers ask for a form in the place of a JSON body.
bool sendsForm(const Json& headers);
/// The member `path` of a request.
QString readPath(ObjectReader& reader, const Scope& scope);

} // namespace tidemark
