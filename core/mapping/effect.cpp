#include "core/mapping/effect.h"

#include "core/hub/delivery/output_store.h"
#include "core/hub/records/record_store.h"
#include "core/mapping/mapper.h"

#include <set>

namespace tidemark {
namespace {

void count(const Output& before, const Output::Mapped& mapped, DictionaryEffect& effect)
{
    using Wish = Output::Wish;
    const bool wasHeld = before.mapped.wish == Wish::Hold;
    if (wasHeld != (mapped.wish == Wish::Hold)) {
        ++(wasHeld ? effect.released : effect.newlyHeld);
    } else if (mapped.digest != before.mapped.digest && (mapped.wish == Wish::Keep || mapped.wish == Wish::Send)) {
        Output after = before;
        after.remap(mapped);
        ++effect.changed;
        effect.resent += after.owed() == WriteAction::Update;
    }
}

} // namespace

DictionaryEffect effectOf(Database& database, const Project& project, const Dictionary& dictionary,
                          const std::vector<EntryChange>& changes)
{
    const auto stored = std::ranges::find(project.dictionaries, dictionary.id, &Dictionary::id);
    if (stored == project.dictionaries.end())
        return {};

    QStringList keys;
    for (const EntryChange& change : changes)
        keys.append(change.key);
    if (stored->unknown != dictionary.unknown || stored->fallback != dictionary.fallback)
        keys += InboxStore(database).keys(dictionary.id);
    std::set<LinkStore::Holder> affected;
    for (const QString& key : keys) {
        for (const LinkStore::Holder& holder : LinkStore(database).dependants(entryLink(dictionary.id, key)))
            affected.insert(holder);
    }

    DictionaryEffect effect;
    for (const Strategy& strategy : project.strategies) {
        Result<Route> route = Route::of(strategy, project);
        if (!route)
            continue;
        Mapper mapper(database, project, std::move(*route));
        mapper.suppose(dictionary, changes);
        for (auto it = affected.lower_bound({strategy.id, 0}); it != affected.end() && it->strategyId == strategy.id;
             ++it) {
            count(*OutputStore(database, strategy.id).find(it->recordId),
                  mapper.map(*loadRecord(database, it->recordId)).mapped, effect);
        }
    }
    return effect;
}

} // namespace tidemark
