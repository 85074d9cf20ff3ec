#include "ui/pages/scheduling/dependency_graph.h"

#include "core/project/scheduling/run_order.h"
#include "ui/theme/icons.h"
#include "ui/widgets/tones.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace tidemark::ui {
namespace {

constexpr QSize nodeSize(170, 28);
constexpr QSize nodePitch(250, 38);

void drawArrow(QPainter& painter, const QRectF& from, const QRectF& to)
{
    const QPointF start(from.right(), from.center().y());
    const QPointF end(to.left() - 1, to.center().y());
    const QPointF bend((nodePitch.width() - nodeSize.width()) / 2.0, 0);
    // One that passes a column runs in the gap between its rows.
    const QPointF lane(end.x() - 2 * bend.x(), start.y() + nodePitch.height() / 2.0);
    QPainterPath path(start);
    if (lane.x() > start.x() + bend.x()) {
        const QPointF entry(start.x() + 2 * bend.x(), lane.y());
        path.cubicTo(start + bend, entry - bend, entry);
        path.lineTo(lane);
    }
    path.cubicTo(path.currentPosition() + bend, end - bend, end);
    painter.drawPath(path);
    painter.drawPolyline(QPolygonF({end + QPointF(-6, -4), end, end + QPointF(-6, 4)}));
}

} // namespace

DependencyGraph::DependencyGraph()
{
    setObjectName("dependencies");
    setAccessibleName(tr("Dependencies"));
}

void DependencyGraph::setStatuses(const std::vector<StrategyStatus>& statuses, const QString& chosen)
{
    m_chosen = chosen;
    m_nodes.clear();
    QStringList needed;
    for (const StrategyStatus& status : statuses)
        needed += status.predecessors;
    std::map<int, int> heights;
    QRect bounds(0, 0, 0, nodeSize.height());
    QStringList sentences;
    for (const StrategyStatus& status : statuses) {
        Node node{status.strategy.name, status.predecessors, toneOf(status)};
        if (node.after.isEmpty() && !needed.contains(node.name))
            continue;
        for (const QString& before : node.after)
            node.rank = std::max(node.rank, nodeOf(before).rank + 1);
        node.box = {QPoint(1 + node.rank * nodePitch.width(), 1 + heights[node.rank]++ * nodePitch.height()), nodeSize};
        bounds |= node.box;
        if (!node.after.isEmpty())
            sentences.append(tr("%1 after %2").arg(node.name, joinItems(node.after)));
        m_nodes.push_back(node);
    }
    setMinimumSize(bounds.right() + 3, bounds.bottom() + 8);
    setAccessibleDescription(sentences.join(u'\n'));
    update();
}

void DependencyGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::color(Tone::Neutral), 1.2));
    if (m_nodes.empty())
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("No strategy depends on another. Set dependencies on a strategy's Schedules tab."));
    for (const Node& node : m_nodes) {
        for (const QString& before : node.after)
            drawArrow(painter, nodeOf(before).box, node.box);
    }
    for (const Node& node : m_nodes) {
        painter.setPen(node.name == m_chosen ? QPen(theme::color(Tone::Accent), 2) : QPen(theme::borderColor()));
        painter.setBrush(theme::wash(node.tone));
        painter.drawRoundedRect(node.box, 6, 6);
        statusIcon(node.tone).paint(&painter, QRect(node.box.topLeft() + QPoint(8, 6), QSize(16, 16)));
        const QRect caption = node.box.adjusted(30, 0, -6, 0);
        painter.setPen(theme::color(Tone::Text));
        painter.drawText(caption, Qt::AlignVCenter,
                         fontMetrics().elidedText(node.name, Qt::ElideMiddle, caption.width()));
    }
}

void DependencyGraph::mouseReleaseEvent(QMouseEvent* event)
{
    const auto hit = std::ranges::find_if(m_nodes, [&](const Node& node) { return node.box.contains(event->pos()); });
    if (hit != m_nodes.end())
        emit chosen(QString(hit->name));
}

} // namespace tidemark::ui
