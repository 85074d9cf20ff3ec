#include "core/project/scheduling/run_order.h"

#include "core/project/mapping/route.h"

#include <QSet>

namespace tidemark {

namespace {

bool waitsFor(const QHash<QString, QStringList>& predecessors, const QString& name, const QString& other)
{
    QStringList met{name};
    for (qsizetype place = 0; place < met.size(); ++place) {
        met += predecessors.value(met[place]);
        met.removeDuplicates();
    }
    return met.contains(other);
}

} // namespace

QHash<QString, QStringList> predecessorsIn(const Project& project)
{
    QHash<QString, QStringList> all;
    for (const Strategy& strategy : project.strategies) {
        QStringList& names = all[strategy.name] = strategy.prerequisites();
        if (!strategy.pulls() && !names.contains(strategy.from))
            names.append(strategy.from);
    }
    for (const Strategy& strategy : project.strategies) {
        for (const Route::Reference& reference : referencesOf(strategy, FilterStep::Filter::Lookup)) {
            const QString other = Lookup::of(reference.step).strategy;
            if (all.contains(other) && !all[strategy.name].contains(other) && !waitsFor(all, other, strategy.name))
                all[strategy.name].append(other);
        }
    }
    return all;
}

std::vector<const Strategy*> runOrder(const Project& project)
{
    std::vector<const Strategy*> left;
    QSet<QString> unplaced;
    for (const Strategy& strategy : project.strategies) {
        left.push_back(&strategy);
        unplaced.insert(strategy.name);
    }
    std::ranges::stable_sort(left, {}, [](const Strategy* strategy) {
        return strategy->sequence.value_or(std::numeric_limits<int>::max());
    });
    const QHash<QString, QStringList> predecessors = predecessorsIn(project);
    const auto isReady = [&](const Strategy* strategy) {
        return std::ranges::none_of(predecessors[strategy->name],
                                    [&](const QString& name) { return unplaced.contains(name); });
    };
    std::vector<const Strategy*> order;
    for (auto next = std::ranges::find_if(left, isReady); next != left.end();
         next = std::ranges::find_if(left, isReady)) {
        order.push_back(*next);
        unplaced.remove((*next)->name);
        left.erase(next);
    }
    return order;
}

void checkDependencies(const Project& project, Problems& problems)
{
    const auto placeOf = [](const QString& name) { return "strategies[\"" + name + "\"].depends_on"; };
    for (const Strategy& strategy : project.strategies) {
        if (!strategy.parent().isEmpty() && !project.findStrategy(strategy.parent())) {
            problems.push_back({"strategies[\"" + strategy.name + "\"].source.parent",
                                Message::tr("there is no strategy \"%1\"").arg(strategy.parent())});
        }
        for (const QString& name : strategy.dependsOn) {
            if (!project.findStrategy(name))
                problems.push_back({placeOf(strategy.name), Message::tr("there is no strategy \"%1\"").arg(name)});
        }
    }

    QStringList stuck = project.strategyNames();
    for (const Strategy* placed : runOrder(project))
        stuck.removeOne(placed->name);
    if (stuck.isEmpty())
        return;
    // Each of them waits for another of them, so following that must come round.
    QStringList path;
    QString name = stuck.front();
    while (!path.contains(name)) {
        path.append(name);
        const QStringList before = predecessorsIn(project).value(name);
        name = *std::ranges::find_first_of(before, stuck);
    }
    const QStringList cycle = path.mid(path.indexOf(name)) << name;
    problems.push_back({placeOf(name), Message::tr("creates a dependency cycle: %1").arg(cycle.join(" → "))});
}

void checkDependencies(const Strategy& edited, Project project, Problems& problems)
{
    // Under its saved name, which is the one that the others know. Nothing can depend on a new one yet.
    if (const auto saved = std::ranges::find(project.strategies, edited.id, &Strategy::id);
        saved != project.strategies.end()) {
        saved->dependsOn = edited.dependsOn;
        saved->source = edited.source;
    } else if (!project.findStrategy(edited.name)) {
        project.strategies.push_back(edited);
    }
    Problems found;
    checkDependencies(project, found);
    for (const Problem& problem : found)
        problems.push_back({problem.place.endsWith(u".parent") ? "source.parent" : "depends_on", problem.what});
}

} // namespace tidemark
