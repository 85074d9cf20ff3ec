#include "ui/widgets/desktop_notifier.h"

#include "core/platform/desktop.h"
#include "core/service/alert_service.h"
#include "core/service/workspace.h"

#include <QApplication>
#include <QSettings>
#include <QSystemTrayIcon>
#include <QTimer>
#include <QWidget>

namespace tidemark::ui {
namespace {

/// More than this at once are told of in one notification.
constexpr std::size_t mostShownSingly = 3;

QSystemTrayIcon* trayIcon()
{
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* tray = window->findChild<QSystemTrayIcon*>({}, Qt::FindDirectChildrenOnly))
            return tray;
    }
    return nullptr;
}

} // namespace

bool showsAlertsOnDesktop()
{
    return QSettings().value(desktopAlertsSetting, true).toBool();
}

void showOnDesktop(const QString& title, const QString& text, QObject* context,
                   const std::function<void(const Result<>&)>& done)
{
    const auto report = [done](const QString& failure) {
        if (done)
            done(failure.isEmpty() ? Result<>()
                                   : invalid(Message::tr("This desktop cannot show notifications: %1").arg(failure)));
    };
    if (platform::notifyDesktop(title, text, context, report))
        return;
    QSystemTrayIcon* tray = trayIcon();
    if (!tray || !QSystemTrayIcon::isSystemTrayAvailable())
        return report(Message::tr("it has no notification area").text());
    tray->show();
    tray->showMessage(title, text);
    report({});
}

DesktopNotifier::DesktopNotifier(Workspace& workspace) : m_workspace(workspace)
{
    auto* pulse = new QTimer(this);
    pulse->callOnTimeout(this, &DesktopNotifier::look);
    pulse->start(2s);
    look();
}

void DesktopNotifier::look()
{
    m_loader.load([this] { return m_workspace.alerts().eventsAfter(m_lastEvent); },
                  [this](const Result<std::vector<AlertEvent>>& events) {
                      if (!events)
                          return;
                      const bool isFirstLook = !m_lastEvent;
                      m_lastEvent = events->empty() ? m_lastEvent.value_or(0) : events->back().id;
                      if (isFirstLook || !showsAlertsOnDesktop())
                          return;
                      if (events->size() > mostShownSingly) {
                          return showOnDesktop(Message::tr("%Ln alert(s) changed in %1", nullptr, std::ssize(*events))
                                                   .arg(m_workspace.name())
                                                   .text(),
                                               tr("See the Alerts page."), this);
                      }
                      for (const AlertEvent& event : *events)
                          showOnDesktop(event.headline(m_workspace.name()).text(), event.text.text(), this);
                  });
}

} // namespace tidemark::ui
