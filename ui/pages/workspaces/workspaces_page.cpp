#include "ui/pages/workspaces/workspaces_page.h"

#include "core/report/scheduling_columns.h"
#include "core/service/workspace_manager.h"
#include "ui/widgets/grid.h"

#include <QPushButton>

namespace tidemark::ui {

WorkspacesPage::WorkspacesPage(Workspace& workspace, Navigator& navigator, WorkspaceManager* manager)
    : Page(workspace, navigator), m_manager(manager),
      m_list(new ListModel<NamedStatus>(this, workspaceColumns(),
                                        [](const NamedStatus& one) { return static_cast<qint64>(qHash(one.folder)); })),
      m_grid(new Grid(m_list, "workspaceGrid", tr("Workspaces"))),
      m_needs(new ListModel<Attention>(this, attentionColumns()))
{
    m_list->setStatus(1, [](const NamedStatus& one) {
        const std::vector<Attention> needs = needsOf(one);
        if (!needs.empty())
            return needs.front().isUrgent ? Tone::Bad : Tone::Warning;
        if (countIn(one, StrategyStatus::State::NeedsInit) > 0)
            return Tone::Neutral;
        return countIn(one, StrategyStatus::State::MayLackRows) > 0 ? Tone::Warning : Tone::Good;
    });
    m_grid->setSelectionMode(Grid::SingleSelection);
    m_grid->setPlaceholder(
        tr("Each client has a workspace, and all of them are listed here. The demo is not one of them."));
    auto* needs = new Grid(m_needs, "workspaceNeeds", tr("Action required"));
    needs->setPlaceholder(tr("No action required."));
    setContent(tr("Workspaces"), row({m_open}),
               splitter(Qt::Vertical, "workspaces", m_grid,
                        holder(column({label(needs->accessibleName(), TextStyle::Heading), {needs, 1}})), {320, 260}));

    connect(m_grid, &Grid::selectedRowChanged, this, &WorkspacesPage::showSelected);
    connect(m_grid, &Grid::activated, this, &WorkspacesPage::openSelected);
    connect(needs, &Grid::activated, this, &WorkspacesPage::openSelected);
    connect(m_open, &QPushButton::clicked, this, &WorkspacesPage::openSelected);
    showSelected();
}

void WorkspacesPage::refresh()
{
    if (!m_manager)
        return;
    m_loader.reload([this] { return m_manager->survey(); },
                    [this](const Result<std::vector<NamedStatus>>& all) {
                        if (!m_errors->check(all))
                            return;
                        m_list->setItems(*all);
                        if (m_grid->selectedRow() < 0)
                            m_grid->selectRow(0);
                        showSelected();
                    });
}

void WorkspacesPage::showSelected()
{
    const NamedStatus* chosen = m_list->at(m_grid->selectedRow());
    m_needs->setItems(chosen ? needsOf(*chosen) : std::vector<Attention>());
    m_open->setVisible(chosen);
    m_open->setText(chosen ? literalCaption(tr("Open \"%1\"").arg(chosen->workspace)) : QString());
}

void WorkspacesPage::openSelected()
{
    if (const NamedStatus* chosen = m_list->at(m_grid->selectedRow()))
        m_navigator.openWorkspace(chosen->folder);
}

} // namespace tidemark::ui
