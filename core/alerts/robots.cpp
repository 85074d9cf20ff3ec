#include "core/alerts/robots.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/http/network_transport.h"
#include "core/http/redactor.h"

namespace tidemark {
namespace {

using ChannelType = AlertChannel::Type;

/// Of the text. Feishu's limit is on the whole body, in which JSON may double the text.
qsizetype mostBytesFor(ChannelType type)
{
    return type == ChannelType::WeCom ? 2048 : 9000;
}

/// Chats read <at …> and <a …> as markup, which a row's name must not be able to write.
QString chatText(const QString& workspace, const AlertEvent& event)
{
    return QString("Tidemark · " + event.headline(workspace).text() + u'\n' + event.text.text())
        .replace(u'<', u'‹')
        .replace(u'>', u'›');
}

QString cutToBytes(QString text, qsizetype most)
{
    if (text.toUtf8().size() <= most)
        return text;
    text.truncate(most);
    while (text.toUtf8().size() > most - 3 || text.back().isHighSurrogate())
        text.chop(1);
    return text + u'…';
}

/// Gives how many of the events the text tells of.
std::size_t writeChat(QString& text, ChannelType type, const QString& workspace, const std::vector<AlertEvent>& events)
{
    text = cutToBytes(chatText(workspace, events.front()), mostBytesFor(type));
    std::size_t count = 1;
    for (; count < events.size(); ++count) {
        const QString longer = text + "\n\n" + chatText(workspace, events[count]);
        if (longer.toUtf8().size() > mostBytesFor(type))
            break;
        text = longer;
    }
    return count;
}

Result<> classifyReply(ChannelType type, const HttpReply& reply)
{
    if (reply.status / 100 != 2)
        return fail(Error::Kind::Rejected, Message::tr("The server returned HTTP %1.").arg(reply.status));
    if (type == ChannelType::Webhook || type == ChannelType::Heartbeat)
        return {};
    const Json body = parseJson(reply.body).value_or(Json());
    const QString code = body[type == ChannelType::Feishu ? "code" : "errcode"].text();
    if (code == u"0")
        return {};
    if (code.isEmpty())
        return fail(Error::Kind::BadData,
                    Message::tr("The response is not a valid %1 response. Check the URL and the channel type.")
                        .arg(title(type)));
    return fail(Error::Kind::Rejected, Message::tr("The server returned code %1: %2")
                                           .arg(code, body[type == ChannelType::Feishu ? "msg" : "errmsg"].text()));
}

} // namespace

Result<QUrl> Robot::address() const
{
    const QUrl parsed(QString::fromUtf8(url.reveal()).trimmed(), QUrl::StrictMode);
    if (!parsed.isValid() || parsed.host().isEmpty() || (parsed.scheme() != u"https" && parsed.scheme() != u"http"))
        return invalid(Message::tr("The URL of \"%1\" is not a web address.").arg(channel.name));
    if (parsed.scheme() == u"http" && !channel.allowHttp && !isLoopback(parsed)) {
        return invalid(Message::tr("The URL of \"%1\" uses http://, so it is sent unencrypted.").arg(channel.name),
                       Message::tr("Use https://, or allow plain HTTP for this channel."));
    }
    return parsed;
}

Result<Robot::Letter> Robot::compose(const QString& workspace, const std::vector<AlertEvent>& events,
                                     Timestamp now) const
{
    Letter letter;
    HttpRequest& request = letter.request;
    TM_TRY(request.address, address());
    if (channel.type == ChannelType::Heartbeat)
        return letter;

    Json body;
    QString text;
    letter.events = channel.type == ChannelType::Webhook ? 1 : writeChat(text, channel.type, workspace, events);
    if (channel.type == ChannelType::Webhook) {
        body = Json::object({{"workspace", workspace}, {"title", events.front().headline(workspace).text()}});
        const Json event = events.front().toJson();
        for (const Json::Member& member : event.members())
            body.set(member.key, member.value);
    } else if (channel.type == ChannelType::Feishu) {
        body = Json::object({{"msg_type", "text"}, {"content", Json::object({{"text", text}})}});
    } else {
        body = Json::object({{"msgtype", "text"}, {"text", Json::object({{"content", text}})}});
    }

    const QString stamp =
        QString::number(channel.type == ChannelType::Feishu ? epochSeconds(toInstant(now)) : epochMillis(now));
    const QByteArray signedText = stamp.toLatin1() + '\n' + key.reveal();
    if (channel.isSigned && channel.type == ChannelType::Feishu) {
        body.set("timestamp", stamp);
        body.set("sign", QString::fromLatin1(hmacSha256(Secret(signedText), {}).toBase64()));
    } else if (channel.isSigned) {
        request.query = {{"timestamp", stamp}, {"sign", QString::fromLatin1(hmacSha256(key, signedText).toBase64())}};
    }
    request.method = "POST";
    request.headers = {{"Content-Type", "application/json; charset=utf-8"}};
    request.body = body.toUtf8();
    request.isWrite = true;
    return letter;
}

Result<> Robot::send(const HttpRequest& request, std::stop_token stop) const
{
    Redactor redactor;
    for (const Secret& secret : {url, key})
        redactor.hide(secret);
    // The token is a part of the path or of the query, and an answer may quote just that.
    static const QRegularExpression separator("[/?&=]");
    for (const QString& part : request.url().toString(QUrl::RemoveScheme | QUrl::RemoveAuthority).split(separator)) {
        if (part.size() >= 8)
            redactor.hide(Secret(part.toUtf8()));
    }
    TM_TRY(const std::unique_ptr<Transport> network, openNetwork({.server = request.address, .timeout = 15s}));
    return network->send(request)
        ->wait(std::move(stop))
        .and_then([this](const HttpReply& reply) { return classifyReply(channel.type, reply); })
        .map_error([&](const Error& error) {
            return Error{error.kind,
                         error.what.withArguments([&](const QString& words) { return redactor.clean(words, 300); })};
        });
}

} // namespace tidemark
