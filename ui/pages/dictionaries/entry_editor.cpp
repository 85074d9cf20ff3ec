#include "ui/pages/dictionaries/entry_editor.h"

#include "ui/pages/dictionaries/change_view.h"
#include "ui/pages/dictionaries/entry_grid.h"
#include "ui/pages/dictionaries/save_dialogs.h"

#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>

namespace tidemark::ui {

EntryEditor::EntryEditor(DictionaryService& service)
    : m_service(service), m_model(new EntryModel(this)), m_grid(new EntryGrid(m_model)),
      m_search(searchField(tr("Filter"), this)),
      m_show(comboBox({tr("All entries"), tr("Duplicates and similar values"), tr("Not saved yet")})),
      m_unknown(comboBox({tr("Hold the row"), tr("Pass through"), tr("Use a default")})), m_fallback(new QLineEdit)
{
    m_unknown->setObjectName("unknown");
    m_unknown->setAccessibleName(tr("Unknown values"));
    m_unknown->setMinimumWidth(170);
    m_fallback->setObjectName("fallback");
    m_fallback->setAccessibleName(tr("Default"));
    m_fallback->setPlaceholderText(tr("An empty value"));
    setLayout(column({makeFilterBar(),
                      m_problems,
                      {m_grid, 1},
                      m_effect,
                      row({label(tr("Unknown values")), m_unknown, m_fallback, spring, m_discard, m_save})}));

    connect(&m_model->history(), &QUndoStack::indexChanged, this, &EntryEditor::showState);
    connect(m_unknown, &QComboBox::activated, this, &EntryEditor::showState);
    connect(m_fallback, &QLineEdit::textEdited, this, &EntryEditor::showState);
    connect(m_grid, &EntryGrid::refused, this, [this](const QString& why) { m_problems->sayDone(why, Tone::Bad); });
    connect(m_discard, &QPushButton::clicked, this, &EntryEditor::discardRequested);
    connect(m_save, &QPushButton::clicked, this, &EntryEditor::save);
    // Not the button's own, which is off while the first change is still being typed.
    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, this, &EntryEditor::save);
    showState();
}

EntryEditor::~EntryEditor()
{
    // A history reports its own end as a change.
    m_model->history().disconnect(this);
}

QLayout* EntryEditor::makeFilterBar()
{
    m_search->setObjectName("entrySearch");
    m_search->setFixedWidth(180);
    m_show->setObjectName("entryShow");
    m_show->setAccessibleName(tr("Show"));
    m_show->setMinimumWidth(200);
    m_count->setObjectName("entryCount");
    const auto describe = [](QPushButton* step, const QString& name, QKeySequence::StandardKey keys) {
        step->setAccessibleName(name);
        step->setToolTip(name);
        step->setShortcut(keys);
    };
    describe(m_undo, tr("Undo"), QKeySequence::Undo);
    describe(m_redo, tr("Redo"), QKeySequence::Redo);
    QPushButton* add = button(tr("Add"), "addEntry", ButtonStyle::Plain, "add");

    connect(m_search, &QLineEdit::textChanged, this, &EntryEditor::applyFilter);
    connect(m_show, &QComboBox::currentIndexChanged, this, &EntryEditor::applyFilter);
    connect(m_undo, &QPushButton::clicked, &m_model->history(), &QUndoStack::undo);
    connect(m_redo, &QPushButton::clicked, &m_model->history(), &QUndoStack::redo);
    connect(add, &QPushButton::clicked, m_grid, &EntryGrid::addEntry);
    return row({m_search, m_show, spring, m_count, m_undo, m_redo, add});
}

void EntryEditor::load(Dictionary dictionary)
{
    const std::vector<DictionaryEntry> entries = std::exchange(dictionary.entries, {});
    if (dictionary.id != m_saved.id) {
        m_grid->reset();
        m_model->load({});
        m_search->clear();
        m_show->setCurrentIndex(0);
    }
    m_saved = dictionary;
    m_unknown->setCurrentIndex(static_cast<int>(dictionary.unknown));
    m_fallback->setText(dictionary.fallback);
    m_model->load(entries);
    showState();
}

DictionaryEdit EntryEditor::edit() const
{
    const auto unknown = static_cast<Dictionary::Unknown>(m_unknown->currentIndex());
    const QString fallback = unknown == Dictionary::Unknown::Default ? m_fallback->text() : QString();
    const bool isAsSaved = unknown == m_saved.unknown && fallback == m_saved.fallback;
    return {.name = m_saved.name,
            .changes = m_model->changes(),
            .unknown = isAsSaved ? std::nullopt : std::optional(unknown),
            .fallback = fallback,
            .remarks = m_model->changedRemarks()};
}

bool EntryEditor::isModified() const
{
    return m_discard->isEnabled() || m_grid->isTyping();
}

void EntryEditor::applyFilter()
{
    m_model->setFilter(m_search->text(), static_cast<EntryModel::Show>(m_show->currentIndex()));
    showCount();
}

void EntryEditor::showCount()
{
    const int shown = m_model->rowCount() - 1;
    const QString all = Message::tr("%Ln entry(ies)", nullptr, m_model->entryCount()).text();
    m_count->setText(shown == m_model->entryCount() ? all : tr("%1 of %2").arg(countText(shown), all));
}

void EntryEditor::showState()
{
    const int duplicates = m_model->keyIndex().duplicateCount();
    const int lookAlikes = m_model->keyIndex().lookAlikeCount();
    const auto showThem = [this] {
        m_search->clear();
        m_show->setCurrentIndex(static_cast<int>(EntryModel::Show::Problems));
    };
    if (duplicates > 0) {
        m_problems->say(Tone::Bad,
                        Message::tr("%Ln source value(s) appear more than once. Keep one row per value, then save.",
                                    nullptr, duplicates)
                            .text(),
                        tr("Show them"), showThem);
    } else if (lookAlikes > 0) {
        m_problems->say(
            Tone::Warning,
            tr("%1 source values differ only in spaces, case or full-width forms.").arg(countText(lookAlikes)),
            tr("Show them"), showThem);
    } else {
        m_problems->clear();
    }
    showCount();
    m_fallback->setVisible(m_unknown->currentIndex() == static_cast<int>(Dictionary::Unknown::Default));
    m_undo->setEnabled(m_model->history().canUndo());
    m_redo->setEnabled(m_model->history().canRedo());
    m_discard->setEnabled(duplicates > 0 || !edit().isEmpty());
    m_save->setEnabled(duplicates == 0 && m_discard->isEnabled());
    showEffect();
}

void EntryEditor::showEffect()
{
    if (!m_save->isEnabled())
        return m_effect->clear();
    m_effectLoader.load([this] { return m_service.preview(edit()); },
                        [this](const Result<EditPreview>& preview) {
                            if (!m_save->isEnabled())
                                return;
                            preview ? m_effect->say(toneOf(preview->effect), previewText(*preview))
                                    : m_effect->say(Tone::Bad, preview.error().text());
                        });
}

void EntryEditor::save()
{
    m_grid->finishTyping();
    if (!m_save->isEnabled())
        return;
    auto* dialog = new SaveDialog(m_service, edit(), {}, this);
    connect(dialog, &SaveDialog::saved, this, &EntryEditor::takeSaved);
    dialog->open();
}

void EntryEditor::takeSaved(const Dictionary& dictionary)
{
    // Where others have saved meanwhile, the grid lacks their changes. Keeping the old number has it loaded again.
    const int version = dictionary.version == m_saved.version + 1 ? dictionary.version : m_saved.version;
    m_saved = dictionary;
    m_saved.version = version;
    m_unknown->setCurrentIndex(static_cast<int>(dictionary.unknown));
    m_fallback->setText(dictionary.fallback);
    m_model->markSaved();
    showState();
    m_effect->say(Tone::Good, tr("Saved as version %1.").arg(dictionary.version));
}

} // namespace tidemark::ui
