#pragma once

#include "core/service/dictionary_service.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

class QLineEdit;

namespace tidemark::ui {

class EmptyState;
class Grid;

/// The values that dictionaries could not answer for, with sample rows, and the ways to settle the chosen ones.
class InboxView : public QWidget {
    Q_OBJECT

public:
    InboxView(DictionaryService& service, Navigator& navigator);

    void refresh();
    /// The next refresh chooses this dictionary's first value.
    void prefer(const QString& dictionary) { m_preferred = dictionary; }

private:
    QWidget* makeDetail();
    void showValues(const std::vector<UnmappedValue>& values);
    /// Those that are selected in the dictionary of the current one.
    std::vector<UnmappedValue> chosen() const;
    QStringList chosenKeys() const;
    DictionaryEdit mapping() const;
    void showChosen();
    void showEffect();
    template <typename T>
    void settle(const Task<T>& task, const QString& done);

    DictionaryService& m_service;
    Navigator& m_navigator;
    ListModel<UnmappedValue>* m_values;
    ListModel<UnmappedValue::Sample>* m_samples;
    Grid* m_grid;
    QLineEdit* m_target;
    QWidget* m_detail = nullptr;
    EmptyState* m_empty = nullptr;
    QLabel* m_heading = paragraph({}, TextStyle::Heading);
    QLabel* m_why = paragraph({}, TextStyle::Muted);
    QLabel* m_effect = paragraph({}, TextStyle::Muted);
    QLabel* m_limit = label({}, TextStyle::Muted);
    Banner* m_outcome = new Banner("inboxOutcome");
    QPushButton* m_map = button(tr("Map"), "map", ButtonStyle::Primary);
    QPushButton* m_move = button(tr("Move the entry"), "moveEntry", ButtonStyle::Primary);
    QPushButton* m_keep = button(tr("Keep the entry for this record"), "keepEntry");
    QString m_preferred;
    Loader m_loader;
    Loader m_effectLoader;
};

} // namespace tidemark::ui
