#include "ui/pages/overview/tile.h"

namespace tidemark::ui {

Tile::Tile(const QString& caption, const char* name) : m_caption(label(caption, TextStyle::Muted))
{
    setObjectName(name);
    setProperty("tile", true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setLayout(column({m_caption, m_figure}, 0));
    layout()->setContentsMargins(2 * theme::gap, 12, 2 * theme::gap, 12);
}

void Tile::setFigure(const QString& figure)
{
    m_figure->setText(figure);
    setAccessibleName(m_caption->text() + u' ' + figure);
}

} // namespace tidemark::ui
