#pragma once

#include <QString>

#include <cstdio>

/// Standard input and output. A file or a pipe gets and gives UTF-8, whatever the system's own encoding is.
namespace tidemark::platform {

/// Gives false once nobody is reading any more.
bool writeText(std::FILE* stream, const QByteArray& utf8);
/// Whether standard error is a terminal on which "\r\033[K" erases the line.
bool canRedrawLine();

bool isInputTyped();
/// One line from the terminal, which does not show it. Only where isInputTyped().
QByteArray readHiddenLine();

} // namespace tidemark::platform
