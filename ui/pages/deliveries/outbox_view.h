#pragma once

#include "core/state/delivery/outbox.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

class QLineEdit;

namespace tidemark::ui {

class CountChips;
class Grid;
class RecordModel;

/// One strategy's rows by state and by cause, and what a person can decide about them.
class OutboxView : public QWidget {
    Q_OBJECT

public:
    OutboxView(Workspace& workspace, Navigator& navigator);

    void showOutbox(const Project& project, const Strategy& strategy, const Outbox& outbox);
    /// Clears every other filter.
    void showBatch(std::optional<qint64> batch);

private:
    QLayout* makeActions();
    void chooseState(const QString& name);
    void chooseCause();
    void loadRows();
    void offerDecisions();
    /// The selected rows or, with none selected, all that are shown.
    std::vector<qint64> chosenRows() const;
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
    QLabel* m_scope = label({}, TextStyle::Muted);
    QPushButton* m_inbox = button(tr("Open the inbox"), "toInbox", ButtonStyle::Quiet);
    QPushButton* m_story = button(tr("Show story"), "toStory", ButtonStyle::Quiet);
    std::map<Decision, QPushButton*> m_decisions;
    Loader m_loader;
};

} // namespace tidemark::ui
