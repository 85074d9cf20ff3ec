#include "core/qeasy/target.h"

#include "core/connectors/rest/rest_connector.h"
#include "core/project/mapping/route.h"
#include "core/qeasy/outputs.h"

#include <QRegularExpression>

namespace tidemark::qeasy {
namespace {

struct Destination {
    const Connection* connection = nullptr;
    QString path;
    bool isGuess = false;
};

QString basePathOf(const Connection& connection)
{
    return connection.baseUrl.adjusted(QUrl::StripTrailingSlash).path();
}

/// Rows go only where the user or the address says, or else to the one REST connection that no strategy reads.
Result<Destination> findDestination(const QString& api, const Project& project, const QString& named)
{
    static const QRegularExpression host(R"(\Ahttps?://[^/?]*)", QRegularExpression::CaseInsensitiveOption);
    const QUrl server(host.match(api).captured());
    QString path = api.section(u'#', 0, 0).remove(host);
    if (named.isEmpty() && server.isEmpty() && (!path.contains(u'/') || path.contains(u"jdy/v2/", Qt::CaseInsensitive)))
        return invalid(Message::tr("\"%1\" is not the path of a plain REST API").arg(api));
    if (!path.startsWith(u'/'))
        path.prepend(u'/');

    std::vector<const Connection*> fitting;
    for (const Connection& one : project.connections) {
        const bool isRead = std::ranges::count(project.strategies, one.name, &Strategy::connection) > 0;
        const bool hasAddress = one.baseUrl.host() == server.host() && one.baseUrl.port() == server.port() &&
                                path.startsWith(basePathOf(one) + u'/');
        if (one.type == &restConnector().type() && (!named.isEmpty()   ? one.name == named
                                                    : server.isEmpty() ? !isRead
                                                                       : hasAddress))
            fitting.push_back(&one);
    }
    if (fitting.size() != 1)
        return invalid(
            Message::tr("no single REST connection matches; import again and specify the target's connection"));
    const QString base = basePathOf(*fitting.front());
    return Destination{fitting.front(),
                       !server.isEmpty() && path.startsWith(base + u'/') ? path.mid(base.size()) : path,
                       named.isEmpty() && server.isEmpty()};
}

void convertReply(Keys& keys, Json& target, Report& report)
{
    const std::vector<Field> hints = readFields(keys.take("otherResponse"), report);
    Json okWhen = Json::object();
    for (const Field& hint : hints) {
        if (!hint.text().isEmpty() && (hint.is("statusKey") || hint.is("statusValue")))
            okWhen.set(hint.is("statusKey") ? "field" : "equals", hint.text());
    }
    const bool hasStatus = okWhen.members().size() == 2;
    for (const Field& hint : hints) {
        if (hasStatus && (hint.is("statusKey") || hint.is("statusValue")))
            hint.settle(report, Message::tr("A response is successful when %1 is %2.")
                                    .arg(okWhen["field"].text(), okWhen["equals"].text()));
        else
            report.keep(hint.place, hint.value, Message::tr("Tidemark does not use this key."));
    }
    if (hasStatus)
        target.set("ok_when", okWhen);
    else if (!target.find("ok_when"))
        report.add(Outcome::Assumed, "target.ok_when",
                   Message::tr("The definition has no success condition, so any HTTP 2xx counts as successful. If the "
                               "target reports errors in 2xx responses, set the condition on the Target tab."));
}

/// Lays the action over `target`, so that what the user has added to an earlier import stays.
Json convertAction(Keys& keys, const Destination& destination, const QString& method, Json target, Report& report)
{
    if (!target.isObject()) {
        target = Json::object({{"on_disabled", "keep"}});
        report.add(Outcome::Assumed, "target.on_disabled",
                   Message::tr("A row that is disabled at the source is not sent."));
    }
    target.set("connection", destination.connection->name);
    target.set("method", method);
    target.set("path", destination.path);
    report.add(destination.isGuess ? Outcome::Assumed : Outcome::Converted, keys.take("api").place,
               Message::tr("Rows are delivered to %1 on \"%2\".").arg(destination.path, destination.connection->name));
    const Entry verb = keys.take("method");
    report.add(verb ? Outcome::Converted : Outcome::Assumed, verb.place, Message::tr("Sent as %1.").arg(method));

    Draft headers;
    convertHeaders(readFields(keys.take("headers"), report), headers);
    report.take(headers.report);
    if (const Json* sent = headers.source.find("headers"))
        target.set("headers", *sent);
    convertReply(keys, target, report);
    for (const char* key : {"type", "effect", "number", "idCheck", "buildModel", "autoFillResponse"})
        keys.drop(key, Message::tr("Delivery does not need it."));
    if (const Entry id = keys.take("id"); id && rowField(id).isEmpty())
        report.add(Outcome::Dropped, id.place, Message::tr("It does not refer to a single field of a row."));
    else if (id)
        report.keep(id.place, id.value, Message::tr("On the Target tab, set the path to the ID in the response."));
    if (const Entry other = keys.take("otherRequest"))
        report.keep(other.place, other.value, Message::tr("It is not sent; set an envelope on the Target tab."));
    return target;
}

Strategy withTarget(Strategy strategy, const Conversion& conversion, const Project& project, const QString& named,
                    Report& report)
{
    const Entry& action = conversion.target;
    const Json& asked = memberOf(action.value, "request");
    const QString requestKey = isBlank(asked) ? "requestParams" : "request";
    const Json fields = convertOutputs({placeIn(action.place, requestKey), memberOf(action.value, requestKey)},
                                       conversion.aliases, project, report);
    if (!fields.isNull())
        strategy.fields = fields;

    const QString written = memberOf(action.value, "method").text().trimmed().toUpper();
    const QString method = written.isEmpty() ? "POST" : written;
    const QString connection = named.isEmpty() ? strategy.target.connection() : named;
    Result<Destination> destination =
        findDestination(memberOf(action.value, "api").text().trimmed(), project, connection);
    if (!QStringList{"POST", "PUT", "PATCH"}.contains(method))
        destination = invalid(Message::tr("%1 cannot be used to write rows").arg(method));
    else if (fields.isNull())
        destination = invalid(Message::tr("its request has no field to send"));
    if (!destination) {
        report.keep(action.place, action.value,
                    Message::tr("It was not converted to a target: %1.").arg(destination.error().what));
        return strategy;
    }
    Keys keys(action.value, action.place, report);
    keys.take(requestKey);
    keys.take("crontab"); // The schedules have told of it.
    strategy.target = TargetDefinition(convertAction(keys, *destination, method, strategy.target.toJson(), report));
    return strategy;
}

} // namespace

void convertTarget(const Conversion& conversion, const Project& project, const QString& connection, Import& placed)
{
    if (!conversion.target)
        return;
    Report report;
    Strategy converted =
        withTarget(*project.findStrategy(placed.strategy.name), conversion, project, connection, report);
    if (const Result<Route> route = Route::of(converted, project)) {
        placed.strategy = std::move(converted);
    } else {
        report = {};
        report.keep(conversion.target.place, conversion.target.value,
                    Message::tr("It was not converted to a target: %1.").arg(route.error().what));
    }
    for (const Json::Member& kept : report.kept().members())
        placed.strategy.unconverted.set(kept.key, kept.value);
    std::ranges::copy(report.notes(), std::back_inserter(placed.notes));
    std::ranges::stable_sort(placed.notes, {}, &Note::outcome);
}

} // namespace tidemark::qeasy
