#include "core/connectors/sql/mysql_float.h"

#include <array>
#include <charconv>

namespace tidemark::mysql_float {

bool isType(const QString& type)
{
    return type == u"float" || type == u"float unsigned";
}

QString exactText(const QString& quotedColumn)
{
    return "CAST(" + quotedColumn + " + 0e0 AS CHAR)";
}

QString shortened(const QString& exact)
{
    std::array<char, 64> digits{};
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), exact.toFloat(), std::chars_format::fixed).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

} // namespace tidemark::mysql_float
