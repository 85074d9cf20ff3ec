#pragma once

#include "ui/widgets/banner.h"

#include <QObject>

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// A button with what can be done to several strategies at once. It reports in `notice`.
class SelectionActions : public QObject {
    Q_OBJECT

public:
    SelectionActions(Workspace& workspace, Banner* notice);

    QPushButton* menuButton() const { return m_button; }
    void setSelection(const QStringList& names);

private:
    void run(bool delivers);
    void switchSchedules(QStringList names, bool isOn);
    void askForGroup();
    void setGroup(const QString& group);

    Workspace& m_workspace;
    Banner* m_notice;
    QStringList m_names;
    bool m_isRunning = false;
    QPushButton* m_button = button({}, "selectionActions");
};

} // namespace tidemark::ui
