#pragma once

#include "ui/widgets/controls.h"

namespace tidemark::ui {

/// A figure with its caption, which opens what it counts.
class Tile : public QPushButton {
public:
    Tile(const QString& caption, const char* name);

    void setFigure(const QString& figure);

private:
    QLabel* m_caption;
    QLabel* m_figure = label({}, TextStyle::Figure);
};

} // namespace tidemark::ui
