#include "core/service/secrets.h"

namespace tidemark {
namespace {

Error withoutKeychain(Error error, const Connection& connection)
{
    if (error.kind != Error::Kind::Cancelled) {
        error.advice = Message::tr("Start or unlock a keychain, such as GNOME Keyring or KWallet, or put the secret in "
                                   "the environment variable %1. Tidemark never keeps a secret in a file.")
                           .arg(connection.secretVariable());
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
    return m_environment == Environment::Use && !qEnvironmentVariableIsEmpty(qPrintable(connection.secretVariable()));
}

Result<Secret> Secrets::of(const Connection& connection, std::stop_token stop) const
{
    if (!connection.needsSecret())
        return Secret();
    if (isInEnvironment(connection))
        return typedSecret(qgetenv(qPrintable(connection.secretVariable())));

    const Result<Secret> kept = connection.id == 0 ? Secret() : m_vault->read(keyOf(connection), stop);
    if (!kept)
        return fail(withoutKeychain(kept.error(), connection));
    if (kept->isEmpty()) {
        return fail(
            Error::Kind::Config, Message::tr("The connection \"%1\" has no secret.").arg(connection.name),
            Message::tr("Enter it on the Connections page, give it to \"tidemark secret set\", or put it in the "
                        "environment variable %1.")
                .arg(connection.secretVariable()));
    }
    return kept;
}

Result<> Secrets::store(const Connection& connection, const Secret& secret, std::stop_token stop)
{
    if (secret.isEmpty())
        return fail(Error::Kind::Config, Message::tr("The secret is empty."));
    return m_vault->write(keyOf(connection), secret, stop).map_error([&](const Error& error) {
        return withoutKeychain(error, connection);
    });
}

Result<> Secrets::forget(const Connection& connection, std::stop_token stop)
{
    return m_vault->remove(keyOf(connection), stop);
}

QString Secrets::keyOf(const Connection& connection) const
{
    // By id, so that a rename keeps the secret.
    return m_workspaceUuid + "/connection/" + QString::number(connection.id) + "/secret";
}

} // namespace tidemark
