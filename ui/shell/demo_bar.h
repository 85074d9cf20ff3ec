#pragma once

#include "ui/page/page.h"

#include <QFrame>

namespace tidemark::sandbox {
class Sandbox;
}

namespace tidemark::ui {

/// Marks the window as the demo's, leads to what it has to show, and switches the sandbox's faults.
class DemoBar : public QFrame {
    Q_OBJECT

public:
    explicit DemoBar(sandbox::Sandbox& sandbox);

signals:
    void leaveRequested();
    void showpieceChosen(const tidemark::ui::Destination& destination);

private:
    QPushButton* makeShowpieces();
};

} // namespace tidemark::ui
