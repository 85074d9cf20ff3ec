#pragma once

#include "core/state/status.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class AttentionList;
class ChartCard;
class EmptyState;
class Tile;

/// How the workspace is doing, at a glance. On the first start it offers the demo or a real connection.
class OverviewPage : public Page {
    Q_OBJECT

public:
    OverviewPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;

private:
    QLayout* makeChoices();
    QLayout* makeTiles();
    QWidget* makeDashboard();
    void showOverall(const WorkspaceStatus& overall);
    /// Empty for all.
    QString chosenStrategy() const;

    QComboBox* m_strategy = comboBox();
    QComboBox* m_period =
        comboBox({tr("Last 3 minutes"), tr("Last hour"), tr("Last day"), tr("Last week"), tr("Last month")});
    Tile* m_records;
    Tile* m_pulled;
    Tile* m_written;
    Tile* m_failed;
    Tile* m_running;
    ChartCard* m_charts;
    AttentionList* m_needs;
    ListModel<StrategyStatus>* m_health;
    EmptyState* m_welcome;
    Loader m_loader;
};

} // namespace tidemark::ui
