#pragma once

#include "ui/widgets/controls.h"

#include <QStackedWidget>

namespace tidemark::ui {

/// Holds a page's content and, while there is none, shows in its place what the page is for and how to begin.
class EmptyState : public QStackedWidget {
public:
    EmptyState(QWidget* content, const QIcon& icon, const QString& heading, const QString& sentence,
               std::initializer_list<QPushButton*> buttons);

    /// Until this is first called, neither shows, so that the wrong one never flashes by.
    void setEmpty(bool empty) { setCurrentIndex(empty ? 2 : 1); }
};

} // namespace tidemark::ui
