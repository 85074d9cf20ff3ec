#include "core/workspace/example_secret.h"

#include "core/hub/project/project_store.h"
#include "core/project/recipe/recipe_check.h"
#include "core/project/recipe/recipe_type.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

/// As long as the real one and in as many parts, since it may be the key of a cipher.
QString madeUpLike(const QString& secret)
{
    static const QRegularExpression notColon("[^:]");
    return QString::fromLatin1(secret.toUtf8()).replace(notColon, "x");
}

bool hasRealSecret(const Json& example, const QStringList& realParts)
{
    const QString& secret = example["secret"].text();
    return secret != madeUpLike(secret) &&
           std::ranges::any_of(secret.split(u':'), [&](const QString& part) { return realParts.contains(part); });
}

Json workedAgain(Json recipe, Json example)
{
    example.set("secret", madeUpLike(example["secret"].text()));
    example.set("note",
                Message::tr("Tidemark replaced a real secret here, and worked out the signature again.").text());
    recipe.set("examples", Json::array({example}));
    for (const SelfTest& test : RecipeCheck::of(recipe).selfTests)
        example.set("signature", test.traces.back().signature);
    return example;
}

} // namespace

Result<> dropSecretFromExamples(Database& database, const Connection& connection, const Secret& secret)
{
    const QStringList parts = QString::fromUtf8(secret.reveal()).split(u':', Qt::SkipEmptyParts);
    const auto needsChange = [&](const ConnectionType* type) {
        return type && type->recipe &&
               std::ranges::any_of(type->recipe->written["examples"].items(),
                                   [&](const Json& example) { return hasRealSecret(example, parts); });
    };
    if (!needsChange(connection.type))
        return {};
    return database.write([&]() -> Result<> {
        ProjectStore store(database);
        const ConnectionType* own = findType(store.load().recipes, connection.type->name);
        if (!needsChange(own))
            return {};
        const Json& before = own->recipe->written;
        Json after = before;
        after.set("examples", Json::arrayOf(before["examples"].items(), [&](const Json& example) {
                      return hasRealSecret(example, parts) ? workedAgain(before, example) : Json(example);
                  }));
        TM_CHECK(store.merge({.recipes = {&keptRecipeType(after)}}));
        return {};
    });
}

} // namespace tidemark
