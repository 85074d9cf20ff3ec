#include "core/sheets/zip_archive.h"

#include "core/sheets/row.h"

#include <QFile>
#include <QXmlStreamReader>

#include <zip.h>

namespace tidemark::sheets {
namespace {

/// One part, which may not unpack to more than the archive's directory says.
class Part : public QIODevice {
public:
    Part(zip_t* archive, const zip_stat_t& entry)
        : m_file(zip_fopen_index(archive, entry.index, 0), zip_fclose), m_left(static_cast<qint64>(entry.size))
    {
        if (m_file)
            QIODevice::open(ReadOnly);
        else
            m_failure = QString::fromUtf8(zip_strerror(archive));
    }

    bool isSequential() const override { return true; }
    const QString& failure() const { return m_failure; }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        const qint64 read = zip_fread(m_file.get(), data, static_cast<zip_uint64_t>(size));
        if (read < 0)
            m_failure = QString::fromUtf8(zip_file_strerror(m_file.get()));
        else if (m_left -= read; m_left < 0)
            m_failure = Message::tr("a part is larger than its declared size").text();
        return m_failure.isEmpty() ? read : -1;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
    qint64 m_left;
    QString m_failure;
};

} // namespace

Error damagedWorkbook(const QString& why)
{
    return {Error::Kind::Config, Message::tr("It is damaged, or not an xlsx workbook (%1).").arg(why),
            Message::tr("Open it in a spreadsheet, and save it again as xlsx or CSV.")};
}

Result<ZipArchive> ZipArchive::open(const QString& path)
{
    int code = 0;
    zip_t* opened = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, &code);
    if (!opened) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const QString why = QString::fromUtf8(zip_error_strerror(&error));
        zip_error_fini(&error);
        return fail(damagedWorkbook(why));
    }
    ZipArchive archive;
    archive.m_zip.reset(opened, zip_discard);

    zip_uint64_t room = maxUnpackedBytes;
    zip_stat_t entry;
    for (zip_uint64_t index = 0; zip_stat_index(opened, index, 0, &entry) == 0; ++index) {
        if (entry.size > room)
            return invalid(Message::tr("It unpacks to more than %1 MiB.").arg(maxUnpackedBytes / 1024 / 1024));
        room -= entry.size;
    }
    return archive;
}

bool ZipArchive::contains(const QString& part) const
{
    return zip_name_locate(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE) >= 0;
}

Result<> ZipArchive::readXml(const QString& part, const std::function<Result<>(QXmlStreamReader&)>& onElement) const
{
    zip_stat_t entry;
    if (zip_stat(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE, &entry) != 0)
        return fail(damagedWorkbook(Message::tr("it has no %1").arg(part).text()));
    Part bytes(m_zip.get(), entry);
    QXmlStreamReader xml(&bytes);
    while (bytes.isOpen() && !xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            TM_CHECK(onElement(xml));
        else if (xml.isDTD())
            xml.raiseError("DOCTYPE");
    }
    if (!bytes.failure().isEmpty() || xml.hasError())
        return fail(damagedWorkbook(part + ": " + (bytes.failure().isEmpty() ? xml.errorString() : bytes.failure())));
    return {};
}

} // namespace tidemark::sheets
