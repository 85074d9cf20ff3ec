#include "app/cli/input.h"

#include "app/cli/output.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/platform/terminal.h"
#include "core/workspace/secrets.h"

#include <QFile>
#include <QTextStream>

#include <iostream>

namespace tidemark::cli {

Secret readSecret(const Message& prompt)
{
    if (platform::isInputTyped()) {
        printNote(prompt.text());
        return typedSecret(platform::readHiddenLine());
    }
    std::string line;
    std::getline(std::cin, line);
    if (line.ends_with(' ') || line.ends_with(" \r"))
        printNote(
            Message::tr("warning: The secret ends in a space, which is kept. In cmd.exe, echo adds one unless the | "
                        "follows the text at once.")
                .text());
    // PowerShell may put a byte order mark before what it pipes.
    return typedSecret(QByteArray::fromStdString(line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line));
}

Result<QString> readText(const QString& path)
{
    constexpr qint64 longest = 1 << 20;
    QFile file(path);
    if (!openInput(file))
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
