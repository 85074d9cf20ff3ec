#include "ui/dialogs/request_dialog.h"

#include "ui/widgets/request_view.h"

namespace tidemark::ui {

RequestDialog::RequestDialog(const RequestReport& request, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Request"));
    auto* view = new RequestView;
    QPushButton* close = button(tr("Close"), "dismiss");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    setLayout(column({{view, 1}, row({label(tr("Secrets are shown as ***."), TextStyle::Muted), spring, close})}, 12));
    layout()->setContentsMargins(QMargins() + 2 * theme::gap);
    view->showRequest(request);
    resize(1100, 620);
}

void RequestDialog::openFor(const Task<RequestReport>& loading, Banner* errors)
{
    whenDone(loading, errors, [errors](const Result<RequestReport>& request) {
        if (errors->check(request))
            (new RequestDialog(*request, errors->window()))->open();
    });
}

} // namespace tidemark::ui
