#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QSettings>

namespace tidemark::ui::theme {
namespace {

struct Colors {
    QColor window, base, text, muted, border, accent, onAccent, good, warning, bad;
};

Mode currentMode = Mode::Light;

const Colors& colors()
{
    static const Colors light{0xf5f6f8, 0xffffff, 0x1c2430, 0x5c6878, 0xe0e4e9,
                              0x0b7290, 0xffffff, 0x1b7f4b, 0x9a6200, 0xc0362c};
    static const Colors dark{0x161a20, 0x1f242c, 0xe4e8ee, 0x9aa5b4, 0x313945,
                             0x4cbcdb, 0x0b1d24, 0x5cc98d, 0xe6b04d, 0xf2837a};
    return currentMode == Mode::Dark ? dark : light;
}

QColor mix(const QColor& ground, const QColor& tint, float share)
{
    const auto between = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(between(ground.redF(), tint.redF()), between(ground.greenF(), tint.greenF()),
                            between(ground.blueF(), tint.blueF()));
}

QColor faint()
{
    return mix(colors().base, colors().muted, 0.65F);
}

QColor selection()
{
    return mix(colors().base, colors().accent, 0.16F);
}

QPalette palette()
{
    const Colors& c = colors();
    QPalette palette(c.base, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, faint());
    }
    palette.setColor(QPalette::Base, c.base);
    palette.setColor(QPalette::ToolTipBase, c.base);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::PlaceholderText, faint());
    palette.setColor(QPalette::Highlight, mix(c.base, c.accent, 0.25F));
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString styleSheet()
{
    const Colors& c = colors();
    const std::pair<const char*, QColor> named[] = {{"window", c.window},
                                                    {"base", c.base},
                                                    {"text", c.text},
                                                    {"muted", c.muted},
                                                    {"faint", faint()},
                                                    {"border", c.border},
                                                    {"outline", mix(c.border, c.muted, 0.25F)},
                                                    {"hover", wash(Tone::Neutral)},
                                                    {"selection", selection()},
                                                    {"accent", c.accent},
                                                    {"accentHover", mix(c.accent, c.text, 0.15F)},
                                                    {"onAccent", c.onAccent},
                                                    {"warning", c.warning},
                                                    {"bad", c.bad},
                                                    {"accentWash", wash(Tone::Accent)},
                                                    {"goodWash", wash(Tone::Good)},
                                                    {"warningWash", wash(Tone::Warning)},
                                                    {"badWash", wash(Tone::Bad)}};
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, value] : named)
        sheet.replace(QRegularExpression(u'@' + QString(name) + "\\b"), value.name());
    return sheet.replace("@onAccentChevron", currentMode == Mode::Dark ? "chevron-dark" : "chevron-light");
}

} // namespace

Mode preferredMode()
{
    const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return QSettings().value("dark", desktopIsDark).toBool() ? Mode::Dark : Mode::Light;
}

void apply(Mode mode)
{
    currentMode = mode;
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.75));
    QApplication::setFont(font);
    QApplication::setPalette(palette());
    qApp->setStyleSheet(styleSheet());
    // Windows gives each of these a font of its own.
    for (const char* kind : {"QAbstractItemView", "QHeaderView", "QListView", "QMenu", "QMessageBox", "QTipLabel"})
        QApplication::setFont(font, kind);
}

void choose(Mode mode)
{
    QSettings().setValue("dark", mode == Mode::Dark);
    apply(mode);
}

Mode mode()
{
    return currentMode;
}

QColor color(Tone tone)
{
    const Colors& c = colors();
    const QColor byTone[] = {c.text, c.muted, c.accent, c.onAccent, c.good, c.warning, c.bad};
    return byTone[static_cast<int>(tone)];
}

QColor wash(Tone tone)
{
    return mix(colors().base, color(tone), 0.1F);
}

QColor borderColor()
{
    return colors().border;
}

QFont codeFont()
{
    QFont font(QStringList{"DejaVu Sans Mono", "Consolas", "Menlo", "Noto Sans Mono CJK SC", "Microsoft YaHei UI"});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.92);
    return font;
}

} // namespace tidemark::ui::theme
