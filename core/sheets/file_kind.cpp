#include "core/sheets/file_kind.h"

#include <QRegularExpression>

namespace tidemark::sheets {

Result<FileKind> kindOfFile(QByteArray start)
{
    const Message saveAgain = Message::tr("Open it in Excel or WPS, and use Save As to save it as xlsx.");
    if (start.startsWith("PK\x03\x04")) {
        if (start.contains("opendocument"))
            return invalid(Message::tr("It is an OpenDocument file."), saveAgain);
        return FileKind::Workbook;
    }
    if (start.startsWith("\xD0\xCF\x11\xE0"))
        return invalid(Message::tr("It is in the old xls format, or has a password."),
                       Message::tr("Save it as xlsx without a password, or as CSV."));
    if (start.startsWith("%PDF-"))
        return invalid(Message::tr("It is a PDF document."), Message::tr("Export it as xlsx or CSV instead."));

    // Without its null bytes, markup in UTF-16 looks as it does in any other encoding.
    const QString text = QString::fromLatin1(start.replace('\0', ""));
    const auto startsWith = [&](const QString& pattern) {
        return text.contains(QRegularExpression(R"(\A[\s\xEF\xBB\xBF\xFE\xFF]*(?:)" + pattern + u')',
                                                QRegularExpression::CaseInsensitiveOption));
    };
    if (startsWith(R"(MIME-Version:|(<\?xml[^>]*>\s*)?<(!--|(!DOCTYPE\s+)?html|head|meta|body|style|table|div)\W)"))
        return invalid(Message::tr("It is a web page (HTML), not a workbook."), saveAgain);
    if (startsWith(R"(<\?(xml|mso)|<(\w+:)?Workbook\W)"))
        return invalid(Message::tr("It is XML, such as an XML Spreadsheet 2003, not an xlsx workbook."), saveAgain);
    return FileKind::Text;
}

} // namespace tidemark::sheets
