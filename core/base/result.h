#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

namespace tidemark {

/// What went wrong, in words for the engineer, with a kind that tells the code how to react.
struct Error {
    enum class Kind {
        Config,      ///< The call, a definition or an input file is wrong; trying again cannot help.
        Auth,        ///< Credentials were refused or could not be had.
        RateLimited, ///< The source asks for a lower pace.
        Transient,   ///< Worth trying again.
        Rejected,    ///< The source understood the call and refused it.
        BadData,     ///< A reply does not have the shape that the strategy describes.
        Incomplete,  ///< Rows are known to be unread.
        Storage,     ///< The workspace could not be read or written.
        Busy,        ///< The strategy is already running.
        Cancelled,
        OutcomeUnknown, ///< A write may or may not have been carried out.
        Internal,       ///< An exception: a bug, or a lack of memory.
    };

    Kind kind = Kind::Config;
    Message what;
    Message advice;

    static Error cancelled();

    /// Such as `rate_limited`.
    QString kindName() const;
    /// What happened, then what to do.
    QString text() const;
    Json toJson() const;
    static Error fromJson(const Json& json);
};

template <typename T = void>
using Result = tl::expected<T, Error>;

tl::unexpected<Error> fail(Error error);
tl::unexpected<Error> fail(Error::Kind kind, Message what, Message advice = {});
/// A failure of the commonest kind, Config.
tl::unexpected<Error> invalid(Message what, Message advice = {});

/// What to do about a missing part of the installation, which on Debian is in this package.
Message installAdvice(const QString& debianPackage);

} // namespace tidemark

#define TM_JOIN_TOKENS(a, b) a##b
#define TM_JOIN(a, b) TM_JOIN_TOKENS(a, b)

/// Returns the error of a failed Result from the enclosing function.
#define TM_CHECK(...)                                                                                                  \
    do {                                                                                                               \
        if (auto tmChecked = (__VA_ARGS__); !tmChecked)                                                                \
            return tl::make_unexpected(std::move(tmChecked.error()));                                                  \
    } while (false)

/// As TM_CHECK, and gives the value to `target`: TM_TRY(const Page page, source.fetch(request));
#define TM_TRY(target, ...) TM_TRY_NAMED(TM_JOIN(tmTried, __LINE__), target, __VA_ARGS__)
#define TM_TRY_NAMED(result, target, ...)                                                                              \
    auto result = (__VA_ARGS__);                                                                                       \
    if (!result)                                                                                                       \
        return tl::make_unexpected(std::move(result.error()));                                                         \
    target = std::move(*result)
