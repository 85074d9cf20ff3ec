#include "core/platform/security_windows.h"

#include <sddl.h>

namespace tidemark::platform {
namespace {

/// Both kinds of token information that are asked for begin with the address of a SID, which then follows.
struct TokenSid {
    explicit TokenSid(TOKEN_INFORMATION_CLASS kind)
    {
        HANDLE token = nullptr;
        OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
        DWORD size = 0;
        if (!GetTokenInformation(own(token).get(), kind, this, sizeof *this, &size))
            qFatal("This process cannot read its own account: %s", qPrintable(qt_error_string()));
    }

    PSID sid = nullptr;
    char rest[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE] = {};
};

} // namespace

Descriptor descriptorOf(const QString& rules)
{
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(rules), SDDL_REVISION_1, &descriptor, nullptr))
        qFatal("The access rules %s cannot be read: %s", qPrintable(rules), qPrintable(qt_error_string()));
    return Descriptor(descriptor);
}

PSID userSid()
{
    static const TokenSid user(TokenUser);
    return user.sid;
}

PSID ownerSid()
{
    static const TokenSid owner(TokenOwner);
    return owner.sid;
}

QString sidText(PSID sid)
{
    wchar_t* text = nullptr;
    ConvertSidToStringSidW(sid, &text);
    return QString::fromWCharArray(std::unique_ptr<wchar_t, LocalFreer>(text).get());
}

} // namespace tidemark::platform
