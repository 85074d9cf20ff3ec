#pragma once

#include "ui/pages/dictionaries/entry_model.h"
#include "ui/widgets/grid.h"

namespace tidemark::ui {

/// A dictionary's entries, edited with the keys of a spreadsheet.
class EntryGrid : public Grid {
    Q_OBJECT

public:
    explicit EntryGrid(EntryModel* model);

    bool isTyping() const { return state() == EditingState; }
    /// Takes in what is being typed in a cell.
    void finishTyping();
    /// Starts typing in the empty row at the end.
    void addEntry();

signals:
    void refused(const QString& why);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void addCommand(const QString& text, const QKeySequence& keys, const std::function<void()>& command);
    /// By row, then column.
    std::vector<EntryModel::Cell> selectedCells() const;
    void fillSelection(const QString& text);
    void paste();
    void fillDown();
    void removeRows();
    void change(const std::vector<EntryModel::Cell>& cells);

    EntryModel* m_entries;
};

} // namespace tidemark::ui
