#include "ui/editor/scheduling/cron_field_picker.h"

#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

namespace tidemark::ui {
namespace {

using Kind = CronField::Kind;

constexpr int cellHeight = 3 * theme::gap;

CronField everything(Kind kind)
{
    return *CronField::parse(kind, "*");
}

} // namespace

CronFieldPicker::CronFieldPicker(Kind kind, int columns)
    : m_field(everything(kind)), m_values(m_field.values()), m_columns(columns), m_beforePick(kind)
{
    if (kind == Kind::Weekday)
        std::rotate(m_values.begin(), m_values.begin() + Qt::Monday, m_values.end());
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight((m_field.count() + columns - 1) / columns * cellHeight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void CronFieldPicker::setField(const CronField& field)
{
    m_field = field;
    setAccessibleDescription(field.text());
    update();
}

QRect CronFieldPicker::cellOf(int value) const
{
    const auto index = static_cast<int>(std::ranges::find(m_values, value) - m_values.begin());
    const int column = index % m_columns;
    const int left = column * width() / m_columns;
    return {left, index / m_columns * cellHeight, (column + 1) * width() / m_columns - left, cellHeight};
}

int CronFieldPicker::cellAt(const QPoint& point) const
{
    const auto found = std::ranges::find_if(m_values, [&](int value) { return cellOf(value).contains(point); });
    return found == m_values.end() ? -1 : static_cast<int>(found - m_values.begin());
}

QString CronFieldPicker::captionOf(int value) const
{
    if (m_field.kind() == Kind::Weekday)
        return QLocale().dayName(value == 0 ? Qt::Sunday : value, QLocale::ShortFormat);
    if (m_field.kind() == Kind::Month)
        return QLocale().standaloneMonthName(value, QLocale::ShortFormat);
    return QString::number(value);
}

void CronFieldPicker::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    const bool all = m_field.allowsAll();
    for (const int value : m_values) {
        const bool chosen = !all && m_field.has(value);
        const QRectF box = QRectF(cellOf(value)).adjusted(1, 1, -1, -1);
        const bool atCursor = hasFocus() && m_showsCursor && value == m_values[m_cursor];
        painter.setPen(atCursor ? QPen(theme::color(Tone::Text), 1.5) : QPen(Qt::NoPen));
        painter.setBrush(chosen ? theme::color(Tone::Accent)
                         : all  ? theme::wash(Tone::Accent)
                                : palette().color(QPalette::Window));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(theme::color(chosen ? Tone::OnAccent : all ? Tone::Accent : Tone::Neutral));
        painter.drawText(box, Qt::AlignCenter, captionOf(value));
    }
}

/// A field that allows everything starts from nothing, so that one click means "only this".
void CronFieldPicker::startPick()
{
    m_anchor = m_cursor;
    m_beforePick = m_field.allowsAll() ? CronField(m_field.kind()) : m_field;
    extendPick();
}

void CronFieldPicker::extendPick()
{
    CronField field = m_beforePick;
    for (int i = std::min(m_anchor, m_cursor); i <= std::max(m_anchor, m_cursor); ++i)
        field.set(m_values[i], !m_beforePick.has(m_values[m_anchor]));
    setField(field.count() == 0 ? everything(field.kind()) : field);
    emit picked();
}

void CronFieldPicker::mousePressEvent(QMouseEvent* event)
{
    m_showsCursor = false;
    m_anchor = -1;
    if (const int cell = cellAt(event->pos()); cell >= 0 && event->button() == Qt::LeftButton) {
        m_cursor = cell;
        startPick();
    }
}

void CronFieldPicker::mouseMoveEvent(QMouseEvent* event)
{
    if (const int cell = cellAt(event->pos()); m_anchor >= 0 && cell >= 0 && cell != m_cursor) {
        m_cursor = cell;
        extendPick();
    }
}

void CronFieldPicker::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_anchor = -1;
}

void CronFieldPicker::focusInEvent(QFocusEvent* event)
{
    m_showsCursor = event->reason() != Qt::MouseFocusReason;
    update();
}

void CronFieldPicker::keyPressEvent(QKeyEvent* event)
{
    int target = m_cursor;
    switch (event->key()) {
    case Qt::Key_Space:
        startPick();
        break;
    case Qt::Key_Left:
        --target;
        break;
    case Qt::Key_Right:
        ++target;
        break;
    case Qt::Key_Up:
        target -= m_columns;
        break;
    case Qt::Key_Down:
        target += m_columns;
        break;
    default:
        return QWidget::keyPressEvent(event);
    }
    if (target >= 0 && target < std::ssize(m_values))
        m_cursor = target;
    m_showsCursor = true;
    update();
}

} // namespace tidemark::ui
