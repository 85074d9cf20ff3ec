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

} // namespace tidemark::ui
