#pragma once

#include "core/report/record_columns.h"
#include "ui/widgets/form_dialog.h"

class QListWidget;

namespace tidemark {
class RecordService;
}

namespace tidemark::ui {

class ScanBar;

/// Makes a condition on one field. It lists the field's values with their counts, to pick from.
class FieldFilterDialog : public FormDialog {
    Q_OBJECT

public:
    /// It starts with the view's condition on `field`, if there is one.
    FieldFilterDialog(RecordService& records, QString strategy, const FieldCatalogue& catalogue, RecordView view,
                      const RecordField& field, QWidget* parent);

signals:
    void chosen(const tidemark::FieldTest& test);

private:
    /// In the order of the list.
    enum Condition { Among, NotAmong, Equals, Contains, Between, IsEmpty, HasValue };

    RecordField field() const;
    Condition condition() const;
    void takeField();
    void showCondition();
    void loadValues();
    void showValues(const ValueCounts& counts);
    void narrow();
    void submit() override;

    RecordService& m_records;
    QString m_strategy;
    RecordView m_view;
    QComboBox* m_field;
    QComboBox* m_condition;
    QLineEdit* m_text;
    QLineEdit* m_lowest;
    QLineEdit* m_highest;
    QLineEdit* m_search;
    QListWidget* m_values;
    ScanBar* m_scan;
    QWidget* m_picker;
    /// Whose values are listed, or are being counted.
    std::optional<RecordField> m_counted;
    QStringList m_ticked;
};

} // namespace tidemark::ui
