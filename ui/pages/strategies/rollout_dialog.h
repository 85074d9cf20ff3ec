#pragma once

#include "core/state/scheduling/rollout.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

#include <QDialog>

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// One strategy's checklist, with a button for each step and the days of its trial. It deletes itself when it closes.
class RolloutDialog : public QDialog {
    Q_OBJECT

public:
    RolloutDialog(Workspace& workspace, const QString& strategy, QWidget* parent);

signals:
    void initRequested();
    void reconcileRequested();

private:
    struct StepRow {
        IconLabel* icon;
        QLabel* title;
        QLabel* evidence;
        QPushButton* action;
        QPushButton* skip;
    };

    QLayout* addStep(Rollout::Step step, const QString& action);
    void take(Rollout::Step step);
    void skipOrReopen(Rollout::Step step);
    void apply(const Task<Rollout>& change);
    void showRollout(const Result<Rollout>& rollout);

    Workspace& m_workspace;
    QString m_strategy;
    Rollout m_rollout;
    std::vector<StepRow> m_rows;
    ListModel<TrialDay>* m_days;
    Banner* m_errors = new Banner("rolloutErrors");
    Loader m_loader;
};

} // namespace tidemark::ui
