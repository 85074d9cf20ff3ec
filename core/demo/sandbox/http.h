#pragma once

#include "core/base/json.h"

#include <QMap>

namespace tidemark::sandbox {

/// A call as the sandbox received it.
struct Request {
    QString method;
    QString path;
    /// Decoded.
    QMap<QString, QString> query;
    /// By lower-case name.
    QMap<QString, QString> headers;
    QByteArray body;

    QString header(const QString& name) const { return headers.value(name.toLower()); }
};

/// An answer, and how much of it reaches the caller.
struct Reply {
    enum class Delivery {
        Whole,
        CutShort, ///< The headers promise the whole body, and the connection closes halfway through it.
        Dropped,  ///< The connection closes with nothing sent.
    };

    int status = 200;
    QByteArray body;
    /// The content type is JSON and the date is the sandbox's own, unless they are given here.
    QMap<QString, QString> headers;
    Delivery delivery = Delivery::Whole;

    static Reply json(const Json& body, int status = 200);
    static Reply dropped();
};

/// Reads a query string or a form body.
QMap<QString, QString> decodeForm(const QByteArray& encoded);

/// `envelope` as text, with `rows` in place of its first empty array, so that no row has to be parsed to be served.
QByteArray withRows(const Json& envelope, const QByteArrayList& rows);

} // namespace tidemark::sandbox
