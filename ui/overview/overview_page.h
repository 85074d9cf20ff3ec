#pragma once

#include "core/model/status.h"
#include "ui/shell/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

class QComboBox;

namespace tidemark::ui {

class EmptyState;
class ThroughputChart;
class Tile;

/// How the workspace is doing, at a glance. On the first start it offers the demo or a real connection.
class OverviewPage : public Page {
    Q_OBJECT

public:
    OverviewPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;

private:
    QWidget* makeDashboard();
    void showStatuses(const std::vector<StrategyStatus>& statuses);
    void refreshChart();
    void openFirst(const std::function<bool(const StrategyStatus&)>& matches);

    Tile* m_records;
    Tile* m_pulled;
    Tile* m_running;
    Tile* m_troubled;
    QComboBox* m_range;
    QLabel* m_stepCaption = label({}, TextStyle::Muted);
    ThroughputChart* m_chart;
    ListModel<StrategyStatus>* m_strategies;
    EmptyState* m_welcome;
    Loader m_projectLoader;
    Loader m_statusLoader;
    Loader m_chartLoader;
};

} // namespace tidemark::ui
