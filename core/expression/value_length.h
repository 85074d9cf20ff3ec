#pragma once

#include "core/base/result.h"

namespace tidemark {

/// Refuses a text that filters or placeholders make too long.
inline Result<> checkValueLength(qsizetype length)
{
    constexpr qsizetype longest = 4'000'000;
    if (length > longest)
        return fail(Error::Kind::BadData, Message::tr("its value would be longer than %1 characters").arg(longest));
    return {};
}

} // namespace tidemark
