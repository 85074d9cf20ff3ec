#include "ui/shell/demo_bar.h"

#include "core/demo/sandbox/sandbox.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace tidemark::ui {

DemoBar::DemoBar(sandbox::Sandbox& sandbox)
{
    setObjectName("demoBar");
    const QString introduction =
        tr("A mock ledger on this computer, with data that keeps changing. Nothing here is kept.");
    QLabel* text = paragraph(introduction);
    QPushButton* faults = button(tr("Faults"), "faults");
    QPushButton* leave = button(tr("Leave the demo"), "leaveDemo");
    setLayout(row({new IconLabel(18, icon("demo", Tone::Warning)),
                   label(tr("Demo"), TextStyle::Heading),
                   {text, 1},
                   makeShowpieces(),
                   faults,
                   leave}));
    layout()->setContentsMargins(3 * theme::gap, 5, 3 * theme::gap, 5);
    connect(leave, &QPushButton::clicked, this, &DemoBar::leaveRequested);

    QMenu* menu = addMenu(faults);
    const auto showFaults = [=, &sandbox] {
        std::vector<sandbox::Fault> on;
        QStringList titles;
        for (const Named<sandbox::Fault>& fault : sandbox::faultNames) {
            if (sandbox.hasFault(fault.value)) {
                on.push_back(fault.value);
                titles.append(sandbox::title(fault.value).text());
            }
        }
        faults->setText(on.empty() ? tr("Faults") : tr("Faults (%1 on)").arg(on.size()));
        text->setText(on.empty()       ? introduction
                      : on.size() == 1 ? sandbox::description(on.front()).text()
                                       : titles.join(" · "));
    };
    for (const Named<sandbox::Fault>& fault : sandbox::faultNames) {
        QAction* action = menu->addAction(sandbox::title(fault.value).text());
        action->setObjectName(fault.name);
        action->setCheckable(true);
        action->setChecked(sandbox.hasFault(fault.value));
        action->setToolTip(plainTip(sandbox::description(fault.value).text()));
        connect(action, &QAction::toggled, this, [=, &sandbox](bool on) {
            sandbox.setFault(fault.value, on);
            showFaults();
        });
    }
    showFaults();
}

QPushButton* DemoBar::makeShowpieces()
{
    using To = Destination::Page;
    QPushButton* showMe = button(tr("Show me"), "showpieces");
    QMenu* menu = addMenu(showMe);
    const auto offer = [&](const char* name, const QString& text, const Destination& destination) {
        menu->addAction(text, this, [this, destination] { emit showpieceChosen(destination); })->setObjectName(name);
    };
    offer("showInit", tr("A full init of 20,000 materials under a rate limit"), {To::Strategies, "material"});
    offer("showRecords", tr("Records by any of their fields"), {To::Records, "supplier"});
    offer("showDrift", tr("Drift between the source, the hub and the target"), {To::Reconcile, "supplier"});
    offer("showInbox", tr("Rows held for a missing dictionary entry"), {.page = To::Dictionaries, .inbox = true});
    offer("showEditor", tr("A mapping and a target in the editor"),
          {.page = To::Strategies, .name = "supplier", .mapping = true});
    offer("showRequests", tr("Runs, and the requests that they made"), {To::Runs, "supplier"});
    offer("showSchedules", tr("Schedules that run every minute"), {To::Schedule, "crm-customer"});
    return showMe;
}

} // namespace tidemark::ui
