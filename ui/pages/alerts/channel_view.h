#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class Grid;

/// Where alerts are sent, and what became of each notification.
class ChannelView : public QWidget {
    Q_OBJECT

public:
    ChannelView(Workspace& workspace, Banner* notice);

    void refresh(const WorkspaceStatus& overall);

private:
    QLayout* makeActions();
    QLayout* makeDesktopLine();
    const AlertChannel* selected() const;
    void offerActions();
    void sendTest();
    void remove();

    Workspace& m_workspace;
    Banner* m_notice;
    ListModel<ChannelStatus>* m_channels;
    Grid* m_grid;
    ListModel<Notification>* m_notifications;
    QPushButton* m_test = button(tr("Send test"), "testChannel");
    QPushButton* m_edit = button(tr("Edit…"), "editChannel", ButtonStyle::Plain, "edit");
    QPushButton* m_remove = button(tr("Remove…"), "removeChannel", ButtonStyle::Plain, "remove");
    Loader m_loader;
};

} // namespace tidemark::ui
