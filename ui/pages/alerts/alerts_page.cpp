#include "ui/pages/alerts/alerts_page.h"

#include "core/report/attention.h"
#include "core/report/scheduling_columns.h"
#include "core/service/alert_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/pages/alerts/channel_view.h"
#include "ui/widgets/grid.h"

#include <QMenu>
#include <QTabWidget>

namespace tidemark::ui {

AlertsPage::AlertsPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator), m_tabs(new QTabWidget),
      m_alerts(new ListModel<Alert>(this, alertColumns(), &Alert::id)),
      m_grid(new Grid(m_alerts, "alertGrid", tr("Alerts"))), m_channels(new ChannelView(workspace, m_errors))
{
    m_alerts->setStatus(1, [](const Alert& alert) {
        const Tone byState[] = {Tone::Bad, Tone::Warning, Tone::Neutral, Tone::Good};
        return byState[static_cast<int>(alert.state())];
    });
    m_grid->setSelectionMode(Grid::SingleSelection);
    m_grid->setPlaceholder(tr("No alerts have fired. A strategy is monitored while its schedules are on."));
    connect(m_grid, &Grid::selectedRowChanged, this, &AlertsPage::showSelected);
    m_tabs->setObjectName("alertTabs");
    m_tabs->addTab(holder(column({{m_grid, 1}, makeDetail()}, 12)), tr("Alerts"));
    m_tabs->addTab(m_channels, tr("Channels"));
    setContent(tr("Alerts"), row({}), m_tabs);
}

QWidget* AlertsPage::makeDetail()
{
    m_text->setObjectName("alertText");
    m_acknowledge->setToolTip(tr("Send no more reminders"));
    connect(m_acknowledge, &QPushButton::clicked, this,
            [this] { answer([this](qint64 id) { return m_workspace.alerts().acknowledge(id); }); });
    QMenu* menu = addMenu(m_snooze);
    for (const auto& choice : {std::pair(tr("For an hour"), 1h), std::pair(tr("For 8 hours"), 8h),
                               std::pair(tr("For a day"), 24h), std::pair(tr("For a week"), 7 * 24h)}) {
        menu->addAction(
                choice.first, this,
                [this, choice] { answer([&](qint64 id) { return m_workspace.alerts().snooze(id, choice.second); }); })
            ->setObjectName("snooze" + QString::number(choice.second.count()));
    }
    connect(m_fix, &QPushButton::clicked, this, [this] {
        const Alert& alert = *m_alerts->at(m_grid->selectedRow());
        if (const StrategyStatus* status = m_overall.find(alert.strategy))
            m_navigator.go(Destination::fixFor(attentionFor(alert, *status)));
    });
    m_detail = card(column({row({{m_heading, 1}, m_fix, m_acknowledge, m_snooze}), m_text}));
    m_detail->hide();
    return m_detail;
}

void AlertsPage::open(const Destination& destination)
{
    m_wanted = destination.name;
    if (destination.channels || !m_wanted.isEmpty())
        m_tabs->setCurrentIndex(destination.channels);
}

void AlertsPage::refresh()
{
    m_overallLoader.load([this] { return m_workspace.strategies().overall(); },
                         [this](const Result<WorkspaceStatus>& overall) {
                             if (m_errors->check(overall))
                                 m_channels->refresh(m_overall = *overall);
                         });
    m_alertLoader.load([this] { return m_workspace.alerts().list(300); },
                       [this](const Result<std::vector<Alert>>& alerts) {
                           if (m_errors->check(alerts))
                               showAlerts(*alerts);
                       });
}

void AlertsPage::showAlerts(const std::vector<Alert>& alerts)
{
    m_alerts->setItems(alerts);
    if (const auto wanted = std::ranges::find(alerts, std::exchange(m_wanted, {}), &Alert::strategy);
        wanted != alerts.end())
        m_grid->selectRow(m_alerts->rowOf(wanted->id));
    if (m_grid->selectedRow() < 0)
        m_grid->selectRow(0);
    showSelected();
}

void AlertsPage::showSelected()
{
    const Alert* alert = m_alerts->at(m_grid->selectedRow());
    m_detail->setVisible(alert);
    if (!alert)
        return;
    m_heading->setText(tr("%1: %2").arg(title(alert->rule).text(), alert->strategy));
    m_text->setText(alert->text.text());
    m_fix->setEnabled(!alert->resolved);
    m_snooze->setEnabled(!alert->resolved);
    m_acknowledge->setEnabled(!alert->resolved && !alert->isAcknowledged);
}

void AlertsPage::answer(const std::function<Task<Alert>(qint64)>& give)
{
    if (const Alert* alert = m_alerts->at(m_grid->selectedRow()))
        whenDone(give(alert->id), this, [this](const Result<Alert>& answered) { m_errors->check(answered); });
}

} // namespace tidemark::ui
