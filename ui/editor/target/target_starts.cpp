#include "ui/editor/target/target_starts.h"

#include "ui/editor/draft/bound_form.h"
#include "ui/editor/draft/curl_dialog.h"
#include "ui/editor/mapping/field_menus.h"
#include "ui/editor/mapping/pairs_dialog.h"

#include <QMenu>
#include <QPushButton>

namespace tidemark::ui {

namespace {

void offerTargets(QMenu* menu, Draft& draft)
{
    for (const Strategy& other : draft.project().strategies) {
        if (!other.delivers() || other.id == draft.strategy().id)
            continue;
        menu->addAction(literalCaption(other.name + u'\t' + other.target.connection()), menu,
                        [other, &draft] { draft.change([&](Strategy& strategy) { strategy.copyTargetFrom(other); }); })
            ->setObjectName(other.name);
    }
    if (menu->isEmpty())
        menu->addAction(BoundForm::tr("No other strategy has a target"))->setEnabled(false);
}

} // namespace

QWidget* targetStarts(Draft& draft, Workspace& workspace)
{
    QPushButton* paste = button(BoundForm::tr("Paste a curl command…"), "targetCurl", ButtonStyle::Quiet, "duplicate");
    QObject::connect(paste, &QPushButton::clicked, paste, [paste, &draft, &workspace] {
        auto* dialog = new CurlDialog(workspace, draft, CurlDialog::End::Target, paste);
        QObject::connect(dialog, &CurlDialog::filled, paste, [paste, &draft, &workspace](const QString& command) {
            if (draft.value("fields").isNull())
                (new PairsDialog(workspace, draft, command, paste))->open();
        });
        dialog->open();
    });
    QPushButton* copy = button(BoundForm::tr("Copy from a strategy"), "copyTarget", ButtonStyle::Quiet);
    QMenu* menu = addMenu(copy);
    fillOnOpening(menu, [menu, &draft] { offerTargets(menu, draft); });
    return holder(row({paste, copy, spring}));
}

} // namespace tidemark::ui
