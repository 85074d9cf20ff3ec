#include "ui/pages/strategies/set_aside_dialog.h"

#include "core/report/columns.h"
#include "core/service/run_service.h"
#include "core/service/workspace.h"
#include "ui/page/page.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/list_model.h"

namespace tidemark::ui {

SetAsideDialog::SetAsideDialog(Workspace& workspace, QString strategy, const std::vector<SetAsideRow>& rows,
                               QWidget* parent)
    : FormDialog(parent, tr("Rows set aside"),
                 tr("These rows are not in the hub. Correct them at the source, and the next pull or validation will "
                    "read them. Dismissed rows are ignored until they change."),
                 Message::tr("Dismiss %Ln row(s)", nullptr, std::ssize(rows)).text()),
      m_workspace(workspace), m_strategy(std::move(strategy))
{
    setObjectName("setAsideDialog");
    // Enter must not dismiss what nobody has read.
    m_submit->setDefault(false);
    m_submit->setAutoDefault(false);
    offerOnlyClosing();

    auto* model = new ListModel<SetAsideRow>(this, setAsideColumns());
    auto* grid = new Grid(model, "lackingGrid", tr("Rows set aside"));
    grid->setFixedSize(860, grid->heightForRows(8));
    m_form->addWideField("rows", holder(column({grid})));
    model->setItems(rows);
}

void SetAsideDialog::submit()
{
    whenDone(m_workspace.runs().dismissLackingRows(m_strategy), this, [this](const Result<qint64>& dismissed) {
        if (m_banner->check(dismissed))
            accept();
    });
}

} // namespace tidemark::ui
