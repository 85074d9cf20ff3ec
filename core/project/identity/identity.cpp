#include "core/project/identity/identity.h"

#include "core/project/identity/tenant_finder.h"

namespace tidemark {

Identity Identity::of(const Job& job)
{
    const Source& source = job.source;
    TenantFinder finder(source.variables);
    const std::optional<SourceTable>& table = source.table;
    const QString path = !table ? finder.addPath(source.endpoint.path)
                                : u'/' + (table->schema.isEmpty() ? QString() : table->schema + u'.') + table->name;
    finder.addLogin(job.connection);
    finder.addHeaders(source.headers);
    finder.addParameter({}, source.endpoint.params);
    for (const Pass& pass : source.passes)
        finder.addParameter({}, pass.params);
    return {job.connection.baseUrl.toString(), path, finder.found(), source.id.plainPaths(), accountOf(job.connection)};
}

qint64 Identity::accountOf(const Connection& connection)
{
    return connection.type->secretUse(connection).picksAccount ? connection.id : 0;
}

std::optional<Identity> Identity::fromJson(const Json& json)
{
    if (!json.isObject())
        return std::nullopt;
    return Identity{json["server"].text(),
                    json["place"].text(),
                    json["tenant"].texts(),
                    json["key"].text(),
                    json["account"].toInteger().value_or(0),
                    json["updates_by"].text(),
                    json["disables_by"].text()};
}

bool Identity::continues(const Identity& former) const
{
    Identity filledIn = former;
    if (server == former.server + u'/' || former.server == server + u'/')
        filledIn.server = server;
    for (QString Identity::*part : {&Identity::key, &Identity::updatesBy, &Identity::disablesBy}) {
        if ((former.*part).isEmpty() || (this->*part).isEmpty())
            filledIn.*part = this->*part;
    }
    return filledIn == *this;
}

QString Identity::textBeside(const Identity& other) const
{
    QStringList parts = tenant;
    parts.removeIf([&](const QString& part) { return other.tenant.contains(part); });
    for (QString Identity::*part : {&Identity::key, &Identity::updatesBy, &Identity::disablesBy}) {
        if (this->*part != other.*part && !(this->*part).isEmpty())
            parts.append(Message::tr("key: %1").arg(this->*part).text());
    }
    parts.removeDuplicates();
    return parts.isEmpty() ? address() : Message::tr("%1 (%2)").arg(address(), parts.join("; ")).text();
}

Json Identity::toJson() const
{
    return Json::object({{"server", server},
                         {"place", place},
                         {"tenant", Json::arrayOf(tenant)},
                         {"key", key},
                         {"account", account},
                         {"updates_by", updatesBy},
                         {"disables_by", disablesBy}});
}

} // namespace tidemark
