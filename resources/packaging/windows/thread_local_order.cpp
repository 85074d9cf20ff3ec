#include <cxxabi.h>

// When a thread ends, MinGW frees its thread_local objects and calls their destructors, in the order in which the
// process first needed each of the two. This is linked into Qt, which starts before any other code that has such an
// object, and asks for a destructor first.
[[gnu::constructor(101)]] static void destroyThreadLocalsBeforeFreeingThem()
{
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}
