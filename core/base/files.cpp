#include "core/base/files.h"

#include "core/base/json_parser.h"
#include "core/base/scratch_folder.h"
#include "core/platform/files.h"
#include "core/platform/process.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace tidemark {

tl::unexpected<Error> cannotWrite(const QString& path, const QString& reason)
{
    return fail(Error::Kind::Storage, tidemark::Message::tr("Cannot write %1: %2").arg(path, reason));
}

bool openInput(QFile& file)
{
    return file.fileName() == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
}

Result<Json> readJsonFile(const QString& path)
{
    QFile file(path);
    if (!openInput(file))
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
    return parseTypedJson(text.toUtf8()).map_error([](const Error& error) {
        return Error{Error::Kind::Config, error.what};
    });
}

Result<> writeFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return cannotWrite(path, file.errorString());
    return {};
}

Result<> replaceFile(const QString& path, const std::function<Result<>(const QString&)>& fill)
{
    TM_TRY(const ScratchFolder scratch, ScratchFolder::create(QFileInfo(path).path()));
    const QString draft = scratch.filePath("draft");
    TM_CHECK(createPrivateFile(draft));
    TM_CHECK(fill(draft));
    const QString failure = platform::renameOver(draft, path);
    if (failure.isEmpty())
        return {};
    Error error = cannotWrite(path, failure).value();
    if (platform::thisSystem == platform::System::Windows)
        error.advice = tidemark::Message::tr("If it is open in another program, such as Excel or WPS, close it there.");
    return fail(error);
}

Result<> createPrivateFile(const QString& path)
{
    QFile file(path);
    if (!platform::openPrivate(file, QIODevice::NewOnly))
        return cannotWrite(path, file.errorString());
    return {};
}

Result<> makePrivateFolder(const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    if (platform::createPrivateFolder(path) || QFileInfo(path).isDir())
        return {};
    return invalid(Message::tr("Cannot create the folder %1.").arg(path),
                   Message::tr("Choose a folder that you can write to."));
}

} // namespace tidemark
