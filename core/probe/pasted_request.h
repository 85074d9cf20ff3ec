#pragma once

#include "core/project/project.h"

namespace tidemark {

/// A curl command, taken apart into a connection with its secret, and the request of a source or a target.
class PastedRequest {
public:
    static Result<PastedRequest> read(const QString& command);

    /// A new one, with a name that `project` does not have yet.
    Connection newConnection(const Project& project) const;
    /// Of that connection. Empty where the command has none.
    const Secret& secret() const { return m_secret; }
    /// Those of the project whose address the request is under.
    std::vector<Connection> connectionsIn(const Project& project) const;

    /// The row in its body, whose fields are the target's. Null where it has none.
    Json sampleRow() const;
    /// What a person should check in a source that is made from it.
    std::vector<Message> sourceWarnings() const;
    /// For a command with a secret, where a connection that exists is used.
    static Message keptCredentialsNote(const QString& connection);

    /// These two put secret variables in the place of the credentials that the connection does not send. Saving the
    /// strategy moves those into the keychain.
    Result<> fillSource(Strategy& strategy, const Connection& connection, const Project& project) const;
    /// A PUT or a PATCH of one row becomes the update request of a target that has a path for new rows.
    Result<> fillTarget(Strategy& strategy, const Connection& connection, const Project& project) const;

private:
    void takeCredential();
    bool seemsToWrite() const;
    QString pathUnder(const Connection& connection) const;
    /// With a template in the place of each value that belongs to the sample row.
    QString targetPath(const Connection& connection) const;

    QString m_method;
    /// Without its query.
    QUrl m_address;
    Json m_query = Json::object();
    Json m_headers = Json::object();
    Json m_body;
    QString m_idempotencyHeader;
    Json m_auth;
    Secret m_secret;
};

/// Where a request's body, or a sample of one, has its row.
struct RowInBody {
    /// Null where the body has none.
    Json row;
    /// The body with {{ROW}} or {{ROWS}} in that place.
    Json envelope;

    static RowInBody of(const Json& body);
};

} // namespace tidemark
