#pragma once

#include "core/report/attention.h"
#include "core/state/status.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark {
class WorkspaceManager;
}

namespace tidemark::ui {

class Grid;

/// The health of every workspace, and what needs a person in the chosen one.
class WorkspacesPage : public Page {
    Q_OBJECT

public:
    /// Without a `manager` it lists none.
    WorkspacesPage(Workspace& workspace, Navigator& navigator, WorkspaceManager* manager);

    void refresh() override;

private:
    void showSelected();
    void openSelected();

    WorkspaceManager* m_manager;
    ListModel<NamedStatus>* m_list;
    Grid* m_grid;
    ListModel<Attention>* m_needs;
    QPushButton* m_open = button({}, "openWorkspace", ButtonStyle::Primary);
    Loader m_loader;
};

} // namespace tidemark::ui
