#pragma once

#include "core/expression/template.h"
#include "core/project/source/parameters.h"
#include "ui/editor/draft/row_list.h"

class QComboBox;
class QLineEdit;

namespace tidemark::ui {

class TemplateEdit;

/// A parameter's name, type and value, and under them what it resolves to.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(const std::function<void()>& edited, QPushButton* remove);

    Parameter value() const;
    void setValue(const Parameter& parameter);
    void explain(const Scope& scope, Nesting nesting, bool isOverridden);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Nothing where the text is not of the chosen type.
    std::optional<Json> typedValue() const;

    QLineEdit* m_name;
    QComboBox* m_type;
    TemplateEdit* m_value;
    QLabel* m_note = paragraph({}, TextStyle::Muted);
};

/// Edits an object of parameters or headers without JSON.
class ParameterList : public RowList<ParameterRow> {
public:
    using RowList::RowList;

    Json object() const { return fromParameters(values(), m_nesting); }
    /// Rows that already say this stay as they are, with the unfinished ones among them.
    void showObject(const Json& object, Nesting nesting, const Scope& scope);

private:
    Nesting m_nesting = Nesting::Flat;
};

/// One of the reads that together list every row: its own parameters, and what they say of its rows.
class PassRow : public QWidget {
    Q_OBJECT

public:
    PassRow(const std::function<void()>& edited, QPushButton* remove);

    Json value() const;
    void setValue(const Json& pass);
    void explain(const Scope& scope, Nesting nesting);

private:
    QComboBox* m_enabled;
    ParameterList* m_params;
};

} // namespace tidemark::ui
