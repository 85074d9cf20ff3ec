#include "core/hub/project/origin_store.h"

#include "core/project/credentials/credential_mask.h"
#include "core/project/variables/variables.h"
#include "core/state/delivery/move.h"

namespace tidemark {
namespace {

QString keychainSlotOf(const Connection& connection)
{
    return "connection/" + QString::number(connection.id);
}

/// Stands for the credentials that are typed into the requests which go to it.
QString typedSlotOf(const Connection& connection)
{
    return "typed/" + QString::number(connection.id);
}

QStringList ownSlotsOf(const Connection& connection)
{
    if (!connection.needsSecret())
        return {};
    QStringList names{keychainSlotOf(connection), connection.secretVariable()};
    if (connection.ownsShortVariable)
        names.append(connection.shortSecretVariable());
    return names;
}

QStringList slotsSentTo(const Connection& connection, const Project& project)
{
    QStringList names = ownSlotsOf(connection);
    for (const Strategy& strategy : project.strategies) {
        Json requests = Json::array();
        if (strategy.pulls() && strategy.connection == connection.name)
            requests.append(strategy.wholeSource(*connection.type));
        if (strategy.target.connection() == connection.name)
            requests.append(strategy.target.whole());
        if (requests.items().empty())
            continue;
        const Variables available = overlaid(overlaid(strategy.inherited, connection.variables), strategy.variables);
        const Variables used = variablesUsedIn(requests, available);
        if (!std::ranges::all_of(secretsInRequests(requests, used), &Secret::isEmpty))
            names.append(typedSlotOf(connection));
        for (const Variable& variable : used) {
            if (variable.isSecret())
                names.append(environmentNameOf(variable.secretName));
        }
    }
    return names;
}

} // namespace

void OriginStore::bindNew(const Project& project)
{
    std::vector<std::pair<QStringList, QStringList>> fresh;
    for (const Connection& connection : project.connections)
        fresh.emplace_back(slotsSentTo(connection, project), connection.origins());
    for (const AlertChannel& channel : project.channels)
        fresh.push_back({{channel.urlVariable(), channel.keyVariable()}, {"alerts"}});
    for (auto& [names, origins] : fresh)
        names.removeIf([this](const QString& slot) { return !originsFor(slot).isEmpty(); });
    for (const auto& [names, origins] : fresh)
        bind(names, origins);
}

Result<> OriginStore::check(const Connection& connection)
{
    const QStringList origins = lacking(ownSlotsOf(connection) << typedSlotOf(connection), connection);
    return origins.isEmpty() ? Result<>() : fail(unconfirmedOrigins(connection.name, origins));
}

Result<> OriginStore::check(const Variable& variable, const Connection& connection)
{
    const QStringList origins = lacking({environmentNameOf(variable.secretName)}, connection);
    return origins.isEmpty() ? Result<>() : fail(unconfirmedOrigins(connection.name, origins));
}

QStringList OriginStore::unconfirmed(const Project& project, const Connection& connection)
{
    return lacking(slotsSentTo(connection, project) << typedSlotOf(connection), connection);
}

void OriginStore::confirm(const Project& project, const Connection& connection)
{
    m_database.execute("DELETE FROM secret_origin WHERE slot = ?", {typedSlotOf(connection)});
    bind(slotsSentTo(connection, project), connection.origins());
}

void OriginStore::noteEntered(const Connection& connection, bool isInEnvironment)
{
    m_database.execute("DELETE FROM secret_origin WHERE slot = ?", {keychainSlotOf(connection)});
    bind(isInEnvironment ? QStringList(keychainSlotOf(connection)) : ownSlotsOf(connection), connection.origins());
}

std::vector<OriginStore::Binding> OriginStore::all()
{
    return m_database.query("SELECT slot, origin FROM secret_origin").all([](Rows& row) {
        return Binding{row.text(), row.text()};
    });
}

void OriginStore::adopt(const std::vector<Binding>& bindings)
{
    for (const Binding& binding : bindings)
        m_database.execute("DELETE FROM secret_origin WHERE slot = ?", {binding.first});
    for (const auto& [slot, origin] : bindings)
        bind({slot}, {origin});
}

QStringList OriginStore::lacking(const QStringList& slotNames, const Connection& connection)
{
    QStringList origins = connection.origins();
    origins.removeIf([&](const QString& origin) {
        return std::ranges::all_of(slotNames, [&](const QString& slot) {
            const QStringList bound = originsFor(slot);
            return bound.isEmpty() || bound.contains(origin);
        });
    });
    return origins;
}

QStringList OriginStore::originsFor(const QString& slot)
{
    const std::vector<QString> origins =
        m_database.query("SELECT origin FROM secret_origin WHERE slot = ?", {slot}).all(&Rows::text);
    return {origins.begin(), origins.end()};
}

void OriginStore::bind(const QStringList& slotNames, const QStringList& origins)
{
    for (const QString& slot : slotNames) {
        for (const QString& origin : origins)
            m_database.execute("INSERT OR IGNORE INTO secret_origin VALUES (?, ?)", {slot, origin});
    }
}

} // namespace tidemark
