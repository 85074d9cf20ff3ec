#include "core/mapping/catch_up.h"

#include "core/base/clock.h"
#include "core/hub/output_store.h"
#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/hub/route_store.h"
#include "core/mapping/mapper.h"

namespace tidemark {
namespace {

constexpr int recordsInTransaction = 2000;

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

void mapRecord(Database& database, Mapper& mapper, qint64 strategyId, qint64 recordId)
{
    const Record record = *loadRecord(database, recordId);
    Mapper::Outcome outcome = mapper.map(record);
    OutputStore outputs(database, strategyId);
    const std::optional<Output> old = outputs.find(recordId);
    Output output = old.value_or(Output{recordId});
    output.versionBatch = record.current.batch;
    output.remap(std::move(outcome.mapped));
    outputs.saveMapped(output);

    LinkStore links(database);
    links.replace({strategyId, recordId}, outcome.links);
    if (old && (old->versionBatch != output.versionBatch || old->mapped.body != output.mapped.body))
        links.markDependantsStale({strategyId, recordId});

    InboxStore inbox(database);
    if (old)
        inbox.clear(strategyId, recordId);
    for (const InboxStore::Entry& entry : outcome.unmapped)
        inbox.add(strategyId, recordId, entry);
    for (const Mapper::Claim& claim : outcome.claims)
        inbox.claimCode(claim.dictionaryId, claim.key, mapper.dataset(), recordId);
}

enum class Step { Look, Map };

/// Gives whether there was anything to map. The project is read in the same transaction, so it is never an old one.
bool takeStep(Database& database, const QString& name, Step step)
{
    const Project project = ProjectStore(database).load();
    for (const Strategy* strategy : tiedTo(project, name)) {
        Result<Route> route = Route::of(*strategy, project);
        if (!route) // Its status says so.
            continue;
        Mapper mapper(database, project, std::move(*route));
        RouteStore progress(database, strategy->id);
        if (!mapper.isNeeded() && !progress.hasBegun())
            continue;
        const QString fingerprint = mapper.fingerprint();
        const RouteStore::Backlog backlog = progress.backlog(fingerprint, step == Step::Map ? recordsInTransaction : 1);
        if (!backlog.moves)
            continue;
        if (step == Step::Map) {
            for (const qint64 recordId : backlog.records)
                mapRecord(database, mapper, strategy->id, recordId);
            progress.advance(fingerprint, backlog);
        }
        return true;
    }
    return false;
}

} // namespace

Result<> catchUpMapping(Database& database, const QString& strategy, std::stop_token stop)
{
    for (;;) {
        TM_TRY(const bool isBehind, database.read([&] { return takeStep(database, strategy, Step::Look); }));
        if (!isBehind)
            return {};
        // Lets a run's timer notice a request to cancel.
        TM_CHECK(systemClock().sleep(1ms, stop));
        TM_CHECK(database.write([&] { return takeStep(database, strategy, Step::Map); }));
    }
}

} // namespace tidemark
