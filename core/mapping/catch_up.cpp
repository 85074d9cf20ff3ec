#include "core/mapping/catch_up.h"

#include "core/base/clock.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/project/project_store.h"
#include "core/mapping/change_brake.h"
#include "core/mapping/grouper.h"
#include "core/mapping/remapper.h"

namespace tidemark {
namespace {

constexpr int recordsInTransaction = 16'000;

/// Those that are looked into come first, which spares mapping the others twice.
std::vector<const Strategy*> tiedTo(const Project& project, const QString& name)
{
    QStringList names = name.isEmpty() ? project.strategyNames() : QStringList(name);
    QHash<QString, QStringList> ties;
    QStringList used;
    for (const Strategy& strategy : project.strategies) {
        QStringList others = strategy.pulls() ? QStringList() : QStringList(strategy.from);
        for (const Route::Reference& reference : referencesOf(strategy, FilterStep::Filter::Lookup))
            others.append(reference.step.argument());
        for (const QString& other : others) {
            ties[other].append(strategy.name);
            ties[strategy.name].append(other);
        }
        used += others;
    }
    for (qsizetype i = 0; i < names.size(); ++i) { // NOLINT(modernize-loop-convert): the list grows.
        names += ties.value(names[i]);
        names.removeDuplicates();
    }
    std::vector<const Strategy*> strategies;
    for (const Strategy& strategy : project.strategies) {
        if (names.contains(strategy.name))
            strategies.push_back(&strategy);
    }
    std::stable_partition(strategies.begin(), strategies.end(),
                          [&](const Strategy* one) { return used.contains(one->name); });
    return strategies;
}

enum class Step { Look, Map };

/// Gives whether there was anything to do. The project is read in the same transaction, so it is never an old one.
bool takeStep(Database& database, const QString& name, Step step, const std::stop_token& stop)
{
    const Project project = ProjectStore(database).load();
    std::vector<Route> delivering;
    for (const Strategy* strategy : tiedTo(project, name)) {
        const Result<Route> route = Route::of(*strategy, project);
        if (!route) // Its status says so.
            continue;
        if (route->target)
            delivering.push_back(*route);
        if (Grouper grouper(database, project, *strategy); !strategy->groupBy.isEmpty() && grouper.isBehind()) {
            if (step == Step::Map)
                grouper.advance();
            return true;
        }
        Mapper mapper(database, project, *route);
        RouteStore progress(database, strategy->id);
        if (!mapper.isNeeded() && !progress.hasBegun())
            continue;
        const QString fingerprint = mapper.fingerprint();
        RouteStore::Backlog backlog = progress.backlog(fingerprint, step == Step::Map ? recordsInTransaction : 1);
        if (!backlog.moves)
            continue;
        if (step == Step::Map) {
            Remapper(database, project, *route, mapper).mapSome(backlog, stop);
            progress.advance(fingerprint, backlog);
        }
        return true;
    }
    for (const Route& route : delivering) {
        if (ChangeBrake brake(database, project, route); brake.isBehind()) {
            if (step == Step::Map)
                brake.advance();
            return true;
        }
    }
    return false;
}

} // namespace

Result<> catchUpMapping(Database& database, const QString& strategy, std::stop_token stop)
{
    for (;;) {
        TM_TRY(const bool isBehind, database.read([&] { return takeStep(database, strategy, Step::Look, stop); }));
        if (!isBehind)
            return {};
        // Lets a run's timer notice a request to cancel.
        TM_CHECK(systemClock().sleep(1ms, stop));
        TM_CHECK(database.write([&] { return takeStep(database, strategy, Step::Map, stop); }));
    }
}

} // namespace tidemark
