#pragma once

#include "tests/support/test.h"

#include <QWidget>

/// Uses widgets as a person does: only those that are shown and enabled, by clicks and keys.
namespace tidemark::test {

void waitUntil(const std::function<bool()>& holds, const QString& what);

/// Waits for a visible widget of that object name, in any window.
QWidget* shownWidget(const QString& name);
bool isShown(const QString& name);

template <typename Widget>
Widget* shown(const QString& name)
{
    auto* widget = qobject_cast<Widget*>(shownWidget(name));
    if (!widget)
        abandon(name + " is another kind of widget");
    return widget;
}

void activate(QWidget* window);
void click(const QString& button);
/// The first cell of that row.
void clickCell(const QString& grid, int row);
void clickActionOf(const QString& banner);
/// Replaces the field's text.
void type(const QString& field, const QString& text);
void choose(const QString& combo, const QString& item);
/// Triggers an action of the menu that the button has.
void chooseFromMenu(const QString& button, const QString& action);
/// Answers yes to the modal question that `provoke` brings up, and gives its text.
QString confirming(const std::function<void()>& provoke);

/// Takes up what has changed in the event loop's last turn.
void layOut();
QString describe(const QWidget* widget);
/// Goes round the window with Tab and with Shift+Tab, and lists the controls that it misses or leaves out of view.
QStringList keyboardFlawsIn(QWidget* window);

/// All that a label, banner, field or table shows.
QString textOf(const QString& name);
void waitForText(const QString& name, const QString& part);

/// Answers the file dialog that `provoke` brings up, and returns once it has closed.
void pickingFile(const QString& path, const std::function<void()>& provoke);

} // namespace tidemark::test
