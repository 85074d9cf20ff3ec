#pragma once

#include "core/project/project.h"
#include "core/state/records/record_view.h"
#include "ui/page/page.h"
#include "ui/widgets/loader.h"

namespace tidemark {
struct RecordList;
}

namespace tidemark::ui {

class EmptyState;
class RecordActions;
class RecordDetail;
class RecordGrid;
class RecordModel;
class ScanBar;
class ViewBar;

/// A strategy's records in a grid of any of their fields, and the chosen one beside it.
class RecordsPage : public Page {
    Q_OBJECT

public:
    RecordsPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;

private:
    void connectGrid();
    void showStrategies();
    void showColumns();
    void showHeaderMenu(int column, const QPoint& place);
    void showCellMenu(const QPoint& place);
    /// For a change of the view. It shows its progress, and takes the place of a list that is being made.
    void loadList();
    void reloadList();
    void showList(const RecordList& list);
    void searchElsewhere();
    void loadDetail();
    void exportList();

    QComboBox* m_strategyChoice = comboBox();
    QPushButton* m_elsewhere = button({}, "foundElsewhere", ButtonStyle::Quiet);
    QPushButton* m_export = button(tr("Export…"), "export");
    QLabel* m_count = label({}, TextStyle::Muted);
    Banner* m_hint = new Banner("recordHint");
    ViewBar* m_bar;
    ScanBar* m_listing;
    ScanBar* m_exporting;
    RecordModel* m_model;
    RecordGrid* m_grid;
    RecordActions* m_actions;
    RecordDetail* m_detail;
    QWidget* m_viewActions;
    EmptyState* m_empty;

    Project m_project;
    QString m_strategy;
    /// The one whose records the grid has.
    QString m_shownStrategy;
    qint64 m_total = 0;
    /// What the next showStrategies() is to filter by.
    std::optional<RecordFilter> m_wantedFilter;
    /// The record to select once it is listed.
    std::optional<qint64> m_wanted;
    /// Another strategy, which has what this one's search does not find.
    QString m_finder;
    /// The user has cancelled the list, which is not made again until the view changes.
    bool m_isCancelled = false;
    bool m_isArranging = false;
    /// Of the list that is being made again unasked.
    SharedProgress m_reloading;
    Loader m_strategyLoader;
    Loader m_listLoader;
    Loader m_detailLoader;
    Loader m_searchLoader;
};

} // namespace tidemark::ui
