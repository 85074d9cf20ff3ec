#pragma once

#include "core/expression/template.h"
#include "core/project/variables/user_variables.h"

namespace tidemark {

/// The variables that Tidemark gives to a source's templates.
namespace variables {
inline constexpr QLatin1String lastSyncTime("LAST_SYNC_TIME");
inline constexpr QLatin1String lastSyncValue("LAST_SYNC_VALUE");
inline constexpr QLatin1String currentTime("CURRENT_TIME");
inline constexpr QLatin1String page("PAGINATION_PAGE");
inline constexpr QLatin1String pageSize("PAGINATION_PAGE_SIZE");
inline constexpr QLatin1String startRow("PAGINATION_START_ROW");
inline constexpr QLatin1String id("ID");
inline constexpr QLatin1String parent("PARENT");

bool isLowerBound(const QString& name);
bool isBound(const QString& name);
/// The n of DAYS_AGO_n.
std::optional<int> daysAgo(const QString& name);
bool isBuiltIn(const QString& name);
} // namespace variables

/// Which page a list call asks for, in each of the ways that a template may say it.
struct PagePlace {
    qint64 number = 1;
    qint64 startRow = 0;
    int size = 1;
};

/// `bounds` are the times exactly as they are to be sent.
Scope listScope(const QTimeZone& zone, const Window& bounds, const PagePlace& place);
/// The `parts` of a key of several fields are `ID.name`.
Scope detailScope(const QTimeZone& zone, const Json& id, const Json& parts = {});
/// With those fields as `PARENT.name`. For after withVariables().
Scope withParent(Scope scope, const Json& fields);
/// For the parameters of `source.lookup`.
Scope withSoughtRow(Scope scope, const Json& id, const QString& code);

/// With DAYS_AGO_n counted from `now`, and the user's own variables. A secret that is not looked up is `***`.
Scope withVariables(Scope scope, const Variables& own, Instant now);

/// What a template gives, as JSON, and after it each time in its other form: as a date, or in epoch seconds.
Result<QString> resolvedText(const QString& text, const Scope& scope);

enum class BareBounds { Keep, LeaveOut };

/// Renders every string in `json`. An unfiltered read leaves out the members that are only a bound of the window,
/// except inside a list, where the shape would be lost with them.
Result<Json> renderJson(const Json& json, const Scope& scope, BareBounds bareBounds = BareBounds::Keep);

/// Those of every string in `json` that parses.
std::vector<Template::Placeholder> placeholdersIn(const Json& json);
/// By name.
Variables variablesUsedIn(const Json& json, Variables available);

} // namespace tidemark
