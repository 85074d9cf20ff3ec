#include "ui/pages/strategies/strategies_page.h"

#include "core/service/project_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/dialogs/qeasy_dialog.h"
#include "ui/editor/strategy_editor.h"
#include "ui/pages/strategies/new_strategy_dialog.h"
#include "ui/pages/strategies/strategy_panel.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/strategy_model.h"

namespace tidemark::ui {

StrategiesPage::StrategiesPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_list(strategyModel(this, strategyColumns(), 2)),
      m_grid(new Grid(m_list, "strategyGrid", tr("Strategies"))), m_panel(new StrategyPanel(workspace, navigator))
{
    m_grid->setSelectionMode(Grid::SingleSelection);
    QPushButton* add = button(tr("New strategy"), "newStrategy", ButtonStyle::Plain, "add");
    add->setShortcut(QKeySequence::New);
    QPushButton* addFirst = button(tr("New strategy"), "newFirstStrategy", ButtonStyle::Primary, "add");
    m_empty = new EmptyState(
        splitter(Qt::Vertical, "strategies", m_grid, m_panel, {226, 370}), icon("strategies"), tr("No strategies yet"),
        tr("A strategy pulls one list, such as customers or materials, from a connection into the hub."), {addFirst});
    QPushButton* qeasy = button(tr("Import from Qeasy…"), "importQeasy");
    setContent(tr("Strategies"), row({qeasy, add}), m_empty);

    connect(qeasy, &QPushButton::clicked, this, &StrategiesPage::importQeasy);
    connect(m_panel, &StrategyPanel::editRequested, this, &StrategiesPage::edit);
    connect(m_grid, &Grid::activated, this,
            [this](const QModelIndex& index) { edit(m_list->at(index.row())->strategy); });
    connect(add, &QPushButton::clicked, this, &StrategiesPage::addNew);
    connect(addFirst, &QPushButton::clicked, this, &StrategiesPage::addNew);
    connect(m_grid, &Grid::selectedRowChanged, this, &StrategiesPage::showSelected);
    connect(m_panel, &StrategyPanel::runEnded, this, &StrategiesPage::refresh);
}

void StrategiesPage::open(const Destination& destination)
{
    if (!mayLeave())
        return;
    if (!destination.name.isEmpty())
        m_wanted = destination.name;
    m_schedulesWanted = destination.schedules;
    m_versionWanted = destination.version;
    if (destination.createNew)
        addNew();
}

bool StrategiesPage::mayLeave()
{
    if (m_editor && m_editor->mayLeave())
        closeEditor();
    return !m_editor;
}

void StrategiesPage::select(const QString& name)
{
    m_wanted = name;
    refresh();
}

void StrategiesPage::edit(const Strategy& strategy)
{
    whenDone(m_workspace.strategies().overall(), this,
             [this, strategy = strategy](const Result<WorkspaceStatus>& overall) {
                 if (!m_errors->check(overall) || m_editor)
                     return;
                 Strategy first = strategy;
                 if (first.id == 0)
                     first.name = overall->project.freeStrategyName(first.name);
                 m_editor = new StrategyEditor(m_workspace, std::make_unique<Draft>(*overall, first));
                 connect(m_editor, &StrategyEditor::closeRequested, this, &StrategiesPage::mayLeave);
                 connect(m_editor, &StrategyEditor::initRequested, this, [this] {
                     m_initsWanted = true;
                     closeEditor();
                 });
                 connect(m_editor, &StrategyEditor::elsewhereWanted, this,
                         [this](const Destination& destination) { m_navigator.go(destination); });
                 setCover(m_editor);
                 if (std::exchange(m_schedulesWanted, false))
                     m_editor->showSchedules();
                 if (m_versionWanted)
                     m_editor->showVersion(*std::exchange(m_versionWanted, {}));
             });
}

void StrategiesPage::closeEditor()
{
    const QString saved = std::exchange(m_editor, nullptr)->savedName();
    setCover(nullptr);
    select(saved);
}

void StrategiesPage::importQeasy()
{
    auto* dialog = new QeasyDialog(m_workspace, this);
    connect(dialog, &QeasyDialog::imported, this, &StrategiesPage::select);
    dialog->open();
}

void StrategiesPage::refresh()
{
    m_loader.load([this] { return m_workspace.strategies().statuses(); },
                  [this](const Result<std::vector<StrategyStatus>>& statuses) {
                      if (m_errors->check(statuses))
                          showStatuses(*statuses);
                  });
}

void StrategiesPage::showStatuses(const std::vector<StrategyStatus>& statuses)
{
    m_list->setItems(statuses);
    m_empty->setEmpty(statuses.empty());
    for (const StrategyStatus& status : statuses) {
        if (status.strategy.name == m_wanted) {
            m_wanted.clear();
            m_grid->selectRow(m_list->rowOf(status.strategy.id));
            m_panel->showStatus(status);
            if (std::exchange(m_initsWanted, false))
                m_panel->start({RunKind::Init});
            if (m_schedulesWanted || m_versionWanted)
                edit(status.strategy);
        }
    }
    if (m_grid->selectedRow() < 0)
        m_grid->selectRow(0);
    showSelected();
}

void StrategiesPage::showSelected()
{
    if (const StrategyStatus* status = m_list->at(m_grid->selectedRow()))
        m_panel->showStatus(*status);
}

void StrategiesPage::addNew()
{
    whenDone(m_workspace.project().load(), this, [this](const Result<Project>& project) {
        if (!m_errors->check(project))
            return;
        if (project->connections.empty()) {
            return m_errors->say(Tone::Accent, tr("A strategy reads from a connection, and there is none yet."),
                                 tr("Add a connection"), [this] {
                                     m_errors->clear();
                                     m_navigator.go({.page = Destination::Page::Connections, .createNew = true});
                                 });
        }
        auto* dialog = new NewStrategyDialog(m_workspace, *project, this);
        connect(dialog, &NewStrategyDialog::created, this, &StrategiesPage::select);
        connect(dialog, &NewStrategyDialog::drafted, this, &StrategiesPage::edit);
        dialog->open();
    });
}

} // namespace tidemark::ui
