#include "ui/pages/strategies/selection_actions.h"

#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/widgets/question_dialog.h"

#include <QMenu>
#include <QPushButton>

namespace tidemark::ui {

SelectionActions::SelectionActions(Workspace& workspace, Banner* notice)
    : QObject(notice), m_workspace(workspace), m_notice(notice)
{
    QMenu* menu = addMenu(m_button);
    const auto offer = [&](const char* name, const QString& text, const std::function<void()>& act) {
        menu->addAction(text, this, act)->setObjectName(name);
    };
    offer("pullSelected", tr("Pull each, or run a full init if needed"), [this] { run(false); });
    offer("deliverSelected", tr("Pull and deliver each"), [this] { run(true); });
    menu->addSeparator();
    offer("scheduleSelected", tr("Turn their schedules on"), [this] { switchSchedules(m_names, true); });
    offer("unscheduleSelected", tr("Turn their schedules off"), [this] { switchSchedules(m_names, false); });
    menu->addSeparator();
    offer("groupSelected", tr("Put into a group…"), [this] { askForGroup(); });
    offer("ungroupSelected", tr("Take out of their groups"), [this] { setGroup({}); });
    setSelection({});
}

void SelectionActions::setSelection(const QStringList& names)
{
    m_names = names;
    m_button->setText(tr("%1 selected").arg(names.size()));
    m_button->setEnabled(!names.isEmpty() && !m_isRunning);
}

void SelectionActions::run(bool delivers)
{
    m_notice->clear();
    m_isRunning = true;
    setSelection(m_names);
    whenDone(m_workspace.schedules().runAll(delivers, {}, m_names), this,
             [this, wanted = m_names.size()](const Result<std::vector<RunAllStep>>& steps) {
                 m_isRunning = false;
                 setSelection(m_names);
                 if (m_notice->check(steps))
                     m_notice->sayDone(runAllText(*steps, wanted),
                                       std::ranges::all_of(*steps, &RunAllStep::hasSucceeded) ? Tone::Good
                                                                                              : Tone::Warning);
             });
}

void SelectionActions::switchSchedules(QStringList names, bool isOn)
{
    if (names.isEmpty())
        return;
    const QString first = names.takeFirst();
    whenDone(m_workspace.schedules().setEnabled(first, isOn), this, [=, this](const Result<>& switched) {
        if (m_notice->check(switched))
            switchSchedules(names, isOn);
    });
}

void SelectionActions::askForGroup()
{
    auto* question = new QuestionDialog(m_notice->window(), tr("Put into a group"),
                                        tr("A group only narrows the list. It does not change how a strategy runs."),
                                        tr("Group"), tr("Save"));
    question->setHandler([this](const QString& group) {
        setGroup(group);
        return Result<>();
    });
    question->open();
}

void SelectionActions::setGroup(const QString& group)
{
    whenDone(m_workspace.strategies().setGroup(m_names, group), this,
             [this](const Result<>& saved) { m_notice->check(saved); });
}

} // namespace tidemark::ui
