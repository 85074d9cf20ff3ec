#pragma once

#include "core/report/record_history.h"
#include "core/state/delivery/outbox.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

class QLineEdit;

namespace tidemark::ui {

class CountChips;
class Grid;
class RecordActions;
class RecordModel;

/// One strategy's rows by state and by cause, and what a person can decide about them.
class OutboxView : public QWidget {
    Q_OBJECT

public:
    OutboxView(Workspace& workspace, Navigator& navigator);

    void showOutbox(const Project& project, const Strategy& strategy, const Outbox& outbox);
    /// Clears every other filter.
    void showBatch(std::optional<qint64> batch);
    /// In ascending order.
    std::vector<qint64> selectedRows() const;

signals:
    void selectionChanged();

private:
    QLayout* makeActions();
    void chooseState(const QString& name);
    void chooseCause();
    void loadRows();
    void offerDecisions();
    /// For the selected row, or else for the first of the chosen cause.
    void loadStory();
    void offerFix(const RecordHistory& story);
    void showRevived();
    void ask(Decision decision);
    void decide(Decision decision, const std::vector<qint64>& rows, const QString& targetId = {});

    Workspace& m_workspace;
    Navigator& m_navigator;
    QString m_strategy;
    Outbox m_outbox;
    RecordFilter m_filter;

    Banner* m_notice = new Banner("decision");
    CountChips* m_states;
    QLineEdit* m_search;
    QPushButton* m_batchChip = button({}, "batchChip", ButtonStyle::Plain, "close");
    ListModel<Cause>* m_causes;
    Grid* m_causeGrid;
    RecordModel* m_rows;
    Grid* m_rowGrid;
    RecordActions* m_actions;
    Banner* m_revived = new Banner("revivedRows");
    QLabel* m_scope = label({}, TextStyle::Muted);
    QPushButton* m_selectAll = button({}, "selectAll", ButtonStyle::Quiet);
    /// Leads to what mends the cause.
    QPushButton* m_fix = button({}, "causeFix", ButtonStyle::Quiet);
    std::function<void()> m_onFix;
    std::map<Decision, QPushButton*> m_decisions;
    Loader m_loader;
    Loader m_storyLoader;
};

} // namespace tidemark::ui
