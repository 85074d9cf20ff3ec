#pragma once

#include "core/state/status.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class EmptyState;
class Grid;
class StrategyEditor;
class StrategyPanel;

/// The list of strategies, with the chosen one below it; or the editor of one.
class StrategiesPage : public Page {
    Q_OBJECT

public:
    StrategiesPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;
    bool mayLeave() override;

private:
    void showStatuses(const std::vector<StrategyStatus>& statuses);
    void showSelected();
    void addNew();
    void importQeasy();
    void edit(const Strategy& strategy);
    void closeEditor();
    void select(const QString& name);

    ListModel<StrategyStatus>* m_list;
    Grid* m_grid;
    StrategyPanel* m_panel;
    EmptyState* m_empty;
    StrategyEditor* m_editor = nullptr;
    QString m_wanted;
    bool m_initsWanted = false;
    bool m_schedulesWanted = false;
    std::optional<int> m_versionWanted;
    Loader m_loader;
};

} // namespace tidemark::ui
