#include "core/base/json_fault.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <cctype>

namespace tidemark {
namespace {

struct JsonFault {
    qsizetype offset = 0;
    Message what;
};

Message placed(const QByteArray& text, const JsonFault& fault)
{
    const QByteArrayView before = QByteArrayView(text).first(fault.offset);
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    return Message::tr("line %1, character %2: %3").arg(before.count('\n') + 1, column, fault.what);
}

Message loneBackslash(const QString& escape)
{
    return Message::tr("%1 has a single backslash. In a Windows path, write each one twice, or use /.").arg(escape);
}

QString codePoint(QChar character)
{
    return "U+" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, u'0');
}

/// For the first character of `rest`, which stands outside quotes.
Message strayCharacter(const QString& rest)
{
    const QChar character = rest.isEmpty() ? QChar(QChar::ByteOrderMark) : rest.front();
    if (character.isSpace())
        return Message::tr("a no-break or full-width space (%1). Type an ordinary space.").arg(codePoint(character));
    if (character.category() == QChar::Other_Format)
        return Message::tr("an invisible character (%1). Delete it.").arg(codePoint(character));
    if (QStringView(u"'“”‘’＂").contains(character))
        return Message::tr("%1 is not a JSON quote. Type a straight double quote.").arg(QString(character));
    if (character == u'/' || character == u'#')
        return Message::tr("%1 starts a comment, which JSON does not allow.").arg(QString(character));
    const QString plain = QString(character).normalized(QString::NormalizationForm_KC);
    if (plain.size() == 1 && plain.front().unicode() < 0x80)
        return Message::tr("\"%1\" is a full-width character. Type \"%2\".").arg(QString(character), plain);
    return Message::tr("\"%1\" cannot stand outside quotes.").arg(rest.left(character.isHighSurrogate() ? 2 : 1));
}

bool isEscape(QByteArrayView rest)
{
    const auto isHex = [](unsigned char digit) { return std::isxdigit(digit) != 0; };
    return rest.startsWith('u') ? rest.size() > 4 && std::ranges::all_of(rest.sliced(1, 4), isHex)
                                : rest.isEmpty() || QByteArrayView(R"("\/bfnrt)").contains(rest.front());
}

/// The slips of typing and pasting, which a parser reports only as something else that is missing.
std::optional<JsonFault> firstSlip(const QByteArray& text)
{
    const auto from = [&](qsizetype offset) { return QString::fromUtf8(text.mid(offset, 4)); };
    bool isInQuotes = false;
    qsizetype curlyQuote = -1;
    qsizetype lastSign = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if (byte == '"') {
            // "name”: "x" ends its key at the wrong quote.
            if (curlyQuote >= 0 && at + 1 < text.size() && !QByteArrayView(",:]} \t\r\n").contains(text[at + 1]))
                return JsonFault{curlyQuote, strayCharacter(from(curlyQuote))};
            isInQuotes = !isInQuotes;
            curlyQuote = -1;
        } else if (!isInQuotes) {
            if (byte >= 0x80 || byte == '\'' || byte == '/' || byte == '#')
                return JsonFault{at, strayCharacter(from(at))};
            if (byte == '0' && QByteArrayView(":[,").contains(text[lastSign]) &&
                std::isdigit(static_cast<unsigned char>(text.constData()[at + 1])) != 0)
                return JsonFault{at, Message::tr("a number cannot start with 0. Put quotes around a code.")};
            if ((byte == '}' || byte == ']') && text[lastSign] == ',')
                return JsonFault{lastSign, Message::tr("\",\" has nothing after it. Delete it.")};
        } else if (byte == '\\') {
            if (++at; !isEscape(QByteArrayView(text).sliced(at)))
                return JsonFault{at - 1, loneBackslash(from(at - 1).left(2))};
        } else if (byte == '\n' || byte == '\r') {
            return curlyQuote >= 0 ? JsonFault{curlyQuote, strayCharacter(from(curlyQuote))}
                                   : JsonFault{at, Message::tr("the line ends inside quotes.")};
        } else if (byte < ' ') {
            return JsonFault{at, Message::tr("an invisible character (%1). Delete it.").arg(codePoint(QChar(byte)))};
        } else if (curlyQuote < 0 && QByteArrayView(text).sliced(at).startsWith("”")) {
            curlyQuote = at;
        }
        lastSign = byte > ' ' ? at : lastSign;
    }
    return std::nullopt;
}

} // namespace

std::optional<Message> findJsonFault(const QByteArray& text)
{
    QJsonParseError error;
    QJsonDocument::fromJson(text, &error);
    const bool isPlaced = error.error != QJsonParseError::NoError;
    if (const std::optional<JsonFault> slip = firstSlip(text); slip && (!isPlaced || slip->offset <= error.offset))
        return placed(text, *slip);
    if (!isPlaced)
        return std::nullopt;
    return placed(text,
                  {std::clamp<qsizetype>(error.offset - 1, 0, text.size()), Message::verbatim(error.errorString())});
}

std::optional<Message> findMisreadPath(const QByteArray& text)
{
    static const QRegularExpression path(R"re((?|"[A-Za-z]:(\\[bfnrt])[^"\s]{0,255}\.[A-Za-z]\w{1,5}")re"
                                         R"re(|(?:file|path|folder|dir)"\s*:\s*"[A-Za-z]:(\\[bfnrt])))re");
    // As Latin-1, a character's place is that of its byte.
    const QRegularExpressionMatch match = path.match(QString::fromLatin1(text));
    if (!match.hasMatch())
        return std::nullopt;
    return placed(text, {match.capturedStart(1), loneBackslash(match.captured(1))});
}

} // namespace tidemark
