#include "ui/editor/draft/json_tab.h"

#include "core/base/json_parser.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace tidemark::ui {

JsonTab::JsonTab(Draft& draft) : m_draft(draft), m_text(new QPlainTextEdit)
{
    m_text->setObjectName("json");
    m_text->setAccessibleName(tr("The strategy as JSON"));
    m_text->setFont(theme::codeFont());
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    setLayout(column({{m_text, 1}, m_error}));
    connect(&draft, &Draft::changed, this, &JsonTab::showDraft);
    connect(m_text, &QPlainTextEdit::textChanged, this, &JsonTab::takeText);
    showDraft();
}

void JsonTab::showDraft()
{
    if (m_inStep)
        return;
    const QScopedValueRollback guard(m_inStep, true);
    m_text->setPlainText(QString::fromUtf8(m_draft.definition().toUtf8(Json::Layout::Indented)));
    m_error->clear();
    emit brokenChanged(false);
}

void JsonTab::takeText()
{
    if (m_inStep)
        return;
    const QScopedValueRollback guard(m_inStep, true);
    const Result<Json> json = parseTypedJson(m_text->toPlainText().toUtf8());
    emit brokenChanged(!json || !json->isObject());
    if (json && json->isObject()) {
        m_error->clear();
        return m_draft.setDefinition(*json);
    }
    m_error->say(Tone::Bad,
                 tr("Not applied yet: %1").arg(json ? tr("a strategy must be an object in { }") : json.error().text()),
                 tr("Revert"), [this] { showDraft(); });
}

} // namespace tidemark::ui
