#include "core/probe/pasted_request.h"

#include "core/base/json_parser.h"
#include "core/http/curl.h"
#include "core/lint/fixed_times.h"
#include "core/lint/lint.h"
#include "core/probe/fields.h"
#include "core/project/credentials/credentials.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {

namespace {

constexpr auto ignoringCase = QRegularExpression::CaseInsensitiveOption;

Json formFields(const QByteArray& encoded)
{
    const auto decoded = [](QByteArray part) { return QUrl::fromPercentEncoding(part.replace('+', ' ')); };
    Json fields = Json::object();
    for (const QByteArray& pair : encoded.split('&')) {
        if (pair.isEmpty())
            continue;
        const qsizetype cut = pair.contains('=') ? pair.indexOf('=') : pair.size();
        const QString name = decoded(pair.left(cut));
        Json value = decoded(pair.mid(cut + 1));
        if (const Json* earlier = fields.find(name)) {
            Json list = earlier->isArray() ? *earlier : Json::array({*earlier});
            list.append(value);
            value = list;
        }
        fields.set(name, value);
    }
    return fields;
}

Result<Json> bodyOf(const QByteArray& text, bool isForm)
{
    const QByteArray start = text.trimmed().left(1);
    if (start.isEmpty())
        return Json();
    if (start == "{" || start == "[")
        return parseJson(text).map_error([](const Error& error) {
            return Error{Error::Kind::Config,
                         Message::tr("The body of the command is not valid JSON (%1).").arg(error.what)};
        });
    if (!isForm && (start == "<" || !text.contains('=')))
        return invalid(Message::tr("The body of the command is neither JSON nor a form."));
    return formFields(text);
}

bool holdsRows(const Json& value)
{
    return !value.members().empty() || (!value.items().empty() && value.items().front().isObject());
}

/// The name of the member that an envelope has its row under. Nothing for an object that is a row itself.
std::optional<QString> wrappedIn(const Json& object)
{
    static const QRegularExpression wrapper(
        "^(data|model|body|payload|params?|record|row|item|entity|items|rows|list|records)$", ignoringCase);
    static const QRegularExpression ofRow("(code|name|number|no)$", ignoringCase);
    const auto inner = std::ranges::find_if(object.members(), holdsRows, &Json::Member::value);
    if (inner == object.members().end() || std::ranges::count_if(object.members(), holdsRows, &Json::Member::value) > 1)
        return std::nullopt;
    // An order also has one list, beside its own number.
    const bool hasOwnFields = std::ranges::any_of(object.members(), [](const Json::Member& member) {
        return !holdsRows(member.value) && member.key.contains(ofRow);
    });
    const bool isWrapper = inner->key.contains(wrapper) && (inner->value.isObject() || !hasOwnFields);
    return object.members().size() == 1 || isWrapper ? std::optional(inner->key) : std::nullopt;
}

void liftCredentials(Strategy& strategy, const Project& project)
{
    for (const LintFinding& finding : findTypedCredentials(strategy, project)) {
        if (finding.fix)
            return finding.fix(strategy);
    }
}

Json unlessEmpty(const Json& object)
{
    return object.members().empty() ? Json() : object;
}

} // namespace

RowInBody RowInBody::of(const Json& body)
{
    if (!holdsRows(body))
        return {};
    if (body.isArray())
        return {body.items().front(), "{{ROWS}}"};
    const std::optional<QString> key = wrappedIn(body);
    if (!key)
        return {body, "{{ROW}}"};
    RowInBody inner = of(body[*key]);
    Json envelope = body;
    envelope.set(*key, inner.envelope);
    return {std::move(inner.row), std::move(envelope)};
}

Result<PastedRequest> PastedRequest::read(const QString& command)
{
    // What a browser adds, what Tidemark sends by itself, and what must differ from call to call.
    static const QRegularExpression noise(
        "^(accept.*|content-(length|type)|host|user-agent|origin|referer|connection|cache-control|pragma|"
        "priority|dnt|te|sec-.*|upgrade-.*|if-.*|postman-token|x-(request|trace|correlation)-id)$",
        ignoringCase);
    static const QRegularExpression idempotency("idempoten", ignoringCase);
    TM_TRY(const HttpRequest request, readCurl(command));

    PastedRequest pasted;
    pasted.m_method = request.method;
    pasted.m_address = request.address.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::RemoveUserInfo);
    pasted.m_query = formFields(request.address.query(QUrl::FullyEncoded).toUtf8());
    if (!request.address.userName().isEmpty())
        pasted.m_headers.set(
            "Authorization",
            QString("Basic " +
                    QString(request.address.userName() + u':' + request.address.password()).toUtf8().toBase64()));

    bool isForm = false;
    for (const Header& header : request.headers) {
        const QString name = header.name;
        isForm |= header.value.contains("x-www-form-urlencoded");
        if (name.contains(idempotency))
            pasted.m_idempotencyHeader = name;
        else if (!name.contains(noise))
            pasted.m_headers.set(name, QString::fromUtf8(header.value));
    }
    TM_TRY(pasted.m_body, bodyOf(request.body, isForm));
    if (!pasted.m_body.isNull() && !parseJson(request.body))
        pasted.m_headers.set("Content-Type", "application/x-www-form-urlencoded");
    pasted.takeCredential();
    return pasted;
}

/// The first that a connection can send.
void PastedRequest::takeCredential()
{
    const auto take = [this](Json& from, const Json::Member& member, const Json& auth, const QByteArray& secret) {
        m_auth = auth;
        m_secret = Secret(secret);
        from.remove(QString(member.key));
    };
    for (const Json::Member& header : m_headers.members()) {
        const QString scheme = header.value.text().section(u' ', 0, 0).toLower();
        const QByteArray rest = header.value.text().section(u' ', 1).trimmed().toUtf8();
        if (header.key.compare(u"Authorization", Qt::CaseInsensitive) != 0)
            continue;
        if (scheme == u"bearer")
            return take(m_headers, header, Json::object({{"type", "bearer"}}), rest);
        if (const QByteArray pair = QByteArray::fromBase64(rest); scheme == u"basic" && pair.contains(':'))
            return take(m_headers, header,
                        Json::object({{"type", "basic"}, {"user", QString::fromUtf8(pair.left(pair.indexOf(':')))}}),
                        pair.mid(pair.indexOf(':') + 1));
    }
    for (const auto& [place, values] : {std::pair("header", &m_headers), std::pair("query", &m_query)}) {
        for (const Json::Member& member : values->members()) {
            if (isCredential(member.value.text(), suspicionOf(member.key)) ||
                member.key.compare(u"Cookie", Qt::CaseInsensitive) == 0)
                return take(*values, member, Json::object({{"type", "api_key"}, {place, member.key}}),
                            member.value.text().toUtf8());
        }
    }
}

Connection PastedRequest::newConnection(const Project& project) const
{
    QString name = m_address.host();
    for (int number = 2; project.findConnection(name); ++number)
        name = m_address.host() + u'-' + QString::number(number);
    const auto type = std::ranges::find(ConnectionType::all(), QString("rest"), &ConnectionType::name);
    return {.name = name,
            .baseUrl = m_address.adjusted(QUrl::RemovePath),
            .type = *type,
            .settings = m_auth.isNull() ? Json::object() : Json::object({{"auth", m_auth}})};
}

std::vector<Connection> PastedRequest::connectionsIn(const Project& project) const
{
    std::vector<Connection> found;
    std::ranges::copy_if(project.connections, std::back_inserter(found), [&](const Connection& connection) {
        const QUrl base = connection.baseUrl.adjusted(QUrl::StripTrailingSlash);
        return connection.type->name == u"rest" && (base == m_address || base.isParentOf(m_address));
    });
    return found;
}

QString PastedRequest::pathUnder(const Connection& connection) const
{
    QString base = connection.baseUrl.path(QUrl::FullyEncoded);
    if (base.endsWith(u'/'))
        base.chop(1);
    const QString path = m_address.path(QUrl::FullyEncoded).mid(base.size());
    return path.isEmpty() ? "/" : path;
}

Json PastedRequest::sampleRow() const
{
    return RowInBody::of(m_body).row;
}

std::vector<Message> PastedRequest::sourceWarnings() const
{
    std::vector<Message> warnings;
    for (const Json& part : {m_method == u"GET" ? followingTheWindow(m_query) : m_query, followingTheWindow(m_body)}) {
        for (const probes::Field& field : probes::fieldsOf(part)) {
            if (probes::isTime(*field.value) && !field.key.endsWith(u"id", Qt::CaseInsensitive))
                warnings.push_back(Message::tr("%1 is a fixed time. If it limits the rows, the others are never read: "
                                               "remove it, or use a template such as {{LAST_SYNC_TIME|datetime}}.")
                                       .arg(field.path));
        }
    }
    return warnings;
}

bool PastedRequest::seemsToWrite() const
{
    static const QRegularExpression writing(
        R"((?i:[/_.-](create|add|save|insert|update|upsert|delete))([/_.A-Z-]|\z))");
    const probes::Fields body = probes::fieldsOf(m_body);
    const auto isFilledIn = [&](const char* names) {
        return std::ranges::any_of(probes::named(body, {names}),
                                   [](const probes::Field& field) { return !field.value->text().isEmpty(); });
    };
    const bool hasRow = isFilledIn(".*(code|number)") && isFilledIn(".*name");
    const bool hasPaging = isFilledIn(".*page.*|limit|offset|size|cursor|current");
    return !hasPaging && (hasRow || m_address.path().contains(writing));
}

Result<> PastedRequest::fillSource(Strategy& strategy, const Connection& connection, const Project& project) const
{
    if (m_method != u"GET" && m_method != u"POST")
        return invalid(Message::tr("A source is read with GET or POST, but this command uses %1.").arg(m_method));
    if (m_body.isArray() || (m_method == u"GET" && !m_body.isNull()))
        return invalid(Message::tr("A source cannot send the body that this command has."));
    if (m_method == u"POST" && seemsToWrite())
        return invalid(
            Message::tr("This command seems to create a row, and a source would send it again with every read."),
            Message::tr("Paste the request that lists the rows. If it really only reads, enter it by hand."));

    QString path = pathUnder(connection);
    if (m_method == u"POST" && !m_query.members().empty()) {
        std::vector<QueryItem> items;
        for (const Json::Member& member : m_query.members())
            items.push_back({member.key, member.value.plainText()});
        path += u'?' + encodeQuery(items);
    }
    strategy.connection = connection.name;
    strategy.preset.clear();
    strategy.source = Json::object().merged(
        Json::object({{"method", m_method},
                      {"path", path},
                      {"params", unlessEmpty(followingTheWindow(m_method == u"GET" ? m_query : m_body))},
                      {"headers", unlessEmpty(m_headers)}}));
    liftCredentials(strategy, project);
    return {};
}

QString PastedRequest::targetPath(const Connection& connection) const
{
    const Json row = sampleRow();
    const auto templated = [&](const QString& encoded) {
        const auto own = std::ranges::find_if(row.members(), [&](const Json::Member& member) {
            // A short value, such as a version, may be the same by chance.
            return member.value.text().size() > 2 && member.key != u"id" &&
                   member.value.text() == QUrl::fromPercentEncoding(encoded.toUtf8());
        });
        return own == row.members().end() ? encoded : "{{ROW." + own->key + "}}";
    };
    QStringList segments = pathUnder(connection).split(u'/');
    if (m_method != u"POST")
        segments.last() = templated(segments.last());
    QStringList query;
    for (const Json::Member& member : m_query.members())
        query.append(QUrl::toPercentEncoding(member.key) + u'=' +
                     templated(QUrl::toPercentEncoding(member.value.plainText())));
    return segments.join(u'/') + (query.isEmpty() ? QString() : u'?' + query.join(u'&'));
}

Result<> PastedRequest::fillTarget(Strategy& strategy, const Connection& connection, const Project& project) const
{
    static const QRegularExpression trailingId(R"(/(\d+|[^/?{]*\d{3}[^/?]*|(:|%7B)[^/?]+)(?=/?(\?|$)))");
    if (m_method != u"POST" && m_method != u"PUT" && m_method != u"PATCH")
        return invalid(Message::tr("A row is sent with POST, PUT or PATCH, but this command uses %1.").arg(m_method));
    const RowInBody body = RowInBody::of(m_body);
    if (body.row.isNull())
        return invalid(Message::tr("The command has no row in its body."),
                       Message::tr("Paste the request that creates one row in the target."));

    QString path = targetPath(connection);
    Json target = strategy.target.connection() == connection.name ? strategy.target.toJson()
                                                                  : Json::object({{"connection", connection.name}});
    // A POST to such a path may also create a row under a parent.
    const bool isUnderCreate = target.find("path") && path.startsWith(target["path"].text() + u'/');
    const bool namesOneRow = path.contains(trailingId) && (m_method != u"POST" || isUnderCreate);
    Json request = Json::object({{"method", m_method},
                                 {"path", namesOneRow ? path.replace(trailingId, "/{{TARGET_ID}}") : path},
                                 {"body", body.envelope}});
    if (namesOneRow && !target.find("path"))
        return invalid(Message::tr("This command changes one existing row, so every record would overwrite that row."),
                       Message::tr("Paste the request that creates a row first, and this one after it."));

    if (namesOneRow) {
        target.set("update", request);
    } else {
        for (const Json::Member& member : request.members())
            target.set(member.key, member.value);
        target.remove("headers");
        target = target.merged(
            Json::object({{"headers", unlessEmpty(m_headers)},
                          {"idempotency_header", m_idempotencyHeader.isEmpty() ? Json() : m_idempotencyHeader}}));
    }
    strategy.target = TargetDefinition(target);
    liftCredentials(strategy, project);
    return {};
}

Message PastedRequest::keptCredentialsNote(const QString& connection)
{
    return Message::tr("\"%1\" keeps its own credentials. Those in the command are not used.").arg(connection);
}

} // namespace tidemark
