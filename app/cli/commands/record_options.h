#pragma once

#include "app/cli/syntax.h"
#include "core/report/record_columns.h"

namespace tidemark::cli {

/// The options by which `records` chooses its rows and columns.
class RecordOptions {
public:
    void declare(Syntax& syntax);

    /// Its columns are empty unless some were asked for.
    Result<RecordView> view(Workspace& workspace, const QString& strategy);
    /// Fails, naming some that there are, for a field that no record has.
    Result<RecordField> field(Workspace& workspace, const QString& strategy, const QString& name);

private:
    Result<> addTest(Workspace& workspace, const QString& strategy, const QString& written,
                     std::vector<FieldTest>& tests);

    QString m_view;
    QString m_search;
    QStringList m_states;
    QStringList m_deliveries;
    std::optional<qint64> m_batch;
    std::optional<qint64> m_cause;
    QString m_modifiedFrom;
    QString m_columns;
    QStringList m_conditions;
    QString m_sort;
    bool m_descending = false;

    std::optional<FieldCatalogue> m_catalogue;
};

} // namespace tidemark::cli
