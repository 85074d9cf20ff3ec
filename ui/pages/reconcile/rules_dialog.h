#pragma once

#include "core/service/reconcile_service.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

/// Edits a strategy's rules of comparison: for each field its column, whether it is the key, and what does not count.
class RulesDialog : public FormDialog {
    Q_OBJECT

public:
    RulesDialog(ReconcileService& service, QString strategy, const RuleChoices& choices, bool pairsColumns,
                QWidget* parent);

private:
    struct Line {
        QString field;
        QComboBox* column = nullptr;
        QCheckBox* isKey = nullptr;
        std::vector<QCheckBox*> flags;
        QLineEdit* tolerance = nullptr;
        QComboBox* dictionary = nullptr;
    };

    QComboBox* columnChoice(const QString& field, const QString& unchosen) const;
    Result<ReconcileRules> rules() const;
    void submit() override;

    ReconcileService& m_service;
    QString m_strategy;
    RuleChoices m_choices;
    std::vector<Line> m_lines;
    QComboBox* m_idColumn = nullptr;
};

} // namespace tidemark::ui
