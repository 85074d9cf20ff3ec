#include "core/project/credentials/credential_lifter.h"

#include "core/project/variables/variables.h"

namespace tidemark {
namespace {

/// Replaces each part that may hold credentials with what `rewrite` makes of it.
void rewriteParts(Strategy& strategy,
                  const std::function<Json(const QString& key, const QString& connection, const Json& part)>& rewrite)
{
    strategy.source = rewrite("source", strategy.connection, strategy.source);
    strategy.target = TargetDefinition(rewrite("target", strategy.target.connection(), strategy.target.toJson()));
    strategy.unconverted = rewrite("unconverted", strategy.connection, strategy.unconverted);
}

/// A number stays one. Until it is looked up a secret is `***`, and a template is tried with that.
QString placeholderFor(const TypedCredential& credential)
{
    return "{{" + credential.variable.name + (credential.typed.isString() ? "" : "|replace:***,0|number") + "}}";
}

Json withPlaceholderFilled(const Json& json, const TypedCredential& credential)
{
    const QString placeholder = placeholderFor(credential);
    const auto filled = [&](const Json& inner) { return withPlaceholderFilled(inner, credential); };
    if (json.isString())
        return json.text() == placeholder ? credential.typed
                                          : Json(QString(json.text()).replace(placeholder, credential.typed.text()));
    if (json.isArray())
        return Json::arrayOf(json.items(), filled);
    Json result = json.isObject() ? Json::object() : json;
    for (const Json::Member& member : json.members())
        result.addMember(member.key, filled(member.value));
    return result;
}

void putBack(Variables& variables, const QString& owner, const TypedCredential& credential)
{
    for (Variable& variable : variables) {
        if (owner == credential.owner && variable.secretName == credential.variable.secretName)
            variable = {variable.name, credential.typed.text()};
    }
}

void putBack(Strategy& strategy, const TypedCredential& credential)
{
    const Variable standIn{.name = credential.variable.name, .secretName = credential.variable.secretName};
    if (std::ranges::count(strategy.variables, standIn) == 0)
        return;
    Json parts = Json::array();
    rewriteParts(strategy, [&](const QString& /*key*/, const QString& connection, const Json& part) {
        parts.append(connection == credential.connection ? withPlaceholderFilled(part, credential) : part);
        return parts.items().back();
    });
    if (variablesUsedIn(parts, {standIn}).empty())
        std::erase(strategy.variables, standIn);
}

} // namespace

Json TypedCredential::toJson() const
{
    return Json::object({{"in", owner},
                         {"place", place},
                         {"secret", variable.secretName},
                         {"environment", environmentNameOf(variable.secretName)}});
}

Message typedCredentialsFinding(const std::vector<TypedCredential>& credentials)
{
    const TypedCredential& first = credentials.front();
    return Message::tr("The hub and its backups contain %Ln plain-text credential(s) (%1).", nullptr,
                       std::ssize(credentials))
        .arg((first.owner.isEmpty() ? first.place : first.owner + ": " + first.place) +
             (credentials.size() > 1 ? ", …" : ""));
}

Message typedCredentialsAdvice()
{
    return Message::tr("Move credentials to the keychain from the workspace menu, or with \"tidemark secret move\".");
}

Message movedCredentialsSentence(const std::vector<TypedCredential>& moved)
{
    if (moved.empty())
        return Message::tr("No definition contains a plain-text credential.");
    return Message::tr("Moved %Ln credential(s) out of the definitions. Earlier backups are unchanged.", nullptr,
                       std::ssize(moved));
}

CredentialLifter::CredentialLifter(const Project& project) : m_mask(project), m_lifted(project)
{
    const auto take = [this](const Variables& variables) {
        for (const Variable& variable : variables)
            m_takenNames << variable.name << variable.secretName;
    };
    take(project.variables);
    for (const Connection& connection : project.connections)
        take(connection.variables);
    for (const Strategy& strategy : project.strategies)
        take(strategy.variables);

    lift(m_lifted.variables, {});
    for (Connection& connection : m_lifted.connections)
        lift(connection.variables, connection.name);
    for (Strategy& strategy : m_lifted.strategies)
        lift(strategy);
    m_lifted.handDownVariables();
}

Json CredentialLifter::liftedVersion(Json definition, const Strategy& current)
{
    Strategy strategy = StrategyVersion{.definition = definition}.restoredOver(current);
    m_mask.noteRequests(Json::array({strategy.source, strategy.target.toJson()}));
    lift(strategy);
    rewriteParts(strategy, [&](const QString& key, const QString& /*connection*/, const Json& part) {
        if (definition.find(key))
            definition.set(key, part);
        return part;
    });
    writeVariables(definition, strategy.variables);
    return definition;
}

void CredentialLifter::lift(Strategy& strategy)
{
    lift(strategy.variables, strategy.name);
    rewriteParts(strategy, [&](const QString& key, const QString& connection, const Json& part) {
        const CredentialWalker walker{[&](const CredentialWalker::Found& found) {
            const TypedCredential& credential =
                add({strategy.name, found.place, connection, found.typed, {.secret = found.value}},
                    connection + u'_' + found.name);
            strategy.variables = overlaid(strategy.variables, {credential.variable});
            return placeholderFor(credential);
        }};
        return key == u"unconverted" ? walker.values(part, key) : walker.requests(part, key);
    });
}

void CredentialLifter::lift(Variables& variables, const QString& owner)
{
    for (Variable& variable : variables) {
        if (!m_mask.covers(variable))
            continue;
        const Variable secret{.name = variable.name, .secret = Secret(variable.value.toUtf8())};
        variable = add({owner, "variables." + variable.name, {}, variable.value, secret},
                       (owner.isEmpty() ? "WORKSPACE" : owner) + u'_' + variable.name)
                       .variable;
    }
}

const TypedCredential& CredentialLifter::add(TypedCredential credential, const QString& wanted)
{
    Variable& variable = credential.variable;
    const QString stem = (wanted.front().isDigit() ? "_" : "") + environmentWordOf(wanted);
    QString& name = m_givenNames[{wanted, credential.typed.text(), QString::fromUtf8(variable.secret.reveal())}];
    if (name.isEmpty()) {
        name = stem;
        for (int number = 2; m_takenNames.contains(name); ++number)
            name = stem + u'_' + QString::number(number);
        m_takenNames.insert(name);
    }
    variable.secretName = name;
    if (variable.name.isEmpty())
        variable.name = name;
    return m_credentials.emplace_back(std::move(credential));
}

Project withTypedCredentials(Project project, const std::vector<TypedCredential>& credentials)
{
    for (const TypedCredential& credential : credentials) {
        if (!credential.connection.isEmpty()) {
            for (Strategy& strategy : project.strategies)
                putBack(strategy, credential);
            continue;
        }
        putBack(project.variables, {}, credential);
        for (Connection& connection : project.connections)
            putBack(connection.variables, connection.name, credential);
        for (Strategy& strategy : project.strategies)
            putBack(strategy.variables, strategy.name, credential);
    }
    return project;
}

} // namespace tidemark
