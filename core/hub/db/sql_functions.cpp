#include "core/hub/db/sql_functions.h"

#include "core/base/crypto.h"

#include <sqlite3.h>

#include <algorithm>
#include <span>

namespace tidemark {
namespace {

std::string_view textIn(sqlite3_value* value)
{
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
    return {text, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

/// Hubs store it, so it never changes. 47 bits fit in 6 bytes.
void keyDigest(sqlite3_context* context, int /*count*/, sqlite3_value** arguments)
{
    const quint64 scope = 2 * sqlite3_value_int64(arguments[0]) + sqlite3_value_int64(arguments[1]);
    sqlite3_result_int64(context, static_cast<qint64>((digest(textIn(arguments[2])) >> 17) ^ scope));
}

/// Whether any of the texts has the part, in either case of ASCII letters. It compares from the end, since codes and
/// ids begin alike, with runs of zeros, and LIKE would start over at each.
void hasText(sqlite3_context* context, int count, sqlite3_value** arguments)
{
    const std::string_view part = textIn(arguments[0]);
    const auto folded = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter; };
    const auto isAlike = [&](char one, char other) { return folded(one) == folded(other); };
    const bool isFound = std::ranges::any_of(std::span(arguments + 1, count - 1), [&](sqlite3_value* value) {
        const std::string_view text = textIn(value);
        for (std::size_t end = part.size(); end <= text.size(); ++end) {
            if (std::equal(part.rbegin(), part.rend(), std::make_reverse_iterator(text.begin() + end), isAlike))
                return true;
        }
        return false;
    });
    sqlite3_result_int(context, isFound);
}

} // namespace

int addSqlFunctions(sqlite3* connection)
{
    constexpr int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
    const int code = sqlite3_create_function(connection, "key_digest", 3, flags, nullptr, keyDigest, nullptr, nullptr);
    return code != SQLITE_OK
               ? code
               : sqlite3_create_function(connection, "has_text", -1, flags, nullptr, hasText, nullptr, nullptr);
}

} // namespace tidemark
