#pragma once

#include "core/project/mapping/grouping.h"
#include "core/project/mapping/lookup.h"
#include "core/project/mapping/mapping.h"
#include "core/project/mapping/row_filter.h"
#include "core/project/project.h"
#include "core/project/target/target_rules.h"

namespace tidemark {

/// The way of a strategy's records out of the hub: through its filter and its mapping, to its target.
struct Route {
    /// A field or a clause that goes through a dictionary or looks into a strategy.
    struct Reference {
        QString field;
        FilterStep step;
    };

    Strategy strategy;
    QTimeZone zone;
    /// Where the source's row has the record's code and name, and says whether it is enabled. Each may be empty.
    QString codeField;
    QString nameField;
    QString enabledField;
    /// Whether the source has a call for each row's detail, and whether that is made.
    bool hasDetails = false;
    bool fetchesDetails = false;
    /// Its rows are a table's, and so have every column, even an empty one.
    bool readsTable = false;
    Grouping grouping;
    RowFilter filter;
    Mapping mapping;
    /// Null for a strategy that has none.
    std::shared_ptr<const TargetRules> target;
    /// Those of the user's own that the mapping and the filter use.
    Variables variables;

    /// `strategy` may be an edited one that the project does not have yet.
    static Route read(const Strategy& strategy, const Project& project, const QString& place, Problems& problems);
    static Result<Route> of(const Strategy& strategy, const Project& project);
    /// Whether updating a row that the target has disabled can also enable it.
    bool carriesState() const;
    /// Whether a disabled record is kept back since it would pass for an enabled one, and nobody has chosen to send it.
    bool leavesOutDisabled() const;
    /// The target's, with that taken into account.
    TargetPolicies policies() const;
};

/// The other strategies that deliver to the very same place.
std::vector<const Strategy*> siblingsOf(const Route& route, const Project& project);

/// A strategy that takes another's records has nothing to read.
bool canSchedule(Schedule::Action action, bool pulls);

/// Those with this filter, which is Dictionary or Lookup.
std::vector<Route::Reference> referencesOf(const Strategy& strategy, FilterStep::Filter which);

/// A strategy, and the mapped field or the clause of it that needs something.
struct Dependant {
    QString strategy;
    /// Empty where it takes all of another strategy's records.
    QString field;

    /// "customer (category)"
    QString text() const;
};

std::vector<Dependant> usersOfDictionary(const Project& project, const QString& name);
/// Those that take its records or look into it, apart from itself.
std::vector<Dependant> usersOfStrategy(const Project& project, const QString& name);
/// Fails with Config, naming them, unless there are none.
Result<> refuseIfUsed(const QString& name, const std::vector<Dependant>& users);

} // namespace tidemark
