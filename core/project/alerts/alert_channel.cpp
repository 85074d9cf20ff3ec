#include "core/project/alerts/alert_channel.h"

#include "core/project/connection/connection.h"

namespace tidemark {

QString AlertChannel::urlVariable() const
{
    return secretEnv.isEmpty() ? "TIDEMARK_CHANNEL_" + environmentWordOf(name) : secretEnv;
}

AlertChannel AlertChannel::read(ObjectReader& reader)
{
    AlertChannel channel{.name = readName(reader),
                         .type = reader.choice("type", alertChannelTypeNames, std::nullopt),
                         .isSigned = reader.flag("signed"),
                         .allowHttp = reader.flag("allow_http"),
                         .secretEnv = readSecretEnv(reader)};
    if (channel.isSigned && !channel.canSign())
        reader.reject("signed", Message::tr("only DingTalk and Feishu robots support signing"));
    if (reader.has("url"))
        reader.reject("url", Message::tr("is a secret; set it with \"tidemark channel secret\" or in the console"));
    return channel;
}

Json AlertChannel::toJson() const
{
    Json json = Json::object({{"name", name}, {"type", nameOf(alertChannelTypeNames, type)}});
    if (isSigned)
        json.set("signed", true);
    if (allowHttp)
        json.set("allow_http", true);
    if (!secretEnv.isEmpty())
        json.set("secret_env", secretEnv);
    return json;
}

QString title(AlertChannel::Type type)
{
    const Message titles[] = {Message::tr("Webhook"), Message::tr("WeCom robot"), Message::tr("DingTalk robot"),
                              Message::tr("Feishu robot"), Message::tr("Heartbeat")};
    return titles[static_cast<int>(type)].text();
}

} // namespace tidemark
