#include "ui/widgets/desktop_notifier.h"

#include "core/service/alert_service.h"
#include "core/service/workspace.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QSettings>
#include <QTimer>

namespace tidemark::ui {
namespace {

/// More than this at once are told of in one notification.
constexpr std::size_t mostShownSingly = 3;

} // namespace

bool showsAlertsOnDesktop()
{
    return QSettings().value(desktopAlertsSetting, true).toBool();
}

void showOnDesktop(const QString& title, const QString& text, QObject* context,
                   const std::function<void(const Result<>&)>& done)
{
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body is markup, and the summary is not.
    call.setArguments({"Tidemark", 0U, "tidemark", title, text.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
    auto* watcher = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call, 5000), context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [watcher, done] {
        watcher->deleteLater();
        if (done)
            done(
                watcher->isError()
                    ? invalid(Message::tr("This desktop cannot show notifications: %1").arg(watcher->error().message()))
                    : Result<>());
    });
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
