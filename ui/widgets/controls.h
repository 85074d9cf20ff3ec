#pragma once

#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QComboBox;
class QLineEdit;
class QMenu;
class QPlainTextEdit;
class QScrollArea;
class QSpinBox;

/// Small makers of widgets and layouts, so that every page has the same look and treats data as plain text.
namespace tidemark::ui {

enum class TextStyle { Body, Muted, Heading, Title, Figure, Problem };

/// Never reads its text as HTML.
QLabel* label(const QString& text = {}, TextStyle style = TextStyle::Body);
/// As label(), wrapping and selectable.
QLabel* paragraph(const QString& text = {}, TextStyle style = TextStyle::Body);
/// Sets the text, and hides the label while there is none.
void showText(QLabel* label, const QString& text);

/// Shows an icon, in the theme's colours of the moment.
class IconLabel : public QWidget {
public:
    explicit IconLabel(int side, const QIcon& icon = {});
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

enum class ButtonStyle { Plain, Primary, Quiet };

/// `name` is its object name, by which tests find it.
QPushButton* button(const QString& text, const char* name, ButtonStyle style = ButtonStyle::Plain,
                    const QString& iconName = {});
void setButtonStyle(QPushButton* button, ButtonStyle style, const QString& iconName = {});
/// Gives the button a new menu.
QMenu* addMenu(QPushButton* button);
/// It has the action's text, is enabled and shown as that is, and triggers it.
QPushButton* buttonFor(QAction* action, ButtonStyle style = ButtonStyle::Plain);
/// For JSON, headers and commands.
QPlainTextEdit* codeEdit(const char* name, const QString& accessibleName);
/// The same, for reading only.
QPlainTextEdit* codeView(const char* name, const QString& accessibleName);

/// Ctrl+F goes to it from anywhere in `scope`.
QLineEdit* searchField(const QString& placeholder, QWidget* scope);
QComboBox* comboBox(const QStringList& choices = {});
QSpinBox* spinBox(int least, int most);
/// Replaces the choices only where they differ, so that an open list stays open. Without `current`, it takes the first.
void setChoices(QComboBox* combo, const QStringList& choices, const QString& current);

/// Sets a property that the style sheet looks at.
void restyle(QWidget* widget, const char* property, const QVariant& value);

/// An item of row() or column(): a widget or a layout with its stretch, or else a spring.
struct LayoutItem {
    // NOLINTBEGIN(google-explicit-constructor): items are listed as they are.
    LayoutItem(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    LayoutItem(QLayout* content, int share = 0) : layout(content), stretch(share) {}
    LayoutItem() = default;
    // NOLINTEND(google-explicit-constructor)

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};
inline constexpr LayoutItem spring;

QHBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = theme::gap);
QVBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = theme::gap);
QWidget* holder(QLayout* content);
/// A padded panel on the window's ground.
QFrame* card(QLayout* content);
/// It keeps the field that has the focus in view.
QScrollArea* scrolling(QLayout* content);

/// A tooltip that shows `text` as it is.
QString plainTip(const QString& text);
/// With line breaks, and spaces at either end, made visible.
QString visibleText(const QString& text);
/// For the text of a button, a tab or a menu item, where & would mark a shortcut.
QString literalCaption(QString text);

/// A modal question before something that cannot be undone. `action` names it on the button.
bool confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& action);

enum class Leaving { Save, Discard, Stay };
/// A modal question before edits would be lost.
Leaving askToSave(QWidget* parent, const QString& question);

/// "customer-records-2027-01-05.xlsx", without the signs that a file's name cannot have.
QString datedFileName(const QStringList& parts, const char* extension);

} // namespace tidemark::ui
