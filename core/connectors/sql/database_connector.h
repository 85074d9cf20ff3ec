#pragma once

#include "core/connectors/connector.h"

namespace tidemark {

/// PostgreSQL, MySQL and MariaDB, as sources and as targets.
const Connector& databaseConnector();

/// The connection's address names the server and the database, as in postgresql://host:5432/sales.
struct DatabaseLogin {
    enum class Engine { PostgreSql, MySql };

    Engine engine = Engine::PostgreSql;
    QString user;
    /// Lets a server that is not on loopback be used without TLS.
    bool allowUnencrypted = false;

    static DatabaseLogin of(const Connection& connection);
};

} // namespace tidemark
