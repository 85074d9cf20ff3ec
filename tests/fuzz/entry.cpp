#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const tidemark::fuzz::Target target = tidemark::fuzz::targets().at(qgetenv("TIDEMARK_FUZZ"));
    if (!target({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)}))
        std::abort();
    return 0;
}
