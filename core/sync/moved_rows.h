#pragma once

#include "core/hub/db/database.h"
#include "core/project/strategy.h"
#include "core/state/records/record.h"

#include <QHash>
#include <QSet>

namespace tidemark {

/// Keeps a row from overwriting the record that has its id under another parent. It may have moved there, or be another
/// row, and only a read of all parents can tell.
class MovedRows {
public:
    explicit MovedRows(const Job& job);

    /// The record that the row must leave as it is, if any. For inside a transaction.
    std::optional<qint64> holdBack(Database& database, const Row& row);
    /// The source ids of those rows, by record.
    const QHash<qint64, QString>& held() const { return m_held; }
    /// After a read of all parents in which no id stood for two rows.
    void believe() { m_believed = std::exchange(m_held, {}); }

private:
    qint64 m_strategy;
    /// The fields of each parent. Empty where a row's id names its parent.
    QSet<QByteArray> m_parents;
    QHash<qint64, QString> m_held;
    QHash<qint64, QString> m_believed;
};

} // namespace tidemark
