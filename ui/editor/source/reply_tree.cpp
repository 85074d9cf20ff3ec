#include "ui/editor/source/reply_tree.h"

#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace tidemark::ui {

/// One value of the reply. Its children are made when it is first opened, since a page may have thousands of rows.
class ReplyTree::Item : public QTreeWidgetItem {
public:
    Item(QStringList keys, const Json& value) : m_keys(std::move(keys)), m_value(value)
    {
        if (!value.items().empty() || !value.members().empty())
            setChildIndicatorPolicy(ShowIndicator);
    }

    const QStringList& keys() const { return m_keys; }

    void addChildrenTo(QTreeWidgetItem* parent) const
    {
        QList<QTreeWidgetItem*> children;
        for (const Json& item : m_value.items())
            children.append(new Item(m_keys + QStringList(QString::number(children.size())), item));
        for (const Json::Member& member : m_value.members())
            children.append(new Item(m_keys + QStringList(member.key), member.value));
        parent->addChildren(children);
    }

    QVariant data(int column, int role) const override
    {
        const bool isData = !m_value.isArray() && !m_value.isObject();
        if (role == Qt::DisplayRole)
            return column == 1 ? valueText() : m_keys.isEmpty() ? tr("Reply") : visibleText(m_keys.last());
        if (role == Qt::FontRole && (column == 0 ? !m_keys.isEmpty() : isData))
            return theme::codeFont();
        if (role == Qt::ForegroundRole && column == 1 && !m_value.isString())
            return theme::color(isData && !m_value.isNull() ? Tone::Accent : Tone::Neutral);
        if (role == Qt::ToolTipRole && column == 1 && m_value.isString())
            return plainTip(visibleText(m_value.text()));
        return QTreeWidgetItem::data(column, role);
    }

private:
    QString valueText() const
    {
        if (m_value.isArray())
            return tr("%Ln item(s)", nullptr, static_cast<int>(m_value.items().size()));
        if (m_value.isObject())
            return tr("%Ln field(s)", nullptr, static_cast<int>(m_value.members().size()));
        return m_value.isString() ? u'"' + visibleText(m_value.text()) + u'"' : QString::fromUtf8(m_value.toUtf8());
    }

    QStringList m_keys;
    const Json& m_value;
};

ReplyTree::ReplyTree(Offers offers, QString placeholder)
    : m_offers(std::move(offers)), m_placeholder(std::move(placeholder)), m_menu(new QMenu(this))
{
    constexpr int keyWidth = 220;
    setObjectName("reply");
    setAccessibleName(tr("Reply"));
    setColumnCount(2);
    setColumnWidth(0, keyWidth);
    setHeaderLabels({tr("Field"), tr("Value")});
    setIndentation(2 * theme::gap);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    m_menu->setObjectName("bindings");

    connect(this, &QTreeWidget::itemExpanded, this, [](QTreeWidgetItem* item) {
        if (item->childCount() == 0)
            static_cast<Item*>(item)->addChildrenTo(item);
    });
    connect(this, &QTreeWidget::itemClicked, this, &ReplyTree::activate);
}

void ReplyTree::setReply(const Json& reply, const QStringList& openKeys)
{
    m_menu->close();
    clear();
    m_reply = reply;
    if (m_reply.isObject())
        Item({}, m_reply).addChildrenTo(invisibleRootItem());
    else if (!m_reply.isNull())
        addTopLevelItem(new Item({}, m_reply));

    // The iterator also reaches the children that opening an item has just made.
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        const QStringList& keys = static_cast<Item*>(*item)->keys();
        if (openKeys.mid(0, keys.size()) == keys)
            (*item)->setExpanded(true);
    }
}

void ReplyTree::activate(QTreeWidgetItem* item)
{
    const std::vector<Offer> offers = m_offers(static_cast<Item*>(item)->keys());
    if (offers.empty()) {
        item->setExpanded(!item->isExpanded());
        return;
    }
    m_menu->clear();
    for (const Offer& offer : offers) {
        QAction* action = m_menu->addAction(literalCaption(visibleText(offer.binding.label.text())));
        action->setCheckable(offer.isInUse);
        action->setChecked(offer.isInUse);
        connect(action, &QAction::triggered, this, [this, binding = offer.binding] { emit chosen(binding); });
    }
    m_menu->popup(viewport()->mapToGlobal(visualRect(indexFromItem(item)).bottomLeft()));
    m_menu->setActiveAction(m_menu->actions().constFirst());
}

void ReplyTree::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool asks = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space || key == Qt::Key_Menu;
    if (asks && currentItem())
        activate(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void ReplyTree::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_reply.isNull())
        return;
    QPainter painter(viewport());
    painter.setPen(theme::color(Tone::Neutral));
    painter.drawText(viewport()->rect().marginsRemoved(QMargins() + 4 * theme::gap), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

} // namespace tidemark::ui
