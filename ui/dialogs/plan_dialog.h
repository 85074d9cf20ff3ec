#pragma once

#include "core/state/delivery/brake_plan.h"
#include "ui/page/page.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/list_model.h"

namespace tidemark::ui {

class Grid;

/// Shows what the change brake holds, by cause and with sample rows. Accepting it approves the plan.
class PlanDialog : public FormDialog {
    Q_OBJECT

public:
    /// `action` is the caption of the button that approves.
    PlanDialog(const BrakePlan& plan, const QString& action, QWidget* parent);

signals:
    /// The user wants the version before the edit that caused a line. The dialog has closed.
    void earlierVersionWanted(const tidemark::ui::Destination& destination);
    /// The user wants the rows that the target has to be adopted instead. The dialog has closed.
    void adoptionWanted();

private:
    void submit() override { accept(); }
    void showLine();
    void goToEdit();

    ListModel<BrakePlan::Line>* m_lines;
    Grid* m_lineGrid;
    ListModel<BrakePlan::Sample>* m_samples;
    QPushButton* m_toEdit = button(tr("Go to the version before this edit"), "toEdit", ButtonStyle::Plain, "undo");
};

} // namespace tidemark::ui
