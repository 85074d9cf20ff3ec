#include "core/platform/desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

namespace tidemark::platform {

bool notifyDesktop(const QString& title, const QString& text, QObject* context,
                   const std::function<void(const QString&)>& done)
{
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body is markup, and the summary is not.
    call.setArguments({"Tidemark", 0U, "tidemark", title, text.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
    auto* watcher = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call, 5000), context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->isError() ? watcher->error().message() : QString());
    });
    return true;
}

} // namespace tidemark::platform
