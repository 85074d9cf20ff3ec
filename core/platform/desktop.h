#pragma once

#include <QObject>

#include <functional>

namespace tidemark::platform {

/// Gives false, and does nothing, on a system where notifications come from a program's tray icon. Otherwise `done`
/// gets the reason why the desktop did not show it, or an empty text, unless `context` is destroyed first.
bool notifyDesktop(const QString& title, const QString& text, QObject* context,
                   const std::function<void(const QString& failure)>& done);

} // namespace tidemark::platform
