#include "core/base/json_parser.h"
#include "core/connectors/built_in.h"
#include "tests/fuzz/json_mutator.h"
#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

QByteArray bytesOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

QString mutateText(const QString& text)
{
    QByteArray bytes = text.toUtf8();
    const qsizetype size = bytes.size();
    bytes.append(64, '\0');
    auto* data = reinterpret_cast<std::uint8_t*>(bytes.data());
    return QString::fromUtf8(bytesOf(data, LLVMFuzzerMutate(data, size, bytes.size())));
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    tidemark::addBuiltInConnectors();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const tidemark::fuzz::Target target = tidemark::fuzz::targets().at(qgetenv("TIDEMARK_FUZZ"));
    if (!target(bytesOf(data, size)))
        std::abort();
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed)
{
    const tidemark::Result<tidemark::Json> json = tidemark::parseJson(bytesOf(data, size));
    if (json && (json->isObject() || json->isArray()) && seed % 8 != 0) {
        const QByteArray bytes = tidemark::fuzz::JsonMutator(seed, mutateText).mutated(*json).toUtf8();
        if (static_cast<std::size_t>(bytes.size()) <= room)
            return std::ranges::copy(bytes, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, room);
}

// NOLINTEND(readability-identifier-naming)
