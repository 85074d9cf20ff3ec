#include "core/hub/db/sql_functions.h"

#include "core/base/crypto.h"

#include <algorithm>

namespace tidemark {

qint64 keyDigest(qint64 dataset, qint64 kind, QByteArrayView text)
{
    const quint64 scope = 2 * dataset + kind;
    // 47 bits fit in 6 bytes.
    return static_cast<qint64>((digest(text) >> 17) ^ scope);
}

bool hasText(QByteArrayView part, QByteArrayView text)
{
    const auto folded = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter; };
    const auto isAlike = [&](char one, char other) { return folded(one) == folded(other); };
    // From the end, since codes and ids begin alike, with runs of zeros, and LIKE would start over at each.
    for (qsizetype end = part.size(); end <= text.size(); ++end) {
        if (std::equal(part.rbegin(), part.rend(), std::make_reverse_iterator(text.begin() + end), isAlike))
            return true;
    }
    return false;
}

} // namespace tidemark
