#include "ui/pages/reconcile/reconcile_page.h"

#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/pages/reconcile/comparison_view.h"
#include "ui/pages/reconcile/drift_trend.h"
#include "ui/pages/reconcile/file_dialog.h"
#include "ui/pages/reconcile/reconcile_dialogs.h"
#include "ui/pages/reconcile/rules_dialog.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/run_progress.h"
#include "ui/widgets/sheet_fields.h"

#include <QComboBox>
#include <QMenu>

namespace tidemark::ui {

ReconcilePage::ReconcilePage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_trend(new DriftTrend), m_progress(new RunProgress),
      m_view(new ComparisonView(workspace, navigator, *m_errors))
{
    m_empty = new EmptyState(m_view, icon("reconcile"), tr("No comparison yet"),
                             tr("Compare the hub with the live source, the target or a file, and see why they differ. "
                                "Comparing changes nothing."),
                             {m_first});
    setContent(tr("Reconcile"), makeActions(), holder(column({m_progress, m_caveats, {m_empty, 1}})));
    for (QPushButton* action : {m_compare, m_rules, m_export})
        action->setEnabled(false); // Until a strategy is chosen.

    connect(m_first, &QPushButton::clicked, this, [this] {
        const QList<QAction*> offered = m_compare->menu()->actions();
        (*std::ranges::find_if(offered, &QAction::isEnabled))->trigger();
    });
    connect(m_view, &ComparisonView::repairRequested, this, &ReconcilePage::offerRepair);
    connect(m_view, &ComparisonView::outdated, this, [this] {
        if (shown())
            compare(shown()->against);
    });
    connect(m_progress, &RunProgress::cancelRequested, this, [this] {
        whenDone(m_workspace.runs().cancel(m_strategy), this,
                 [this](const Result<bool>& asked) { m_errors->check(asked); });
    });
}

QLayout* ReconcilePage::makeActions()
{
    m_strategyChoice->setObjectName("reconcileStrategy");
    m_strategyChoice->setAccessibleName(tr("Strategy"));
    m_strategyChoice->setFixedWidth(150);
    m_historyChoice->setObjectName("comparisonHistory");
    m_historyChoice->setAccessibleName(tr("Comparison"));
    m_historyChoice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_historyChoice->setMinimumWidth(240);
    QMenu* menu = addMenu(m_compare);
    const auto offer = [&](const QString& text, const char* name, const std::vector<Side>& sides) {
        QAction* action = menu->addAction(
            text, this, [this, sides] { sides.front() == Side::File ? chooseFile() : compare({sides}); });
        action->setObjectName(name);
        return action;
    };
    m_withBoth = offer(tr("The source and the target"), "withBoth", {Side::Source, Side::Target});
    m_withSource = offer(tr("The live source"), "withSource", {Side::Source});
    m_withTarget = offer(tr("The target"), "withTarget", {Side::Target});
    offer(tr("A file…"), "withFile", {Side::File});

    connect(m_strategyChoice, &QComboBox::textActivated, this, [this](const QString& name) {
        m_navigator.go({Destination::Page::Reconcile, name});
    });
    connect(m_historyChoice, &QComboBox::activated, this, [this](int index) { choose(m_history.at(index).run.batch); });
    connect(m_trend, &DriftTrend::chosen, this, &ReconcilePage::choose);
    connect(m_rules, &QPushButton::clicked, this, &ReconcilePage::editRules);
    connect(m_export, &QPushButton::clicked, this, &ReconcilePage::exportReport);
    return row({m_strategyChoice, m_historyChoice, m_trend, m_rules, m_export, m_compare});
}

void ReconcilePage::open(const Destination& destination)
{
    if (destination.name.isEmpty())
        return;
    m_errors->clear();
    m_strategy = destination.name;
    m_wanted = destination.batch;
    m_asked.reset();
}

void ReconcilePage::refresh()
{
    m_overallLoader.load([this] { return m_workspace.strategies().overall(); },
                         [this](const Result<WorkspaceStatus>& overall) {
                             if (m_errors->check(overall))
                                 showOverall(*overall);
                         });
}

void ReconcilePage::showOverall(const WorkspaceStatus& overall)
{
    // At first, the one that was last compared or, failing that, delivered.
    const auto lastBusy = [](const StrategyStatus& one) {
        return std::tuple(one.lastComparison ? one.lastComparison->batch : 0,
                          one.lastDelivery ? one.lastDelivery->batch : 0, one.watermark.has_value());
    };
    if (!overall.find(m_strategy) && !overall.statuses.empty())
        m_strategy = std::ranges::max_element(overall.statuses, {}, lastBusy)->strategy.name;
    setChoices(m_strategyChoice, overall.project.strategyNames(), m_strategy);
    const StrategyStatus* status = overall.find(m_strategy);
    const bool isIdle = status && status->state() != StrategyStatus::State::Running && !m_started.contains(m_strategy);
    for (QPushButton* action : {m_compare, m_first, m_rules})
        action->setEnabled(isIdle);
    m_view->setIdle(isIdle);
    m_progress->showRun(status ? status->lastRun : std::nullopt);
    if (!status)
        return showHistory({});

    m_withSource->setEnabled(status->strategy.pulls());
    m_view->setDelivers(status->strategy.delivers());
    m_withTarget->setEnabled(status->strategy.delivers());
    m_withBoth->setEnabled(status->strategy.pulls() && status->strategy.target.canBeReadBack());
    m_historyLoader.load([this] { return m_workspace.reconciliation().history(m_strategy, 100); },
                         [this, asked = m_strategy](const Result<std::vector<Comparison>>& history) {
                             if (asked == m_strategy && m_errors->check(history))
                                 showHistory(*history);
                         });
}

const Comparison* ReconcilePage::shown() const
{
    const auto wanted = std::ranges::find(m_history, m_wanted, [](const Comparison& one) { return one.run.batch; });
    return wanted != m_history.end() ? &*wanted : m_history.empty() ? nullptr : &m_history.front();
}

void ReconcilePage::choose(qint64 batch)
{
    m_wanted = batch;
    m_asked.reset();
    showHistory(std::vector(m_history));
}

void ReconcilePage::showHistory(const std::vector<Comparison>& history)
{
    m_history = history;
    const Comparison* current = shown();
    QStringList texts;
    std::ranges::transform(history, std::back_inserter(texts), historyText);
    setChoices(m_historyChoice, texts, {});
    m_historyChoice->setCurrentIndex(current ? static_cast<int>(current - m_history.data()) : -1);
    m_historyChoice->setVisible(current);
    m_export->setEnabled(current);
    m_trend->setComparisons(history, current ? current->run.batch : 0);
    m_empty->setEmpty(!current);

    QStringList caveats;
    if (current) {
        m_view->showComparison(current->run.batch);
        std::ranges::transform(current->caveats(), std::back_inserter(caveats), &Message::text);
    }
    if (!caveats.isEmpty())
        m_caveats->say(Tone::Warning, caveats.size() > 3 ? joinSentences(caveats) : caveats.join(u'\n'));
    else if (current && current->run.differences == 0)
        m_caveats->say(Tone::Good,
                       tr("The hub matches %1: %2.").arg(current->against.text(), current->sentence().text()));
    else
        m_caveats->clear();
}

void ReconcilePage::chooseFile()
{
    const auto last =
        std::ranges::find_if(m_history, [](const Comparison& one) { return one.against.has(Side::File); });
    const Against before = m_asked && m_asked->has(Side::File) ? *m_asked
                           : last == m_history.end()           ? Against()
                                                               : last->against;
    auto* dialog = new FileDialog(m_workspace.reconciliation(), m_strategy, before, this);
    connect(dialog, &FileDialog::chosen, this, &ReconcilePage::compare);
    dialog->open();
}

void ReconcilePage::begin()
{
    m_errors->clear();
    m_started.insert(m_strategy);
    m_compare->setEnabled(false);
    m_view->setIdle(false);
}

void ReconcilePage::end(const QString& strategy, const Result<Run>& last)
{
    m_started.remove(strategy);
    m_wanted.reset();
    if (const std::optional<Error> error = last ? last->error : last.error();
        error && last && error->kind == Error::Kind::Config)
        m_asked && m_asked->has(Side::File)
            ? m_errors->say(Tone::Bad, error->text(), tr("Preview…"), [this] { chooseFile(); })
            : m_errors->say(Tone::Bad, error->text(), tr("Rules…"), [this] { editRules(); });
    else if (error)
        m_errors->sayError(*error);
    refresh();
}

void ReconcilePage::compare(const Against& against)
{
    m_asked = against;
    begin();
    whenDone(m_workspace.reconciliation().compare(m_strategy, against), this,
             [this, name = m_strategy](const Result<Run>& run) { end(name, run); });
}

void ReconcilePage::editRules()
{
    const std::optional<Against> last = m_asked ? m_asked : shown() ? std::optional(shown()->against) : std::nullopt;
    const Against against = last.value_or(Against{{Side::File}});
    whenDone(m_workspace.reconciliation().ruleChoices(m_strategy, against), this,
             [=, this](const Result<RuleChoices>& choices) {
                 if (!m_errors->check(choices))
                     return;
                 // What was matched in a file's preview is offered as rules, which then take its place.
                 RuleChoices offered = *choices;
                 Against next = against;
                 next.columns.removeIf([&](const QMap<QString, QString>::iterator& pair) {
                     if (!pair->isEmpty())
                         offered.rules.columns.insert(pair.key(), *pair);
                     return !pair->isEmpty();
                 });
                 auto* dialog = new RulesDialog(m_workspace.reconciliation(), m_strategy, offered,
                                                against.sides.back() != Side::Source, this);
                 if (last)
                     connect(dialog, &QDialog::accepted, this, [=, this] { compare(next); });
                 dialog->open();
             });
}

void ReconcilePage::offerRepair(const RepairRequest& request)
{
    whenDone(m_workspace.reconciliation().plan(request), this, [this, request](const Result<RepairPlan>& plan) {
        if (!m_errors->check(plan))
            return;
        auto* dialog = new RepairDialog(m_workspace, request, *plan, this);
        connect(dialog, &RepairDialog::confirmed, this, &ReconcilePage::repair);
        dialog->open();
    });
}

void ReconcilePage::repair(const RepairRequest& request)
{
    begin();
    whenDone(m_workspace.reconciliation().repair(request), this,
             [this, name = m_strategy](const Result<RepairOutcome>& outcome) {
                 end(name, outcome.map(&RepairOutcome::last));
                 if (!outcome || !outcome->comparison || outcome->comparison->state != Run::State::Done)
                     return;
                 QStringList done{tr("Repair: %1.").arg(countsText(outcome->repair))};
                 if (outcome->delivery)
                     done.append(tr("Delivery: %1.").arg(countsText(*outcome->delivery)));
                 std::ranges::transform(outcome->repair.warnings, std::back_inserter(done), &Message::text);
                 m_errors->sayDone(joinSentences(done), outcome->repair.warnings.empty() ? Tone::Good : Tone::Warning);
             });
}

void ReconcilePage::exportReport()
{
    const qint64 batch = shown()->run.batch;
    const QString path = askExportPath(this, tr("Export the rows shown"), {m_strategy, tr("comparison")});
    if (path.isEmpty())
        return;
    whenDone(m_workspace.reconciliation().exportReport(batch, m_view->shownRows(), path), this,
             [this, path](const Result<qint64>& rows) {
                 if (m_errors->check(rows))
                     m_errors->sayDone(Message::tr("Exported %Ln row(s) to %1.", nullptr, *rows).arg(path).text());
             });
}

} // namespace tidemark::ui
