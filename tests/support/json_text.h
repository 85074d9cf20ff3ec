#pragma once

#include "core/base/json_parser.h"
#include "tests/support/test.h"

namespace tidemark::test {

/// JSON that is written with single quotes, which moc can read over several lines.
inline QByteArray jsonText(QByteArray text)
{
    return text.replace('\'', '"');
}

inline Json jsonFrom(const QByteArray& text)
{
    return must(parseJson(jsonText(text)));
}

} // namespace tidemark::test
