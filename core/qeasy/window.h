#pragma once

#include "core/qeasy/fields.h"

namespace tidemark::qeasy {

/// The longest overlap or compensation that a strategy takes.
inline constexpr int mostDaysBack = 366;

/// The n of the first DAYS_AGO_n in the field.
std::optional<int> daysAgoIn(const Field& field);
bool startsWindow(const Field& field);
bool boundsWindow(const Field& field);
/// Whether a parameter of this name takes the later of two times.
bool namesAnEnd(const QString& name);

/// Respells the fields' templates, and ties a window that trails the clock to the watermark instead.
/// Gives the days of overlap that stand in for a DAYS_AGO_n, or 0.
int adoptWindow(std::vector<Field>& fields);

/// Empty where Tidemark can render the field.
Message problemWith(const Field& field);

} // namespace tidemark::qeasy
