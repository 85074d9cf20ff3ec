#include "ui/guide/schedule_step.h"

#include "core/service/run_service.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"
#include "core/state/scheduling/rollout.h"
#include "ui/dialogs/adoption.h"
#include "ui/widgets/tones.h"

#include <QCheckBox>
#include <QComboBox>

namespace tidemark::ui {

ScheduleStep::ScheduleStep(Workspace& workspace, GuideState& state)
    : GuideStep(workspace, state), m_rhythm(m_form->addChoice("guideRhythm", tr("Schedule")))
{
    for (const SchedulePreset& preset : schedulePresets()) {
        if (preset.schedule.action == Schedule::Action::Pull) {
            m_rhythm->addItem(preset.title.text());
            m_rhythms.push_back(preset.schedule);
        }
    }
    m_rhythm->addItem(tr("None: run only by hand"));

    qint64 waiting = 0;
    QStringList withoutTarget;
    for (const QString& name : state.tables) {
        const StrategyStatus* status = state.overall.find(name);
        waiting += status->outbox.waiting;
        if (!status->strategy.delivers())
            withoutTarget.append(name);
    }
    m_deliversNow =
        m_form->addFlag("deliverNow", Message::tr("Deliver the %Ln waiting row(s) now", nullptr, waiting).text());
    m_deliversNow->setChecked(waiting > 0);
    m_form->setShown(m_deliversNow, waiting > 0);

    auto* others = new Banner("guideOthers");
    if (!withoutTarget.isEmpty())
        others->say(Tone::Neutral, tr("These stay in the hub and are not delivered: %1.").arg(joinItems(withoutTarget)),
                    tr("Choose a target"), [this] {
                        m_state.delivering = {};
                        emit done(Id::Target);
                    });
    setContent(tr("Schedules run while this console or \"tidemark daemon\" is running."),
               column({card(column({m_form})), others, spring}));
    connect(m_rhythm, &QComboBox::activated, this, &ScheduleStep::explain);
    explain();
}

std::optional<Schedule> ScheduleStep::rhythm() const
{
    return m_rhythm->currentIndex() < std::ssize(m_rhythms) ? std::optional(m_rhythms[m_rhythm->currentIndex()])
                                                            : std::nullopt;
}

QString ScheduleStep::leavingWarning() const
{
    return tr("The schedules are not on yet, so nothing will be pulled or delivered by itself.");
}

void ScheduleStep::explain()
{
    QStringList lines;
    const auto delivers = [this](const QString& name) { return m_state.overall.find(name)->strategy.delivers(); };
    const auto delivering = std::ranges::find_if(m_state.tables, delivers);
    const StrategyStatus& status =
        *m_state.overall.find(delivering == m_state.tables.end() ? m_state.tables.front() : *delivering);
    if (rhythm())
        std::ranges::transform(scheduleChanges(status, inProduction(status.strategy, {*rhythm()})),
                               std::back_inserter(lines), &Message::text);
    m_form->setHint(m_rhythm, lines.join(u'\n'));
}

void ScheduleStep::finish()
{
    m_form->setEnabled(false);
    connect(
        this, &GuideStep::stopped, m_form, [this] { m_form->setEnabled(true); }, Qt::SingleShotConnection);
    m_notice->clear();
    deliver(0);
}

void ScheduleStep::showDelivery(const QString& name, const QString& progress)
{
    m_notice->say(Tone::Accent, tr("Delivering \"%1\"…").arg(name) + u' ' + progress, tr("Cancel"),
                  [this, name] { m_workspace.runs().cancel(name); });
}

void ScheduleStep::deliver(qsizetype place)
{
    if (place == m_state.tables.size() || !m_deliversNow->isChecked())
        return schedule(0);
    const QString name = m_state.tables[place];
    if (!m_state.overall.find(name)->strategy.delivers())
        return deliver(place + 1);
    showDelivery(name, {});
    whenDone(m_workspace.runs().start(name, {RunKind::Deliver}, observer([=, this](const Run& run) {
                                          if (run.state == Run::State::Running)
                                              showDelivery(name, progressText(run));
                                      })),
             this, [=, this](const Result<Run>& run) {
                 if (run && toneOf(*run) == Tone::Good)
                     return deliver(place + 1);
                 if (run && run->delivery.braked > 0 && m_state.overall.find(name)->strategy.target.canBeReadBack()) {
                     m_notice->say(Tone::Warning, tr("%1: %2").arg(name, summaryOf(*run)), tr("Compare and adopt…"),
                                   [this, name] { adoptTargetRows(m_workspace, name, m_notice); });
                     return emit stopped();
                 }
                 stop(tr("%1: %2").arg(name, run ? summaryOf(*run) : run.error().text()) + u'\n' +
                          tr("The Deliveries page shows why, and what to do."),
                      [this, place] { deliver(place + 1); });
             });
}

void ScheduleStep::schedule(qsizetype place)
{
    if (place == m_state.tables.size() || !rhythm())
        return emit done(Id::End);
    const QString name = m_state.tables[place];
    whenDone(m_workspace.strategies().save(inProduction(m_state.overall.find(name)->strategy, {*rhythm()})), this,
             [=, this](const Result<>& saved) {
                 if (!passes(saved))
                     return;
                 whenDone(m_workspace.schedules().setEnabled(name, true), this, [=, this](const Result<>& enabled) {
                     if (passes(enabled))
                         schedule(place + 1);
                 });
             });
}

} // namespace tidemark::ui
