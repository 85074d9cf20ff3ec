#pragma once

#include "core/state/status.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Moves a watermark by hand: to a time, typed in any of the usual ways, or to the end of a past run.
class WatermarkDialog : public FormDialog {
    Q_OBJECT

public:
    WatermarkDialog(Workspace& workspace, const StrategyStatus& status, QWidget* parent);

private:
    void submit() override;
    void check();
    void offerRuns(const std::vector<Run>& runs);
    const Run* chosenRun() const;

    Workspace& m_workspace;
    StrategyStatus m_status;
    std::vector<Run> m_runs;
    QComboBox* m_target;
    QLineEdit* m_time;
    QLineEdit* m_reason;
};

/// Asks which range a compensation is to read again.
class CompensateDialog : public FormDialog {
    Q_OBJECT

public:
    CompensateDialog(const StrategyStatus& status, QWidget* parent);

signals:
    void chosen(const tidemark::RunRequest& request);

private:
    void submit() override;
    void check();

    StrategyStatus m_status;
    QComboBox* m_span;
    QLineEdit* m_from;
    QLineEdit* m_to;
};

} // namespace tidemark::ui
