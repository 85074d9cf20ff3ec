#pragma once

#include "core/base/time.h"
#include "core/http/http.h"
#include "core/http/network_settings.h"
#include "core/project/connection/connection_type.h"
#include "core/project/variables/user_variables.h"

#include <QTimeZone>
#include <QUrl>

namespace tidemark {

/// How to reach and sign in to one system. Its secret is kept elsewhere.
struct Connection {
    /// The hub's own, and 0 until it is stored.
    qint64 id = 0;
    QString name;
    QUrl baseUrl;
    /// Never null.
    const ConnectionType* type = &ConnectionType::plain();
    /// The values of its type's settings, as the project file has them. Its connector reads them into a login of its
    /// own.
    Json settings = Json::object();
    /// Empty where a database connection names none.
    QString timeZone;
    int callsPerMinute = 500;
    CallBudget budget;
    int parallelCalls = 6;
    Seconds timeout = 40s;
    QString secretEnv;
    bool allowHttp = false;
    QUrl proxy;
    QString caFile;
    Variables variables;
    /// Whether its shortSecretVariable() can mean no other connection, as the project fills it in.
    bool ownsShortVariable = false;

    /// The value of one of its type's settings, or else the default.
    QString setting(const QString& key) const;
    /// Empty where it has no such setting, or none is given.
    QString settingFor(Setting::Role role) const;
    bool needsSecret() const { return type->secretUse(*this).isNeeded; }
    QString zoneName() const { return timeZone.isEmpty() ? "Asia/Shanghai" : timeZone; }
    QTimeZone zone() const { return zoneCalled(zoneName()); }
    NetworkSettings network() const { return {baseUrl, timeout, proxy, caFile}; }
    /// The environment variable that can hold the secret.
    QString secretVariable() const;
    /// As secretVariable(), with a mere `_` for each character outside ASCII, so that many names have the same.
    QString shortSecretVariable() const;
    /// Tells one ledger from another: connections with the same key share one budget of calls.
    QString ledgerKey() const;
    /// Connections with the same key sign in as the same party, and can share a token.
    QByteArray loginKey() const;
    /// Where its secret goes, each such as `https://erp.example.com:443`: its addresses, and a proxy that may read its
    /// calls.
    QStringList origins() const;

    /// The calls a minute, or fewer where its calls a second allow no more.
    int pace() const
    {
        return budget.perSecond > 0 && budget.perSecond <= callsPerMinute / 60 ? budget.perSecond * 60 : callsPerMinute;
    }
    /// Empty unless the calls a minute are more than the vendor allows.
    Message paceWarning() const;

    /// With the address and the limits that are usual for its type.
    static Connection blank(const ConnectionType& type);
    /// `ownTypes` are those of the workspace's recipes.
    static Connection read(ObjectReader& reader, const ConnectionTypes& ownTypes = {});
    Json toJson() const;
};

/// The name of a connection or a strategy.
QString readName(ObjectReader& reader);
/// The members `calls_per_second`, `calls_per_day` and `calls_per_month`.
CallBudget readBudget(ObjectReader& reader, CallBudget usual);
/// The member `secret_env`, which names an environment variable.
QString readSecretEnv(ObjectReader& reader);

} // namespace tidemark
