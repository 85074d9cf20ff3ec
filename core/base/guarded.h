#pragma once

#include "core/base/result.h"

namespace tidemark {

/// Logs the exception that is being handled, and words it as an Error of the kind Internal.
Error currentExceptionAsError();

/// Gives the Result of `work`. An exception from a library or a bug ends only this work.
template <typename Work>
std::invoke_result_t<Work> guarded(const Work& work)
{
    try {
        return work();
    } catch (...) {
        return fail(currentExceptionAsError());
    }
}

} // namespace tidemark
