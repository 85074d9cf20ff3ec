#pragma once

#include "core/state/status.h"

#include <QCheckBox>

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class Banner;

/// Turns one strategy's schedules on and off.
class ScheduleSwitch : public QCheckBox {
    Q_OBJECT

public:
    ScheduleSwitch(Workspace& workspace, Banner* errors);

    void showStatus(const StrategyStatus& status);

private:
    QString m_strategy;
    bool m_isSwitching = false;
};

} // namespace tidemark::ui
