#include "ui/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tidemark::ui {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const bool disabled = mode == QIcon::Disabled;
        const Tone tone = disabled                                        ? Tone::Neutral
                          : state == QIcon::On && m_tone == Tone::Neutral ? Tone::Accent
                                                                          : m_tone;
        const QString color = theme::color(tone).name();
        const QString key = m_name + color + QString::number(disabled ? -size.width() : size.width());
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap))
            return pixmap;

        QFile file(":/icons/" + m_name + ".svg");
        file.open(QIODevice::ReadOnly);
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setOpacity(disabled ? 0.5 : 1);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon icon(const QString& name, Tone tone)
{
    return QIcon(new TintedIcon(name, tone));
}

QIcon statusIcon(Tone tone)
{
    const char* const names[] = {"info", "idle", "info", "info", "good", "warning", "bad"};
    return icon(names[static_cast<int>(tone)], tone);
}

} // namespace tidemark::ui
