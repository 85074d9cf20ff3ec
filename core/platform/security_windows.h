#pragma once

#include <QString>

#include <windows.h>

#include <memory>

/// Accounts, access rules and handles, for the other Windows files of this folder.
namespace tidemark::platform {

inline const wchar_t* wide(const QString& text)
{
    return reinterpret_cast<const wchar_t*>(text.utf16());
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for both of the ways in which Windows says that there is none.
inline Handle own(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

struct LocalFreer {
    void operator()(void* memory) const { LocalFree(memory); }
};
using Descriptor = std::unique_ptr<void, LocalFreer>;

/// From access rules in the Security Descriptor Definition Language.
Descriptor descriptorOf(const QString& rules);

/// Of the account that runs this process.
PSID userSid();
/// What this process's new files belong to: the administrators if it is elevated, and else the user.
PSID ownerSid();
QString sidText(PSID sid);

} // namespace tidemark::platform
