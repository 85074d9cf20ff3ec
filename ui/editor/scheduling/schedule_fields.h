#pragma once

#include "ui/editor/draft/bound_form.h"

/// The parts of the editor's Schedules tab.
namespace tidemark::ui {

void addSchedules(BoundForm& form);
void addDeliveryTimes(BoundForm& form);
void addRunOrder(BoundForm& form);
void addAlerts(BoundForm& form);

} // namespace tidemark::ui
