#pragma once

#include "core/project/mapping/dictionary.h"
#include "core/project/mapping/key_index.h"
#include "ui/theme/theme.h"
#include "ui/widgets/keyed_model.h"

#include <QSet>
#include <QUndoStack>

#include <array>

namespace tidemark::ui {

/// The entries of a dictionary while they are edited, with their history. An empty row at the end takes new ones, and
/// a row whose cells are both cleared is gone. An edit never sorts or filters again, so that no row jumps away.
class EntryModel : public KeyedModel {
    Q_OBJECT

public:
    enum Columns { Source, Target, Status, Remark };
    enum class Show { All, Problems, Edited };
    struct Cell {
        int row = 0;
        int column = Source;
        QString text;
    };

    explicit EntryModel(QObject* parent) : KeyedModel(parent) { load({}); }

    /// Takes these as the saved entries, and forgets the history.
    void load(const std::vector<DictionaryEntry>& entries);
    /// Takes the present entries as the saved ones.
    void markSaved();
    std::vector<DictionaryEntry> entries() const;
    /// Since they were saved. It means nothing while a key is given twice.
    std::vector<EntryChange> changes() const;
    QMap<QString, QString> changedRemarks() const;
    int entryCount() const { return m_entryCount; }
    const KeyIndex& keyIndex() const { return m_index; }
    QUndoStack& history() { return m_history; }

    QString text(int row, int column) const;
    /// As one step of the history. Rows past the last entry add entries.
    void setCells(const std::vector<Cell>& cells);
    void setFilter(const QString& text, Show show);

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Remark + 1; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void aboutToRearrange();
    /// The first cell that an undo or a redo changed.
    void revisited(const QModelIndex& cell);

private:
    class Edit;
    /// Its place in m_lines is its key in the model.
    struct Line {
        std::optional<DictionaryEntry> entry;
        bool isShown = true;
        /// Only such a line can differ from what is saved.
        bool wasEdited = false;
        /// By column, once it has been sorted or filtered.
        std::array<std::optional<QString>, Remark + 1> folded;

        const QString& foldedText(int column);
    };
    /// In the order in which they sort.
    enum class State { Duplicate, LookAlike, Changed, New, Saved };

    const DictionaryEntry* entryAt(int row) const;
    State stateOf(const DictionaryEntry& entry) const;
    std::pair<QString, Tone> statusOf(const DictionaryEntry& entry) const;
    void exchange(qint64 line, std::optional<DictionaryEntry>& entry);
    void sortLines();
    void filterLines();
    void showLines();

    std::vector<Line> m_lines;
    std::vector<qint64> m_order;
    QHash<QString, QString> m_saved;
    QHash<QString, QString> m_savedRemarks;
    /// The keys that edits have taken from a line, which may be gone.
    QSet<QString> m_vacated;
    KeyIndex m_index;
    int m_entryCount = 0;
    QUndoStack m_history;
    QString m_filter;
    Show m_show = Show::All;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tidemark::ui
