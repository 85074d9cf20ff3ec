#pragma once

#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

class QTabWidget;

namespace tidemark::ui {

class ChannelView;
class Grid;

/// The open and the recent alerts, and the channels that they go through.
class AlertsPage : public Page {
    Q_OBJECT

public:
    AlertsPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;

private:
    QWidget* makeDetail();
    void showAlerts(const std::vector<Alert>& alerts);
    void showSelected();
    void answer(const std::function<Task<Alert>(qint64 id)>& give);

    QTabWidget* m_tabs;
    ListModel<Alert>* m_alerts;
    Grid* m_grid;
    ChannelView* m_channels;
    QWidget* m_detail = nullptr;
    QLabel* m_heading = paragraph({}, TextStyle::Heading);
    QLabel* m_text = paragraph();
    QPushButton* m_fix = button(tr("Go to the fix"), "fixAlert", ButtonStyle::Primary);
    QPushButton* m_acknowledge = button(tr("Acknowledge"), "acknowledge");
    QPushButton* m_snooze = button(tr("Snooze"), "snooze");
    WorkspaceStatus m_overall;
    QString m_wanted;
    Loader m_overallLoader;
    Loader m_alertLoader;
};

} // namespace tidemark::ui
