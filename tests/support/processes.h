#pragma once

#include <QProcess>

/// What the tests do with processes that differs between Linux and Windows.
namespace tidemark::test {

enum class Ending { Ask, Kill };

/// As QProcess::terminate() and kill(), from any thread.
void endProcess(qint64 id, Ending how);

/// Starts /bin/sh with these arguments. Wine gives no handle for a Linux program, so `holder` tells nothing about it.
void startShell(QProcess& holder, const QStringList& arguments);

} // namespace tidemark::test
