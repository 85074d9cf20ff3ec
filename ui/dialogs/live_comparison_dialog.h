#pragma once

#include "core/state/reconcile/live_comparison.h"
#include "core/state/records/record.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/list_model.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class Grid;

/// Compares one record with its source and its target as they are now. Its main button mends what differs.
class LiveComparisonDialog : public FormDialog {
    Q_OBJECT

public:
    LiveComparisonDialog(Workspace& workspace, RecordReference record, const QString& title, QWidget* parent);

private:
    void submit() override;
    void compare();
    void showComparison(const LiveComparison& comparison);
    void send();
    /// Shows what the fix has done, and compares again.
    void finishFix(const Result<QString>& outcome);

    Workspace& m_workspace;
    RecordReference m_record;
    LiveComparison::Fix m_fix = LiveComparison::Fix::None;
    Banner* m_verdict = new Banner("liveVerdict");
    QWidget* m_table = holder(column({}));
    Grid* m_grid = nullptr;
    ListModel<RequestReport>* m_requests;
};

} // namespace tidemark::ui
