#pragma once

#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

class QComboBox;

namespace tidemark::ui {

class EmptyState;
class Grid;
class NarrowingBar;
class RunDetail;

/// The history of runs, with the chosen one below it.
class RunsPage : public Page {
    Q_OBJECT

public:
    RunsPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;

private:
    /// `isAsked` where the user has changed the filter.
    void loadRuns(bool isAsked);
    void showRuns(const std::vector<Run>& runs);
    void loadDetail();

    QComboBox* m_strategyChoice;
    QPushButton* m_filterChip = button({}, "filterChip", ButtonStyle::Plain, "close");
    QPushButton* m_older = button(tr("Show older runs"), "older", ButtonStyle::Quiet);
    ListModel<Run>* m_runs;
    Grid* m_grid;
    RunDetail* m_detail;
    NarrowingBar* m_narrowing;
    EmptyState* m_empty;
    RunFilter m_filter;
    std::optional<qint64> m_wanted;
    /// The batch whose evidence is shown, where that run has ended and its evidence cannot change.
    std::optional<qint64> m_settled;
    Loader m_strategyLoader;
    Loader m_listLoader;
    Loader m_detailLoader;
};

} // namespace tidemark::ui
