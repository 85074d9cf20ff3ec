#pragma once

#include "ui/page/page.h"

class QAbstractButton;
class QButtonGroup;

namespace tidemark::ui {

/// The strip at the window's edge: a button for each page, and the workspace's menu at its foot.
class Rail : public QFrame {
    Q_OBJECT

public:
    explicit Rail(const QString& workspaceName);

    void setCurrent(Destination::Page page);
    void setFiringAlerts(qint64 count);
    QMenu* workspaceMenu() const { return m_menu; }
    QList<QAbstractButton*> pageButtons() const;

signals:
    void chosen(tidemark::ui::Destination::Page page);
    void searchRequested();

private:
    QButtonGroup* m_buttons;
    QMenu* m_menu;
};

} // namespace tidemark::ui
