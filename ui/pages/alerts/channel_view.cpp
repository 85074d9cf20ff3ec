#include "ui/pages/alerts/channel_view.h"

#include "core/report/scheduling_columns.h"
#include "core/service/alert_service.h"
#include "core/service/workspace.h"
#include "ui/pages/alerts/channel_dialog.h"
#include "ui/widgets/desktop_notifier.h"
#include "ui/widgets/grid.h"

#include <QCheckBox>
#include <QSettings>

namespace tidemark::ui {

ChannelView::ChannelView(Workspace& workspace, Banner* notice)
    : m_workspace(workspace), m_notice(notice),
      m_channels(new ListModel<ChannelStatus>(this, channelColumns(),
                                              [](const ChannelStatus& status) { return status.channel.id; })),
      m_grid(new Grid(m_channels, "channelGrid", tr("Channels"))),
      m_notifications(new ListModel<Notification>(this, notificationColumns(), &Notification::id))
{
    m_channels->setStatus(2, [](const ChannelStatus& status) {
        return !status.problem.isEmpty() ? Tone::Bad : status.lastCall ? Tone::Good : Tone::Neutral;
    });
    m_notifications->setStatus(2, [](const Notification& one) {
        const Tone byState[] = {one.attempts > 0 ? Tone::Warning : Tone::Accent, Tone::Good, Tone::Bad};
        return byState[static_cast<int>(one.state)];
    });
    m_grid->setSelectionMode(Grid::SingleSelection);
    m_grid->setPlaceholder(tr(
        "Add a webhook, or a WeCom, DingTalk or Feishu robot, to receive alerts when you are away from the console."));
    connect(m_grid, &Grid::selectedRowChanged, this, &ChannelView::offerActions);
    auto* sent = new Grid(m_notifications, "notificationGrid", tr("Notifications"));
    sent->setPlaceholder(tr("Nothing has been sent yet."));
    setLayout(column(
        {makeActions(), {m_grid, 2}, makeDesktopLine(), label(tr("Notifications"), TextStyle::Heading), {sent, 3}}));
}

QLayout* ChannelView::makeActions()
{
    QPushButton* add = button(tr("New channel"), "newChannel", ButtonStyle::Primary, "add");
    connect(add, &QPushButton::clicked, this, [this] { (new ChannelDialog(m_workspace, {}, this))->open(); });
    connect(m_edit, &QPushButton::clicked, this,
            [this] { (new ChannelDialog(m_workspace, *selected(), this))->open(); });
    connect(m_test, &QPushButton::clicked, this, &ChannelView::sendTest);
    connect(m_remove, &QPushButton::clicked, this, &ChannelView::remove);
    offerActions();
    return row({add, m_test, m_edit, m_remove, spring});
}

QLayout* ChannelView::makeDesktopLine()
{
    auto* shows = new QCheckBox(tr("Also show alerts on this desktop, while the console runs"));
    shows->setChecked(showsAlertsOnDesktop());
    connect(shows, &QCheckBox::clicked, this, [](bool isOn) { QSettings().setValue(desktopAlertsSetting, isOn); });
    QPushButton* test = button(tr("Send test"), "testDesktop", ButtonStyle::Quiet);
    connect(test, &QPushButton::clicked, this, [this] {
        const AlertEvent event = AlertEvent::test({});
        showOnDesktop(event.headline(m_workspace.name()).text(), event.text.text(), this,
                      [this](const Result<>& shown) {
                          if (m_notice->check(shown))
                              m_notice->sayDone(tr("The test notification was sent to the desktop."));
                      });
    });
    return row({shows, test, spring});
}

void ChannelView::refresh(const WorkspaceStatus& overall)
{
    m_channels->setItems(overall.channels);
    if (!selected())
        m_grid->selectRow(0);
    offerActions();
    m_loader.load([this] { return m_workspace.alerts().notifications(300); },
                  [this](const Result<std::vector<Notification>>& sent) {
                      if (m_notice->check(sent))
                          m_notifications->setItems(*sent);
                  });
}

const AlertChannel* ChannelView::selected() const
{
    const ChannelStatus* status = m_channels->at(m_grid->selectedRow());
    return status ? &status->channel : nullptr;
}

void ChannelView::offerActions()
{
    for (QPushButton* action : {m_test, m_edit, m_remove})
        action->setEnabled(selected());
}

void ChannelView::sendTest()
{
    const QString name = selected()->name;
    m_notice->say(Tone::Accent, tr("Sending a test to \"%1\"…").arg(name));
    whenDone(m_workspace.alerts().sendTest(name), this, [this, name](const Result<>& sent) {
        if (m_notice->check(sent))
            m_notice->sayDone(tr("\"%1\" accepted the test message.").arg(name));
    });
}

void ChannelView::remove()
{
    const QString name = selected()->name;
    if (confirm(this, tr("Remove the channel \"%1\"?").arg(name),
                tr("Its secrets and pending notifications are also removed."), tr("Remove")))
        whenDone(m_workspace.alerts().removeChannel(name), this,
                 [this](const Result<>& removed) { m_notice->check(removed); });
}

} // namespace tidemark::ui
