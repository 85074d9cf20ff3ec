#pragma once

#include "core/base/result.h"
#include "ui/widgets/loader.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

inline constexpr auto desktopAlertsSetting = "alerts/desktop";
bool showsAlertsOnDesktop();

/// Through the desktop's notification service or, on Windows, the window's tray icon.
/// `done` is called unless `context` is destroyed first.
void showOnDesktop(const QString& title, const QString& text, QObject* context,
                   const std::function<void(const Result<>&)>& done = {});

/// Shows a workspace's alerts on the desktop as they come, whichever process raises them.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    explicit DesktopNotifier(Workspace& workspace);

private:
    void look();

    Workspace& m_workspace;
    std::optional<qint64> m_lastEvent;
    Loader m_loader;
};

} // namespace tidemark::ui
