#include "core/connectors/api/http_target.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/connectors/api/api_connector.h"
#include "core/connectors/api/http_sender.h"
#include "core/connectors/api/write_call.h"
#include "core/http/redactor.h"
#include "core/project/credentials/credential_mask.h"
#include "core/project/identity/tenant_finder.h"
#include "core/project/target/request_template.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Action = WriteAction;

/// A body with the values of its variables. A new token is no new row, and nor is one that moves to the keychain.
QByteArray withoutCredentials(const Json& body, const Variables& available)
{
    QString text = QString::fromUtf8(CredentialWalker().values(body, {}).toUtf8());
    for (const Variable& variable : variablesUsedIn(body, available)) {
        if (variable.isSecret() || isCredential(variable.value, suspicionOf(variable.name)))
            text.replace(QRegularExpression(R"(\{\{\s*)" + variable.name + R"(\s*(\|[^}]*)?\}\})"), "***");
        else
            text += u'\n' + variable.value;
    }
    return text.toUtf8();
}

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

bool isUsualPathOfRow(const HttpRequests& target, const QString& path)
{
    const auto bare = [](const QString& text) {
        return QString(text.section(u'?', 0, 0)).remove(u' ').split(u'/', Qt::SkipEmptyParts);
    };
    return bare(path) == bare(target.create.path) + QStringList("{{TARGET_ID}}") ||
           (target.update && bare(path) == bare(target.update->path));
}

} // namespace

std::shared_ptr<const TargetRules> HttpTarget::read(ObjectReader& reader, const TargetContext& context)
{
    HttpRequests requests = HttpRequests::read(reader, context);
    return std::make_shared<HttpTarget>(context.connection.name, std::move(requests), TargetPolicies::read(reader));
}

Identity HttpTarget::identity(const Connection& connection) const
{
    TenantFinder finder(m_requests.variables);
    const QString path = finder.addPath(m_requests.create.path);
    finder.addLogin(connection);
    finder.addHeaders(m_requests.headers);
    finder.addBody(m_requests.create.body);
    for (const Action action : {Action::Update, Action::Disable})
        finder.addVariablesOf(m_requests.requestFor(action).path, m_requests.create.path);
    return {connection.baseUrl.toString(),
            path,
            finder.found(),
            idPlace(Action::Create),
            Identity::accountOf(connection),
            namesOfRowIn(m_requests.update, m_requests.variables),
            namesOfRowIn(m_requests.disable, m_requests.variables)};
}

bool HttpTarget::needsIds() const
{
    return m_requests.requestFor(Action::Update).needsTargetId || m_requests.requestFor(Action::Disable).needsTargetId;
}

int HttpTarget::rowsInCall(Action action) const
{
    return m_requests.requestFor(action).isBatch ? m_requests.batch.size : 1;
}

bool HttpTarget::isIdempotent(Action action) const
{
    // A target whose one request also takes changes is thereby said to know a row that it has.
    return action != Action::Create || m_requests.upsert || m_requests.create.verb == TargetRequest::Verb::Put;
}

bool HttpTarget::deduplicates(Action action) const
{
    // Many APIs look at the key only where they create.
    return action == Action::Create && m_requests.create.hasKey;
}

bool HttpTarget::deletes() const
{
    return m_requests.disable && m_requests.disable->verb == TargetRequest::Verb::Delete;
}

bool HttpTarget::mayLeaveStrays(Action action) const
{
    if (action == Action::Disable)
        return false;
    return action == Action::Create ? !isIdempotent(action) || needsIds() : !canRepeatChanges();
}

std::optional<Error> HttpTarget::obstacleTo(Action action) const
{
    if (action != Action::Update || !m_requests.createsToChange())
        return std::nullopt;
    if (m_requests.isCreateOnly)
        return Error{
            Error::Kind::Config,
            Message::tr("Changed rows are not sent, because the target's request would create them again."),
            Message::tr("Make those changes in the target by hand and skip the rows, or add an update request.")};
    if (!m_requests.idPathFor(action).isEmpty())
        return std::nullopt;
    return Error{
        Error::Kind::Config,
        Message::tr("Changed rows are not sent, because the target has only one request, which may create duplicates."),
        Message::tr(
            "Add an update request to the target, or set upsert if the current request updates existing rows.")};
}

bool HttpTarget::deletionNamesItsRow(bool updatesHavePassed) const
{
    const bool idsHaveWorked = m_requests.update && m_requests.update->needsTargetId && updatesHavePassed;
    const bool areCalledIds = m_requests.idPathFor(Action::Create).keys().endsWith("id");
    return m_requests.disable && isUsualPathOfRow(m_requests, m_requests.disable->path) &&
           (idsHaveWorked || areCalledIds);
}

qint64 HttpTarget::bodyDigest() const
{
    QByteArrayList bodies;
    for (const Action action : {Action::Create, Action::Update}) {
        const TargetRequest& request = m_requests.requestFor(action);
        const Json body = Json::array({request.body, request.item}).sorted();
        const QByteArray gist = withoutCredentials(body, m_requests.variables);
        if (body != Json::array({"{{ROW}}", "{{ROW}}"}) && !bodies.contains(gist))
            bodies.append(gist);
    }
    return bodies.isEmpty() ? 0 : static_cast<qint64>(digest(bodies.join()) << 1U);
}

QString HttpTarget::requestDigest(Action action) const
{
    const auto rule = [](const std::optional<Condition>& condition) {
        return condition ? Json::array({condition->field.text(), condition->equals}) : Json();
    };
    const TargetRequest& request = m_requests.requestFor(action);
    const BatchReply& batch = m_requests.batch;
    const Json parts =
        Json::array({nameOf(verbNames, request.verb), request.path, request.body, request.item, m_requests.id.text(),
                     rule(m_requests.okWhen), m_requests.upsert, needsIds(), batch.results.text(),
                     batch.resultKey.text(), batch.rowKey.text(), rule(batch.okWhen), batch.id.text()});
    return QString::number(digest(parts.sorted().toUtf8()), 16);
}

std::unique_ptr<Sender> HttpTarget::openSender(const Connection& connection, const Variables& variables,
                                               const CallEnvironment& environment, CallListener& listener) const
{
    return openHttpSender(*this, connection, variables, environment, listener);
}

PlannedCall HttpTarget::preview(const Connection& connection, const DeliveryBatch& batch) const
{
    const Action action = batch.front().action;
    const Result<Call> call = callFor(m_requests, connection.zone(), batch);
    if (!call)
        return {.action = action, .problem = call.error().what.withArguments(maskedText)};
    Redactor redactor;
    for (const Secret& secret : m_requests.secrets())
        redactor.hide(secret);
    return {action, QString::fromLatin1(call->write->method) + u' ' + redactor.clean(call->endpoint.path),
            redactor.cleanJson(call->write->body)};
}

Receipt HttpTarget::reread(const Connection& connection, DeliveryBatch batch, int status, const QByteArray& body) const
{
    const Result<Json> json = parseJson(body);
    const Answer answer{{status, {}, body}, json.value_or(Json()), {}, json ? Message() : json.error().what};
    Redactor redactor;
    return ApiConnector::of(connection)
        .dialectFor(connection, {}, redactor)
        ->classifyWriteReply(*this, std::move(batch), answer);
}

} // namespace tidemark
