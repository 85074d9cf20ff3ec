#include "core/project/mapping/route.h"

#include "core/project/target/reconcile_rules.h"
#include "core/project/target/write_loop.h"

#include <QRegularExpression>
#include <QSet>

namespace tidemark {
namespace {

using Filter = FilterStep::Filter;

std::vector<Mapping::Use> usesOf(const Mapping& mapping, const RowFilter& filter)
{
    std::vector<Mapping::Use> uses = mapping.uses();
    std::ranges::move(filter.uses(), std::back_inserter(uses));
    return uses;
}

std::vector<Route::Reference> referencesIn(const std::vector<Mapping::Use>& uses, Filter which)
{
    std::vector<Route::Reference> found;
    for (const Mapping::Use& use : uses) {
        for (const FilterStep& step : use.placeholder.steps) {
            if (step.filter == which)
                found.push_back({use.place, step});
        }
    }
    return found;
}

void addUsers(std::vector<Dependant>& users, const Strategy& strategy, Filter which, const QString& name)
{
    for (const Route::Reference& reference : referencesOf(strategy, which)) {
        if (reference.step.argument() == name)
            users.push_back({strategy.name, reference.field.mid(reference.field.indexOf(u'.') + 1)});
    }
}

/// Checks what one strategy names against the rest of its project.
class Checker {
public:
    Checker(const Strategy& strategy, const Project& project, Problems& problems)
        : m_strategy(strategy), m_project(project), m_problems(problems)
    {
    }

    void checkTaking(const QString& prefix)
    {
        const Strategy* puller = find(m_strategy.from);
        if (!puller)
            m_problems.push_back({prefix + "from", noStrategy(m_strategy.from)});
        else if (!puller->pulls())
            m_problems.push_back({prefix + "from", Message::tr("must name a strategy that pulls its own records")});
        for (std::size_t i = 0; i < m_strategy.schedules.size(); ++i) {
            if (!canSchedule(m_strategy.schedules[i].action, false)) {
                m_problems.push_back({prefix + QString("schedules[%1].action").arg(i),
                                      Message::tr("must be deliver or reconcile, because \"%1\" reads the source")
                                          .arg(m_strategy.from)});
            }
        }
    }

    void checkDictionary(const Route::Reference& reference)
    {
        if (!m_project.findDictionary(reference.step.argument()))
            m_problems.push_back(
                {reference.field, Message::tr("there is no dictionary \"%1\"").arg(reference.step.argument())});
    }

    void checkLookup(const Route::Reference& reference)
    {
        const Lookup lookup = Lookup::of(reference.step);
        const Strategy* other = find(lookup.strategy);
        QSet<QString> visited;
        if (!other) {
            m_problems.push_back({reference.field, noStrategy(lookup.strategy)});
        } else if (const Message mistake = lookup.mistake(); !mistake.isEmpty()) {
            m_problems.push_back({reference.field, mistake});
        } else if (lookup.take == variables::targetId && !other->delivers()) {
            m_problems.push_back(
                {reference.field,
                 Message::tr(
                     "\"%1\" has no target, so it has no target IDs; specify the field to return, as in lookup:%1,name")
                     .arg(lookup.strategy)});
        } else if (leadsBack(lookup, visited)) {
            m_problems.push_back({reference.field, Message::tr("uses a mapped field that depends on this strategy's "
                                                               "mapping; use the source field instead, as in source.%1")
                                                       .arg(lookup.take)});
        }
    }

private:
    static Message noStrategy(const QString& name) { return Message::tr("there is no strategy \"%1\"").arg(name); }

    const Strategy* find(const QString& name) const
    {
        return name == m_strategy.name ? &m_strategy : m_project.findStrategy(name);
    }

    /// Whether mapped fields are taken from mapped fields in a circle, which might never settle.
    bool leadsBack(const Lookup& lookup, QSet<QString>& visited) const
    {
        const Strategy* other = find(lookup.strategy);
        if (!other || !lookup.takesMappedFieldOf(*other) || visited.contains(other->name))
            return false;
        visited.insert(other->name);
        return other == &m_strategy ||
               std::ranges::any_of(referencesOf(*other, Filter::Lookup), [&](const Route::Reference& next) {
                   return leadsBack(Lookup::of(next.step), visited);
               });
    }

    const Strategy& m_strategy;
    const Project& m_project;
    Problems& m_problems;
};

Variables variablesOf(const std::vector<Mapping::Use>& uses, const Variables& available, Problems& problems)
{
    Variables used;
    for (const Mapping::Use& use : uses) {
        const auto variable = std::ranges::find(available, use.placeholder.variable, &Variable::name);
        if (variable == available.end())
            continue;
        if (variable->isSecret())
            problems.push_back(
                {use.place,
                 Message::tr("mapped rows are stored, so put the secret in the target's request, not in a field")});
        used = overlaid(used, {*variable});
    }
    return used;
}

Json outlineOf(const MappedField& field)
{
    if (field.shape == MappedField::Shape::Value)
        return {};
    if (field.shape != MappedField::Shape::Object)
        return Json::arrayOf(field.children, outlineOf);
    Json outline = Json::object();
    for (const MappedField& child : field.children)
        outline.addMember(child.name, outlineOf(child));
    return outline;
}

void refuseLoop(ObjectReader& target, const Strategy& strategy, const Project& project)
{
    const QStringList loop = writeLoopOf(strategy, project);
    if (loop.size() == 1)
        target.reject("connection", Message::tr("is the ledger and the form that this strategy reads, so it would read "
                                                "its own writes again and again"));
    else if (!loop.isEmpty())
        target.reject("connection", Message::tr("what this strategy writes would come back to it again and again: %1")
                                        .arg((loop + QStringList(loop.first())).join(" → ")));
}

std::shared_ptr<const TargetRules> readTarget(const Route& route, const Project& project, const QString& place,
                                              Problems& problems)
{
    const Json whole = route.strategy.target.whole();
    ObjectReader reader(whole, place, problems);
    const QString name = reader.requiredText("connection");
    const Connection* connection = project.findConnection(name);
    if (!connection || !connection->type->canBeTarget()) {
        if (!name.isEmpty())
            reader.reject("connection", (connection ? Message::tr("\"%1\" can only be a source")
                                                    : Message::tr("there is no connection \"%1\""))
                                            .arg(name));
        reader.skipRest();
        return nullptr;
    }
    QStringList fields;
    for (const MappedField& field : route.mapping.root.children)
        fields.append(field.name);
    const Strategy& strategy = route.strategy;
    Variables available = overlaid(overlaid(strategy.inherited, connection->variables), strategy.variables);
    if (const std::vector<Preset>& presets = connection->type->targetPresets;
        !presets.empty() && reader.has("preset")) {
        const Preset* preset = Preset::find(presets, strategy.target.preset());
        if (!preset) {
            reader.reject("preset", Preset::unknown(presets, strategy.target.preset()));
            reader.skipRest();
            return nullptr;
        }
        available = preset->completed(available, whole, place.chopped(QLatin1String("target").size()), problems);
    }
    if (connection->type->isLedger)
        refuseLoop(reader, strategy, project);
    return connection->type->readTarget(reader,
                                        {*connection, fields, available, route.zone, outlineOf(route.mapping.root)});
}

} // namespace

Route Route::read(const Strategy& strategy, const Project& project, const QString& place, Problems& problems)
{
    const QString prefix = place.isEmpty() ? place : place + u'.';
    const Variables available = overlaid(strategy.inherited, strategy.variables);
    Route route{strategy, project.zoneOfRows(strategy)};
    if (const Connection* receiver = project.findConnection(strategy.target.connection()))
        route.strategy.target.takePresetFrom(*receiver->type);
    const Strategy& puller = project.pullerOf(strategy);
    if (!strategy.groupBy.isEmpty()) {
        route.grouping = Grouping(strategy.groupBy);
        route.codeField = strategy.groupBy.size() == 1 ? strategy.groupBy.first() : QString();
    } else if (const Connection* connection = project.findConnection(puller.connection)) {
        const Json source = puller.wholeSource(*connection->type);
        route.codeField = source["number"].text().trimmed();
        route.nameField = source["name"].text().trimmed();
        route.enabledField = source["enabled"]["field"].text().trimmed();
        route.readsTable = !source["table"].isNull();
        route.hasDetails = !source["detail"].isNull();
        route.fetchesDetails = puller.fetchDetails || source["detail"]["required"].isTrue();
    }
    route.filter = RowFilter::read(strategy.condition, prefix + "condition", problems);
    route.mapping = Mapping::read(strategy.fields, prefix + "fields", problems);
    const std::vector<Mapping::Use> uses = usesOf(route.mapping, route.filter);
    route.variables = variablesOf(uses, available, problems);
    if (strategy.delivers())
        route.target = readTarget(route, project, prefix + "target", problems);

    const ReconcileRules rules = ReconcileRules::read(strategy.reconcile, prefix + "reconcile", problems);
    for (auto rule = rules.fields.begin(); rule != rules.fields.end(); ++rule) {
        if (!rule->dictionary.isEmpty() && !project.findDictionary(rule->dictionary))
            problems.push_back({prefix + "reconcile.fields." + rule.key() + ".dictionary",
                                Message::tr("there is no dictionary \"%1\"").arg(rule->dictionary)});
    }

    Checker checker(strategy, project, problems);
    if (!strategy.pulls())
        checker.checkTaking(prefix);
    for (const Reference& reference : referencesIn(uses, Filter::Dictionary))
        checker.checkDictionary(reference);
    for (const Reference& reference : referencesIn(uses, Filter::Lookup))
        checker.checkLookup(reference);
    return route;
}

Result<Route> Route::of(const Strategy& strategy, const Project& project)
{
    Problems problems;
    Route route = read(strategy, project, {}, problems);
    TM_CHECK(refuseAny(problems));
    return route;
}

std::vector<const Strategy*> siblingsOf(const Route& route, const Project& project)
{
    const auto placeOf = [&](const TargetRules& target) {
        const Identity whole = target.identity(*project.findConnection(target.connection()));
        // A table that is named without its schema may be in any.
        return Identity{whole.server, target.key() ? QString() : whole.place, whole.tenant, {}, whole.account};
    };
    std::vector<const Strategy*> siblings;
    for (const Strategy& other : project.strategies) {
        if (!route.target || other.id == route.strategy.id || !route.strategy.target.isWrittenLike(other.target))
            continue;
        if (const Result<Route> theirs = Route::of(other, project);
            theirs && theirs->target && placeOf(*theirs->target) == placeOf(*route.target))
            siblings.push_back(&other);
    }
    return siblings;
}

bool canSchedule(Schedule::Action action, bool pulls)
{
    return pulls || action == Schedule::Action::Deliver || action == Schedule::Action::Reconcile;
}

std::vector<Route::Reference> referencesOf(const Strategy& strategy, Filter which)
{
    Problems reportedElsewhere;
    return referencesIn(usesOf(Mapping::read(strategy.fields, "fields", reportedElsewhere),
                               RowFilter::read(strategy.condition, "condition", reportedElsewhere)),
                        which);
}

QString Dependant::text() const
{
    return field.isEmpty() ? strategy : Message::tr("%1 (%2)").arg(strategy, field).text();
}

std::vector<Dependant> usersOfDictionary(const Project& project, const QString& name)
{
    std::vector<Dependant> users;
    for (const Strategy& strategy : project.strategies) {
        addUsers(users, strategy, Filter::Dictionary, name);
        if (std::ranges::count(ReconcileRules::of(strategy.reconcile).fields, name, &FieldRule::dictionary) > 0)
            users.push_back({strategy.name, "reconcile"});
    }
    return users;
}

std::vector<Dependant> usersOfStrategy(const Project& project, const QString& name)
{
    std::vector<Dependant> users;
    for (const Strategy& strategy : project.strategies) {
        if (strategy.from == name || strategy.prerequisites().contains(name))
            users.push_back({strategy.name, {}});
        else if (strategy.name != name)
            addUsers(users, strategy, Filter::Lookup, name);
    }
    return users;
}

Result<> refuseIfUsed(const QString& name, const std::vector<Dependant>& users)
{
    if (users.empty())
        return {};
    QStringList names;
    for (const Dependant& user : users)
        names.append(user.text());
    return invalid(Message::tr("\"%1\" is used by: %2").arg(name, names.join(", ")),
                   Message::tr("Change or remove those strategies first."));
}

bool Route::leavesOutDisabled() const
{
    return target && target->policies().onDisabled == TargetPolicies::Policy::Send &&
           !strategy.target.whole().find("on_disabled") && !carriesState();
}

TargetPolicies Route::policies() const
{
    TargetPolicies all = target ? target->policies() : TargetPolicies();
    if (leavesOutDisabled())
        all.onDisabled = TargetPolicies::Policy::Keep;
    return all;
}

bool Route::carriesState() const
{
    static const QRegularExpression stateWord("enabl|disabl|activ|status|state|valid|delet|forbid|启用|禁用|状态",
                                              QRegularExpression::CaseInsensitiveOption);
    const Json written = strategy.target.whole();
    if (const Json& columns = written["disable"]["set"]; !columns.members().empty())
        return std::ranges::all_of(columns.members(),
                                   [this](const Json::Member& column) { return strategy.fields.find(column.key); });
    if (!target || target->deletes() || target->ledger() || (mapping.isEmpty() && !enabledField.isEmpty()))
        return true;

    const Json& request = written.find("update") ? written["update"] : written;
    const auto readsState = [this](const Mapping::Use& use) { return use.placeholder.variable == enabledField; };
    return std::ranges::any_of(mapping.uses(), readsState) ||
           QString::fromUtf8(Json::array({strategy.fields, request["body"], request["item"]}).toUtf8())
               .contains(stateWord);
}

} // namespace tidemark
