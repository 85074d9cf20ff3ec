#pragma once

#include "ui/editor/bound_form.h"

/// The editor's forms, which between them have a field for all that a strategy can say.
namespace tidemark::ui {

BoundForm* requestForm(Draft& draft);
BoundForm* replyForm(Draft& draft);
BoundForm* optionsForm(Draft& draft);
BoundForm* schedulesForm(Draft& draft);
BoundForm* variablesForm(Draft& draft);

} // namespace tidemark::ui
