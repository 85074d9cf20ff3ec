#include "ui/pages/deliveries/outbox_view.h"

#include "core/report/delivery_columns.h"
#include "core/service/delivery_service.h"
#include "core/service/record_service.h"
#include "core/service/workspace.h"
#include "ui/pages/deliveries/delivery_dialogs.h"
#include "ui/widgets/count_chips.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/record_model.h"
#include "ui/widgets/tones.h"

#include <QLineEdit>

namespace tidemark::ui {

using State = Output::State;

OutboxView::OutboxView(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_navigator(navigator), m_states(new CountChips),
      m_search(searchField(tr("Search code, name or ID"), this)),
      m_causes(new ListModel<Cause>(this, causeColumns(), &Cause::id)),
      m_causeGrid(new Grid(m_causes, "causeGrid", tr("Causes"))), m_rows(new RecordModel(workspace.records(), this)),
      m_rowGrid(new Grid(m_rows, "outboxGrid", tr("Rows")))
{
    m_causes->setStatus(0, [](const Cause& cause) { return toneOf(cause.state); });
    m_causeGrid->setSelectionMode(Grid::SingleSelection);
    m_rowGrid->setPlaceholder(tr("No row matches the filter."));
    m_batchChip->setToolTip(tr("Show the rows of every batch"));
    setLayout(column({m_states,
                      m_causeGrid,
                      row({m_search, m_batchChip, spring, m_inbox, m_story}),
                      {m_rowGrid, 1},
                      m_notice,
                      makeActions()}));

    connect(m_states, &CountChips::chosen, this, &OutboxView::chooseState);
    connect(m_causeGrid, &Grid::selectedRowChanged, this, &OutboxView::chooseCause);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.search = text.trimmed();
        loadRows();
    });
    connect(m_batchChip, &QPushButton::clicked, this, [this] { showBatch(std::nullopt); });
    connect(m_rows, &RecordModel::failed, m_notice, &Banner::sayError);
    connect(m_rows, &RecordModel::orderChosen, this, [this](const RecordOrder& order) {
        m_filter.order = order;
        loadRows();
    });
    connect(m_rowGrid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutboxView::offerDecisions);
    connect(m_rowGrid, &Grid::activated, m_story, &QPushButton::click);
    connect(m_story, &QPushButton::clicked, this, [this] {
        m_navigator.go({.page = Destination::Page::Records, .name = m_strategy, .record = chosenRows().front()});
    });
    connect(m_inbox, &QPushButton::clicked, this,
            [this] { m_navigator.go({.page = Destination::Page::Dictionaries, .inbox = true}); });
}

QLayout* OutboxView::makeActions()
{
    m_scope->setObjectName("decisionScope");
    QHBoxLayout* actions = row({m_scope, m_rowGrid->makeSelectionChip(), spring});
    const auto add = [&](Decision decision, const char* name, const QString& text, const QString& tip) {
        QPushButton* action = m_decisions[decision] = button(text, name);
        action->setToolTip(tip);
        actions->addWidget(action);
        connect(action, &QPushButton::clicked, this, [this, decision] { ask(decision); });
    };
    add(Decision::Retry, "retry", tr("Retry"),
        tr("Retry refused or skipped rows, and rows in doubt that did not arrive"));
    add(Decision::Arrived, "arrived", tr("Mark as sent…"), tr("Confirm that rows in doubt arrived in the target"));
    add(Decision::Skip, "skip", tr("Skip"), tr("Skip rows until they change"));
    add(Decision::Resend, "resend", tr("Send again"), tr("Send accepted rows again"));
    add(Decision::Recreate, "recreate", tr("Recreate…"),
        tr("Mark rows as missing from the target, so that they are created again"));
    return actions;
}

void OutboxView::showOutbox(const Project& project, const Strategy& strategy, const Outbox& outbox)
{
    if (std::exchange(m_strategy, strategy.name) != strategy.name)
        showBatch(m_filter.batch);
    m_outbox = outbox;
    m_rows->setColumns(m_strategy, recordColumns(RecordView::Outbox, project, strategy));
    m_causes->setItems(outbox.causes);
    m_causeGrid->setVisible(!outbox.causes.empty());
    m_causeGrid->setFixedHeight(m_causeGrid->heightForRows(std::min<int>(std::ssize(outbox.causes), 3)));
    loadRows();
}

void OutboxView::showBatch(std::optional<qint64> batch)
{
    m_notice->clear();
    m_causeGrid->clearSelection();
    m_rowGrid->startOver();
    m_search->clear();
    m_filter = {.batch = batch, .order = m_filter.order};
    loadRows();
}

void OutboxView::chooseState(const QString& name)
{
    m_causeGrid->clearSelection();
    m_rowGrid->startOver();
    const std::optional<State> state = valueNamed(outputStateNames, name);
    m_filter.outputStates = state ? std::vector{*state} : std::vector<State>();
    loadRows();
}

void OutboxView::chooseCause()
{
    const Cause* cause = m_causes->at(m_causeGrid->selectedRow());
    m_filter.cause = cause ? std::optional(cause->id) : std::nullopt;
    if (cause) {
        m_filter.outputStates = {cause->state};
        m_rowGrid->startOver();
    }
    loadRows();
}

void OutboxView::loadRows()
{
    std::vector<CountChips::Chip> chips{{"all", tr("All")}};
    for (const Named<State>& state : outputStateNames) {
        chips.push_back({state.name, title(state.value), m_outbox.count(state.value), statusIcon(toneOf(state.value))});
        chips.front().count += chips.back().count;
    }
    m_states->setChips(chips,
                       m_filter.outputStates.empty() ? "all" : nameOf(outputStateNames, m_filter.outputStates.front()));
    m_batchChip->setVisible(m_filter.batch.has_value());
    m_batchChip->setText(tr("Batch %1").arg(m_filter.batch.value_or(0)));
    m_inbox->setVisible(m_outbox.count(State::Held) > 0);
    if (m_strategy.isEmpty())
        return;
    m_loader.load([this] { return m_workspace.records().list(m_strategy, m_filter); },
                  [this](const Result<RecordList>& list) {
                      if (m_notice->check(list))
                          m_rows->setIds(list->ids);
                      offerDecisions();
                  });
}

std::vector<qint64> OutboxView::chosenRows() const
{
    const std::vector<qint64> selected = m_rowGrid->selectedKeys();
    return selected.empty() ? m_rows->keys() : selected;
}

void OutboxView::offerDecisions()
{
    const qint64 selected = std::ssize(m_rowGrid->selectedKeys());
    m_scope->setText(selected > 0 ? tr("For the selection:")
                                  : Message::tr("For the %Ln row(s) shown:", nullptr, m_rows->rowCount()).text());
    m_story->setEnabled(selected == 1);
    for (const auto& [decision, action] : m_decisions) {
        const auto isShownAndFits = [this, wanted = decision](const auto& counted) {
            return (m_filter.outputStates.empty() || m_filter.outputStates.front() == counted.first) &&
                   fits(wanted, counted.first);
        };
        action->setEnabled(m_rows->rowCount() > 0 && std::ranges::any_of(m_outbox.rows, isShownAndFits));
    }
}

void OutboxView::ask(Decision decision)
{
    const std::vector<qint64> rows = chosenRows();
    const auto count = static_cast<qint64>(rows.size());
    if (decision == Decision::Arrived) {
        auto* dialog = new ArrivedDialog(count, this);
        connect(dialog, &ArrivedDialog::confirmed, this,
                [this, rows](const QString& id) { decide(Decision::Arrived, rows, id); });
        return dialog->open();
    }
    const bool mayBeInDoubt = m_outbox.count(State::InDoubt) + m_outbox.count(State::Unanswered) > 0 &&
                              (m_filter.outputStates.empty() || fits(Decision::Arrived, m_filter.outputStates.front()));
    if (decision == Decision::Recreate || (decision == Decision::Retry && mayBeInDoubt)) {
        if (!confirm(this, Message::tr("Send up to %Ln row(s) as new?", nullptr, count).text(),
                     tr("Check the target first. A row that already exists there may be duplicated."),
                     tr("Send as new")))
            return;
    } else if (decision == Decision::Resend && count > 1 &&
               !confirm(this, Message::tr("Send up to %Ln row(s) again?", nullptr, count).text(),
                        tr("Rows that the target has accepted are sent again with the next delivery."),
                        tr("Send again"))) {
        return;
    }
    decide(decision, rows);
}

void OutboxView::decide(Decision decision, const std::vector<qint64>& rows, const QString& targetId)
{
    whenDone(m_workspace.deliveries().decide(m_strategy, decision, {.ids = rows}, targetId), this,
             [this, decision](const Result<qint64>& applied) {
                 if (m_notice->check(applied))
                     m_notice->sayDone(decidedText(decision, *applied).text(),
                                       *applied > 0 ? Tone::Good : Tone::Neutral);
             });
}

} // namespace tidemark::ui
