#pragma once

#include "ui/editor/draft/bound_form.h"

/// The editor's forms, apart from those for the mapping and the target.
namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// The strategies whose records another can take.
QStringList pullerNames(const Project& project);

/// In the place of the next three, for a strategy that takes another's records.
BoundForm* originForm(Draft& draft);
BoundForm* requestForm(Draft& draft, Workspace& workspace);
BoundForm* replyForm(Draft& draft);
BoundForm* optionsForm(Draft& draft);
BoundForm* schedulesForm(Draft& draft);
BoundForm* variablesForm(Draft& draft);

} // namespace tidemark::ui
