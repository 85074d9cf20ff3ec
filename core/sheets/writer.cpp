#include "core/base/output_path.h"
#include "core/sheets/writers.h"

#include <QFileInfo>
#include <QSaveFile>

namespace tidemark::sheets {

Error cannotWrite(const QSaveFile& file, const QString& why)
{
    return {Error::Kind::Storage, Message::tr("Cannot write %1: %2").arg(file.fileName(), why), {}};
}

Result<> Writer::checkName(const QString& path)
{
    if (QStringList{"xlsx", "csv", "tsv"}.contains(QFileInfo(path).suffix().toLower()))
        return {};
    return invalid(Message::tr("Cannot write %1 in the format that its name says.").arg(path),
                   Message::tr("Use the extension .xlsx, .csv or .tsv."));
}

Result<std::unique_ptr<Writer>> Writer::create(const QString& path)
{
    TM_CHECK(checkName(path));
    TM_CHECK(checkOutputPath(path));
    const QString extension = QFileInfo(path).suffix().toLower();
    auto file = std::make_unique<QSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly))
        return fail(cannotWrite(*file, file->errorString()));
    if (extension == u"xlsx")
        return xlsxWriter(std::move(file));
    return csvWriter(std::move(file), extension == u"tsv" ? '\t' : ',');
}

} // namespace tidemark::sheets
