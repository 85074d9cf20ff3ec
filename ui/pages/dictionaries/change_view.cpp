#include "ui/pages/dictionaries/change_view.h"

#include "ui/widgets/grid.h"

namespace tidemark::ui {

QString previewText(const EditPreview& preview)
{
    return Message::tr("%1 %2").arg(preview.edit.summary(), preview.effect.sentence()).text();
}

Tone toneOf(const DictionaryEffect& effect)
{
    return effect.newlyHeld > 0 ? Tone::Warning : Tone::Accent;
}

ChangeView::ChangeView()
    : m_changes(new ListModel<EntryChange>(this, entryChangeColumns())),
      m_grid(new Grid(m_changes, "changeGrid", tr("Changes")))
{
    m_changes->setStatus(0, [](const EntryChange& change) {
        return !change.before ? Tone::Good : change.after ? Tone::Accent : Tone::Warning;
    });
    setLayout(column({m_summary, m_warnings, {m_grid, 1}}));
}

void ChangeView::clear(const QString& placeholder)
{
    m_summary->clear();
    m_warnings->clear();
    m_changes->setItems({});
    m_grid->setPlaceholder(placeholder);
}

void ChangeView::showEdit(const DictionaryEdit& edit)
{
    m_summary->say(Tone::Accent, edit.summary().text());
    m_warnings->clear();
    m_changes->setItems(edit.changes);
    m_grid->setPlaceholder({});
}

void ChangeView::showPreview(const Result<EditPreview>& preview)
{
    if (!preview) {
        clear({});
        return m_summary->say(Tone::Bad, preview.error().text());
    }
    showEdit(preview->edit);
    m_summary->say(toneOf(preview->effect), previewText(*preview));
    QStringList warnings;
    std::ranges::transform(preview->warnings, std::back_inserter(warnings), &Message::text);
    if (!warnings.isEmpty())
        m_warnings->say(Tone::Warning, warnings.join(u'\n'));
}

} // namespace tidemark::ui
