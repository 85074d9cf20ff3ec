#include "ui/pages/overview/attention_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace tidemark::ui {
namespace {

/// An icon beside a paragraph. The style's own wrapping drops the last line at some widths and scales.
class NeedDelegate final : public QStyledItemDelegate {
public:
    explicit NeedDelegate(QListView* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect line(0, 0, m_list.viewport()->width() - 2 * m_list.spacing(), 0);
        const QRect text = option.fontMetrics.boundingRect(line - margins, flags, index.data().toString());
        return {line.width(), text.height() + margins.top() + margins.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_list.style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, &m_list);
        const QRect text = option.rect - margins;
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.left() + 4, text.top(), 18, option.fontMetrics.height());
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(text, flags, index.data().toString());
    }

private:
    static constexpr QMargins margins{28, 4, 4, 4};
    static constexpr int flags = Qt::TextWordWrap | Qt::TextDontClip;

    const QListView& m_list;
};

} // namespace

AttentionList::AttentionList(Navigator& navigator)
{
    setObjectName("needs");
    setAccessibleName(tr("Action required"));
    setWordWrap(true);
    setItemDelegate(new NeedDelegate(this));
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
        texts.append(tr("No action required."));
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
