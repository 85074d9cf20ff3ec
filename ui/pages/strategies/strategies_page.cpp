#include "ui/pages/strategies/strategies_page.h"

#include "core/service/project_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/dialogs/qeasy_dialog.h"
#include "ui/editor/strategy_editor.h"
#include "ui/guide/guide.h"
#include "ui/pages/strategies/new_strategy_dialog.h"
#include "ui/pages/strategies/selection_actions.h"
#include "ui/pages/strategies/strategy_panel.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/strategy_model.h"

#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {

StrategiesPage::StrategiesPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_list(strategyModel(this, strategyColumns(), 2)),
      m_grid(new Grid(m_list, "strategyGrid", tr("Strategies"))), m_search(searchField(tr("Search strategies"), this)),
      m_selection(new SelectionActions(workspace, m_errors)), m_panel(new StrategyPanel(workspace, navigator))
{
    m_grid->setPlaceholder(tr("No strategy matches."));
    QPushButton* guide = button(tr("Set up step by step"), "startGuide", ButtonStyle::Primary, "add");
    QPushButton* addFirst = button(tr("New strategy"), "newFirstStrategy");
    m_empty = new EmptyState(
        splitter(Qt::Vertical, "strategies", m_grid, m_panel, {226, 370}), icon("strategies"), tr("No strategies yet"),
        tr("A strategy pulls one list, such as customers or materials, from a connection into the hub."),
        {guide, addFirst});
    setContent(tr("Strategies"), makeActions(), m_empty);

    connect(guide, &QPushButton::clicked, this, &StrategiesPage::openGuide);
    connect(addFirst, &QPushButton::clicked, this, &StrategiesPage::addNew);
    connect(m_grid, &Grid::activated, this,
            [this](const QModelIndex& index) { edit(m_list->at(index.row())->strategy); });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &StrategiesPage::showSelected);
    connect(m_grid, &Grid::selectedRowChanged, this, &StrategiesPage::showSelected);
    connect(m_panel, &StrategyPanel::editRequested, this, [this](const Strategy& strategy) { edit(strategy); });
    connect(m_panel, &StrategyPanel::runEnded, this, &StrategiesPage::refresh);
}

QLayout* StrategiesPage::makeActions()
{
    m_search->setFixedWidth(180);
    m_group->setObjectName("strategyGroup");
    m_group->setAccessibleName(tr("Group"));
    m_group->setFixedWidth(130);
    QPushButton* qeasy = button(tr("Import from Qeasy…"), "importQeasy");
    QPushButton* guide = button(tr("Set up step by step"), "startGuide");
    QPushButton* add = button(tr("New strategy"), "newStrategy", ButtonStyle::Plain, "add");
    add->setShortcut(QKeySequence::New);
    connect(m_search, &QLineEdit::textChanged, this, &StrategiesPage::showList);
    connect(m_group, &QComboBox::activated, this, &StrategiesPage::showList);
    connect(qeasy, &QPushButton::clicked, this, &StrategiesPage::importQeasy);
    connect(guide, &QPushButton::clicked, this, &StrategiesPage::openGuide);
    connect(add, &QPushButton::clicked, this, &StrategiesPage::addNew);
    return row({m_search, m_group, m_selection->menuButton(), qeasy, guide, add});
}

void StrategiesPage::open(const Destination& destination)
{
    if (!mayLeave())
        return;
    if (!destination.name.isEmpty())
        m_wanted = destination;
    if (destination.createNew)
        addNew();
    if (destination.guide)
        openGuide();
}

bool StrategiesPage::mayLeave()
{
    if (m_guide && m_guide->mayLeave())
        closeGuide();
    const Leaving answer = m_editor ? m_editor->askToLeave() : Leaving::Stay;
    m_leavesOnceSaved = answer == Leaving::Save;
    if (answer == Leaving::Discard)
        closeEditor();
    if (answer == Leaving::Save) {
        m_editor->save([this] {
            closeEditor();
            emit savedForLeaving();
        });
    }
    return !m_editor && !m_guide;
}

void StrategiesPage::select(const QString& name)
{
    m_wanted = {.name = name};
    refresh();
}

void StrategiesPage::edit(const Strategy& strategy, const Destination& part)
{
    whenDone(m_workspace.strategies().overall(), this,
             [this, strategy = strategy, part = part](const Result<WorkspaceStatus>& overall) {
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
                 if (part.mapping)
                     m_editor->showMapping();
                 if (!m_guideSummary.isEmpty())
                     m_editor->sayDone(std::exchange(m_guideSummary, {}));
                 if (part.schedules)
                     m_editor->showSchedules();
                 if (part.version)
                     m_editor->showVersion(*part.version);
             });
}

void StrategiesPage::closeEditor()
{
    const QString saved = std::exchange(m_editor, nullptr)->savedName();
    m_leavesOnceSaved = false;
    setCover(nullptr);
    select(saved);
}

void StrategiesPage::openGuide()
{
    m_guide = new Guide(m_workspace);
    connect(m_guide, &Guide::closeRequested, this, &StrategiesPage::mayLeave);
    connect(m_guide, &Guide::finished, this, [this](const QString& name, const QString& summary) {
        m_guideSummary = summary;
        closeGuide();
        m_navigator.go({.page = Destination::Page::Strategies, .name = name, .mapping = true});
    });
    setCover(m_guide);
}

void StrategiesPage::closeGuide()
{
    m_guide = nullptr;
    setCover(nullptr);
    refresh();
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
                      if (!m_errors->check(statuses))
                          return;
                      m_statuses = *statuses;
                      showList();
                  });
}

void StrategiesPage::showList()
{
    QStringList groups;
    for (const StrategyStatus& status : m_statuses) {
        if (!status.strategy.group.isEmpty() && !groups.contains(status.strategy.group))
            groups.append(status.strategy.group);
    }
    groups.sort();
    setChoices(m_group, QStringList(tr("All groups")) + groups, m_group->currentText());
    m_group->setHidden(groups.isEmpty());
    m_search->setHidden(m_statuses.empty());
    m_selection->menuButton()->setHidden(m_statuses.empty());
    m_empty->setEmpty(m_statuses.empty());

    const auto isHidden = [this](const StrategyStatus& status) {
        return !status.matches(m_search->text().trimmed()) ||
               (m_group->currentIndex() > 0 && status.strategy.group != m_group->currentText());
    };
    const auto wanted =
        std::ranges::find(m_statuses, m_wanted.name, [](const StrategyStatus& status) { return status.strategy.name; });
    if (wanted != m_statuses.end() && isHidden(*wanted)) {
        const QSignalBlocker quiet(m_search);
        m_search->clear();
        m_group->setCurrentIndex(0);
    }
    std::vector<StrategyStatus> listed = m_statuses;
    std::erase_if(listed, isHidden);
    m_panel->setHidden(listed.empty());
    m_list->setItems(std::move(listed));
    if (wanted != m_statuses.end())
        showWanted(*wanted);
    if (m_grid->selectedKeys().empty())
        m_grid->selectRow(0);
    showSelected();
}

void StrategiesPage::showWanted(const StrategyStatus& status)
{
    const Destination wanted = std::exchange(m_wanted, {});
    m_grid->clearSelection();
    m_grid->selectRow(m_list->rowOf(status.strategy.id));
    m_panel->showStatus(status);
    if (std::exchange(m_initsWanted, false) || wanted.pull)
        m_panel->start({wanted.pull ? RunKind::Pull : RunKind::Init});
    if (wanted.editor || wanted.mapping || wanted.schedules || wanted.version)
        edit(status.strategy, wanted);
}

void StrategiesPage::showSelected()
{
    QStringList names;
    for (const qint64 id : m_grid->selectedKeys()) {
        if (const StrategyStatus* status = m_list->at(m_list->rowOf(id)))
            names.append(status->strategy.name);
    }
    m_selection->setSelection(names);
    const StrategyStatus* status = m_list->at(m_grid->selectedRow());
    if (!status)
        return;
    m_panel->showStatus(*status);
    // The first row is selected by itself, which is nobody's choice until they work here.
    if (QWidget* focused = window()->focusWidget(); focused != this && isAncestorOf(focused))
        m_navigator.chooseStrategy(status->strategy.name);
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
        connect(dialog, &NewStrategyDialog::drafted, this, [this](const Strategy& strategy) { edit(strategy); });
        dialog->open();
    });
}

} // namespace tidemark::ui
