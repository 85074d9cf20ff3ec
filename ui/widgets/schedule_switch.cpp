#include "ui/widgets/schedule_switch.h"

#include "core/service/schedule_service.h"
#include "core/service/workspace.h"
#include "ui/widgets/banner.h"

namespace tidemark::ui {

ScheduleSwitch::ScheduleSwitch(Workspace& workspace, Banner* errors) : QCheckBox(tr("Schedules on"))
{
    setObjectName("scheduleSwitch");
    setToolTip(tr("Run this strategy's schedules and monitor it for alerts"));
    connect(this, &QCheckBox::clicked, this, [this, &workspace, errors](bool isOn) {
        m_isSwitching = true;
        whenDone(workspace.schedules().setEnabled(m_strategy, isOn), this, [this, errors](const Result<>& switched) {
            m_isSwitching = false;
            errors->check(switched);
        });
    });
}

void ScheduleSwitch::showStatus(const StrategyStatus& status)
{
    if (std::exchange(m_strategy, status.strategy.name) != status.strategy.name || !m_isSwitching)
        setChecked(status.enabledAt.has_value());
}

} // namespace tidemark::ui
