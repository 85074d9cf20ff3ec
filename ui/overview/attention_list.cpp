#include "ui/overview/attention_list.h"

namespace tidemark::ui {

AttentionList::AttentionList(Navigator& navigator)
{
    setObjectName("needs");
    setAccessibleName(tr("Needs a person"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(2);
    const auto open = [this, &navigator](const QModelIndex& index) {
        if (isVisible() && index.row() < std::ssize(m_needs))
            navigator.go(Destination::fixFor(m_needs[index.row()]));
    };
    connect(this, &QListWidget::clicked, this, open);
    connect(this, &QListWidget::activated, this, open);
}

void AttentionList::setNeeds(const std::vector<Attention>& needs)
{
    m_needs = needs;
    QStringList texts;
    for (const Attention& need : needs)
        texts.append(need.strategy.isEmpty() ? need.text.text() : tr("%1: %2").arg(need.strategy, need.text.text()));
    if (needs.empty())
        texts.append(tr("Nothing needs a person."));
    if (std::exchange(m_texts, texts) == texts)
        return;
    clear();
    addItems(texts);
    for (int place = 0; place < count(); ++place)
        item(place)->setIcon(statusIcon(needs.empty()           ? Tone::Good
                                        : needs[place].isUrgent ? Tone::Bad
                                                                : Tone::Warning));
    viewport()->setCursor(needs.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleDescription(texts.join(u'\n'));
}

} // namespace tidemark::ui
