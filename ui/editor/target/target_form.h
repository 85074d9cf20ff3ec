#pragma once

#include "ui/editor/draft/bound_form.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// The Target tab: where a strategy delivers, and how safely. `mappedRow` gives a row for the hints under templates.
BoundForm* targetForm(Draft& draft, Workspace& workspace, const std::function<Json()>& mappedRow);

} // namespace tidemark::ui
