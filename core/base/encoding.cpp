#include "core/base/encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <unicode/ucnv.h>

namespace tidemark {
namespace {

icu::LocalUConverterPointer openConverter(const QByteArray& name)
{
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(name.constData(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    return converter;
}

} // namespace

std::optional<Encoding> Encoding::named(const QString& name)
{
    const QByteArray bytes = name.toUtf8();
    if (bytes.isEmpty() || (!QStringConverter::encodingForName(bytes.constData()) && openConverter(bytes).isNull()))
        return std::nullopt;
    return Encoding(bytes);
}

Encoding::Decoded Encoding::decode(const QByteArray& bytes) const
{
    if (const auto builtIn = QStringConverter::encodingForName(m_name.constData())) {
        QStringDecoder decoder(*builtIn, QStringConverter::Flag::Stateless);
        const QString text = decoder(bytes);
        return decoder.hasError() ? Decoded{text.left(text.indexOf(QChar::ReplacementCharacter)), false}
                                  : Decoded{text};
    }
    QString text(2 * bytes.size(), Qt::Uninitialized);
    auto* const start = reinterpret_cast<UChar*>(text.data());
    UChar* end = start;
    const char* next = bytes.constData();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(openConverter(m_name).getAlias(), &end, start + text.size(), &next, next + bytes.size(), nullptr,
                   true, &status);
    text.truncate(end - start);
    return {text.startsWith(QChar::ByteOrderMark) ? text.mid(1) : text, U_SUCCESS(status) != 0};
}

QByteArray Encoding::encode(const QString& text) const
{
    if (const auto builtIn = QStringConverter::encodingForName(m_name.constData()))
        return QStringEncoder(*builtIn)(text);
    const icu::LocalUConverterPointer converter = openConverter(m_name);
    const auto length = static_cast<int>(text.size());
    const int room = UCNV_GET_MAX_BYTES_FOR_STRING(length, ucnv_getMaxCharSize(converter.getAlias()));
    QByteArray bytes(room, Qt::Uninitialized);
    UErrorCode status = U_ZERO_ERROR;
    bytes.truncate(ucnv_fromUChars(converter.getAlias(), bytes.data(), room,
                                   reinterpret_cast<const UChar*>(text.utf16()), length, &status));
    return bytes;
}

} // namespace tidemark
