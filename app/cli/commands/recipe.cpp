#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/service/recipe_service.h"

#include <QFileInfo>

namespace tidemark::cli {
namespace {

struct ListRecipes {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const std::vector<RecipeEntry> entries, await(workspace->recipes().list()));
        if (session.json) {
            const auto describe = [](const RecipeEntry& entry) {
                return Json::object(
                    {{"name", entry.type->name}, {"title", entry.type->title.text()}, {"own", entry.isOwn}});
            };
            printJson(Json::object({{"recipes", Json::arrayOf(entries, describe)}}));
            return Exit::Done;
        }
        printTable<RecipeEntry>(
            {{Message::tr("Name"), [](const RecipeEntry& entry) { return entry.type->name; }},
             {Message::tr("System"), [](const RecipeEntry& entry) { return entry.type->title.text(); }},
             {Message::tr("Comes from"), [](const RecipeEntry& entry) { return entry.origin().text(); }}},
            entries);
        return Exit::Done;
    }
};

struct OnRecipe {
    QString name;

    void declare(Syntax& syntax) { syntax.required("RECIPE", name, Message::tr("The recipe")); }
};

struct ShowRecipe : OnRecipe {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RecipeEntry entry, await(workspace->recipes().find(name)));
        print(QString::fromUtf8(entry.text().trimmed()));
        return Exit::Done;
    }
};

struct TestRecipe {
    QString which;

    void declare(Syntax& syntax)
    {
        syntax.required("RECIPE", which, Message::tr("A recipe file, or the name of a recipe"));
    }

    Result<Json> load(Session& session) const
    {
        if (QFileInfo(which).isFile() || which.contains(u'.') || which.contains(u'/'))
            return readJsonFile(which);
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RecipeEntry entry, await(workspace->recipes().find(which)));
        return entry.type->recipe->written;
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const Json recipe, load(session));
        const RecipeCheck check = RecipeCheck::of(recipe);
        if (session.json) {
            printJson(check.toJson());
        } else {
            if (const QString details = check.details(); !details.isEmpty())
                print(details + u'\n');
            print(check.summary());
        }
        TM_CHECK(refuseAny(check.problems));
        return Exit::Done;
    }
};

struct AddRecipe {
    QString file;

    void declare(Syntax& syntax) { syntax.required("FILE", file, Message::tr("A recipe file")); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const Json recipe, readJsonFile(file));
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const RecipeEntry saved, await(workspace->recipes().save(recipe)));
        if (session.json)
            printJson(Json::object({{"recipe", saved.type->name}}));
        else
            print(Message::tr("%1 A connection can now have the type \"%2\".")
                      .arg(RecipeCheck::of(recipe).summary(), saved.type->name));
        return Exit::Done;
    }
};

struct RemoveRecipe : OnRecipe {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->recipes().remove(name)));
        if (session.json)
            printJson(Json::object({{"removed", name}}));
        else
            print(Message::tr("Removed \"%1\".").arg(name));
        return Exit::Done;
    }
};

} // namespace

void addRecipeCommands(Syntax& program)
{
    Syntax recipe = program.group("recipe", Message::tr("Describe a system that signs its calls or issues tokens"));
    recipe.add<ListRecipes>("list", Message::tr("List the built-in recipes and the workspace's own"));
    recipe.add<ShowRecipe>("show", Message::tr("Print a recipe as a file"));
    recipe.add<TestRecipe>("test", Message::tr("Check a recipe, and show the text that it signs; no call is made"));
    recipe.add<AddRecipe>("add", Message::tr("Add a recipe to the workspace, or replace the one of its name"));
    recipe.add<RemoveRecipe>("remove", Message::tr("Remove one of the workspace's own recipes"));
}

} // namespace tidemark::cli
