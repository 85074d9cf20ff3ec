#include "ui/widgets/focus.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QLayout>

namespace tidemark::ui {
namespace {

void addLaidOut(QWidgetList& widgets, const QLayout* layout)
{
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget())
            widgets.append(item->widget());
        else
            addLaidOut(widgets, item->layout());
    }
}

/// Those that no layout places, such as a splitter's, go by where they are.
QWidgetList childrenAsRead(const QWidget* parent)
{
    QWidgetList ordered;
    addLaidOut(ordered, parent->layout());
    QWidgetList others = parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return child->isWindow() || ordered.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return ordered + others;
}

bool isTabStop(const QWidget* widget)
{
    if (!widget->isVisibleTo(widget->window()) || !widget->isEnabled() || widget->focusProxy())
        return false;
    // A group is one stop, and the arrow keys move inside it.
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    const QButtonGroup* group = button && button->group() && button->group()->exclusive() ? button->group() : nullptr;
    if (const QAbstractButton* checked = group ? group->checkedButton() : nullptr; checked && checked->isVisible())
        return button == checked;
    return widget->focusPolicy() & Qt::TabFocus;
}

/// `current` is listed too, to go on from, though it may be no stop or have just been hidden.
void addStops(QWidgetList& stops, QWidget* widget, const QWidget* current)
{
    if (widget == current || isTabStop(widget))
        stops.append(widget);
    for (QWidget* child : childrenAsRead(widget)) {
        if (!child->isHidden() || child->isAncestorOf(current))
            addStops(stops, child, current);
    }
}

} // namespace

bool moveFocus(QWidget* window, bool forward)
{
    QWidget* current = window->focusWidget();
    QWidgetList stops;
    addStops(stops, window, current);
    // A page's last button, when it is hidden or disabled, hands the focus back, and not round into the rail.
    const bool fallsBack = stops.endsWith(current) && !(current->isVisible() && current->isEnabled());
    if (!forward || fallsBack)
        std::ranges::reverse(stops);
    QWidget* next = stops.isEmpty() ? current : stops[(stops.indexOf(current) + 1) % stops.size()];
    if (next == current)
        return false;
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

bool focusFirstIn(QWidget* root)
{
    QWidgetList stops;
    addStops(stops, root, nullptr);
    if (!stops.isEmpty())
        stops.first()->setFocus();
    return !stops.isEmpty();
}

} // namespace tidemark::ui
