#pragma once

#include <QByteArrayView>

namespace tidemark {

// The functions that the hub adds to SQL. Their texts are UTF-8.

/// key_digest(dataset, kind, text). Hubs store it, so it never changes.
qint64 keyDigest(qint64 dataset, qint64 kind, QByteArrayView text);

/// has_text(part, text...), for one text: whether it has the part, in either case of ASCII letters.
bool hasText(QByteArrayView part, QByteArrayView text);

} // namespace tidemark
