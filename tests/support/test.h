#pragma once

#include "core/base/result.h"
#include "core/platform/process.h"

#include <QTest>

namespace tidemark::test {

inline constexpr bool isWindows = platform::thisSystem == platform::System::Windows;

/// Lets one program hold many test classes. Each is run by the name of its file: `tidemark-core-tests json_test`.
bool registerTest(const char* file, QObject* (*create)());
int runTests(int argc, char** argv);

/// Ends the current test as failed, from any depth of helper functions.
[[noreturn]] void abandon(const QString& why);

/// The value of a Result that the test needs in order to go on.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        abandon(result.error().text());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The error of a Result that must have failed.
template <typename T>
Error refusal(const Result<T>& result)
{
    if (result)
        abandon("It succeeded, and should have failed.");
    return result.error();
}

} // namespace tidemark::test

/// moc reads a raw string as code, and misses the class if one has a //, a line break or an unmatched bracket.
#define TIDEMARK_TEST(Class)                                                                                           \
    static const bool registered##Class = tidemark::test::registerTest(__FILE__, []() -> QObject* { return new Class; })

/// As QVERIFY(text.contains(part)), and shows the text when it fails.
#define TM_CONTAINS(text, part)                                                                                        \
    do {                                                                                                               \
        const QString& tmText = (text);                                                                                \
        QVERIFY2(tmText.contains(part), qUtf8Printable(tmText));                                                       \
    } while (false)
