#include "core/sheets/text_file.h"

#include "core/base/encoding.h"
#include "core/sheets/row.h"

#include <QIODevice>
#include <QStringConverter>

namespace tidemark::sheets {
namespace {

constexpr qint64 blockBytes = 256 * 1024;

Error undecodable(qint64 line, const QString& encoding)
{
    return {
        Error::Kind::Config, Message::tr("Line %1 is not %2 text.").arg(line, encoding),
        encoding.compare("UTF-8", Qt::CaseInsensitive) == 0
            ? Message::tr("Choose the encoding that it was saved in. Excel on Chinese Windows uses GB18030, which is "
                          "\"--encoding GB18030\" on the command line.")
            : Message::tr("Choose the encoding that it was saved in.")};
}

} // namespace

qint64 lineBreaksIn(QStringView text)
{
    qint64 breaks = 0;
    QChar last;
    for (const QChar character : text) {
        breaks += character == u'\r' || (character == u'\n' && last != u'\r') ? 1 : 0;
        last = character;
    }
    return breaks;
}

QString encodingOf(QIODevice& file, const QString& chosen)
{
    if (const auto marked = QStringConverter::encodingForData(file.peek(4)))
        return QStringConverter::nameForEncoding(*marked);
    return chosen.isEmpty() ? "UTF-8" : chosen;
}

Result<> readText(QIODevice& file, const QString& encoding, const std::function<Result<>(const QString&)>& onBlock)
{
    const std::optional<Encoding> codec = Encoding::named(encoding);
    if (!codec)
        return invalid(Message::tr("There is no encoding “%1”.").arg(encoding),
                       Message::tr("The usual ones are UTF-8 and GB18030."));
    const QByteArray lineFeed = codec->encode("\n");
    const QByteArray carriageReturn = codec->encode("\r");

    qint64 line = 1;
    qint64 total = 0;
    for (QByteArray bytes = file.read(blockBytes); !bytes.isEmpty(); bytes = file.read(blockBytes)) {
        // Ending on a line break, a block never ends inside a character.
        while (!bytes.endsWith(lineFeed) && bytes.size() <= maxRowBytes) {
            const QByteArray next = file.read(lineFeed.size());
            bytes += next;
            if (next.isEmpty() || (next == carriageReturn && file.peek(lineFeed.size()) != lineFeed))
                break;
        }
        if (total += bytes.size(); total > maxFileBytes)
            return invalid(Message::tr("It is larger than %1 MiB.").arg(maxFileBytes / 1024 / 1024));

        const auto [text, isWhole] = codec->decode(bytes);
        const qsizetype bad = isWhole ? text.indexOf(QChar::Null) : text.size();
        if (bytes.size() > maxRowBytes)
            return invalid(Message::tr("Line %1 is too long for a row of a sheet.").arg(line + lineBreaksIn(text)));
        if (bad >= 0)
            return fail(undecodable(line + lineBreaksIn(text.left(bad)), encoding));
        TM_CHECK(onBlock(text));
        line += lineBreaksIn(text);
    }
    return {};
}

} // namespace tidemark::sheets
