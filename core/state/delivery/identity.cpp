#include "core/state/delivery/identity.h"

#include "core/base/crypto.h"
#include "core/project/credentials/credential_mask.h"
#include "core/project/project.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

bool namesATenant(const QString& name)
{
    static const QRegularExpression pattern(
        "(?i)tenant|ledger|company|corp|org(ani[sz]ation)?[-_]?(id|no|code|number|$)|(acc(oun)?t|shop|store|book|site|"
        "project|instance|form|seller|merchant)[-_]?(id|no|code|set|$)|workspace|realm|database|^(db|env|sid|table)$|"
        "(^|[-_])client$|mandt|"
        "账套|帐套|租户|组织|店铺");
    return name.contains(pattern);
}

/// Any header may pick a tenant, but for those that are known not to.
bool mayPickATenant(const QString& header)
{
    static const QRegularExpression plumbing("(?i)^(accept|content-|user-agent|cache-control|pragma|prefer|connection|"
                                             "if-)|version|request[-_]?id|trace|correlation|idempoten|language|locale");
    return !header.contains(plumbing);
}

/// For what may be a credential or a tenant's id: it shows a change, and not the value.
QString markOf(const QString& value)
{
    return "***" + QString::number(digest(value.toUtf8()), 16).right(6);
}

/// Gathers what picks a tenant from the parts of a request, with the user's variables filled in.
class TenantFinder {
public:
    explicit TenantFinder(const Variables& variables) : m_variables(variables) {}

    /// Gives it without its query.
    QString addPath(const QString& path)
    {
        for (const QString& item : path.section(u'?', 1).split(u'&', Qt::SkipEmptyParts))
            addParameter(item.section(u'=', 0, 0), item.section(u'=', 1));
        const CredentialWalker marker{[](const CredentialWalker::Found& found) { return markOf(found.typed.text()); }};
        return marker.requests(Json::object({{"path", filledIn(path.section(u'?', 0, 0))}}), {})["path"].text();
    }

    void addHeaders(const Json& headers)
    {
        for (const Json::Member& header : headers.members()) {
            if (mayPickATenant(header.key))
                add(header.key.toLower(), header.value.text());
        }
    }

    void addParameter(const QString& name, const Json& value)
    {
        for (const Json::Member& member : value.members())
            addParameter(member.key, member.value);
        if (namesATenant(name) || !variablesUsedIn(value.text(), m_variables).empty())
            add(name, value.text());
    }

    /// Its other members are rewrites, for the change brake.
    void addBody(const Json& body)
    {
        for (const Json::Member& member : body.members()) {
            const Variables used = variablesUsedIn(member.value.text(), m_variables);
            if (namesATenant(member.key) || std::ranges::any_of(used, namesATenant, &Variable::name))
                add(member.key, member.value.text());
            addBody(member.value);
        }
    }

    void addLogin(const Connection& connection)
    {
        if (const auto* yxc = std::get_if<YxcLogin>(&connection.login)) {
            m_found.append((yxc->appKey.isEmpty() ? "instance_id: " : "app_key: ") + yxc->ledger());
        } else if (const auto* galaxy = std::get_if<GalaxyLogin>(&connection.login)) {
            m_found.append("account_id: " + galaxy->accountId);
            add("organisation", galaxy->organisation);
        } else if (const auto* rest = std::get_if<RestLogin>(&connection.login)) {
            add("user", rest->user);
            add("client_id", rest->clientId);
        }
    }

    /// Those that the main path does not show already.
    void addVariablesOf(const QString& otherPath, const QString& mainPath)
    {
        const Variables shown = variablesUsedIn(mainPath, m_variables);
        for (const Variable& variable : variablesUsedIn(otherPath, m_variables)) {
            if (std::ranges::count(shown, variable) == 0)
                add(variable.name, variable.value);
        }
    }

    QStringList found() const
    {
        QStringList sorted = m_found;
        sorted.removeDuplicates();
        sorted.sort();
        return sorted;
    }

private:
    /// What changes from call to call picks no tenant, and what is secret cannot be kept.
    void add(const QString& name, const QString& written)
    {
        const QString value = filledIn(written);
        if (!value.isEmpty() && !value.contains(u"{{") && !isCredential(value, suspicionOf(name)) &&
            maskedText(value) == value)
            m_found.append(name + ": " + (isCredential(value, suspicionInRequest(name)) ? markOf(value) : value));
    }

    QString filledIn(const QString& text) const
    {
        static const QRegularExpression placeholder(R"(\{\{.*?\}\})");
        Scope scope;
        for (const Variable& variable : m_variables) {
            if (!variable.isSecret() && !CredentialMask().covers(variable))
                scope.values.insert(variable.name, Json(variable.value));
        }
        QString filled;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            filled += text.mid(done, match.capturedStart() - done) +
                      renderJson(match.captured(), scope).value_or(match.captured().remove(u' ')).plainText();
            done = match.capturedEnd();
        }
        return filled + text.mid(done);
    }

    const Variables& m_variables;
    QStringList m_found;
};

QString namesOfRowIn(const std::optional<TargetRequest>& request, const Variables& own)
{
    QStringList names;
    for (const Template::Placeholder& placeholder : placeholdersIn(request ? request->path : QString())) {
        if (std::ranges::count(own, placeholder.variable, &Variable::name) == 0 &&
            placeholder.variable != variables::idempotencyKey)
            names.append(placeholder.variable);
    }
    return names.join(", ");
}

qint64 accountOf(const Connection& connection)
{
    const auto* rest = std::get_if<RestLogin>(&connection.login);
    const bool isNameless = rest && (rest->type == RestLogin::Type::Bearer || rest->type == RestLogin::Type::ApiKey);
    return isNameless ? connection.id : 0;
}

QString originOf(const QUrl& url)
{
    static const QHash<QString, int> usualPorts{{"http", 80},       {"https", 443},  {"postgresql", 5432},
                                                {"postgres", 5432}, {"mysql", 3306}, {"mariadb", 3306}};
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    origin.setPort(url.port(usualPorts.value(url.scheme(), -1)));
    return origin.toString();
}

Message howToConfirm(const QString& connection)
{
    return Message::tr("Say whether that is the same system or a new one: on the Connections page, or with \"tidemark "
                       "connection confirm %1 same\" or \"new\".")
        .arg(connection);
}

} // namespace

Identity Identity::of(const Job& job)
{
    const Source& source = job.source;
    TenantFinder finder(source.variables);
    const QString path = finder.addPath(source.endpoint.path);
    finder.addLogin(job.connection);
    finder.addHeaders(source.headers);
    finder.addParameter({}, source.endpoint.params);
    for (const Pass& pass : source.passes)
        finder.addParameter({}, pass.params);
    return {job.connection.baseUrl.toString(), path, finder.found(), source.id.keys().join(u'.'),
            accountOf(job.connection)};
}

Identity Identity::of(const Target& target, const Connection& connection)
{
    const QString server = connection.baseUrl.toString();
    if (const auto* table = std::get_if<TableTarget>(&target.kind)) {
        return {server,
                u' ' + (table->schema.isEmpty() ? table->table : table->schema + u'.' + table->table),
                {},
                table->key.join(", ")};
    }
    const auto& http = std::get<HttpTarget>(target.kind);
    TenantFinder finder(http.variables);
    const QString path = finder.addPath(http.create.path);
    finder.addLogin(connection);
    finder.addHeaders(http.headers);
    finder.addBody(http.create.body);
    for (const WriteAction action : {WriteAction::Update, WriteAction::Disable})
        finder.addVariablesOf(http.requestFor(action).path, http.create.path);
    return {server,
            path,
            finder.found(),
            http.idPathFor(WriteAction::Create).text(),
            accountOf(connection),
            namesOfRowIn(http.update, http.variables),
            namesOfRowIn(http.disable, http.variables)};
}

std::optional<Identity> Identity::fromJson(const Json& json)
{
    if (!json.isObject())
        return std::nullopt;
    Identity identity{json["server"].text(),
                      json["place"].text(),
                      {},
                      json["key"].text(),
                      json["account"].toInteger().value_or(0),
                      json["updates_by"].text(),
                      json["disables_by"].text()};
    for (const Json& part : json["tenant"].items())
        identity.tenant.append(part.text());
    return identity;
}

bool Identity::continues(const Identity& former) const
{
    Identity filledIn = former;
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

Error Move::error() const
{
    const Message what = end == End::Source
                             ? Message::tr("The records of \"%1\" were read from %2, and its source is now %3.")
                             : Message::tr("The rows of \"%1\" were delivered to %2, and its target is now %3.");
    const QString was = former.textBeside(present);
    const QString is = present.textBeside(former);
    return {Error::Kind::Config,
            was != is ? what.arg(strategy, was, is)
                      : Message::tr("\"%1\" now signs in to %2 as \"%3\", which may be another account there.")
                            .arg(strategy, is, connection),
            howToConfirm(connection)};
}

Json Move::toJson() const
{
    return Json::object({{"strategy", strategy},
                         {"end", end == End::Source ? "source" : "target"},
                         {"former", former.textBeside(present)},
                         {"present", present.textBeside(former)}});
}

bool Unconfirmed::hasMoved(Move::End end) const
{
    return std::ranges::count(moves, end, &Move::end) > 0;
}

Unconfirmed Unconfirmed::concerning(const Strategy& strategy) const
{
    Unconfirmed part = *this;
    std::erase_if(part.moves, [&](const Move& move) {
        return move.strategy != strategy.name && (move.end == Move::End::Target || move.strategy != strategy.from);
    });
    if (connection != strategy.targetConnection() && !(strategy.pulls() && connection == strategy.connection))
        part.origins.clear();
    return part;
}

std::vector<Message> Unconfirmed::sentences() const
{
    std::vector<Message> all;
    for (const Move& move : moves)
        all.push_back(move.error().what);
    if (!origins.isEmpty())
        all.push_back(unconfirmedOrigins(connection, origins).what);
    return all;
}

Result<MoveAnswer> moveAnswerNamed(const QString& name)
{
    if (const std::optional<MoveAnswer> answer = valueNamed(moveAnswerNames, name))
        return *answer;
    return invalid(Message::tr("\"%1\" is not one of %2").arg(name, QString("same, new")));
}

QString Confirmed::text() const
{
    if (what.isEmpty())
        return Message::tr("Nothing about \"%1\" waits to be confirmed.").arg(what.connection).text();
    if (answer == MoveAnswer::SameSystem || what.moves.empty())
        return Message::tr("Confirmed. Runs on \"%1\" can go on.").arg(what.connection).text();
    QStringList lines;
    for (const Move& move : what.moves) {
        lines.append((move.end == Move::End::Source
                          ? Message::tr("\"%1\" starts afresh, with its schedules off. Run a full init, then compare "
                                        "with its target and adopt the rows that are there.")
                          : Message::tr("\"%1\" owes its new target every row, and its schedules are off. Before you "
                                        "deliver, compare with that target and adopt the rows that are there."))
                         .arg(move.strategy)
                         .text());
    }
    if (!formerHub.isEmpty())
        lines.append(Message::tr("The hub as it was is kept in %1.").arg(formerHub).text());
    return lines.join(u'\n');
}

Json Confirmed::toJson() const
{
    return Json::object({{"connection", what.connection},
                         {"answer", nameOf(moveAnswerNames, answer)},
                         {"moves", Json::arrayOf(what.moves, &Move::toJson)},
                         {"origins", Json::arrayOf(what.origins)},
                         {"former_hub", formerHub.isEmpty() ? Json() : Json(formerHub)}});
}

std::vector<const Strategy*> siblingsOf(const Route& route, const Project& project)
{
    const auto placeOf = [&](const Route& one) {
        const Identity whole = Identity::of(*one.target, *project.findConnection(one.target->connection));
        // A table that is named without its schema may be in any.
        const bool isTable = std::holds_alternative<TableTarget>(one.target->kind);
        return Identity{whole.server, isTable ? QString() : whole.place, whole.tenant, {}, whole.account};
    };
    const auto isWrittenAlike = [&own = route.strategy.target](const Json& other) {
        // Many APIs have one path, and name the operation in the body.
        return other["table"] == own["table"] && other["path"] == own["path"] && other["body"] == own["body"] &&
               (other["schema"] == own["schema"] || other["schema"].text().isEmpty() || own["schema"].text().isEmpty());
    };
    std::vector<const Strategy*> siblings;
    for (const Strategy& other : project.strategies) {
        if (!route.target || other.id == route.strategy.id || !isWrittenAlike(other.target))
            continue;
        if (const Result<Route> theirs = Route::of(other, project);
            theirs && theirs->target && placeOf(*theirs) == placeOf(route))
            siblings.push_back(&other);
    }
    return siblings;
}

QStringList originsOf(const Connection& connection)
{
    std::vector<QUrl> urls{connection.baseUrl};
    if (const auto* rest = std::get_if<RestLogin>(&connection.login); rest && rest->type == RestLogin::Type::OAuth2)
        urls.push_back(rest->tokenUrl);
    const bool mayBeRead = std::ranges::count(urls, "http", &QUrl::scheme) > 0 || !connection.caFile.isEmpty();
    if (!connection.proxy.isEmpty() && mayBeRead)
        urls.push_back(connection.proxy);
    QStringList origins;
    std::ranges::transform(urls, std::back_inserter(origins), originOf);
    origins.removeDuplicates();
    return origins;
}

Error unconfirmedOrigins(const QString& connection, const QStringList& origins)
{
    return {Error::Kind::Config,
            Message::tr("\"%1\" would send a secret to %2, for which it was not entered.")
                .arg(connection, origins.join(", ")),
            Message::tr("Enter the secret that belongs there. If it is this one, confirm that on the Connections page "
                        "or with \"tidemark connection confirm %1 same\".")
                .arg(connection)};
}

} // namespace tidemark
