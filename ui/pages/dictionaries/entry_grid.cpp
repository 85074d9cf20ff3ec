#include "ui/pages/dictionaries/entry_grid.h"

#include "core/sheets/reader.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

#include <algorithm>

namespace tidemark::ui {
namespace {

using Cell = EntryModel::Cell;

} // namespace

EntryGrid::EntryGrid(EntryModel* model) : Grid(model, "entryGrid", tr("Entries")), m_entries(model)
{
    setShowGrid(true);
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setAttribute(Qt::WA_InputMethodEnabled);
    setColumnWidth(EntryModel::Source, 200);
    setColumnWidth(EntryModel::Target, 200);
    setColumnWidth(EntryModel::Status, 150);

    addCommand(tr("Cut"), QKeySequence::Cut, [this] {
        copy();
        fillSelection({});
    });
    addCommand(tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    addCommand(tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    addCommand(tr("Fill down"), Qt::CTRL | Qt::Key_D, [this] { fillDown(); });
    addCommand(tr("Clear"), QKeySequence::Delete, [this] { fillSelection({}); });
    addCommand(tr("Remove rows"), Qt::CTRL | Qt::Key_Minus, [this] { removeRows(); });

    // Qt follows every selected cell through a change of order, which takes seconds for a whole column.
    connect(model, &EntryModel::aboutToRearrange, this, [this] {
        const QItemSelection selection = selectionModel()->selection();
        if (std::ranges::any_of(selection, [](const QItemSelectionRange& range) { return range.height() > 1000; }))
            clearSelection();
    });
    connect(model, &EntryModel::revisited, this, [this](const QModelIndex& cell) {
        selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    });
}

void EntryGrid::addCommand(const QString& text, const QKeySequence& keys, const std::function<void()>& command)
{
    QAction* action = addAction(text, keys, this, command);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
}

void EntryGrid::finishTyping()
{
    if (QWidget* editor = isTyping() ? indexWidget(currentIndex()) : nullptr) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void EntryGrid::addEntry()
{
    finishTyping();
    setFocus();
    setCurrentIndex(m_entries->index(m_entries->rowCount() - 1, EntryModel::Source));
    edit(currentIndex());
}

void EntryGrid::keyPressEvent(QKeyEvent* event)
{
    if (!isTyping() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        edit(currentIndex());
    else
        Grid::keyPressEvent(event);
}

/// Enter goes down, or to the target that a new entry still lacks; Tab goes through the entries.
void EntryGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    Grid::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const int row = currentIndex().row();
    const bool isSource = currentIndex().column() == EntryModel::Source;
    const bool isTab = hint == QAbstractItemDelegate::EditNextItem;
    QModelIndex next;
    if (hint == QAbstractItemDelegate::EditPreviousItem) {
        next = isSource ? m_entries->index(row - 1, EntryModel::Target) : m_entries->index(row, EntryModel::Source);
    } else if (isTab || hint == QAbstractItemDelegate::SubmitModelCache) {
        const bool startsEntry = isTab || row + 2 == m_entries->rowCount();
        next = isSource && (isTab || m_entries->text(row, EntryModel::Target).isEmpty())
                   ? m_entries->index(row, EntryModel::Target)
                   : m_entries->index(row + 1, startsEntry ? EntryModel::Source : currentIndex().column());
    }
    if (next.isValid())
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
}

std::vector<Cell> EntryGrid::selectedCells() const
{
    std::vector<Cell> cells;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (int column = range.left(); column <= range.right(); ++column) {
                if (column != EntryModel::Status)
                    cells.push_back({row, column});
            }
        }
    }
    std::ranges::sort(cells, {}, [](const Cell& cell) { return std::pair(cell.row, cell.column); });
    // A selection that runs to the end does not mean the empty row.
    if (!cells.empty() && cells.front().row != cells.back().row)
        std::erase_if(cells, [this](const Cell& cell) { return cell.row + 1 == m_entries->rowCount(); });
    return cells;
}

void EntryGrid::change(const std::vector<Cell>& cells)
{
    const QModelIndex before = currentIndex();
    m_entries->setCells(cells);
    if (!currentIndex().isValid() && before.isValid())
        setCurrentIndex(m_entries->index(std::min(before.row(), m_entries->rowCount() - 1), before.column()));
}

void EntryGrid::fillSelection(const QString& text)
{
    std::vector<Cell> cells = selectedCells();
    for (Cell& cell : cells)
        cell.text = text;
    change(cells);
}

void EntryGrid::paste()
{
    const std::vector<QStringList> rows = sheets::splitPasted(QApplication::clipboard()->text());
    const std::vector<Cell> selected = selectedCells();
    if (rows.size() == 1 && rows.front().size() == 1 && !selected.empty())
        return fillSelection(rows.front().first());

    const Cell corner = selected.empty() ? Cell{m_entries->rowCount() - 1, EntryModel::Source} : selected.front();
    const bool isOneColumn = std::ranges::all_of(rows, [](const QStringList& row) { return row.size() == 1; });
    std::vector<Cell> cells;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (!sheets::isBlank(rows[row].mid(2).join(QString())))
            return emit refused(tr("Nothing was pasted, because row %1 of the clipboard has more than two columns. "
                                   "Copy only the source and the target values.")
                                    .arg(row + 1));
        cells.push_back({corner.row + row, isOneColumn ? corner.column : EntryModel::Source, rows[row].first()});
        if (!isOneColumn)
            cells.push_back({corner.row + row, EntryModel::Target, rows[row].value(1)});
    }
    change(cells);
}

/// Copies each column's first selected cell to the others, or the cell above to a single one.
void EntryGrid::fillDown()
{
    std::vector<Cell> cells = selectedCells();
    const int above = !cells.empty() && cells.front().row == cells.back().row ? 1 : 0;
    QHash<int, int> models;
    for (Cell& cell : cells) {
        if (!models.contains(cell.column))
            models.insert(cell.column, std::max(cell.row - above, 0));
        cell.text = m_entries->text(models.value(cell.column), cell.column);
    }
    change(cells);
}

void EntryGrid::removeRows()
{
    std::vector<Cell> cells;
    for (const Cell& cell : selectedCells())
        cells.insert(cells.end(), {{cell.row, EntryModel::Source}, {cell.row, EntryModel::Target}});
    change(cells);
}

} // namespace tidemark::ui
