#pragma once

#include "ui/editor/target/send_pane.h"

#include <QTabWidget>

namespace tidemark::ui {

/// Tests a draft's target: by sending one row, and by reading its list.
class TargetPane : public QTabWidget {
    Q_OBJECT

public:
    TargetPane(Workspace& workspace, Draft& draft, const SendPane::Save& save);

    SendPane& sendPane() const { return *m_sender; }
    void showReadBack() { setCurrentIndex(1); }

private:
    SendPane* m_sender;
};

} // namespace tidemark::ui
