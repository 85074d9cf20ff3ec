#pragma once

#include <QWidget>

/// Tab follows the layout. Qt's own chain follows the order in which widgets were made, which is wrong for every row
/// that is added later, and it goes round in circles through a container that has a focus proxy.
namespace tidemark::ui {

/// For a window's focusNextPrevChild(). Gives whether there was anywhere to go.
bool moveFocus(QWidget* window, bool forward);

/// Gives whether anything in `root` takes the focus.
bool focusFirstIn(QWidget* root);

} // namespace tidemark::ui
