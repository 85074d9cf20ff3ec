#include "core/service/secrets.h"

#include "core/model/variables.h"

namespace tidemark {
namespace {

Error withoutKeychain(Error error, const QString& variable)
{
    if (error.kind != Error::Kind::Cancelled) {
        error.advice = Message::tr("Start or unlock a keychain, such as GNOME Keyring or KWallet, or put the secret in "
                                   "the environment variable %1. Tidemark never keeps a secret in a file.")
                           .arg(variable);
    }
    return error;
}

} // namespace

Secret typedSecret(QByteArray text)
{
    while (text.endsWith('\n') || text.endsWith('\r'))
        text.chop(1);
    return Secret(text);
}

Secrets::Secrets(std::unique_ptr<Vault> vault, QString workspaceUuid, Environment environment)
    : m_vault(std::move(vault)), m_workspaceUuid(std::move(workspaceUuid)), m_environment(environment)
{
}

bool Secrets::isInEnvironment(const Connection& connection) const
{
    return isInEnvironment(slotOf(connection));
}

Result<Secret> Secrets::of(const Connection& connection, std::stop_token stop) const
{
    if (!connection.needsSecret())
        return Secret();
    TM_TRY(Secret secret, read(slotOf(connection), stop));
    if (secret.isEmpty()) {
        return invalid(
            Message::tr("The connection \"%1\" has no secret.").arg(connection.name),
            Message::tr("Enter it on the Connections page, give it to \"tidemark secret set\", or put it in the "
                        "environment variable %1.")
                .arg(connection.secretVariable()));
    }
    return secret;
}

Result<Strategy> Secrets::revealVariables(Strategy strategy, ConnectionType type, std::stop_token stop) const
{
    const Variables available = overlaid(strategy.inherited, strategy.variables);
    TM_TRY(Variables used, reveal(variablesUsedIn(strategy.wholeSource(type), available), std::move(stop)));
    std::erase_if(used, [](const Variable& variable) { return !variable.isSecret(); });
    strategy.variables = overlaid(strategy.variables, used);
    return strategy;
}

Result<Variables> Secrets::reveal(Variables variables, std::stop_token stop) const
{
    for (Variable& variable : variables) {
        if (!variable.isSecret() || !variable.secret.isEmpty())
            continue;
        const Slot slot = slotOf(variable.secretName);
        TM_TRY(variable.secret, read(slot, stop));
        if (variable.secret.isEmpty()) {
            return invalid(
                Message::tr("The secret variable %1 has no value.").arg(variable.name),
                Message::tr(
                    "Enter it in the strategy editor, give it to \"tidemark secret variable %1\", or put it in the "
                    "environment variable %2.")
                    .arg(variable.secretName, slot.variable));
        }
    }
    return variables;
}

Result<> Secrets::store(const Connection& connection, const Secret& secret, std::stop_token stop)
{
    return write(slotOf(connection), secret, stop);
}

Result<> Secrets::storeVariable(const QString& secretName, const Secret& secret, std::stop_token stop)
{
    return write(slotOf(secretName), secret, stop);
}

Result<> Secrets::forget(const Connection& connection, std::stop_token stop)
{
    return m_vault->remove(slotOf(connection).key, stop);
}

Secrets::Slot Secrets::slotOf(const Connection& connection) const
{
    // By id, so that a rename keeps the secret.
    return {m_workspaceUuid + "/connection/" + QString::number(connection.id) + "/secret", connection.secretVariable()};
}

Secrets::Slot Secrets::slotOf(const QString& secretName) const
{
    return {m_workspaceUuid + "/variable/" + secretName, environmentNameOf(secretName)};
}

bool Secrets::isInEnvironment(const Slot& slot) const
{
    return m_environment == Environment::Use && !qEnvironmentVariableIsEmpty(qPrintable(slot.variable));
}

Result<Secret> Secrets::read(const Slot& slot, std::stop_token stop) const
{
    if (isInEnvironment(slot))
        return typedSecret(qgetenv(qPrintable(slot.variable)));
    return m_vault->read(slot.key, stop).map_error([&](const Error& error) {
        return withoutKeychain(error, slot.variable);
    });
}

Result<> Secrets::write(const Slot& slot, const Secret& secret, std::stop_token stop)
{
    if (secret.isEmpty())
        return invalid(Message::tr("The secret is empty."));
    return m_vault->write(slot.key, secret, stop).map_error([&](const Error& error) {
        return withoutKeychain(error, slot.variable);
    });
}

} // namespace tidemark
