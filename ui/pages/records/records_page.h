#pragma once

#include "core/report/record_columns.h"
#include "ui/page/page.h"
#include "ui/widgets/loader.h"

class QComboBox;
class QLineEdit;

namespace tidemark {
struct RecordList;
}

namespace tidemark::ui {

class EmptyState;
class Grid;
class RecordDetail;
class RecordModel;

/// A strategy's records in a grid with one filter bar, and the chosen one beside it.
class RecordsPage : public Page {
    Q_OBJECT

public:
    RecordsPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;

private:
    QLayout* makeFilterBar();
    void showStrategies();
    RecordView view() const;
    void loadList();
    void showList(const RecordList& list);
    void searchElsewhere();
    void loadDetail();
    void exportList();

    QComboBox* m_strategyChoice;
    QLineEdit* m_search;
    QComboBox* m_state;
    QComboBox* m_view = comboBox({tr("As pulled"), tr("As mapped"), tr("ID map")});
    QPushButton* m_elsewhere = button({}, "foundElsewhere", ButtonStyle::Quiet);
    QPushButton* m_batchChip = button({}, "batchChip", ButtonStyle::Plain, "close");
    QPushButton* m_export = button(tr("Export…"), "export");
    QLabel* m_count = label({}, TextStyle::Muted);
    RecordModel* m_model;
    Grid* m_grid;
    RecordDetail* m_detail;
    EmptyState* m_empty;
    Project m_project;
    QString m_strategy;
    RecordFilter m_filter{.searchesHubId = true};
    /// The record to select once it is listed.
    std::optional<qint64> m_wanted;
    /// Another strategy, which has what this one's search does not find.
    QString m_finder;
    Loader m_strategyLoader;
    Loader m_listLoader;
    Loader m_detailLoader;
    Loader m_searchLoader;
};

} // namespace tidemark::ui
