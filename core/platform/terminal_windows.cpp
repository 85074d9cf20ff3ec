#include "core/platform/security_windows.h"
#include "core/platform/terminal.h"

#include <optional>

namespace tidemark::platform {
namespace {

/// Nothing for a file or a pipe.
std::optional<DWORD> consoleMode(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? std::optional(mode) : std::nullopt;
}

} // namespace

bool writeText(std::FILE* stream, const QByteArray& utf8)
{
    static const bool isOutputShown = consoleMode(GetStdHandle(STD_OUTPUT_HANDLE)).has_value();
    static const bool areErrorsShown = consoleMode(GetStdHandle(STD_ERROR_HANDLE)).has_value();
    if (!(stream == stdout ? isOutputShown : areErrorsShown)) {
        // Into a pipe, Windows buffers standard error too.
        return std::fwrite(utf8.constData(), 1, utf8.size(), stream) == static_cast<std::size_t>(utf8.size()) &&
               (stream == stdout || std::fflush(stream) == 0);
    }
    // A console would read bytes in its own code page, which on Chinese Windows is GBK.
    const QString text = QString::fromUtf8(utf8).replace(u'\n', "\r\n");
    DWORD written = 0;
    return WriteConsoleW(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE), text.utf16(),
                         static_cast<DWORD>(text.size()), &written, nullptr);
}

bool canRedrawLine()
{
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    const std::optional<DWORD> mode = consoleMode(errors);
    return mode && SetConsoleMode(errors, *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isInputTyped()
{
    return consoleMode(GetStdHandle(STD_INPUT_HANDLE)).has_value();
}

QByteArray readHiddenLine()
{
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    const DWORD usual = consoleMode(input).value_or(0);
    SetConsoleMode(input, (usual | ENABLE_LINE_INPUT) & ~ENABLE_ECHO_INPUT);
    QString line;
    wchar_t part[8192];
    DWORD count = 0;
    while (!line.endsWith(u'\n') && ReadConsoleW(input, part, std::size(part), &count, nullptr) && count > 0)
        line += QString::fromWCharArray(part, count);
    SetConsoleMode(input, usual);
    return line.toUtf8();
}

} // namespace tidemark::platform
