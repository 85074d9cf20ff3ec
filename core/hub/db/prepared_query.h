#pragma once

#include "core/hub/db/statement.h"

#include <QSqlQuery>
#include <QVariant>

#include <span>
#include <string_view>

namespace tidemark {

/// A forward-only QSqlQuery that is prepared once, takes SQLite's `?` and `?1`, and throws its errors as SqlFailure.
class PreparedQuery {
public:
    PreparedQuery(const QSqlDatabase& database, std::string_view sql);

    void run(std::span<const SqlValue> values);
    bool next();
    QVariant value(int column) const { return m_query.value(column); }
    qint64 lastInsertId() const { return m_query.lastInsertId().toLongLong(); }
    /// Until then, a query with unread rows keeps its connection on an old state of the hub.
    void finish() { m_query.finish(); }

private:
    struct Placeholder {
        QString name;
        /// Which of the values it takes, from 0.
        std::size_t index = 0;
        /// What the query has for it now.
        std::optional<SqlValue> bound;
    };

    void namePlaceholders(const QString& sql);
    void prepare();

    QSqlQuery m_query;
    QString m_sql;
    std::vector<Placeholder> m_placeholders;
    std::size_t m_valueCount = 0;
    bool m_isPrepared = false;
};

} // namespace tidemark
