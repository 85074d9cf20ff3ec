#include "app/cli/input.h"

#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/workspace/secrets.h"

#include <QFile>
#include <QTextStream>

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

Result<QString> readText(const QString& path)
{
    constexpr qint64 longest = 1 << 20;
    QFile file(path);
    if (path == u"-" ? !file.open(stdin, QIODevice::ReadOnly) : !file.open(QIODevice::ReadOnly))
        return invalid(Message::tr("%1: %2").arg(path, file.errorString()));
    QTextStream stream(&file);
    QString text = stream.read(longest);
    if (!stream.atEnd())
        return invalid(Message::tr("%1 has more than %2 characters.").arg(path, countText(longest)));
    if (text.contains(QChar::ReplacementCharacter))
        return invalid(Message::tr("%1 is not UTF-8 text.").arg(path), Message::tr("Save it as UTF-8."));
    return text;
}

} // namespace tidemark::cli
