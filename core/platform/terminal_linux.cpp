#include "core/platform/terminal.h"

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace tidemark::platform {

bool writeText(std::FILE* stream, const QByteArray& utf8)
{
    return std::fwrite(utf8.constData(), 1, utf8.size(), stream) == static_cast<std::size_t>(utf8.size());
}

bool canRedrawLine()
{
    return ::isatty(STDERR_FILENO) != 0;
}

bool isInputTyped()
{
    return ::isatty(STDIN_FILENO) != 0;
}

QByteArray readHiddenLine()
{
    termios usual{};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios silent = usual;
    silent.c_lflag &= ~ECHO;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    std::string line;
    std::getline(std::cin, line);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return QByteArray::fromStdString(line);
}

} // namespace tidemark::platform
