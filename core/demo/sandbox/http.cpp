#include "core/demo/sandbox/http.h"

#include <QByteArrayList>

namespace tidemark::sandbox {

Reply Reply::json(const Json& body, int status)
{
    return {.status = status, .body = body.toUtf8()};
}

Reply Reply::dropped()
{
    return {.delivery = Delivery::Dropped};
}

QMap<QString, QString> decodeForm(const QByteArray& encoded)
{
    const auto decode = [](QByteArray part) {
        return QString::fromUtf8(QByteArray::fromPercentEncoding(part.replace('+', ' ')));
    };
    QMap<QString, QString> fields;
    for (const QByteArray& field : encoded.split('&')) {
        if (const qsizetype equals = field.indexOf('='); equals > 0)
            fields.insert(decode(field.left(equals)), decode(field.mid(equals + 1)));
    }
    return fields;
}

QByteArray withRows(const Json& envelope, const QByteArrayList& rows)
{
    QByteArray text = envelope.toUtf8();
    return text.insert(text.indexOf("[]") + 1, rows.join(','));
}

} // namespace tidemark::sandbox
