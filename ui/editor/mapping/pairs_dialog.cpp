#include "ui/editor/mapping/pairs_dialog.h"

#include "core/service/probe_service.h"
#include "core/service/workspace.h"
#include "ui/editor/draft/draft.h"
#include "ui/editor/mapping/pair_list.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace tidemark::ui {

PairsDialog::PairsDialog(Workspace& workspace, Draft& draft, const QString& sample, QWidget* parent)
    : FormDialog(parent, tr("The target's fields"),
                 tr("Check each suggested pair. Fields that are mapped already stay as they are."),
                 tr("Add the fields")),
      m_workspace(workspace), m_draft(draft)
{
    m_sample->setPlaceholderText(tr("Paste the JSON of one row as the target takes it, or its curl command."));
    m_sample->setFixedHeight(110);
    m_sample->setPlainText(sample);
    m_room->setFixedSize(860, needsSample() ? 290 : 410);
    m_form->addWideField("sample", m_sample);
    m_form->addWideField("pairs", m_room);
    m_form->setShown(m_sample, needsSample());
    connect(m_sample, &QPlainTextEdit::textChanged, this, &PairsDialog::suggest);
    suggest();
}

bool PairsDialog::needsSample() const
{
    return m_draft.value("target.table").isNull() && m_draft.value("target.form").isNull();
}

void PairsDialog::suggest()
{
    m_submit->setEnabled(false);
    if (m_sample->toPlainText().trimmed().isEmpty() && needsSample())
        return;
    m_loader.load([this] { return m_workspace.probes().pairFields(m_draft.strategy(), m_sample->toPlainText()); },
                  [this](const Result<FieldPairs>& suggested) {
                      delete std::exchange(m_pairs, nullptr);
                      m_submit->setEnabled(suggested.has_value());
                      if (!suggested)
                          return m_banner->say(Tone::Bad, suggested.error().text());
                      m_banner->clear();
                      FieldPairs pairs = *suggested;
                      pairs.noteMapped(m_draft.strategy().fields);
                      m_pairs = new PairList(std::move(pairs));
                      m_room->layout()->addWidget(m_pairs);
                  });
}

void PairsDialog::submit()
{
    m_draft.change([this](Strategy& strategy) { m_pairs->pairs().applyTo(strategy); });
    accept();
}

} // namespace tidemark::ui
