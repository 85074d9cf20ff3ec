#pragma once

#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class DependencyGraph;
class EmptyState;
class Grid;
class RunProgress;
class ScheduleSwitch;

/// Who runs the schedules, what runs when and after what, and which times were skipped.
class SchedulePage : public Page {
    Q_OBJECT

public:
    SchedulePage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override { m_wanted = destination.name; }

private:
    QWidget* makeAgenda();
    void showOverall(const WorkspaceStatus& overall);
    void showSelected();
    void runAll(bool delivers);
    /// Empty where there is none.
    QString selectedName() const;

    QPushButton* m_runAll = button(tr("Run all in order"), "runAll", ButtonStyle::Primary, "play");
    Banner* m_scheduler = new Banner("scheduler");
    Banner* m_waits = new Banner("waits");
    QLabel* m_name = label({}, TextStyle::Heading);
    ListModel<StrategyStatus>* m_agenda;
    Grid* m_grid;
    ListModel<SkippedTimes>* m_skipped;
    DependencyGraph* m_graph;
    ScheduleSwitch* m_switch;
    RunProgress* m_running;
    EmptyState* m_empty;
    QString m_wanted;
    Loader m_loader;
    Loader m_skipLoader;
};

} // namespace tidemark::ui
