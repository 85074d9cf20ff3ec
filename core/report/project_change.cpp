#include "core/report/project_change.h"

#include "core/project/credentials/credential_mask.h"
#include "core/project/mapping/route.h"
#include "core/project/recipe/recipe.h"

namespace tidemark {
namespace {

constexpr std::size_t mostDifferencesTold = 5;

constexpr Named<ProjectChange::Kind> changedKindNames[] = {
    {ProjectChange::Kind::Variables, "variables"},   {ProjectChange::Kind::Connection, "connection"},
    {ProjectChange::Kind::Dictionary, "dictionary"}, {ProjectChange::Kind::Strategy, "strategy"},
    {ProjectChange::Kind::Channel, "channel"},       {ProjectChange::Kind::Recipe, "recipe"}};
constexpr Named<ProjectChange::Effect> effectNames[] = {{ProjectChange::Effect::Added, "added"},
                                                        {ProjectChange::Effect::Changed, "changed"},
                                                        {ProjectChange::Effect::Unchanged, "unchanged"}};

template <typename T>
std::vector<Difference> differencesOf(const T& before, const T& after, const CredentialMask& mask)
{
    return mask.differences(before.toJson(), after.toJson());
}

/// By key, since comparing two objects of 100,000 members would take minutes.
std::vector<Difference> differencesOf(Dictionary before, Dictionary after, const CredentialMask& /*mask*/)
{
    const std::vector<EntryChange> entries =
        changesBetween(std::exchange(before.entries, {}), std::exchange(after.entries, {}));
    std::vector<Difference> found = differences(before.toJson(), after.toJson());
    for (const EntryChange& entry : entries)
        found.push_back({"entries." + entry.key, entry.before, entry.after});
    return found;
}

ProjectChange::Effect effectOf(bool isNew, const std::vector<Difference>& found)
{
    using Effect = ProjectChange::Effect;
    return isNew ? Effect::Added : found.empty() ? Effect::Unchanged : Effect::Changed;
}

template <typename T>
void addChanges(std::vector<ProjectChange>& changes, ProjectChange::Kind kind, const std::vector<T>& incoming,
                const std::vector<T>& known, const CredentialMask& mask)
{
    for (const T& given : incoming) {
        const auto stored = std::ranges::find(known, given.name, &T::name);
        const std::vector<Difference> found =
            stored == known.end() ? std::vector<Difference>() : differencesOf(*stored, given, mask);
        changes.push_back({kind, given.name, effectOf(stored == known.end(), found), found});
    }
}

Json jsonOf(const Variables& variables)
{
    Json owner = Json::object();
    writeVariables(owner, variables);
    return owner;
}

QStringList argumentsOf(const Strategy& strategy, FilterStep::Filter filter)
{
    QStringList names;
    for (const Route::Reference& reference : referencesOf(strategy, filter))
        names.append(reference.step.argument());
    return names;
}

template <typename T>
std::vector<T> thoseNamed(std::vector<T> all, const QStringList& names)
{
    std::erase_if(all, [&](const T& one) { return !names.contains(one.name); });
    return all;
}

} // namespace

QString ProjectChange::details() const
{
    const auto shown = [](const Json& value) {
        return value.isNull() ? Message::tr("(not set)").text() : QString::fromUtf8(value.toUtf8());
    };
    QStringList parts;
    for (std::size_t i = 0; i < std::min(differences.size(), mostDifferencesTold); ++i)
        parts.append(differences[i].place + ": " + shown(differences[i].before) + " → " + shown(differences[i].after));
    if (const qint64 more = std::ssize(differences) - parts.size(); more > 0)
        parts.append(Message::tr("%Ln more difference(s)", nullptr, more).text());
    return parts.join("; ");
}

Json ProjectChange::toJson() const
{
    const auto describe = [](const Difference& one) {
        return Json::object({{"place", one.place}, {"before", one.before}, {"after", one.after}});
    };
    return Json::object({{"kind", nameOf(changedKindNames, kind)},
                         {"name", name},
                         {"effect", nameOf(effectNames, effect)},
                         {"differences", Json::arrayOf(differences, describe)}});
}

std::vector<ProjectChange> changesBy(const Project& incoming, const Project& known)
{
    using Kind = ProjectChange::Kind;
    std::vector<ProjectChange> changes;
    CredentialMask mask(known);
    mask.note(incoming);
    if (!incoming.variables.empty()) {
        std::vector<Difference> found =
            known.variables.empty()
                ? std::vector<Difference>()
                : mask.differences(jsonOf(known.variables), jsonOf(overlaid(known.variables, incoming.variables)));
        for (Difference& one : found)
            one.place = one.place.section(u'.', 1);
        changes.push_back({Kind::Variables, {}, effectOf(known.variables.empty(), found), found});
    }
    for (const ConnectionType* type : incoming.recipes) {
        const ConnectionType* stored = findType(withShipped(known.recipes), type->name);
        const std::vector<Difference> found =
            stored ? differences(stored->recipe->written, type->recipe->written) : std::vector<Difference>();
        changes.push_back({Kind::Recipe, type->name, effectOf(!stored, found), found});
    }
    addChanges(changes, Kind::Connection, incoming.connections, known.connections, mask);
    addChanges(changes, Kind::Dictionary, incoming.dictionaries, known.dictionaries, mask);
    addChanges(changes, Kind::Strategy, incoming.strategies, known.strategies, mask);
    addChanges(changes, Kind::Channel, incoming.channels, known.channels, mask);
    return changes;
}

std::vector<Column<ProjectChange>> projectChangeColumns()
{
    const auto effectText = [](const ProjectChange& change) {
        const Message titles[] = {Message::tr("Added"), Message::tr("Changed"), Message::tr("Unchanged")};
        return titles[static_cast<int>(change.effect)].text();
    };
    const auto kindText = [](const ProjectChange& change) {
        const Message titles[] = {Message::tr("Variables"), Message::tr("Connection"), Message::tr("Dictionary"),
                                  Message::tr("Strategy"),  Message::tr("Channel"),    Message::tr("Recipe")};
        return titles[static_cast<int>(change.kind)].text();
    };
    return {{Message::tr("Effect"), effectText},
            {Message::tr("Kind"), kindText},
            {Message::tr("Name"), &ProjectChange::name},
            {Message::tr("Differences"), &ProjectChange::details}};
}

Project excerptFor(const Project& project, const QString& strategy)
{
    QStringList strategies{strategy};
    QStringList connections;
    QStringList dictionaries;
    for (qsizetype i = 0; i < strategies.size(); ++i) { // NOLINT(modernize-loop-convert): the list grows.
        const Strategy* one = project.findStrategy(strategies[i]);
        if (!one)
            continue;
        strategies << one->from << one->prerequisites() << argumentsOf(*one, FilterStep::Filter::Lookup);
        strategies.removeDuplicates();
        connections << one->connection << one->target.connection();
        dictionaries << argumentsOf(*one, FilterStep::Filter::Dictionary);
    }
    Project excerpt{thoseNamed(project.connections, connections), thoseNamed(project.strategies, strategies),
                    thoseNamed(project.dictionaries, dictionaries)};
    for (const ConnectionType* type : project.recipes) {
        if (std::ranges::count(excerpt.connections, type, &Connection::type) > 0)
            excerpt.recipes.push_back(type);
    }
    // A preset's variables are named in its recipe alone.
    Json used = excerpt.toJson();
    for (const Strategy& one : excerpt.strategies)
        used.addMember(
            {}, Json::array({one.wholeSource(*project.findConnection(one.connection)->type), one.target.whole()}));
    const QString written = QString::fromUtf8(used.toUtf8());
    std::ranges::copy_if(project.variables, std::back_inserter(excerpt.variables),
                         [&](const Variable& variable) { return written.contains(variable.name); });
    return excerpt;
}

} // namespace tidemark
