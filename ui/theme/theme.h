#pragma once

#include <QColor>
#include <QFont>

namespace tidemark::ui {

/// What a colour means. A status is always shown as icon and word as well.
enum class Tone { Text, Neutral, Accent, OnAccent, Good, Warning, Bad };

namespace theme {

/// The unit of all spacing.
inline constexpr int gap = 8;

enum class Mode { Light, Dark };

/// The one last chosen, or else the one that suits the desktop.
Mode preferredMode();
void apply(Mode mode);
/// Applies it, and remembers it for the next start.
void choose(Mode mode);
Mode mode();

QColor color(Tone tone);
/// A pale ground in that tone.
QColor wash(Tone tone);
QColor borderColor();

/// For codes and payloads only.
QFont codeFont();

} // namespace theme
} // namespace tidemark::ui
