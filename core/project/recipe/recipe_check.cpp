#include "core/project/recipe/recipe_check.h"

#include "core/project/recipe/recipe_type.h"
#include "core/project/strategy.h"
#include "core/project/target/target_rules.h"

namespace tidemark {
namespace {

class RecipeChecker {
public:
    RecipeChecker(const ConnectionType& type, const QString& place, RecipeCheck& check)
        : m_type(type), m_recipe(*type.recipe), m_prefix(place.isEmpty() ? place : place + u'.'), m_check(check)
    {
    }

    void workExamples()
    {
        for (std::size_t i = 0; i < m_recipe.examples.size(); ++i) {
            const WorkedExample& example = m_recipe.examples[i];
            const QString place = m_prefix + QString("examples[%1]").arg(i);
            const Result<SignedRequest> worked = work(example);
            if (!worked) {
                m_check.problems.push_back({place, worked.error().what});
                continue;
            }
            const SelfTest& test =
                m_check.selfTests.emplace_back(SelfTest{example.note, worked->traces, example.signature});
            if (test.passed())
                continue;
            m_check.problems.push_back({place + ".signature", mismatch(test)});
            for (const QString& name : valuesLackedBy(example))
                m_check.problems.push_back(
                    {place + ".values." + name, Message::tr("is missing, but the signature uses it")});
        }
    }

    void writeSamples()
    {
        const Scope scope = with(with(m_recipe.names.trial(), variables::token, "1"), variables::refreshToken, "1");
        if (const std::optional<TokenRules>& token = m_recipe.token) {
            addSample("token", Message::tr("Signing in"), token->signIn, scope);
            if (token->refresh)
                addSample("token.refresh", Message::tr("Refreshing the token"), *token->refresh, scope);
        }
        const Payload payload{"POST", "/orders/list", Json::object({{"page", 1}, {"shop", "上海"}})};
        addSample("signatures", Message::tr("A call with two parameters"), payload, scope);
    }

    void resolvePresets()
    {
        for (const Preset& preset : m_type.presets) {
            const QString place = m_prefix + "presets." + preset.name;
            const Strategy strategy{.preset = preset.name, .variables = standIns(preset)};
            if (strategy.resolve(m_type, place, m_check.problems).id.isEmpty())
                m_check.problems.push_back({place + ".source.id", Message::tr("is missing")});
            if (preset.definition.find("parent"))
                m_check.problems.push_back(
                    {place + ".source.parent", Message::tr("names a strategy, which a preset cannot know")});
        }
        for (const Preset& preset : m_type.targetPresets) {
            ObjectReader reader(preset.definition, m_prefix + "targets." + preset.name + ".target", m_check.problems);
            m_type.readTarget(reader, {Connection::blank(m_type), {}, standIns(preset), QTimeZone::utc()});
        }
    }

private:
    static Variables standIns(const Preset& preset)
    {
        Variables variables;
        for (const Preset::Input& input : preset.inputs)
            variables.push_back({input.name, "1"});
        return variables;
    }

    QStringList valuesLackedBy(const WorkedExample& example) const
    {
        const Json settings = madeUpSettings();
        const QStringList changing{variables::now, variables::random, variables::uuid, variables::token};
        QStringList names;
        for (const Template::Placeholder& used :
             placeholdersIn(Json::arrayOf(m_recipe.signatures, &Signature::templates))) {
            if ((changing.contains(used.variable) || settings.find(used.variable)) &&
                !example.values.find(used.variable))
                names.append(used.variable);
        }
        names.removeDuplicates();
        return names;
    }

    static Message mismatch(const SelfTest& test)
    {
        const QString& made = test.traces.back().signature;
        return (made.compare(test.expected, Qt::CaseInsensitive) == 0
                    ? Message::tr(
                          "the recipe gives %1, which differs only in letter case; end its steps with upper or lower")
                    : Message::tr("the recipe gives %1 from the text %2"))
            .arg(made, test.traces.back().text);
    }

    /// Each setting has its first choice, or else its key in angle brackets.
    Json madeUpSettings() const
    {
        Json settings = Json::object();
        for (const Setting& setting : m_type.settings)
            settings.set(setting.key,
                         setting.choices.empty() ? QString(u'<' + setting.key + u'>') : setting.choices.front().name);
        return settings;
    }

    Result<SignedRequest> work(const WorkedExample& example) const
    {
        TM_TRY(const QStringList parts, m_recipe.names.split(example.secret));
        const QTimeZone zone = Connection().zone();
        Scope scope = withPayload(m_recipe.names.scope(zone, {}, madeUpSettings(), parts),
                                  {.path = example.request.path, .params = example.request.json});
        for (const QString name : {variables::token, variables::random, variables::uuid})
            scope.values.insert(name, Json(QString(u'<' + name + u'>')));
        for (const Json::Member& value : example.values.members()) {
            const std::optional<Instant> time =
                value.key == variables::now ? parseTime(value.value.text(), zone) : std::nullopt;
            scope.values.insert(value.key, time ? Scope::Value(*time) : Scope::Value(value.value));
        }
        return m_recipe.sign(example.request, scope);
    }

    template <typename Call>
    void addSample(const QString& key, const Message& title, const Call& call, const Scope& trial)
    {
        if (const Result<SignedRequest> tried = m_recipe.requestFor(call, trial); !tried)
            return m_check.problems.push_back({m_prefix + key, tried.error().what});
        Scope shown = m_recipe.names.masked(trial);
        const Json settings = madeUpSettings();
        for (const Json::Member& setting : settings.members())
            shown.values.insert(setting.key, setting.value);
        // A cipher cannot take such a key, and what a signature comes to says nothing here.
        Recipe unkeyed = m_recipe;
        for (Signature& signature : unkeyed.signatures) {
            signature.steps.clear();
            signature.value.replace(u"{{SIGNATURE}}"_qs, u"…"_qs);
        }
        if (const Result<SignedRequest> sample = unkeyed.requestFor(call, shown)) {
            QStringList texts;
            std::ranges::transform(sample->traces, std::back_inserter(texts), &SigningTrace::text);
            m_check.samples.push_back({title, sample->request.text(), texts});
        }
    }

    const ConnectionType& m_type;
    const Recipe& m_recipe;
    QString m_prefix;
    RecipeCheck& m_check;
};

QStringList linesOf(const SelfTest& test)
{
    QStringList lines;
    for (const SigningTrace& trace : test.traces) {
        lines << Message::tr("Text to sign:").text() << trace.text;
        for (const StepOutcome& step : trace.steps)
            lines.append(step.step + " → " + step.value);
    }
    return lines << (test.passed() ? Message::tr("This is the expected signature.")
                                   : Message::tr("Expected instead: %1").arg(test.expected))
                        .text();
}

} // namespace

RecipeCheck RecipeCheck::of(const Json& recipe, const QString& place)
{
    RecipeCheck check;
    if (recipe.toUtf8().size() > largestRecipe) {
        check.problems.push_back(
            {place, Message::tr("is larger than the %1 KiB that a recipe may have").arg(largestRecipe / 1024)});
        return check;
    }
    const ConnectionType type = readRecipeType(recipe, place, check.problems);
    if (const ConnectionType* shipped = findType(ConnectionType::all(), type.name); shipped && !shipped->recipe)
        check.problems.push_back(
            {place.isEmpty() ? "name" : place + ".name", Message::tr("\"%1\" is already in use").arg(type.name)});
    check.isSigned = !type.recipe->signatures.empty();
    if (!check.problems.empty())
        return check;
    RecipeChecker checker(type, place, check);
    checker.workExamples();
    checker.writeSamples();
    checker.resolvePresets();
    return check;
}

Message RecipeCheck::summary() const
{
    if (const qint64 failed = std::ssize(selfTests) - std::ranges::count_if(selfTests, &SelfTest::passed); failed > 0)
        return Message::tr("The self-test failed for %1 of %Ln example(s).", nullptr, std::ssize(selfTests))
            .arg(failed);
    if (!problems.empty())
        return Message::tr("The recipe has %Ln problem(s).", nullptr, std::ssize(problems));
    if (!selfTests.empty())
        return Message::tr("The self-test passed with %Ln example(s).", nullptr, std::ssize(selfTests));
    return isSigned ? Message::tr("The recipe is valid, but has no example to test its signature with.")
                    : Message::tr("The recipe is valid. It signs nothing.");
}

QString RecipeCheck::details() const
{
    QStringList parts;
    for (const SelfTest& test : selfTests) {
        const Message title = Message::tr("Example %1").arg(parts.size() + 1);
        parts.append("── " + (test.note.isEmpty() ? title : Message::tr("%1: %2").arg(title, test.note)).text() +
                     u'\n' + linesOf(test).join(u'\n'));
    }
    for (const SampleCall& sample : samples) {
        QStringList lines{"── " + sample.title.text(), sample.request};
        for (const QString& text : sample.signedTexts)
            lines << QString() << Message::tr("Text to sign:").text() << text;
        parts.append(lines.join(u'\n'));
    }
    return parts.join("\n\n");
}

Json RecipeCheck::toJson() const
{
    const auto ofProblem = [](const Problem& problem) {
        return Json::object({{"place", problem.place}, {"what", problem.what.text()}});
    };
    const auto ofTest = [](const SelfTest& test) {
        return Json::object({{"passed", test.passed()},
                             {"text", test.traces.back().text},
                             {"signature", test.traces.back().signature},
                             {"expected", test.expected}});
    };
    return Json::object({{"ok", problems.empty()},
                         {"problems", Json::arrayOf(problems, ofProblem)},
                         {"examples", Json::arrayOf(selfTests, ofTest)}});
}

} // namespace tidemark
