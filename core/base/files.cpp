#include "core/base/files.h"

#include "core/base/json_parser.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace tidemark {

Result<Json> readJsonFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return invalid(Message::verbatim(file.errorString()));
    const QByteArray bytes = file.read(maxJsonFileBytes + 1);
    if (bytes.size() > maxJsonFileBytes)
        return invalid(Message::tr("It is larger than %1 MiB.").arg(maxJsonFileBytes / 1024 / 1024));

    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    if (decode.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        return invalid(Message::tr("line %1: not UTF-8").arg(line), Message::tr("Save the file as UTF-8."));
    }
    if (text.trimmed().isEmpty())
        return invalid(Message::tr("It is empty."));
    return parseJson(text.toUtf8()).map_error([](const Error& error) {
        return Error{Error::Kind::Config, error.what};
    });
}

Result<> writeFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return fail(Error::Kind::Storage, Message::tr("Cannot write %1: %2").arg(path, file.errorString()));
    return {};
}

} // namespace tidemark
