#pragma once

#include "core/model/status.h"
#include "ui/shell/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class EmptyState;
class Grid;
class StrategyPanel;

/// The list of strategies, with the chosen one below it.
class StrategiesPage : public Page {
    Q_OBJECT

public:
    StrategiesPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;

private:
    void showStatuses(const std::vector<StrategyStatus>& statuses);
    void showSelected();
    void addNew();

    ListModel<StrategyStatus>* m_list;
    Grid* m_grid;
    StrategyPanel* m_panel;
    EmptyState* m_empty;
    QString m_wanted;
    Loader m_loader;
};

} // namespace tidemark::ui
