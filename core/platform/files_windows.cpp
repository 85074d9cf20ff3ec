#include "core/platform/files.h"
#include "core/platform/security_windows.h"

#include <QDeadlineTimer>
#include <QDir>

#include <aclapi.h>
#include <io.h>

namespace tidemark::platform {
namespace {

/// In the form that may be longer than 260 characters.
QString systemPath(const QString& path)
{
    const QString whole = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return whole.startsWith(uR"(\\)") ? R"(\\?\UNC)" + whole.mid(1) : R"(\\?\)" + whole;
}

/// The user, the system and the administrators, and nothing from the folder above. Qt's own rules would name the
/// owner, which is not the user in an elevated process.
PSECURITY_DESCRIPTOR privateRules()
{
    static const Descriptor rules =
        descriptorOf("D:P(A;OICI;FA;;;" + sidText(userSid()) + ")(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)");
    return rules.get();
}

struct FileAccess {
    explicit FileAccess(const QString& path)
    {
        PSECURITY_DESCRIPTOR read = nullptr;
        GetNamedSecurityInfoW(wide(systemPath(path)), SE_FILE_OBJECT,
                              OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner, nullptr, &rules, nullptr,
                              &read);
        descriptor.reset(read);
    }

    /// The other two point into it. Null where it cannot be read.
    Descriptor descriptor;
    PSID owner = nullptr;
    PACL rules = nullptr;
};

bool isTrusted(PSID sid)
{
    const auto is = [sid](WELL_KNOWN_SID_TYPE type) { return IsWellKnownSid(sid, type); };
    return EqualSid(sid, userSid()) || is(WinLocalSystemSid) || is(WinBuiltinAdministratorsSid) ||
           is(WinCreatorOwnerSid) || is(WinCreatorOwnerRightsSid);
}

/// A lock keeps others from reading the bytes that it covers, so it is on one that no file reaches.
OVERLAPPED lockedByte()
{
    OVERLAPPED place{};
    place.OffsetHigh = 1 << 30;
    return place;
}

HANDLE handleOf(const QFile& file)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

} // namespace

bool openPrivate(QFile& file, QIODevice::OpenMode mode)
{
    SECURITY_ATTRIBUTES attributes{sizeof attributes, privateRules(), FALSE};
    if (own(CreateFileW(wide(systemPath(file.fileName())), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                        &attributes, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr)) &&
        mode.testFlag(QIODevice::NewOnly))
        mode = (mode & ~QIODevice::NewOnly) | QIODevice::WriteOnly;
    return file.open(mode);
}

bool createPrivateFolder(const QString& path)
{
    SECURITY_ATTRIBUTES attributes{sizeof attributes, privateRules(), FALSE};
    return CreateDirectoryW(wide(systemPath(path)), &attributes);
}

void makePrivate(const QString& path)
{
    if (isPrivate(path) || !isOwn(path))
        return;
    PACL rules = nullptr;
    BOOL isPresent = FALSE;
    BOOL isDefault = FALSE;
    GetSecurityDescriptorDacl(privateRules(), &isPresent, &rules, &isDefault);
    SetNamedSecurityInfoW(systemPath(path).toStdWString().data(), SE_FILE_OBJECT,
                          DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, nullptr, nullptr, rules,
                          nullptr);
    // That also reaches what a folder contains, but under Wine it keeps the inherited rules.
    SetFileSecurityW(wide(systemPath(path)), DACL_SECURITY_INFORMATION, privateRules());
}

bool isPrivate(const QString& path)
{
    const FileAccess access(path);
    if (!access.rules)
        return !QFileInfo::exists(path);
    void* entry = nullptr;
    for (DWORD index = 0; GetAce(access.rules, index, &entry); ++index) {
        auto* rule = static_cast<ACCESS_ALLOWED_ACE*>(entry);
        if (rule->Header.AceType == ACCESS_ALLOWED_ACE_TYPE && !isTrusted(&rule->SidStart))
            return false;
    }
    return true;
}

bool isOwn(const QString& path)
{
    const FileAccess access(path);
    // A disk with FAT keeps no owners, and names everyone.
    return access.owner && (EqualSid(access.owner, userSid()) || EqualSid(access.owner, ownerSid()) ||
                            IsWellKnownSid(access.owner, WinWorldSid));
}

bool isOnNetworkShare(const QString& path)
{
    const QString whole = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return whole.startsWith(uR"(\\)") || GetDriveTypeW(wide(whole.left(3))) == DRIVE_REMOTE;
}

QString renameOver(const QString& from, const QString& to)
{
    // A virus scanner opens each new file for a moment, and an open file cannot be renamed.
    const QDeadlineTimer patience(std::chrono::seconds(2));
    const QString source = systemPath(from);
    const QString destination = systemPath(to);
    while (!MoveFileExW(wide(source), wide(destination), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        const DWORD error = GetLastError();
        if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) || patience.hasExpired())
            return qt_error_string(static_cast<int>(error));
        Sleep(50);
    }
    return {};
}

LockOutcome lock(const QFile& file, Lock how)
{
    OVERLAPPED place = lockedByte();
    const DWORD flags =
        (how == Lock::TryShared ? 0 : LOCKFILE_EXCLUSIVE_LOCK) | (how == Lock::Wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    if (LockFileEx(handleOf(file), flags, 0, 1, 0, &place))
        return LockOutcome::Taken;
    return GetLastError() == ERROR_LOCK_VIOLATION ? LockOutcome::Busy : LockOutcome::Failed;
}

void unlock(const QFile& file)
{
    OVERLAPPED place = lockedByte();
    UnlockFileEx(handleOf(file), 0, 1, 0, &place);
}

} // namespace tidemark::platform
