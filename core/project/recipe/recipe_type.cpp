#include "core/project/recipe/recipe_type.h"

#include "core/project/connection/connection.h"
#include "core/project/credentials/credentials.h"
#include "core/project/recipe/recipe.h"

#include <QRegularExpression>

#include <map>
#include <mutex>

namespace tidemark {
namespace {

decltype(ConnectionType::readTarget)& targetReaderOfRecipes()
{
    static decltype(ConnectionType::readTarget) reader = nullptr;
    return reader;
}

void requirePlainName(ObjectReader& reader, const QString& key, const QString& name)
{
    static const QRegularExpression plain(R"(\A([a-z][a-z0-9_-]{0,39})?\z)");
    if (!name.contains(plain))
        reader.reject(key, Message::tr("must start with a letter, and have at most 40 small letters, digits, _ and -"));
}

Setting readRecipeSetting(ObjectReader&& reader, const QStringList& earlierKeys)
{
    static const QStringList ofEveryConnection{"name",
                                               "type",
                                               "base_url",
                                               "time_zone",
                                               "calls_per_second",
                                               "calls_per_minute",
                                               "calls_per_day",
                                               "calls_per_month",
                                               "parallel_calls",
                                               "proxy",
                                               "variables",
                                               "secret_env",
                                               "timeout_seconds",
                                               "ca_file",
                                               "allow_http",
                                               "secret"};
    // Vendors call the public name of an app its key.
    static const QRegularExpression publicKey("(?i)(app|access|client)[-_]?key");
    Setting setting{reader.requiredText("key"), readCaption(reader, "caption"), readCaption(reader, "placeholder")};
    requirePlainName(reader, "key", setting.key);
    if (suspicionOf(QString(setting.key).remove(publicKey)) == Suspicion::Certain)
        reader.reject(
            "key",
            Message::tr("names a secret, but settings are stored in plain text; use {{SECRET}} or secret.parts"));
    else if (ofEveryConnection.contains(setting.key) || earlierKeys.contains(setting.key))
        reader.reject("key", Message::tr("\"%1\" is already in use").arg(setting.key));
    if (setting.caption.isEmpty())
        setting.caption = Message::verbatim(setting.key);

    for (std::size_t i = 0, count = reader.list("choices").size(); i < count; ++i) {
        ObjectReader choice = reader.item("choices", i);
        const QString value = choice.requiredText("value");
        if (value != value.toLower())
            choice.reject("value", Message::tr("must be in small letters"));
        const Message caption = readCaption(choice, "caption");
        setting.choices.push_back({value, caption.isEmpty() ? Message::verbatim(value) : caption});
        setting.kind = Setting::Kind::Choice;
    }
    setting.isRequired = !reader.flag("optional") && setting.choices.empty();
    if (reader.has("picks_ledger") ? reader.flag("picks_ledger") : setting.choices.empty())
        setting.role = Setting::Role::Ledger;
    return setting;
}

ConnectionType::Limits readRecipeLimits(ObjectReader&& reader)
{
    ConnectionType::Limits limits;
    limits.budget = readBudget(reader, {});
    if (reader.has("calls_per_minute"))
        limits.callsPerMinute = reader.integer("calls_per_minute", 1, 1, 1'000'000'000);
    limits.paceWarning = Message::tr("The recipe says that this system allows %1 calls per minute.");
    limits.parallelCalls = reader.integer("parallel_calls", limits.parallelCalls, 1, 6);
    limits.writesInTurn = reader.flag("writes_in_turn");
    return limits;
}

Json titlesOf(ObjectReader& reader, const QString& name)
{
    const Message title = readCaption(reader, "title");
    const auto in = [&](const char* language) {
        const QString own = reader.value("title")[language].text();
        return !own.isEmpty() ? own : title.isEmpty() ? name : title.text();
    };
    return Json::object({{"en", in("en")}, {"zh", in("zh")}});
}

/// `part` is "source" or "target".
std::vector<Preset> readPresets(ObjectReader& recipe, const QString& key, const char* part, const Json& common)
{
    std::vector<Preset> presets;
    const Json labels = recipe.freeObject("labels");
    ObjectReader all = recipe.child(key);
    for (const Json::Member& entry : recipe.value(key).members()) {
        requirePlainName(all, entry.key, entry.key);
        ObjectReader reader = all.child(entry.key);
        Preset preset{entry.key, titlesOf(reader, entry.key), laidOver(reader.freeObject(part), common)};
        preset.labels = labels.merged(reader.freeObject("labels"));
        ObjectReader inputs = reader.child("variables");
        for (const Json::Member& input : reader.value("variables").members())
            preset.inputs.push_back({input.key, readCaption(inputs, input.key)});
        if (part == QLatin1String("target"))
            preset.sample = reader.value("sample");
        presets.push_back(std::move(preset));
    }
    return presets;
}

void readAllPresets(ObjectReader& reader, ConnectionType& type)
{
    if (type.recipe->okWhen)
        type.commonKeys = Json::object({{"ok_when", reader.value("ok_when")}});
    type.presets = readPresets(reader, "presets", "source", laidOver(reader.freeObject("common"), type.commonKeys));
    type.targetPresets = readPresets(reader, "targets", "target", type.commonKeys);
    for (Preset& target : type.targetPresets) {
        if (const Preset* list = type.findPreset(target.definition["list"].text()))
            target.definition.set("list", list->definition);
    }
    const auto needsNothing = [](const Preset& preset) { return preset.inputs.empty(); };
    if (const auto sample = std::ranges::find_if(type.presets, needsNothing); sample != type.presets.end())
        type.lists.samplePreset = sample->name;
}

ConnectionType::SecretUse secretUseOfRecipe(const Connection& connection)
{
    const Recipe& recipe = *connection.type->recipe;
    const QStringList& parts = recipe.names.secretParts();
    const bool explainsParts = recipe.secretHint.isEmpty() && parts.size() > 1;
    return {recipe.usesSecret(), recipe.usesSecret() && !connection.type->hasSettingFor(Setting::Role::Ledger),
            explainsParts ? Message::tr("The secret must have the form %1.").arg(parts.join(u':')) : recipe.secretHint,
            recipe.secretCaption};
}

} // namespace

ConnectionType readRecipeType(const Json& recipe, const QString& place, Problems& problems)
{
    ObjectReader reader(recipe, place, problems);
    ConnectionType type{reader.requiredText("name"), readCaption(reader, "title")};
    requirePlainName(reader, "name", type.name);
    if (type.title.isEmpty())
        type.title = Message::verbatim(type.name);
    if (reader.has("address"))
        type.address.usual = readWebAddress(reader, "address", true).toString();
    type.address.hint = readCaption(reader, "hint");

    QStringList keys;
    for (std::size_t i = 0, count = reader.list("settings").size(); i < count; ++i) {
        type.settings.push_back(readRecipeSetting(reader.item("settings", i), keys));
        keys.append(type.settings.back().key);
    }
    auto rules = std::make_shared<Recipe>(Recipe::read(reader, keys));
    rules->written = recipe;
    type.recipe = std::move(rules);
    type.secretUse = secretUseOfRecipe;
    type.limits = readRecipeLimits(reader.child("limits"));
    type.readTarget = targetReaderOfRecipes();
    readAllPresets(reader, type);
    return type;
}

const ConnectionType& keptRecipeType(const Json& recipe)
{
    static std::mutex mutex;
    static std::map<QByteArray, ConnectionType> types;
    const QByteArray text = recipe.toUtf8();
    const std::scoped_lock lock(mutex);
    if (const auto known = types.find(text); known != types.end())
        return known->second;
    Problems checkedOnSaving;
    return types.emplace(text, readRecipeType(recipe, {}, checkedOnSaving)).first->second;
}

void setTargetReaderOfRecipes(decltype(ConnectionType::readTarget) reader)
{
    targetReaderOfRecipes() = reader;
}

} // namespace tidemark
