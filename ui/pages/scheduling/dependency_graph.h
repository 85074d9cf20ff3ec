#pragma once

#include "core/state/status.h"
#include "ui/theme/theme.h"

#include <QWidget>

namespace tidemark::ui {

/// Draws which strategy goes before which, from left to right. Those that stand alone are left out.
class DependencyGraph : public QWidget {
    Q_OBJECT

public:
    DependencyGraph();

    /// `statuses` are in run order.
    void setStatuses(const std::vector<StrategyStatus>& statuses, const QString& chosen);

signals:
    void chosen(const QString& strategy);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Node {
        QString name;
        QStringList after;
        Tone tone = Tone::Neutral;
        int rank = 0;
        QRect box;
    };

    const Node& nodeOf(const QString& name) const { return *std::ranges::find(m_nodes, name, &Node::name); }

    std::vector<Node> m_nodes;
    QString m_chosen;
};

} // namespace tidemark::ui
