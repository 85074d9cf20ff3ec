#pragma once

#include "ui/editor/draft/bound_form.h"

namespace tidemark::ui {

/// The fields for source.json_text, and for the first rule of source.name_values.
void addShaping(BoundForm& form);

} // namespace tidemark::ui
