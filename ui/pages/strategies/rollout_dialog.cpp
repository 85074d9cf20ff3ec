#include "ui/pages/strategies/rollout_dialog.h"

#include "core/report/rollout_columns.h"
#include "core/service/rollout_service.h"
#include "core/service/workspace.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/question_dialog.h"

#include <QTimer>

namespace tidemark::ui {

RolloutDialog::RolloutDialog(Workspace& workspace, const QString& strategy, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_strategy(strategy),
      m_days(new ListModel<TrialDay>(this, trialDayColumns()))
{
    using Step = Rollout::Step;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rollout"));
    m_days->setStatus(0, [](const TrialDay& day) { return day.isClean() ? Tone::Good : Tone::Warning; });
    QLayout* steps = column({addStep(Step::Init, tr("Full init")), addStep(Step::Reconcile, tr("Reconcile")),
                             addStep(Step::Watermark, tr("Confirm")), addStep(Step::Trial, tr("Start the trial…")),
                             addStep(Step::Production, tr("Go live…"))},
                            12);
    auto* days = new Grid(m_days, "trialGrid", tr("Days of the trial"));
    days->setPlaceholder(tr("Each day of scheduled pulls is listed here."));
    QPushButton* close = button(tr("Close"), "dismiss");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    setLayout(column(
        {paragraph(tr("Rollout of \"%1\"").arg(strategy), TextStyle::Title),
         m_errors,
         steps,
         {days, 1},
         row({label(tr("Steps are ticked automatically from the results. The checklist does not block any action."),
                    TextStyle::Muted),
              spring, close})},
        12));
    layout()->setContentsMargins(QMargins() + 3 * theme::gap);
    resize(860, 600);

    const auto load = [this] {
        m_loader.load([this] { return m_workspace.rollouts().load(m_strategy); },
                      [this](const Result<Rollout>& rollout) { showRollout(rollout); });
    };
    auto* pulse = new QTimer(this);
    pulse->callOnTimeout(this, load);
    pulse->start(1s);
    load();
}

QLayout* RolloutDialog::addStep(Rollout::Step step, const QString& action)
{
    const QByteArray name = nameOf(rolloutStepNames, step).toLatin1();
    const StepRow line{new IconLabel(20), label({}, TextStyle::Heading), paragraph({}, TextStyle::Muted),
                       button(action, "take-" + name), button({}, "skip-" + name, ButtonStyle::Quiet)};
    line.evidence->setObjectName("evidence-" + name);
    line.action->setMinimumWidth(140);
    line.skip->setMinimumWidth(70);
    connect(line.action, &QPushButton::clicked, this, [=, this] { take(step); });
    connect(line.skip, &QPushButton::clicked, this, [=, this] { skipOrReopen(step); });
    m_rows.push_back(line);
    return row({line.icon, {column({line.title, line.evidence}, 0), 1}, line.action, line.skip}, 12);
}

void RolloutDialog::showRollout(const Result<Rollout>& rollout)
{
    if (!m_errors->check(rollout))
        return;
    m_rollout = *rollout;
    for (const Rollout::Item& item : m_rollout.items) {
        const StepRow& line = m_rows[static_cast<int>(item.step)];
        const bool isDone = item.state == Rollout::State::Done;
        const bool isSkipped = item.state == Rollout::State::Skipped;
        line.icon->setIcon(statusIcon(isDone ? Tone::Good : isSkipped ? Tone::Warning : Tone::Neutral));
        line.title->setText(
            tr("%1. %2 (%3)")
                .arg(QString::number(static_cast<int>(item.step) + 1), title(item.step), title(item.state)));
        line.evidence->setText(item.evidence.text());
        setButtonStyle(line.action, m_rollout.nextStep() == item.step ? ButtonStyle::Primary : ButtonStyle::Plain);
        line.action->setEnabled(!isDone);
        line.skip->setText(isSkipped ? tr("Reopen") : tr("Skip…"));
        line.skip->setEnabled(!isDone);
    }
    m_days->setItems(m_rollout.days);
}

void RolloutDialog::apply(const Task<Rollout>& change)
{
    m_errors->clear();
    whenDone(change, this, [this](const Result<Rollout>& rollout) { showRollout(rollout); });
}

void RolloutDialog::take(Rollout::Step step)
{
    RolloutService& rollouts = m_workspace.rollouts();
    switch (step) {
    case Rollout::Step::Init:
        accept();
        return emit initRequested();
    case Rollout::Step::Reconcile:
        accept();
        return emit reconcileRequested();
    case Rollout::Step::Watermark:
        return apply(rollouts.confirmWatermark(m_strategy));
    case Rollout::Step::Trial:
        if (confirm(this, tr("Start the trial?"),
                    tr("The current schedules are saved and replaced by hourly daytime pulls and a nightly comparison, "
                       "which are turned on. Nothing is delivered."),
                    tr("Start the trial")))
            apply(rollouts.startTrial(m_strategy));
        return;
    case Rollout::Step::Production: {
        QStringList changes;
        std::ranges::transform(m_rollout.goingLive, std::back_inserter(changes), &Message::text);
        if (confirm(this, tr("Go live?"), changes.join(u'\n'), tr("Go live")))
            apply(rollouts.goLive(m_strategy));
        return;
    }
    }
}

void RolloutDialog::skipOrReopen(Rollout::Step step)
{
    if (m_rollout.items.empty())
        return;
    if (m_rollout.items[static_cast<int>(step)].state == Rollout::State::Skipped)
        return apply(m_workspace.rollouts().reopen(m_strategy, step));
    auto* question = new QuestionDialog(this, tr("Skip this step"), title(step), tr("Reason"), tr("Skip"));
    question->setHandler([=, this](const QString& reason) {
        apply(m_workspace.rollouts().skip(m_strategy, step, reason));
        return Result<>();
    });
    question->open();
}

} // namespace tidemark::ui
