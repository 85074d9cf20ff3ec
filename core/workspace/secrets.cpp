#include "core/workspace/secrets.h"

#include "core/hub/project/origin_store.h"
#include "core/hub/project/project_store.h"
#include "core/platform/process.h"
#include "core/project/variables/variables.h"
#include "core/workspace/example_secret.h"

#include <QFile>
#include <QFileInfo>

namespace tidemark {
namespace {

Error withoutKeychain(Error error, const QString& variable)
{
    if (error.kind == Error::Kind::Cancelled)
        return error;
    error.advice =
        (platform::thisSystem == platform::System::Windows
             ? Message::tr("The Credential Manager needs a Windows sign-in with a password, and holds secrets of up to "
                           "2,560 bytes. "
                           "Or put the secret in the environment variable %1.")
             : Message::tr("Start or unlock a keychain, such as GNOME Keyring or KWallet, or put the secret in "
                           "the environment variable %1. Tidemark never keeps a secret in a file."))
            .arg(variable);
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
    return !fromEnvironment(slotOf(connection)).isEmpty();
}

Result<Secret> Secrets::of(Database& database, const Connection& connection, std::stop_token stop) const
{
    TM_CHECK(database.read([&] { return OriginStore(database).check(connection); }));
    if (!connection.needsSecret())
        return Secret();
    TM_TRY(Secret secret, read(slotOf(connection), stop));
    if (secret.isEmpty()) {
        return invalid(
            Message::tr("The connection \"%1\" has no secret.").arg(connection.name),
            Message::tr(
                "Enter it on the Connections page, run \"tidemark secret set\", or set the environment variable %1.")
                .arg(connection.secretVariable()));
    }
    TM_CHECK(dropSecretFromExamples(database, connection, secret));
    return secret;
}

Result<Strategy> Secrets::revealVariables(Database& database, Strategy strategy, const Connection& connection,
                                          std::stop_token stop) const
{
    const Variables available = overlaid(strategy.inherited, strategy.variables);
    TM_TRY(Variables used, reveal(database, variablesUsedIn(strategy.wholeSource(*connection.type), available),
                                  connection, std::move(stop)));
    std::erase_if(used, [](const Variable& variable) { return !variable.isSecret(); });
    strategy.variables = overlaid(strategy.variables, used);
    return strategy;
}

Result<Variables> Secrets::reveal(Database& database, Variables variables, const Connection& connection,
                                  std::stop_token stop) const
{
    for (Variable& variable : variables) {
        if (!variable.isSecret() || !variable.secret.isEmpty())
            continue;
        TM_CHECK(database.read([&] { return OriginStore(database).check(variable, connection); }));
        const Slot slot = slotOf(variable.secretName);
        TM_TRY(variable.secret, read(slot, stop));
        if (variable.secret.isEmpty()) {
            return invalid(Message::tr("The secret variable %1 has no value.").arg(variable.name),
                           Message::tr("Enter it in the strategy editor, run \"tidemark secret variable %1\", or set "
                                       "the environment variable %2.")
                               .arg(variable.secretName, slot.variable));
        }
    }
    return variables;
}

Secret Secrets::storedVariable(const QString& secretName, std::stop_token stop) const
{
    return read(slotOf(secretName), std::move(stop)).value_or(Secret());
}

Result<> Secrets::store(Database& database, const Connection& connection, const Secret& secret, std::stop_token stop)
{
    TM_CHECK(dropSecretFromExamples(database, connection, secret));
    TM_CHECK(write(slotOf(connection), secret, stop));
    return database.write([&] { OriginStore(database).noteEntered(connection, isInEnvironment(connection)); });
}

Result<> Secrets::storeVariable(const QString& secretName, const Secret& secret, std::stop_token stop)
{
    return write(slotOf(secretName), secret, stop);
}

Result<> Secrets::forget(const Connection& connection, std::stop_token stop)
{
    return m_vault->remove(slotOf(connection).key, stop);
}

Result<ChannelAccess> Secrets::of(const AlertChannel& channel, std::stop_token stop) const
{
    const auto [urlSlot, keySlot] = slotsOf(channel);
    ChannelAccess access{channel};
    TM_TRY(access.url, read(urlSlot, stop));
    TM_TRY(access.key, channel.isSigned ? read(keySlot, stop) : Secret());
    if (access.url.isEmpty() || (channel.isSigned && access.key.isEmpty())) {
        return invalid(
            (access.url.isEmpty() ? Message::tr("The channel \"%1\" has no URL.")
                                  : Message::tr("The channel \"%1\" has no signing key."))
                .arg(channel.name),
            Message::tr(
                "Enter it on the Alerts page, run \"tidemark channel secret\", or set the environment variable %1.")
                .arg((access.url.isEmpty() ? urlSlot : keySlot).variable));
    }
    return access;
}

Result<> Secrets::store(const ChannelAccess& access, std::stop_token stop)
{
    const auto [urlSlot, keySlot] = slotsOf(access.channel);
    if (!access.url.isEmpty())
        TM_CHECK(write(urlSlot, access.url, stop));
    return access.key.isEmpty() ? Result<>() : write(keySlot, access.key, stop);
}

Result<> Secrets::forget(const AlertChannel& channel, std::stop_token stop)
{
    const auto [urlSlot, keySlot] = slotsOf(channel);
    TM_CHECK(m_vault->remove(urlSlot.key, stop));
    return m_vault->remove(keySlot.key, stop);
}

Result<std::vector<MissingSecret>> Secrets::missingFrom(const Project& project, const std::stop_token& stop) const
{
    std::vector<MissingSecret> missing;
    bool hasKeychain = true;
    const auto lookFor = [&](const Slot& slot, const Message& title) {
        if (!fromEnvironment(slot).isEmpty())
            return;
        const Result<Secret> stored = hasKeychain ? m_vault->read(slot.key, stop) : Secret();
        hasKeychain &= stored.has_value();
        if (stored.value_or(Secret()).isEmpty())
            missing.push_back({title, slot.variable, slot.key});
    };
    for (const Connection& connection : project.connections) {
        if (connection.needsSecret())
            lookFor(slotOf(connection), Message::tr("Secret of the connection \"%1\"").arg(connection.name));
    }
    for (const QString& name : project.secretNames())
        lookFor(slotOf(name), Message::tr("Secret variable \"%1\"").arg(name));
    for (const AlertChannel& channel : project.channels) {
        const std::pair<Slot, Slot> both = slotsOf(channel);
        lookFor(both.first, Message::tr("URL of the channel \"%1\"").arg(channel.name));
        if (channel.isSigned)
            lookFor(both.second, Message::tr("Signing key of the channel \"%1\"").arg(channel.name));
    }
    if (stop.stop_requested())
        return fail(Error::cancelled());
    return missing;
}

Result<> Secrets::store(const MissingSecret& missing, const Secret& secret, std::stop_token stop)
{
    return write({missing.key, missing.variable}, secret, stop);
}

Secrets::Slot Secrets::slotOf(const Connection& connection) const
{
    // By id, so that a rename keeps the secret.
    const Slot slot{m_workspaceUuid + "/connection/" + QString::number(connection.id) + "/secret",
                    connection.secretVariable(), connection.secretEnv.isEmpty()};
    const Slot shorter{slot.key, connection.shortSecretVariable(), slot.isImplied};
    return connection.ownsShortVariable && fromEnvironment(slot).isEmpty() && !fromEnvironment(shorter).isEmpty()
               ? shorter
               : slot;
}

Secrets::Slot Secrets::slotOf(const QString& secretName) const
{
    return {m_workspaceUuid + "/variable/" + secretName, environmentNameOf(secretName)};
}

std::pair<Secrets::Slot, Secrets::Slot> Secrets::slotsOf(const AlertChannel& channel) const
{
    const QString stem = m_workspaceUuid + "/channel/" + QString::number(channel.id);
    return {{stem + "/url", channel.urlVariable(), channel.secretEnv.isEmpty()},
            {stem + "/key", channel.keyVariable(), channel.secretEnv.isEmpty()}};
}

Secret Secrets::fromEnvironment(const Slot& slot) const
{
    if (m_environment == Environment::Ignore)
        return {};
    if (const QByteArray value = qEnvironmentVariable(qPrintable(slot.variable)).toUtf8(); !value.isEmpty())
        return typedSecret(value);
    const QString folder = qEnvironmentVariable("CREDENTIALS_DIRECTORY");
    QFile credential(folder + u'/' + slot.variable);
    return !folder.isEmpty() && credential.open(QIODevice::ReadOnly) ? typedSecret(credential.readAll()) : Secret();
}

void Secrets::setNeighbours(const QStringList& hubPaths)
{
    const std::lock_guard lock(m_mutex);
    m_neighbours = hubPaths;
}

Result<> Secrets::refuseIfShared(const Slot& slot) const
{
    const std::lock_guard lock(m_mutex);
    for (const QString& path : slot.isImplied ? m_neighbours : QStringList()) {
        const Result<Project> theirs = Database::open(path).and_then(
            [](const auto& hub) { return hub->read([&] { return ProjectStore(*hub).load(); }); });
        if (theirs && theirs->impliedVariables().contains(slot.variable)) {
            return invalid(Message::tr("The workspace %1 would also read a secret from %2.")
                               .arg(QFileInfo(path).path(), slot.variable),
                           Message::tr("Set a different variable for each with secret_env, or use the keychain."));
        }
    }
    return {};
}

Result<Secret> Secrets::read(const Slot& slot, std::stop_token stop) const
{
    if (Secret given = fromEnvironment(slot); !given.isEmpty()) {
        TM_CHECK(refuseIfShared(slot));
        return given;
    }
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
