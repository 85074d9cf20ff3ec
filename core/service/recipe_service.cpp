#include "core/service/recipe_service.h"

#include "core/hub/project/project_store.h"
#include "core/project/recipe/recipe_type.h"
#include "core/workspace/mapped_work.h"
#include "core/workspace/workers.h"

namespace tidemark {
namespace {

std::vector<RecipeEntry> recipesIn(Database& database)
{
    const ConnectionTypes own = ProjectStore(database).load().recipes;
    std::vector<RecipeEntry> entries;
    for (const ConnectionType* type : withShipped(own)) {
        if (type->recipe)
            entries.push_back({type, findType(own, type->name) != nullptr});
    }
    return entries;
}

} // namespace

QByteArray RecipeEntry::text() const
{
    return type->recipe->written.toUtf8(Json::Layout::Indented).trimmed() + '\n';
}

Message RecipeEntry::origin() const
{
    return isOwn ? Message::tr("This workspace") : Message::tr("Built in");
}

Task<std::vector<RecipeEntry>> RecipeService::list()
{
    return m_workers.read(recipesIn);
}

Task<RecipeEntry> RecipeService::find(const QString& name)
{
    return m_workers.read([name](Database& database) -> Result<RecipeEntry> {
        QStringList known;
        for (const RecipeEntry& entry : recipesIn(database)) {
            if (entry.type->name == name)
                return entry;
            known.append(entry.type->name);
        }
        return invalid(Message::tr("There is no recipe \"%1\".").arg(name),
                       Message::tr("This workspace has: %1").arg(known.join(", ")));
    });
}

Task<RecipeEntry> RecipeService::save(const Json& recipe)
{
    return m_workers.run(Workers::Lane::Waiting, [this, recipe](Database& database) -> Result<RecipeEntry> {
        TM_CHECK(refuseAny(RecipeCheck::of(recipe).problems));
        const ConnectionType* type = &keptRecipeType(recipe);
        TM_CHECK(database.write([&] { return ProjectStore(database).merge({.recipes = {type}}); }));
        mapAfterChange(m_workers, database);
        return RecipeEntry{type, true};
    });
}

Task<> RecipeService::remove(const QString& name)
{
    return m_workers.write([name](Database& database) { return ProjectStore(database).removeRecipe(name); });
}

} // namespace tidemark
