#include "ui/pages/strategies/time_dialogs.h"

#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"

#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {
namespace {

constexpr Seconds recentSpans[] = {24h, 3 * 24h, 7 * 24h, 30 * 24h};

/// Shows under the field what its text resolves to, or adds why it does not.
std::optional<Instant> resolveTime(Form& form, QLineEdit* field, const StrategyStatus& status, Problems& problems)
{
    const Result<Instant> time = status.readTime(field->text());
    form.setHint(field,
                 time ? Message::tr("%1 in this computer's time zone").arg(localText(*time)).text()
                      : Message::tr("A time without an offset is interpreted in %1.").arg(status.timeZone).text());
    if (!time && !field->text().isEmpty())
        problems.push_back({field->objectName(), time.error().advice});
    return time ? std::optional(*time) : std::nullopt;
}

} // namespace

WatermarkDialog::WatermarkDialog(Workspace& workspace, const StrategyStatus& status, QWidget* parent)
    : FormDialog(parent, tr("Set the watermark"),
                 tr("The next pull of \"%1\" reads the rows modified since the watermark.").arg(status.strategy.name),
                 tr("Set the watermark")),
      m_workspace(workspace), m_status(status), m_target(m_form->addChoice("target", tr("Move it to"), {tr("A time")})),
      m_time(m_form->addText("time", tr("Time"), tr("Such as 2027-01-05 08:00, or three months ago"))),
      m_reason(m_form->addText("reason", tr("Reason"), tr("Kept in the watermark's history")))
{
    connect(m_form, &Form::edited, this, &WatermarkDialog::check);
    whenDone(workspace.runs().list({.strategy = status.strategy.name, .limit = 50}), this,
             [this](const Result<std::vector<Run>>& runs) {
                 if (m_banner->check(runs))
                     offerRuns(*runs);
             });
    m_time->setFocus();
    check();
}

void WatermarkDialog::offerRuns(const std::vector<Run>& runs)
{
    for (const Run& run : runs) {
        if (run.state == Run::State::Done && run.window) {
            m_runs.push_back(run);
            m_target->addItem(tr("The end of batch %1 (%2): %3")
                                  .arg(QString::number(run.batch), title(run.kind), localText(run.window->to)));
        }
    }
}

const Run* WatermarkDialog::chosenRun() const
{
    return m_target->currentIndex() > 0 ? &m_runs.at(m_target->currentIndex() - 1) : nullptr;
}

void WatermarkDialog::check()
{
    Problems problems;
    const Run* run = chosenRun();
    const std::optional<Instant> time = run ? run->window->to : resolveTime(*m_form, m_time, m_status, problems);
    if (const Result<Instant> allowed = unlessInFuture(time.value_or(earliestTime)); !run && !allowed)
        problems.push_back({"time", allowed.error().what});
    m_form->setShown(m_time, !run);
    m_form->showProblems(problems);
    m_submit->setEnabled(time && problems.empty() && !m_reason->text().trimmed().isEmpty());

    const Instant readUpTo = m_status.watermark ? m_status.watermark->value : earliestTime;
    if (const Instant until = time.value_or(earliestTime); problems.empty() && until > readUpTo)
        m_banner->say(Tone::Warning,
                      tr("Pulls will skip this period: %1. Any part that no run has read is shown as a gap.")
                          .arg(windowText(Window{readUpTo, until})));
    else
        m_banner->clear();
}

void WatermarkDialog::submit()
{
    StrategyService& strategies = m_workspace.strategies();
    const QString& name = m_status.strategy.name;
    const Run* run = chosenRun();
    m_submit->setEnabled(false);
    whenDone(run ? strategies.setWatermarkToRun(name, run->batch, m_reason->text())
                 : strategies.setWatermark(name, *m_status.readTime(m_time->text()), m_reason->text()),
             this, [this](const Result<Watermark>& moved) {
                 m_submit->setEnabled(true);
                 if (m_banner->check(moved))
                     accept();
             });
}

CompensateDialog::CompensateDialog(const StrategyStatus& status, QWidget* parent)
    : FormDialog(parent, tr("Compensate"),
                 tr("Reads a range of modification times again, to catch rows that were committed late. The watermark "
                    "does not move."),
                 tr("Read it again")),
      m_status(status), m_span(m_form->addChoice("span", tr("Range"),
                                                 {tr("The last 24 hours"), tr("The last 3 days"), tr("The last 7 days"),
                                                  tr("The last 30 days"), tr("Custom range")})),
      m_from(m_form->addText("from", tr("From"), tr("Such as 2027-01-05 08:00, or three months ago"))),
      m_to(m_form->addText("to", tr("To"), tr("Now")))
{
    connect(m_form, &Form::edited, this, &CompensateDialog::check);
    check();
}

void CompensateDialog::check()
{
    const bool isOwn = m_span->currentIndex() == std::ssize(recentSpans);
    Problems problems;
    const bool hasStart = resolveTime(*m_form, m_from, m_status, problems).has_value();
    resolveTime(*m_form, m_to, m_status, problems);
    if (const Result<Window> range = m_status.readRange(m_from->text(), m_to->text());
        hasStart && problems.empty() && !range)
        problems.push_back({"from", range.error().what});
    m_form->setShown(m_from, isOwn);
    m_form->setShown(m_to, isOwn);
    m_form->showProblems(problems);
    m_submit->setEnabled(!isOwn || (hasStart && problems.empty()));
    m_banner->clear();
}

void CompensateDialog::submit()
{
    RunRequest request{RunKind::Compensate};
    if (m_span->currentIndex() < std::ssize(recentSpans)) {
        request.lookBack = recentSpans[m_span->currentIndex()];
    } else {
        const Result<Window> range = m_status.readRange(m_from->text(), m_to->text());
        if (!m_banner->check(range))
            return;
        request.range = *range;
    }
    emit chosen(request);
    accept();
}

} // namespace tidemark::ui
