#pragma once

#include <QFrame>

namespace tidemark::sandbox {
class Sandbox;
}

namespace tidemark::ui {

/// Marks the window as the demo's, and switches the sandbox's faults.
class DemoBar : public QFrame {
    Q_OBJECT

public:
    explicit DemoBar(sandbox::Sandbox& sandbox);

signals:
    void leaveRequested();
};

} // namespace tidemark::ui
