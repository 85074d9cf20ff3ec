#pragma once

#include "ui/guide/guide_step.h"

namespace tidemark::ui {

class ConnectionPicker;

/// Where the rows come from.
class ConnectionStep : public GuideStep {
    Q_OBJECT

public:
    ConnectionStep(Workspace& workspace, GuideState& state);

    void finish() override;
    bool hasEdits() const override;

private:
    void pasteCurl();
    void keep();

    ConnectionPicker* m_picker;
};

} // namespace tidemark::ui
