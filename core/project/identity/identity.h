#pragma once

#include "core/project/strategy.h"

namespace tidemark {

/// Tells one source, or one target, from another. It never holds a secret.
struct Identity {
    /// The connection's address.
    QString server;
    /// A path with the user's variables filled in, or a table.
    QString place;
    /// What picks one ledger or tenant at that address, each as "name: value".
    QStringList tenant;
    /// Where a source's rows or an API's replies have their ids, or the columns of a table's key.
    QString key;
    /// The connection's id where nothing but its secret says who signs in, so that another may be another tenant's.
    qint64 account = 0;
    /// What names the row in the path of an API's update and of its disabling. Empty where there is none.
    QString updatesBy;
    QString disablesBy;

    static Identity of(const Job& job);
    /// The value of `account` for a connection.
    static qint64 accountOf(const Connection& connection);
    /// Null stands for nothing.
    static std::optional<Identity> fromJson(const Json& json);

    /// Giving a target a request that it lacked leaves it the same.
    bool continues(const Identity& former) const;
    QString address() const { return server + place; }
    /// The address, and those of the other parts in which it differs from `other`.
    QString textBeside(const Identity& other) const;
    Json toJson() const;

    bool operator==(const Identity&) const = default;
};

} // namespace tidemark
