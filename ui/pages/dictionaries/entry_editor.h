#pragma once

#include "core/service/dictionary_service.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/loader.h"

class QLineEdit;

namespace tidemark::ui {

class EntryGrid;
class EntryModel;

/// Stages changes to a dictionary's entries and to what unknown values do, and shows their effect until they are saved.
class EntryEditor : public QWidget {
    Q_OBJECT

public:
    explicit EntryEditor(DictionaryService& service);
    ~EntryEditor() override;

    void load(Dictionary dictionary);
    /// The version that the changes were made to, without its entries.
    const Dictionary& dictionary() const { return m_saved; }
    void setName(const QString& name) { m_saved.name = name; }
    /// Counts what is being typed in a cell too.
    bool isModified() const;
    /// Shows what would change, and saves it if the user agrees.
    void save();

signals:
    void discardRequested();

private:
    QLayout* makeFilterBar();
    DictionaryEdit edit() const;
    void applyFilter();
    void showCount();
    void showState();
    void showEffect();

    void takeSaved(const Dictionary& dictionary);

    DictionaryService& m_service;
    Dictionary m_saved;
    EntryModel* m_model;
    EntryGrid* m_grid;
    QLineEdit* m_search;
    QComboBox* m_show;
    QComboBox* m_unknown;
    QLineEdit* m_fallback;
    QLabel* m_count = label({}, TextStyle::Muted);
    Banner* m_problems = new Banner("entryProblems");
    Banner* m_effect = new Banner("effect");
    QPushButton* m_undo = button({}, "undo", ButtonStyle::Plain, "undo");
    QPushButton* m_redo = button({}, "redo", ButtonStyle::Plain, "redo");
    QPushButton* m_discard = button(tr("Discard"), "revert");
    QPushButton* m_save = button(tr("Save…"), "save", ButtonStyle::Primary);
    Loader m_effectLoader;
};

} // namespace tidemark::ui
