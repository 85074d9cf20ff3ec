#pragma once

#include "core/state/reconcile/compared_row.h"
#include "ui/widgets/controls.h"

class QTableWidget;

namespace tidemark::ui {

class ComparisonModel;
class RecordActions;

/// One row of a comparison: its fields side by side, those that differ first, and why.
class RowDetail : public QWidget {
    Q_OBJECT

public:
    explicit RowDetail(const RecordActions& actions);

    /// -1 for none.
    void showRow(const ComparisonModel& model, int row);

signals:

    void partnerDecided(qint64 position, bool accepts);

private:
    void showFields(const ComparisonModel& model, int row);

    std::optional<ComparedRow> m_row;
    qint64 m_batch = 0;
    QTableWidget* m_fields;
    QLabel* m_heading = paragraph({}, TextStyle::Heading);
    QLabel* m_evidence = paragraph();

    QPushButton* m_pair = button(tr("They are the same row"), "acceptPartner");
    QPushButton* m_unpair = button(tr("They are not the same row"), "forgetPartner");
};

} // namespace tidemark::ui
