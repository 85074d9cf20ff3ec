#include "app/cli/input.h"

#include "app/cli/output.h"
#include "core/workspace/secrets.h"

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace tidemark::cli {

Secret readSecret(const Message& prompt)
{
    termios usual{};
    const bool isTerminal = ::tcgetattr(STDIN_FILENO, &usual) == 0;
    if (isTerminal) {
        printNote(prompt.text());
        termios silent = usual;
        silent.c_lflag &= ~ECHO;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    }
    std::string line;
    std::getline(std::cin, line);
    if (isTerminal)
        ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return typedSecret(QByteArray::fromStdString(line));
}

} // namespace tidemark::cli
