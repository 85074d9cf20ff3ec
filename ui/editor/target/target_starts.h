#pragma once

#include "ui/editor/draft/draft.h"

class QWidget;

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// The buttons that fill in a whole target at once: from a curl command, or from another strategy.
QWidget* targetStarts(Draft& draft, Workspace& workspace);

} // namespace tidemark::ui
