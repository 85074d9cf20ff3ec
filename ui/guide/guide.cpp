#include "ui/guide/guide.h"

#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"
#include "ui/guide/connection_step.h"
#include "ui/guide/mapping_step.h"
#include "ui/guide/schedule_step.h"
#include "ui/guide/tables_step.h"
#include "ui/guide/target_step.h"
#include "ui/widgets/focus.h"

#include <QLabel>
#include <QPushButton>

namespace tidemark::ui {

using StepId = GuideStep::Id;

Guide::Guide(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("guide");
    QPushButton* close = button(tr("Strategies"), "back", ButtonStyle::Quiet, "back");
    QHBoxLayout* header = row({close, label(tr("Set up step by step"), TextStyle::Title), spring}, 2 * theme::gap);
    for (const QString& title : {tr("Connection"), tr("Tables"), tr("Target"), tr("Mapping"), tr("Schedule")}) {
        m_titles.push_back(label(tr("%1. %2").arg(QString::number(m_titles.size() + 1), title), TextStyle::Muted));
        header->addWidget(m_titles.back());
    }
    setLayout(column({header, m_errors, {m_room, 1}, row({spring, m_back, m_next})}, 12));

    connect(close, &QPushButton::clicked, this, &Guide::closeRequested);
    connect(m_back, &QPushButton::clicked, this, [this] {
        enter(m_id == StepId::Schedule ? StepId::Target : static_cast<StepId>(static_cast<int>(m_id) - 1));
    });
    connect(m_next, &QPushButton::clicked, this, [this] {
        setBusy(true);
        m_step->finish();
    });
    enter(StepId::Connection);
}

Guide::~Guide()
{
    delete m_step; // It holds on to the state.
}

bool Guide::mayLeave()
{
    return !m_step || !m_step->hasEdits() ||
           confirm(this, tr("Leave the setup?"), m_step->leavingWarning(), tr("Leave"));
}

void Guide::setBusy(bool isBusy)
{
    m_back->setEnabled(!isBusy && m_id != StepId::Connection);
    m_next->setEnabled(!isBusy);
}

void Guide::enter(StepId id)
{
    setBusy(true);
    whenDone(m_workspace.strategies().overall(), this, [this, id](const Result<WorkspaceStatus>& overall) {
        if (!m_errors->check(overall))
            return m_step ? setBusy(false) : void();
        delete std::exchange(m_step, nullptr);
        m_state.overall = *overall;
        // Another program may have removed what an earlier step made.
        const bool lostTables = m_state.tables.removeIf([&](const QString& name) { return !overall->find(name); }) > 0;
        if (!overall->project.findConnection(m_state.source))
            return showStep(StepId::Connection);
        if (lostTables || id != StepId::End)
            return showStep(lostTables ? StepId::Tables : id);
        finish();
    });
}

void Guide::finish()
{
    QStringList lines;
    for (const QString& name : std::as_const(m_state.tables)) {
        const StrategyStatus& status = *m_state.overall.find(name);
        QStringList facts{Message::tr("%Ln record(s)", nullptr, status.records.live).text()};
        if (status.lastDelivery)
            facts.append(countsText(*status.lastDelivery));
        if (status.nextRun)
            facts.append(status.nextRunText());
        lines.append(tr("\"%1\" is set up: %2").arg(name, facts.join(" · ")));
    }
    emit finished(m_state.tables.contains(m_state.delivering.name) ? m_state.delivering.name : m_state.tables.front(),
                  lines.mid(0, 4).join(u'\n'));
}

GuideStep* Guide::makeStep(StepId id)
{
    switch (id) {
    case StepId::Connection:
        return new ConnectionStep(m_workspace, m_state);
    case StepId::Tables:
        return new TablesStep(m_workspace, m_state);
    case StepId::Target:
        return new TargetStep(m_workspace, m_state);
    case StepId::Mapping:
        return new MappingStep(m_workspace, m_state);
    default:
        return new ScheduleStep(m_workspace, m_state);
    }
}

void Guide::showStep(StepId id)
{
    m_id = id;
    m_step = makeStep(id);
    m_room->addWidget(m_step);
    m_step->show();
    for (int place = 0; QLabel * title : m_titles)
        restyle(title, "style", place++ == static_cast<int>(id) ? "heading" : "muted");
    m_next->setText(m_step->actionText());
    setBusy(false);
    focusFirstIn(m_step);
    connect(m_step, &GuideStep::stopped, this, [this] { setBusy(false); });
    connect(m_step, &GuideStep::done, this, &Guide::enter);
}

} // namespace tidemark::ui
