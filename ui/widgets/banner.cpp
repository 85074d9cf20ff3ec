#include "ui/widgets/banner.h"

namespace tidemark::ui {

Banner::Banner(const char* name)
{
    setObjectName(name);
    setLayout(row({m_icon, {m_text, 1}, m_action}, 10));
    layout()->setAlignment(m_text, Qt::AlignVCenter);
    layout()->setContentsMargins(12, theme::gap, theme::gap, theme::gap);
    // A copy, since the action may well replace itself.
    connect(m_action, &QPushButton::clicked, this, [this] { std::function{m_onAction}(); });
    hide();
}

void Banner::say(Tone tone, const QString& text, const QString& action, const std::function<void()>& onAction)
{
    const char* const names[] = {"neutral", "neutral", "accent", "accent", "good", "warning", "bad"};
    restyle(this, "tone", names[static_cast<int>(tone)]);
    m_icon->setIcon(statusIcon(tone));
    m_text->setPlainText(text);
    setAccessibleName(text);
    m_action->setText(literalCaption(action));
    m_action->setHidden(action.isEmpty());
    m_onAction = onAction;
    show();
}

void Banner::sayError(const Error& error)
{
    sayDone(error.text(), Tone::Bad);
}

void Banner::sayDone(const QString& text, Tone tone)
{
    say(tone, text, tr("Dismiss"), [this] { clear(); });
}

void Banner::clear()
{
    m_text->clear();
    hide();
}

} // namespace tidemark::ui
