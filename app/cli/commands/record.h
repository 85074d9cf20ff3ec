#pragma once

#include "app/cli/session.h"

namespace tidemark::cli {

/// The one record that has exactly this as its code or one of its ids.
Result<qint64> onlyRecordNamed(Workspace& workspace, const QString& strategy, const QString& codeOrId);

} // namespace tidemark::cli
