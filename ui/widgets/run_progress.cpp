#include "ui/widgets/run_progress.h"

#include "core/state/records/run_text.h"

#include <QProgressBar>

namespace tidemark::ui {

RunProgress::RunProgress() : m_bar(new QProgressBar)
{
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_progress->setObjectName("progress");
    m_activity->setObjectName("activity");
    QPushButton* cancel = button(tr("Cancel"), "cancel", ButtonStyle::Plain, "close");
    connect(cancel, &QPushButton::clicked, this, &RunProgress::cancelRequested);
    setLayout(row({{column({m_progress, m_bar, m_activity}, 6), 1}, cancel}, 2 * theme::gap));
    hide();
}

void RunProgress::showRun(const std::optional<Run>& run)
{
    constexpr int barSteps = 1000;
    setVisible(run && run->state == Run::State::Running);
    if (!run)
        return;
    const std::optional<double> done = run->fractionDone();
    m_bar->setMaximum(done ? barSteps : 0);
    m_bar->setValue(static_cast<int>(done.value_or(0) * barSteps));
    m_progress->setText(tr("%1: %2").arg(title(run->kind), progressText(*run)));
    m_activity->setText(run->activity.isEmpty()
                            ? Message::tr("%Ln request(s) so far", nullptr, run->counts.requests).text()
                            : run->activity.text());
}

} // namespace tidemark::ui
