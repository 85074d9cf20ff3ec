#pragma once

#include "ui/editor/draft/draft.h"
#include "ui/widgets/banner.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// These two tell in `errors` what fails, and call `done` with whether all went well, unless `errors` is gone by then.

void saveDraft(Workspace& workspace, Draft& draft, Banner* errors, const std::function<void(bool)>& done);
/// Tells the draft of what has been added to the workspace.
void reloadProject(Workspace& workspace, Draft& draft, Banner* errors, const std::function<void(bool)>& done);

} // namespace tidemark::ui
