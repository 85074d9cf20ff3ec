#pragma once

#include "core/base/result.h"

namespace tidemark {

class Database;
class Workers;

/// Puts a copy of the hub into its own backup folder, under a name that begins with `stem`. Gives the copy's path.
Result<QString> keepCopyOfHub(const Workers& workers, Database& hub, const QString& stem);

/// Copies the hub as it is, while runs go on. Gives the copy's size.
Result<qint64> backUpHub(const Workers& workers, const QString& path);

struct Restored {
    /// Where the hub that was replaced is kept. Empty where there was none.
    QString formerHub;

    Message sentence() const;
};

/// Gives the workspace the content of a backup, with every schedule off, or changes nothing. The hub may be open
/// elsewhere, damaged or missing, but no strategy may be running.
Result<Restored> restoreHub(const Workers& workers, const QString& path);

} // namespace tidemark
