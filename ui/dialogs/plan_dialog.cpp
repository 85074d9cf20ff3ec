#include "ui/dialogs/plan_dialog.h"

#include "core/report/delivery_columns.h"
#include "ui/widgets/grid.h"

namespace tidemark::ui {

PlanDialog::PlanDialog(const BrakePlan& plan, const QString& action, QWidget* parent)
    : FormDialog(parent, tr("Change brake plan"),
                 plan.summary() + u'\n' +
                     Message::tr("The target has %Ln row(s) of this strategy.", nullptr, plan.delivered).text(),
                 action),
      m_lines(new ListModel<BrakePlan::Line>(this, planLineColumns())),
      m_lineGrid(new Grid(m_lines, "planGrid", tr("Changes"))),
      m_samples(new ListModel<BrakePlan::Sample>(this, planSampleColumns()))
{
    setObjectName("planDialog");
    // Enter must not approve what nobody has read.
    m_submit->setDefault(false);
    m_submit->setAutoDefault(false);
    m_toEdit->setAutoDefault(false);
    m_submit->setEnabled(plan.canBeApproved());
    offerOnlyClosing();

    if (plan.barrier.wantsAdoption()) {
        setButtonStyle(m_submit, ButtonStyle::Plain);
        m_banner->say(Tone::Warning, tr("Approving creates a second time each row that the target already has."),
                      tr("Compare and adopt…"), [this] {
                          reject();
                          emit adoptionWanted();
                      });
    }
    auto* sampleGrid = new Grid(m_samples, "sampleGrid", tr("Sample rows"));
    m_lineGrid->setSelectionMode(Grid::SingleSelection);
    m_lineGrid->setFixedSize(860, m_lineGrid->heightForRows(std::clamp(static_cast<int>(plan.lines.size()), 2, 5)));
    sampleGrid->setFixedHeight(sampleGrid->heightForRows(6));
    QWidget* changes =
        holder(column({m_lineGrid, row({label(tr("Sample rows"), TextStyle::Heading), spring, m_toEdit}), sampleGrid}));
    m_form->addWideField("changes", changes);
    m_form->setShown(changes, !plan.lines.empty());

    connect(m_lineGrid, &Grid::selectedRowChanged, this, &PlanDialog::showLine);
    connect(m_toEdit, &QPushButton::clicked, this, &PlanDialog::goToEdit);
    m_lines->setItems(plan.lines);
    m_lineGrid->selectRow(0);
    showLine();
}

void PlanDialog::showLine()
{
    const BrakePlan::Line* line = m_lines->at(m_lineGrid->selectedRow());
    m_samples->setItems(line ? line->samples : std::vector<BrakePlan::Sample>());
    m_toEdit->setVisible(line && line->canBeTakenBack());
}

void PlanDialog::goToEdit()
{
    const BrakePlan::Line line = *m_lines->at(m_lineGrid->selectedRow());
    const bool isOfDictionary = line.risk.edit->kind == DefinitionEdit::Kind::Dictionary;
    reject();
    emit earlierVersionWanted({.page = isOfDictionary ? Destination::Page::Dictionaries : Destination::Page::Strategies,
                               .name = line.editedName,
                               .version = line.risk.edit->version - 1});
}

} // namespace tidemark::ui
