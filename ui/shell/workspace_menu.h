#pragma once

#include <QMenu>

namespace tidemark::ui {

class Banner;

/// Switches between the registered workspaces, and adds and removes them.
class WorkspaceMenu : public QMenu {
    Q_OBJECT

public:
    WorkspaceMenu(QString current, Banner* errors, QWidget* parent);

signals:
    void chosen(const QString& folder);

private:
    void fill();
    void create();
    void addExisting();
    void removeCurrent();

    QString m_current;
    Banner* m_errors;
};

} // namespace tidemark::ui
