#pragma once

#include "core/hub/db/database.h"
#include "core/project/mapping/route.h"
#include "core/state/delivery/brake.h"

#include <QSet>

namespace tidemark {

/// Finds records with different codes that the mapping gives one code, so that an upsert API would keep only the last.
/// It only reads, and lasts one transaction.
class SharedCodeFinder {
public:
    SharedCodeFinder(Database& database, const Route& route);

    /// Whether the target is such an API, and the code is not sent as the source has it.
    bool isNeeded() const { return !m_field.isEmpty(); }
    /// Of the rows that are still to be sent, those whose code is new to them and is also another record's. It reads
    /// every mapped row, unless no code is new.
    std::vector<std::pair<qint64, Risk>> find();

private:
    QString codeIn(const QByteArray& body) const;
    QHash<QString, QSet<qint64>> newCodes();

    Database& m_database;
    qint64 m_strategy;
    FieldPath m_field;
};

} // namespace tidemark
