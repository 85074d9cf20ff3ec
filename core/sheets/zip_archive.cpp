#include "core/sheets/zip_archive.h"

#include "core/sheets/row.h"

#include <QDir>
#include <QFile>
#include <QXmlStreamReader>

#include <zip.h>

namespace tidemark::sheets {
namespace {

/// One part, which may not unpack to more than the archive's directory says.
class Part : public QIODevice {
public:
    Part(zip_t* archive, const ZipArchive::Entry& entry)
        : m_file(zip_fopen_index(archive, entry.index, 0), zip_fclose), m_left(static_cast<qint64>(entry.size))
    {
        if (m_file)
            QIODevice::open(ReadOnly);
        else
            m_failure = QString::fromUtf8(zip_strerror(archive));
    }

    bool isSequential() const override { return true; }
    const QString& failure() const { return m_failure; }
    /// The XML reader keeps what it is given until it has a whole text or tag, so it is given only so much at a time.
    void allow(qint64 bytes) { m_allowance = bytes; }
    bool isOverdrawn() const { return m_allowance < 0; }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        const qint64 read = zip_fread(m_file.get(), data, static_cast<zip_uint64_t>(size));
        if (read < 0)
            m_failure = QString::fromUtf8(zip_file_strerror(m_file.get()));
        else if (m_left -= read; m_left < 0)
            m_failure = Message::tr("a part is larger than its declared size").text();
        m_allowance -= read;
        return m_failure.isEmpty() && !isOverdrawn() ? read : -1;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
    qint64 m_left;
    qint64 m_allowance = maxRowBytes;
    QString m_failure;
};

/// Programs on Windows write xl\workbook.xml, and some start a name with a slash.
QString partKey(QString name)
{
    return QDir::cleanPath(u'/' + name.replace(u'\\', u'/')).toLower();
}

} // namespace

Error damagedWorkbook(const QString& why)
{
    return {Error::Kind::Config, Message::tr("It is damaged, or not an xlsx workbook (%1).").arg(why),
            Message::tr("Open it in a spreadsheet, and save it again as xlsx or CSV.")};
}

Result<ZipArchive> ZipArchive::open(const QString& path)
{
    int code = 0;
    zip_t* opened = zip_open(qUtf8Printable(path), ZIP_RDONLY, &code);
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
        archive.m_entries.insert(partKey(QString::fromUtf8(entry.name)), {index, entry.size});
    }
    return archive;
}

bool ZipArchive::contains(const QString& part) const
{
    return m_entries.contains(partKey(part));
}

bool ZipArchive::mentions(const QString& part, QByteArrayView word) const
{
    if (!contains(part))
        return false;
    constexpr qint64 blockBytes = 256 * 1024;
    Part bytes(m_zip.get(), m_entries.value(partKey(part)));
    bytes.allow(maxUnpackedBytes);
    for (QByteArray block; bytes.isOpen() && !block.contains(word);) {
        const QByteArray next = bytes.read(blockBytes);
        if (next.isEmpty())
            return false;
        block = block.right(word.size()) + next;
    }
    return true;
}

Result<> ZipArchive::readXml(const QString& part, const std::function<Result<>(QXmlStreamReader&)>& onElement) const
{
    constexpr int maxDepth = 64;
    if (!contains(part))
        return fail(damagedWorkbook(Message::tr("it has no %1").arg(part).text()));
    Part bytes(m_zip.get(), m_entries.value(partKey(part)));
    QXmlStreamReader xml(&bytes);
    for (int depth = 0; bytes.isOpen() && !xml.atEnd() && !bytes.isOverdrawn();) {
        bytes.allow(maxRowBytes);
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            ++depth;
            TM_CHECK(onElement(xml));
        }
        depth -= xml.isEndElement() ? 1 : 0;
        if (xml.isDTD() || depth > maxDepth)
            xml.raiseError(xml.isDTD() ? "DOCTYPE"
                                       : Message::tr("nested more than %1 levels deep").arg(maxDepth).text());
    }
    if (bytes.isOverdrawn())
        return fail(rowTooLong());
    if (!bytes.failure().isEmpty() || xml.hasError())
        return fail(damagedWorkbook(part + ": " + (bytes.failure().isEmpty() ? xml.errorString() : bytes.failure())));
    return {};
}

} // namespace tidemark::sheets
