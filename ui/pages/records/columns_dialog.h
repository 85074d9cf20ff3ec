#pragma once

#include "core/report/record_columns.h"
#include "ui/widgets/form_dialog.h"

class QListWidget;

namespace tidemark {
class RecordService;
}

namespace tidemark::ui {

class ScanBar;

/// Chooses the columns of the records' grid, their order, and how many are frozen.
class ColumnsDialog : public FormDialog {
    Q_OBJECT

public:
    ColumnsDialog(RecordService& records, QString strategy, const FieldCatalogue& catalogue, const RecordView& view,
                  QWidget* parent);

signals:
    void chosen(const std::vector<tidemark::RecordField>& columns, int frozen);

private:
    void addField(const RecordColumn& column, bool isShown);
    void addOthers(const FieldCatalogue& catalogue);
    void narrow();
    void moveCurrent(int step);
    void lookInAllRecords();
    void submit() override;

    RecordService& m_records;
    QString m_strategy;
    QLineEdit* m_search;
    QListWidget* m_list;
    ScanBar* m_scan;
    QSpinBox* m_frozen = nullptr;
    QSet<QString> m_listed;
};

/// "规格型号 · source.model", for a list of all fields.
QString fullName(const RecordColumn& column);

} // namespace tidemark::ui
