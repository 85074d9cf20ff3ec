#pragma once

#include "ui/editor/draft/draft.h"
#include "ui/editor/draft/row_list.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace tidemark::ui {

struct OwnedVariable {
    enum Owner { Strategy, Connection, Workspace };

    Variable variable;
    Owner owner = Strategy;
};

/// A variable's name, value and owner, and whether it is secret.
class VariableRow : public QWidget {
    Q_OBJECT

public:
    VariableRow(const std::function<void()>& edited, QPushButton* remove);

    OwnedVariable value() const;
    void setValue(const OwnedVariable& owned);

private:
    void showSecrecy();

    QLineEdit* m_name;
    QLineEdit* m_value;
    QComboBox* m_owner;
    QCheckBox* m_secret;
    QLabel* m_note = paragraph({}, TextStyle::Muted);
    QString m_secretName;
};

/// Edits every variable that a draft can see, whoever owns it.
class VariableList : public RowList<VariableRow> {
public:
    explicit VariableList(Draft& draft);

    void reload();

private:
    Draft::VariableSets sets() const;

    Draft& m_draft;
    bool m_storing = false;
};

} // namespace tidemark::ui
