#include "core/probe/recorder.h"

#include "core/base/json_parser.h"

#include <QRegularExpression>

namespace tidemark::probes {
namespace {

constexpr qsizetype longestTextReply = 4000;

/// A call that was not made.
class RefusedFlight final : public Transport::Flight {
public:
    explicit RefusedFlight(int limit) : m_limit(limit) {}

    Result<HttpReply> wait(std::stop_token /*stop*/) override
    {
        return fail(Error::Kind::Incomplete, Message::tr("The limit of %Ln call(s) was reached.", nullptr, m_limit));
    }

private:
    int m_limit;
};

} // namespace

/// A call whose reply is kept as it arrives.
class Recorder::KeptFlight final : public Flight {
public:
    KeptFlight(std::unique_ptr<Flight> flight, std::shared_ptr<Kept> kept)
        : m_flight(std::move(flight)), m_kept(std::move(kept))
    {
    }

    Result<HttpReply> wait(std::stop_token stop) override
    {
        TM_TRY(m_kept->reply, m_flight->wait(stop));
        return m_kept->reply;
    }

private:
    std::unique_ptr<Flight> m_flight;
    std::shared_ptr<Kept> m_kept;
};

Recorder::Recorder(Transport& network, const Secret& secret, int callLimit) : m_network(network), m_callLimit(callLimit)
{
    m_redactor.hide(secret);
}

std::unique_ptr<Transport::Flight> Recorder::send(const HttpRequest& request)
{
    if (m_callsMade == m_callLimit)
        return std::make_unique<RefusedFlight>(m_callLimit);
    ++m_callsMade;
    hideCredentials(request);
    if (request.address != m_watched)
        return m_network.send(request);
    m_kept.push_back(std::make_shared<Kept>(Kept{request}));
    return std::make_unique<KeptFlight>(m_network.send(request), m_kept.back());
}

/// Tokens and all else that is derived from the secret travel in these headers.
void Recorder::hideCredentials(const HttpRequest& request)
{
    for (const Header& header : request.headers) {
        const QByteArray name = header.name.toLower();
        if (name == "authorization")
            m_redactor.hide(Secret(header.value.mid(header.value.indexOf(' ') + 1)));
        else if (name == "cookie")
            m_redactor.hide(Secret(header.value.mid(header.value.indexOf('=') + 1)));
        else if (name == "app-token" || name == "x-api-signature" || name == "x-kd-signature")
            m_redactor.hide(Secret(header.value));
    }
}

std::vector<SentCall> Recorder::calls() const
{
    std::vector<SentCall> calls;
    for (const std::shared_ptr<Kept>& kept : m_kept) {
        const HttpRequest& request = kept->request;
        const HttpReply& reply = kept->reply;
        SentCall call{.method = request.method,
                      .url = clean(QString::fromLatin1(request.url().toEncoded())),
                      .body = clean(QString::fromUtf8(request.body)),
                      .status = reply.status,
                      .elapsed = reply.elapsed,
                      .nextLink = clean(reply.nextLink())};
        for (const Header& header : reply.headers) {
            if (const std::optional<qint64> number = Json(QString(header.value)).toInteger())
                call.numberHeaders.set(header.name, number);
        }
        for (const Header& header : request.headers)
            call.headers.push_back({header.name, clean(QString::fromUtf8(header.value))});

        if (const Result<Json> json = parseJson(reply.body))
            call.reply = clean(*json);
        else if (!reply.body.isEmpty())
            call.reply = m_redactor.clean(QString::fromUtf8(reply.body), longestTextReply);
        calls.push_back(std::move(call));
    }
    return calls;
}

QString Recorder::clean(const QString& text) const
{
    return m_redactor.clean(text, std::numeric_limits<qsizetype>::max());
}

Json Recorder::clean(const Json& json) const
{
    // A draft may point at a call that hands out credentials, which nobody has been told to hide yet.
    static const QRegularExpression secretName("^((app|client)[_-]?secret|(app|access|refresh)[_-]?token)$",
                                               QRegularExpression::CaseInsensitiveOption);
    if (json.isArray())
        return Json::arrayOf(json.items(), [this](const Json& item) { return clean(item); });
    if (json.isObject()) {
        Json object = Json::object();
        for (const Json::Member& member : json.members()) {
            const bool isSecret = member.value.isString() && secretName.match(member.key).hasMatch();
            object.addMember(clean(member.key), isSecret ? Json("***") : clean(member.value));
        }
        return object;
    }
    const QString text = clean(json.text());
    return text == json.text() ? json : Json(text);
}

Row Recorder::clean(Row row) const
{
    row.id = clean(row.id);
    row.number = clean(row.number);
    row.name = clean(row.name);
    row.payload = clean(parseStoredJson(row.payload)).toUtf8();
    return row;
}

} // namespace tidemark::probes
