#pragma once

#include "core/hub/db/database.h"
#include "core/reconcile/job.h"

namespace tidemark {

/// Takes the values of a target or a file through the dictionaries that the rules of a comparison name.
class ColumnTranslator {
public:
    ColumnTranslator() = default;
    /// Inside a transaction.
    ColumnTranslator(Database& database, const ReconcileJob& job);

    Json translated(const QString& field, Json value) const;

private:
    /// By field.
    QHash<QString, QHash<QString, QString>> m_entries;
};

} // namespace tidemark
