#pragma once

#include "ui/widgets/banner.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Compares a strategy with its target, and asks before it links the records to the rows that the target already has.
/// It reports in `notice`, and calls `done` once they are linked.
void adoptTargetRows(Workspace& workspace, const QString& strategy, Banner* notice,
                     const std::function<void()>& done = {});

} // namespace tidemark::ui
