#pragma once

#include "ui/shell/page.h"
#include "ui/widgets/loader.h"

class QComboBox;
class QLineEdit;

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
    void showStrategies(const QStringList& names);
    void loadList();
    void loadDetail();
    void exportList();

    QComboBox* m_strategyChoice;
    QLineEdit* m_search;
    QComboBox* m_state;
    QPushButton* m_batchChip = button({}, "batchChip", ButtonStyle::Plain, "close");
    QPushButton* m_export = button(tr("Export…"), "export");
    QLabel* m_count = label({}, TextStyle::Muted);
    RecordModel* m_model;
    Grid* m_grid;
    RecordDetail* m_detail;
    EmptyState* m_empty;
    QString m_strategy;
    RecordFilter m_filter;
    Loader m_strategyLoader;
    Loader m_listLoader;
    Loader m_detailLoader;
};

} // namespace tidemark::ui
