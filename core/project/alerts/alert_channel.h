#pragma once

#include "core/base/secret.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// Where a workspace's alerts are sent. Its URL and its signing key are secrets, and are kept elsewhere.
struct AlertChannel {
    /// A heartbeat gets no alerts. It is called once a minute, so that an outside monitor notices when that stops.
    enum class Type { Webhook, WeCom, DingTalk, Feishu, Heartbeat };

    /// The hub's own, and 0 until it is stored.
    qint64 id = 0;
    QString name;
    Type type = Type::Webhook;
    bool isSigned = false;
    bool allowHttp = false;
    QString secretEnv;

    bool canSign() const { return type == Type::DingTalk || type == Type::Feishu; }
    /// The environment variables that can hold the two secrets.
    QString urlVariable() const;
    QString keyVariable() const { return urlVariable() + "_KEY"; }

    static AlertChannel read(ObjectReader& reader);
    Json toJson() const;
};
inline constexpr Named<AlertChannel::Type> alertChannelTypeNames[] = {{AlertChannel::Type::Webhook, "webhook"},
                                                                      {AlertChannel::Type::WeCom, "wecom"},
                                                                      {AlertChannel::Type::DingTalk, "dingtalk"},
                                                                      {AlertChannel::Type::Feishu, "feishu"},
                                                                      {AlertChannel::Type::Heartbeat, "heartbeat"}};

QString title(AlertChannel::Type type);

/// A channel with its secrets.
struct ChannelAccess {
    AlertChannel channel;
    Secret url;
    Secret key;
};

} // namespace tidemark
