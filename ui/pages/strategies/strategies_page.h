#pragma once

#include "core/state/status.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class EmptyState;
class Grid;
class Guide;
class SelectionActions;
class StrategyEditor;
class StrategyPanel;

/// The list of strategies, with the chosen one below it; or the editor of one; or the guide to a first one.
class StrategiesPage : public Page {
    Q_OBJECT

public:
    StrategiesPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;
    bool mayLeave() override;

private:
    QLayout* makeActions();
    /// Those that the search and the group let through.
    void showList();
    void showWanted(const StrategyStatus& status);
    void showSelected();
    void addNew();
    void importQeasy();
    void edit(const Strategy& strategy, const Destination& part = {});
    void closeEditor();
    void openGuide();
    void closeGuide();
    void select(const QString& name);

    std::vector<StrategyStatus> m_statuses;
    ListModel<StrategyStatus>* m_list;
    Grid* m_grid;
    QLineEdit* m_search;
    QComboBox* m_group = comboBox();
    SelectionActions* m_selection;
    StrategyPanel* m_panel;
    EmptyState* m_empty;
    StrategyEditor* m_editor = nullptr;
    Guide* m_guide = nullptr;
    /// The strategy to select once it is listed, and what to do with it then.
    Destination m_wanted;
    bool m_initsWanted = false;
    /// For the editor in which the guide ends.
    QString m_guideSummary;
    Loader m_loader;
};

} // namespace tidemark::ui
