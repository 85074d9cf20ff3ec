#pragma once

#include "core/state/records/run.h"
#include "ui/widgets/controls.h"

class QProgressBar;

namespace tidemark::ui {

/// How far a run has got and what it is waiting for, with a button to cancel it.
class RunProgress : public QWidget {
    Q_OBJECT

public:
    RunProgress();

    /// It hides itself unless that run is running.
    void showRun(const std::optional<Run>& run);

signals:
    void cancelRequested();

private:
    QProgressBar* m_bar;
    QLabel* m_progress = label();
    QLabel* m_activity = paragraph({}, TextStyle::Muted);
};

} // namespace tidemark::ui
