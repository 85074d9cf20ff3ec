#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace tidemark::ui {

/// One of resources/icons, by its file's stem. It takes its colour when it is painted, and so follows the theme.
QIcon icon(const QString& name, Tone tone = Tone::Neutral);

/// The icon that stands for a status of this tone.
QIcon statusIcon(Tone tone);

} // namespace tidemark::ui
