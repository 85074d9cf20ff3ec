#include "core/project/connection/ledger_choice.h"

#include "core/expression/field_path.h"

namespace tidemark {

Connection withoutLedger(Connection connection)
{
    for (const Setting& setting : connection.type->settings) {
        if (setting.role != Setting::Role::None)
            FieldPath(setting.key).put(connection.settings, {});
    }
    connection.baseUrl = QUrl(connection.type->address.usual);
    connection.secretEnv.clear();
    return connection;
}

QString ledgerText(const Connection& connection)
{
    QStringList parts{connection.baseUrl.toString()};
    for (const Setting& setting : connection.type->settings) {
        if (const QString value = connection.setting(setting.key);
            setting.role != Setting::Role::None && !value.isEmpty())
            parts.append(value);
    }
    return parts.join(" · ");
}

Result<Connection> withSettings(const Connection& connection, const QStringList& assignments)
{
    Json json = connection.toJson();
    for (const QString& assignment : assignments)
        FieldPath(assignment.section(u'=', 0, 0)).put(json, assignment.section(u'=', 1));
    Problems problems;
    Connection changed;
    {
        ObjectReader reader(json, connection.name, problems);
        changed = Connection::read(reader, {connection.type});
    }
    return refuseAny(problems).map([&] { return changed; });
}

Result<Project> withLedgers(Project project, const std::vector<LedgerChoice>& choices)
{
    for (const LedgerChoice& choice : choices) {
        const auto own = std::ranges::find(project.connections, choice.connection.name, &Connection::name);
        if (own == project.connections.end())
            return invalid(Message::tr("There is no connection \"%1\".").arg(choice.connection.name));
        *own = choice.connection;
        own->id = 0;
    }
    return project;
}

} // namespace tidemark
