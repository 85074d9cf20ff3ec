#include "core/project/connection/connection.h"

#include "core/project/scheduling/schedule.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

constexpr std::pair<const char*, int CallBudget::*> budgetKeys[] = {{"calls_per_second", &CallBudget::perSecond},
                                                                    {"calls_per_day", &CallBudget::perDay},
                                                                    {"calls_per_month", &CallBudget::perMonth}};

const ConnectionType* readType(ObjectReader& reader, const ConnectionTypes& ownTypes)
{
    const QString written = reader.requiredText("type");
    QStringList names;
    for (const ConnectionType* type : withShipped(ownTypes)) {
        if (type->name == written.toLower())
            return type;
        names.append(type->name);
    }
    if (reader.has("type"))
        reader.reject("type", Message::tr("\"%1\" is not one of %2").arg(written, names.join(", ")));
    return nullptr;
}

void readNetwork(ObjectReader& reader, Connection& connection)
{
    const Connection usual = Connection::blank(*connection.type);
    connection.budget = readBudget(reader, usual.budget);
    connection.callsPerMinute = reader.integer("calls_per_minute", usual.callsPerMinute, 1, 1'000'000'000);
    connection.parallelCalls = reader.integer("parallel_calls", usual.parallelCalls, 1, 6);
    connection.proxy = QUrl(reader.text("proxy").trimmed());
    const QUrl& proxy = connection.proxy;
    if (!reader.text("proxy").trimmed().isEmpty() &&
        ((proxy.scheme() != u"http" && proxy.scheme() != u"socks5") || proxy.port() < 0 || !proxy.userInfo().isEmpty()))
        reader.reject("proxy", Message::tr("must be http://host:port or socks5://host:port, with no password"));
}

void readApi(ObjectReader& reader, Connection& connection)
{
    connection.timeZone = connection.zoneName();
    readNetwork(reader, connection);
    connection.variables = readVariables(reader);
}

void setUnlessEmpty(Json& json, const char* key, const QString& text)
{
    if (!text.isEmpty())
        json.set(key, text);
}

} // namespace

QString readName(ObjectReader& reader)
{
    constexpr int longest = 100;
    static const QRegularExpression control(R"(\p{Cc})");
    QString name = reader.requiredText("name");
    if (name.size() > longest || name.contains(control))
        reader.reject("name", Message::tr("must be one line of at most %1 characters").arg(longest));
    return name;
}

CallBudget readBudget(ObjectReader& reader, CallBudget usual)
{
    for (const auto& [key, calls] : budgetKeys)
        usual.*calls = reader.integer(key, usual.*calls, 0, 1'000'000'000);
    return usual;
}

QString Connection::setting(const QString& key) const
{
    const auto found = std::ranges::find(type->settings, key, &Setting::key);
    return found == type->settings.end() ? QString() : found->valueIn(settings);
}

QString Connection::settingFor(Setting::Role role) const
{
    for (const Setting& one : type->settings) {
        if (QString value = one.valueIn(settings); one.role == role && !value.isEmpty())
            return value;
    }
    return {};
}

QString Connection::secretVariable() const
{
    return secretEnv.isEmpty() ? "TIDEMARK_SECRET_" + environmentWordOf(name) : secretEnv;
}

QString Connection::shortSecretVariable() const
{
    static const QRegularExpression other("[^A-Z0-9]");
    return secretEnv.isEmpty() ? "TIDEMARK_SECRET_" + name.toUpper().replace(other, "_") : secretEnv;
}

QString Connection::ledgerKey() const
{
    const QString server =
        baseUrl.host() + u':' + QString::number(baseUrl.port(baseUrl.scheme() == u"http" ? 80 : 443));
    const QString ledger = settingFor(Setting::Role::Ledger);
    return ledger.isEmpty() ? server : server + u'/' + ledger;
}

QByteArray Connection::loginKey() const
{
    return Connection{.baseUrl = baseUrl, .type = type, .settings = settings}.toJson().toUtf8();
}

QStringList Connection::origins() const
{
    std::vector<QUrl> urls{baseUrl};
    for (const Setting& one : type->settings) {
        if (const QString value = one.valueIn(settings); one.kind == Setting::Kind::Address && !value.isEmpty())
            urls.emplace_back(value);
    }
    const bool mayBeRead = std::ranges::count(urls, "http", &QUrl::scheme) > 0 || !caFile.isEmpty();
    if (!proxy.isEmpty() && mayBeRead)
        urls.push_back(proxy);

    QStringList all;
    for (const QUrl& url : urls) {
        QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
        origin.setPort(url.port(type->address.usualPorts.value(url.scheme(), -1)));
        all.append(origin.toString());
    }
    all.removeDuplicates();
    return all;
}

Message Connection::paceWarning() const
{
    const std::optional<int> allowed = type->limits.callsPerMinute;
    return allowed && callsPerMinute > allowed && !isLoopback(baseUrl) ? type->limits.paceWarning.arg(*allowed)
                                                                       : Message();
}

Connection Connection::blank(const ConnectionType& type)
{
    Connection connection{.baseUrl = QUrl(type.address.usual), .type = &type};
    connection.callsPerMinute = type.limits.callsPerMinute.value_or(connection.callsPerMinute);
    connection.budget = type.limits.budget;
    connection.parallelCalls = type.limits.parallelCalls;
    return connection;
}

Connection Connection::read(ObjectReader& reader, const ConnectionTypes& ownTypes)
{
    Connection connection;
    connection.name = readName(reader);
    const ConnectionType* type = readType(reader, ownTypes);
    if (!type) {
        reader.skipRest();
        return connection;
    }
    connection.type = type;
    connection.allowHttp = type->isApi() && reader.flag("allow_http");
    connection.baseUrl =
        type->address.read(reader, "base_url", connection.allowHttp).adjusted(QUrl::StripTrailingSlash);
    connection.settings = readSettings(reader, type->settings, connection.allowHttp);
    connection.timeZone = reader.text("time_zone").trimmed();
    if (const Result<QTimeZone> zone = findZone(connection.zoneName()); !zone)
        reader.reject("time_zone", zone.error().what);
    if (type->isApi())
        readApi(reader, connection);

    connection.secretEnv = readSecretEnv(reader);
    connection.timeout =
        Seconds(reader.integer("timeout_seconds", static_cast<int>(connection.timeout.count()), 1, 3600));
    connection.caFile = reader.text("ca_file");
    return connection;
}

Json Connection::toJson() const
{
    const Connection usual = blank(*type);
    Json json = Json::object({{"name", name}, {"type", type->name}, {"base_url", baseUrl.toString()}});
    for (const Json::Member& member : settings.members())
        json.set(member.key, member.value);
    setUnlessEmpty(json, "time_zone", type->isApi() ? zoneName() : timeZone);
    if (type->isApi()) {
        json.set("calls_per_minute", callsPerMinute);
        for (const auto& [key, calls] : budgetKeys) {
            if (budget.*calls != usual.budget.*calls)
                json.set(key, budget.*calls);
        }
        if (parallelCalls != usual.parallelCalls)
            json.set("parallel_calls", parallelCalls);
        if (allowHttp)
            json.set("allow_http", true);
        setUnlessEmpty(json, "proxy", proxy.toString());
        writeVariables(json, variables);
    }
    if (timeout != usual.timeout)
        json.set("timeout_seconds", timeout.count());
    setUnlessEmpty(json, "secret_env", secretEnv);
    setUnlessEmpty(json, "ca_file", caFile);
    return json;
}

QString readSecretEnv(ObjectReader& reader)
{
    static const QRegularExpression variableName(R"(\A([A-Za-z_][A-Za-z0-9_]*)?\z)");
    QString name = reader.text("secret_env").trimmed();
    if (!variableName.match(name).hasMatch())
        reader.reject("secret_env", Message::tr("must be a variable name: letters, digits and _"));
    return name;
}

} // namespace tidemark
