#include "ui/pages/strategies/strategy_panel.h"

#include "core/qeasy/converter.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "core/state/reconcile/comparison.h"
#include "core/state/records/run_text.h"
#include "ui/dialogs/first_delivery.h"
#include "ui/dialogs/settle_dialog.h"
#include "ui/pages/strategies/coverage_bar.h"
#include "ui/pages/strategies/rollout_dialog.h"
#include "ui/pages/strategies/set_aside_dialog.h"
#include "ui/pages/strategies/time_dialogs.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/run_progress.h"
#include "ui/widgets/schedule_switch.h"
#include "ui/widgets/tones.h"

#include <QMenu>
#include <QScrollArea>

namespace tidemark::ui {

namespace {

QString originText(const Strategy& strategy)
{
    const QString table = strategy.source["table"].text();
    const QString source = !strategy.preset.isEmpty() ? StrategyPanel::tr("The preset %1").arg(strategy.preset)
                           : table.isEmpty()          ? StrategyPanel::tr("A custom API")
                                                      : StrategyPanel::tr("The table %1").arg(table);
    const QString origin = strategy.pulls() ? StrategyPanel::tr("%1 on \"%2\"").arg(source, strategy.connection)
                                            : StrategyPanel::tr("The records of \"%1\"").arg(strategy.from);
    return strategy.delivers() ? StrategyPanel::tr("%1, to \"%2\"").arg(origin, strategy.target.connection()) : origin;
}

bool awaitsComparison(const StrategyStatus& status)
{
    return qeasy::isImported(status.strategy) && status.strategy.delivers() && status.records.live > 0 &&
           !status.lastDelivery && !status.lastComparison;
}

} // namespace

StrategyPanel::StrategyPanel(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_navigator(navigator), m_running(new RunProgress),
      m_switch(new ScheduleSwitch(workspace, m_notice)), m_coverage(new CoverageBar),
      m_history(new ListModel<Watermark>(this, watermarkColumns()))
{
    connect(m_running, &RunProgress::cancelRequested, this, [this] {
        whenDone(m_workspace.runs().cancel(name()), this,
                 [this](const Result<bool>& asked) { m_notice->check(asked); });
    });

    auto* history = new Grid(m_history, "watermarkGrid", tr("Watermark history"));
    history->setPlaceholder(tr("Watermark changes are listed here."));
    history->setMinimumHeight(100);
    history->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_historyGrid = history;
    m_title->setObjectName("strategyName");
    QVBoxLayout* body = column({m_notice, m_running, m_lastRun, m_concern, makeScheduleLine(), {history, 1}});
    body->addStretch();
    m_subtitle->setObjectName("strategyOrigin");
    setLayout(column({card(column({row({{column({m_title, m_subtitle}, 0), 1}, makeActions()}),
                                   {scrolling(body), 1},
                                   column({makeCounts(), m_coverage}, 2)}))}));
}

QLayout* StrategyPanel::makeActions()
{
    m_init->setToolTip(tr("Read every row and set the watermark"));
    m_pull->setToolTip(tr("Read what changed since the watermark"));
    m_compensate->setToolTip(tr("Read a recent or chosen range again"));
    m_validate->setToolTip(tr("Read every row, report drift, and mark missing rows as deleted"));
    connect(m_init, &QPushButton::clicked, this, [this] { start({RunKind::Init}); });
    connect(m_pull, &QPushButton::clicked, this, [this] { start({RunKind::Pull}); });
    m_deliver->setToolTip(tr("Send pending rows to the target"));
    connect(m_deliver, &QPushButton::clicked, this,
            [this] { deliverCarefully(m_workspace, m_status, m_notice, [this] { start({RunKind::Deliver}); }); });
    connect(m_validate, &QPushButton::clicked, this, [this] { start({RunKind::Validate}); });
    connect(m_compensate, &QPushButton::clicked, this, [this] {
        auto* dialog = new CompensateDialog(m_status, this);
        connect(dialog, &CompensateDialog::chosen, this, &StrategyPanel::start);
        dialog->open();
    });

    connect(m_edit, &QPushButton::clicked, this, [this] { emit editRequested(m_status.strategy); });

    QMenu* menu = addMenu(m_more);
    menu->addAction(tr("Duplicate"), this, [this] { emit editRequested(qeasy::duplicateOf(m_status.strategy)); })
        ->setObjectName("duplicate");
    m_setWatermark = menu->addAction(tr("Set the watermark…"), this,
                                     [this] { (new WatermarkDialog(m_workspace, m_status, this))->open(); });
    m_setWatermark->setObjectName("setWatermark");
    menu->addAction(tr("Show its runs"), this, [this] { m_navigator.go({Destination::Page::Runs, name()}); });
    menu->addSeparator();
    m_clear = menu->addAction(tr("Clear its data…"), this, &StrategyPanel::clearData);
    m_clear->setObjectName("clearData");
    menu->addAction(tr("Remove…"), this, &StrategyPanel::remove)->setObjectName("removeStrategy");
    return row({m_init, m_pull, m_compensate, m_validate, m_deliver, m_edit, m_more});
}

QLayout* StrategyPanel::makeScheduleLine()
{
    QPushButton* rollout = button(tr("Rollout checklist…"), "rollout", ButtonStyle::Quiet);
    connect(rollout, &QPushButton::clicked, this, [this] {
        auto* dialog = new RolloutDialog(m_workspace, name(), this);
        connect(dialog, &RolloutDialog::initRequested, this, [this] {
            m_status.strategy.pulls() ? start({RunKind::Init})
                                      : m_navigator.go({Destination::Page::Strategies, m_status.strategy.from});
        });
        connect(dialog, &RolloutDialog::reconcileRequested, this, [this] {
            m_navigator.go({Destination::Page::Reconcile, name()});
        });
        dialog->open();
    });
    m_nextRun->setObjectName("nextRun");
    return row({m_switch, m_nextRun, spring, rollout}, 12);
}

QLayout* StrategyPanel::makeCounts()
{
    using State = RecordFilter::State;
    for (const auto& link :
         {std::pair(m_live, State::Any), std::pair(m_deleted, State::Deleted), std::pair(m_undated, State::Undated)}) {
        connect(link.first, &QPushButton::clicked, this, [this, link] {
            m_navigator.go({.page = Destination::Page::Records, .name = name(), .state = link.second});
        });
    }
    connect(m_waiting, &QPushButton::clicked, this, [this] {
        m_navigator.go({Destination::Page::Deliveries, name()});
    });
    return row({m_coverageHeading, spring, m_waiting, m_undated, m_deleted, m_live});
}

void StrategyPanel::showStatus(const StrategyStatus& status)
{
    if (std::exchange(m_status, status).strategy.id != status.strategy.id)
        m_notice->clear();
    const Strategy& strategy = status.strategy;
    m_title->setText(strategy.name);
    m_subtitle->setText(originText(strategy));
    for (QWidget* ofPulling : std::initializer_list<QWidget*>{m_init, m_pull, m_compensate, m_validate,
                                                              m_coverageHeading, m_coverage, m_historyGrid})
        ofPulling->setVisible(strategy.pulls());
    m_setWatermark->setVisible(strategy.pulls());
    m_clear->setVisible(strategy.pulls());

    const bool isRunning = status.state() == StrategyStatus::State::Running;
    const bool isIdle = !isRunning && !m_started.contains(strategy.id);
    const bool wantsInit = !status.watermark || status.scopeChanged;
    setButtonStyle(m_init, wantsInit ? ButtonStyle::Primary : ButtonStyle::Plain, "init");
    setButtonStyle(m_pull, wantsInit ? ButtonStyle::Plain : ButtonStyle::Primary, "pull");
    m_init->setEnabled(isIdle);
    for (QPushButton* action : {m_pull, m_compensate, m_validate})
        action->setEnabled(isIdle && status.watermark);

    m_deliver->setVisible(strategy.delivers());
    m_deliver->setText(deliverAllCaption(status.outbox));
    m_deliver->setEnabled(isIdle && status.records.live + status.records.deleted > 0);

    m_switch->showStatus(status);
    m_nextRun->setText(!status.enabledAt ? QString()
                       : status.nextRun  ? tr("Next: %1").arg(status.nextRunText())
                                         : status.nextRunText());
    m_running->showRun(status.lastRun);
    if (isRunning) {
        m_lastRun->clear();
        m_concern->clear();
    } else {
        showLastRun();
        showConcern();
    }
    m_live->setText(Message::tr("%Ln record(s)", nullptr, status.records.live).text());
    m_deleted->setText(tr("%1 deleted").arg(countText(status.records.deleted)));
    m_deleted->setVisible(status.records.deleted > 0);
    m_undated->setText(tr("%1 undated").arg(countText(status.records.undated)));
    m_undated->setVisible(status.records.undated > 0);
    m_waiting->setText(status.outbox.waiting > 0 ? tr("%1 waiting for delivery").arg(countText(status.outbox.waiting))
                                                 : tr("No rows waiting for delivery"));
    m_waiting->setVisible(strategy.delivers() && status.records.live > 0);
    m_coverage->setRanges(status.coverage);
    m_historyLoader.load([this] { return m_workspace.strategies().watermarkHistory(name(), 200); },
                         [this](const Result<std::vector<Watermark>>& history) {
                             m_history->setItems(history.value_or(std::vector<Watermark>()));
                         });
}

void StrategyPanel::showLastRun()
{
    if (!m_status.lastRun) {
        const QString next =
            !m_status.strategy.pulls()
                ? tr("It maps each record as soon as \"%1\" has pulled it.").arg(m_status.strategy.from)
            : m_status.watermark ? tr("Press Pull now to read from the watermark.")
                                 : tr("Press Full init to read every row. After that, a pull reads only what changed.");
        return m_lastRun->say(Tone::Accent, next);
    }
    // A read that has failed stays in sight, whatever has run since.
    const bool showsDelivery = m_status.lastDelivery && m_status.lastDelivery->batch > m_status.lastRun->batch &&
                               m_status.lastRun->state == Run::State::Done;
    const Run& run = showsDelivery ? *m_status.lastDelivery : *m_status.lastRun;
    m_lastRun->say(toneOf(run), summaryOf(run), tr("See the evidence"),
                   [this, batch = run.batch] { m_navigator.go({.page = Destination::Page::Runs, .batch = batch}); });
}

void StrategyPanel::showConcern()
{
    const std::vector<Window> gaps = m_status.gaps();
    if (m_status.records.missing > 0) {
        m_concern->say(Tone::Warning, heldDeletionsWarning(m_status.records.missing).text(), tr("Confirm…"),
                       [this] { confirmDeletions(); });
    } else if (m_status.scopeChanged) {
        m_concern->say(Tone::Warning, changedScopeWarning().text(), tr("Full init"),
                       [this] { start({RunKind::Init}); });
    } else if (m_status.lacking.open > 0) {
        m_concern->say(Tone::Warning, setAsideWarning(m_status.lacking.open).text(), tr("See the rows…"),
                       [this] { showLackingRows(); });
    } else if (!m_status.leftOvers.empty()) {
        m_concern->say(Tone::Warning, leftOversWarning(m_status.leftOvers).text(), tr("Settle…"), [this] { settle(); });
    } else if (!m_status.findings.empty()) {
        m_concern->say(Tone::Warning, m_status.findings.front().text(), tr("Fix it in the editor"),
                       [this] { emit editRequested(m_status.strategy); });
    } else if (!gaps.empty()) {
        m_concern->say(Tone::Warning, gapWarning(gaps.back()).text(), tr("Read the gap"), [this, gap = gaps.back()] {
            start({RunKind::Compensate, gap});
        });
    } else if (!m_status.routeProblem.isEmpty()) {
        m_concern->say(Tone::Bad, m_status.deliveryConcern().text(), tr("Fix it in the editor"),
                       [this] { emit editRequested(m_status.strategy); });
    } else if (const Message concern = m_status.deliveryConcern(); !concern.isEmpty()) {
        const Destination why = m_status.strategy.delivers()
                                    ? Destination{Destination::Page::Deliveries, name()}
                                    : Destination{.page = Destination::Page::Dictionaries, .inbox = true};
        m_concern->say(Tone::Warning, concern.text(), tr("See why"), [this, why] { m_navigator.go(why); });
    } else if (const qint64 drift = m_status.lastComparison.value_or(Run()).differences; drift > 0) {
        m_concern->say(Tone::Warning, driftWarning(drift).text(), tr("See why"), [this] {
            m_navigator.go({Destination::Page::Reconcile, name()});
        });
    } else if (!m_status.alerts.empty()) {
        m_concern->say(Tone::Warning, m_status.alerts.front().text.text(), tr("See the alert"), [this] {
            m_navigator.go({Destination::Page::Alerts, name()});
        });
    } else if (const ScheduleCursor* waiting = m_status.blocked();
               waiting && m_status.watermark && waiting->obstacle->kind == SkipReason::Kind::Unready) {
        m_concern->say(Tone::Warning, waiting->obstacle->why.text(), tr("See the order"), [this] {
            m_navigator.go({Destination::Page::Schedule, name()});
        });
    } else if (m_status.awaitsValidation() || !m_status.activity.blindSpot.isEmpty()) {
        const Message doubt =
            m_status.awaitsValidation() ? openDoubtWarning() : blindSpotWarning(m_status.activity.blindSpot);
        m_concern->say(Tone::Warning, doubt.text(), m_validate->text(), [this] { m_validate->click(); });
    } else if (awaitsComparison(m_status)) {
        m_concern->say(
            Tone::Accent,
            tr("Before the first delivery, compare its rows with what Qeasy wrote to the target, and adopt those."),
            tr("Compare…"), [this] {
                m_navigator.go({Destination::Page::Reconcile, name()});
            });
    } else {
        m_concern->clear();
    }
}

void StrategyPanel::settle()
{
    auto* dialog = new SettleDialog(m_workspace, m_status, this);
    connect(dialog, &SettleDialog::editRequested, this, [this] { emit editRequested(m_status.strategy); });
    connect(dialog, &QDialog::finished, this, &StrategyPanel::runEnded);
    dialog->open();
}

void StrategyPanel::start(const RunRequest& request)
{
    const qint64 id = m_status.strategy.id;
    m_notice->clear();
    m_started.insert(id);
    showStatus(StrategyStatus(m_status));
    whenDone(m_workspace.runs().start(name(), request), this, [this, id, kind = request.kind](const Result<Run>& run) {
        m_started.remove(id);
        if (!run && kind == RunKind::Deliver) {
            m_notice->say(Tone::Bad, run.error().text(), tr("Open its deliveries"), [this] {
                m_navigator.go({Destination::Page::Deliveries, name()});
            });
        } else if (!run || run->state == Run::State::Interrupted) { // One that could not write can tell why only here.
            sayRefusal(run ? *run->error : run.error());
        }
        emit runEnded();
    });
}

void StrategyPanel::sayRefusal(const Error& error)
{
    if (error.kind != Error::Kind::Config)
        return m_notice->sayError(error);
    m_notice->say(Tone::Bad, error.text(), tr("Open the connection"), [this] {
        m_navigator.go({Destination::Page::Connections, m_status.strategy.connection});
    });
}

void StrategyPanel::showLackingRows()
{
    whenDone(m_workspace.runs().lackingRows(name()), this,
             [this, strategy = name()](const Result<std::vector<SetAsideRow>>& rows) {
                 if (m_notice->check(rows))
                     (new SetAsideDialog(m_workspace, strategy, *rows, this))->open();
             });
}

void StrategyPanel::confirmDeletions()
{
    const qint64 count = m_status.records.missing;
    if (confirm(this, Message::tr("Mark %Ln record(s) as deleted?", nullptr, count).text(),
                tr("The source is read again, and the records are marked only if exactly that many are still missing. "
                   "Their history is kept."),
                tr("Mark %1 deleted").arg(countText(count))))
        start({.kind = RunKind::Validate, .confirmedDeletions = count});
}

void StrategyPanel::clearData()
{
    const QString cleared = name();
    if (!confirm(this, tr("Clear the data of \"%1\"?").arg(cleared), m_status.clearingWarning().text(),
                 tr("Clear the data")))
        return;
    whenDone(m_workspace.strategies().clear(cleared), this, [this, cleared](const Result<QString>& formerHub) {
        if (m_notice->check(formerHub))
            m_notice->sayDone(clearedText(cleared, *formerHub).text());
        emit runEnded();
    });
}

void StrategyPanel::remove()
{
    const QString doomed = name();
    if (confirm(this, tr("Remove the strategy \"%1\"?").arg(doomed), m_status.removalWarning().text(), tr("Remove")))
        whenDone(m_workspace.strategies().remove(doomed), this,
                 [this](const Result<>& removed) { m_notice->check(removed); });
}

} // namespace tidemark::ui
