#pragma once

#include "core/hub/db/database.h"
#include "core/project/project.h"

namespace tidemark {

/// Where each secret may be sent: to the origins that it had when the project first named it, and to those that a
/// person has confirmed since. It is kept by the secret's place, so no other connection can borrow it.
class OriginStore {
public:
    /// A secret's place, and an origin.
    using Binding = std::pair<QString, QString>;

    explicit OriginStore(Database& database) : m_database(database) {}

    /// Binds the secrets that the hub meets for the first time.
    void bindNew(const Project& project);

    /// Fail where the secret would go elsewhere. The connection may be an edited one.
    Result<> check(const Connection& connection);
    Result<> check(const Variable& variable, const Connection& connection);
    /// Of the connection's own secret, and of the secret variables that strategies send to it.
    QStringList unconfirmed(const Project& project, const Connection& connection);
    void confirm(const Project& project, const Connection& connection);
    /// A person has entered its secret into the keychain. One that is in the environment is still the old one.
    void noteEntered(const Connection& connection, bool isInEnvironment);

    std::vector<Binding> all();
    /// In the place of what the same secrets have.
    void adopt(const std::vector<Binding>& bindings);

private:
    QStringList lacking(const QStringList& slotNames, const Connection& connection);
    QStringList originsFor(const QString& slot);
    void bind(const QStringList& slotNames, const QStringList& origins);

    Database& m_database;
};

} // namespace tidemark
