#pragma once

#include <QFile>

/// Private files, locks and renaming. Only its user and an administrator can open a private file.
namespace tidemark::platform {

/// As QFile::open(), and a file that this creates is private.
bool openPrivate(QFile& file, QIODevice::OpenMode mode);
/// Fails where it exists, or where the folder above it does not.
bool createPrivateFolder(const QString& path);
/// Takes away what other users may do with a file or folder, if it is there and this user's to change.
void makePrivate(const QString& path);
/// True also of one that is not there.
bool isPrivate(const QString& path);
/// Whether it belongs to this user.
bool isOwn(const QString& path);
bool isOnNetworkShare(const QString& path);

/// Renames a file over another in one step. Gives the system's reason if it cannot, and else nothing.
QString renameOver(const QString& from, const QString& to);

enum class Lock { Wait, Try, TryShared };
enum class LockOutcome { Taken, Busy, Failed };

/// The lock belongs to this open file, and ends when that is closed or its process dies. Others can still read the
/// file. After Failed, qt_error_string() has the reason.
LockOutcome lock(const QFile& file, Lock how);
void unlock(const QFile& file);

} // namespace tidemark::platform
