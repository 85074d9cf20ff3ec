#pragma once

#include "ui/widgets/controls.h"

namespace tidemark::ui {

/// A column of like rows that the user adds to and takes from. A Row is a widget that is made from a callback for
/// edits and its remove button, and has value() and setValue().
template <typename Row>
class RowList : public QWidget {
public:
    using Value = decltype(std::declval<Row>().value());

    RowList(const QString& addCaption, const char* addName)
        : m_add(button(addCaption, addName, ButtonStyle::Quiet, "add"))
    {
        setLayout(column({m_column, row({m_add, spring})}, 2));
        connect(m_add, &QPushButton::clicked, this, [this] {
            addRow()->setFocus();
            onEdited();
        });
    }

    /// Called for what the user does, and not for setValues().
    std::function<void()> onEdited;

    const std::vector<Row*>& rows() const { return m_rows; }
    /// With a menu on it, adding a row is left to the menu.
    QPushButton* addButton() const { return m_add; }

    std::vector<Value> values() const
    {
        std::vector<Value> values(m_rows.size());
        std::ranges::transform(m_rows, values.begin(), &Row::value);
        return values;
    }

    void setValues(const std::vector<Value>& values)
    {
        while (m_rows.size() > values.size())
            removeRow(m_rows.back());
        for (std::size_t i = 0; i < values.size(); ++i)
            (i < m_rows.size() ? m_rows[i] : addRow())->setValue(values[i]);
    }

private:
    Row* addRow()
    {
        QPushButton* remove = button({}, "removeRow", ButtonStyle::Quiet, "close");
        remove->setAccessibleName(QWidget::tr("Remove"));
        remove->setToolTip(remove->accessibleName());
        auto* added = new Row([this] { onEdited(); }, remove);
        connect(remove, &QPushButton::clicked, this, [this, added] {
            removeRow(added);
            onEdited();
        });
        m_rows.push_back(added);
        m_column->addWidget(added);
        added->show();
        return added;
    }

    void removeRow(Row* gone)
    {
        std::erase(m_rows, gone);
        gone->hide();
        gone->deleteLater();
    }

    QPushButton* m_add;
    QVBoxLayout* m_column = column({}, 6);
    std::vector<Row*> m_rows;
};

} // namespace tidemark::ui
