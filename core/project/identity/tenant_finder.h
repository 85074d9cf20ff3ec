#pragma once

#include "core/project/connection/connection.h"

namespace tidemark {

/// Gathers what picks a tenant from the parts of a request, with the user's variables filled in.
class TenantFinder {
public:
    explicit TenantFinder(const Variables& variables) : m_variables(variables) {}

    /// Gives it without its query.
    QString addPath(const QString& path);
    void addHeaders(const Json& headers);
    void addParameter(const QString& name, const Json& value);
    /// Its other members are rewrites, for the change brake.
    void addBody(const Json& body);
    void addLogin(const Connection& connection);
    /// Those that the main path does not show already.
    void addVariablesOf(const QString& otherPath, const QString& mainPath);

    /// Each as "name: value".
    QStringList found() const;

private:
    void add(const QString& name, const QString& written);
    QString filledIn(const QString& text) const;

    const Variables& m_variables;
    QStringList m_found;
};

} // namespace tidemark
