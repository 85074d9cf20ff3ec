#pragma once

#include "core/platform/security_windows.h"

#include <QStringList>

/// Runs a step as an administrator. Its orders go through a pipe, since a command line can be read by others.
namespace tidemark::platform {

/// Starts `program` with `word` and the pipe's name, once Windows has asked for consent, and waits for it. Gives its
/// exit code, or the error that kept it from running.
DWORD runElevated(const QString& program, const QString& word, const QStringList& orders);

/// In that program. Empty if they cannot be read.
QStringList receiveOrders(const QString& pipeName);

} // namespace tidemark::platform
