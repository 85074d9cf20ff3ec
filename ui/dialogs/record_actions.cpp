#include "ui/dialogs/record_actions.h"

#include "core/service/delivery_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"
#include "ui/dialogs/live_comparison_dialog.h"
#include "ui/dialogs/request_dialog.h"
#include "ui/widgets/tones.h"

#include <QAction>

namespace tidemark::ui {

RecordActions::RecordActions(Workspace& workspace, Navigator& navigator, Banner* notice)
    : QObject(notice),
      pull(makeAction("pullRecord", tr("Pull again"), tr("Read this one record from the source again"))),
      compare(makeAction("compareRecord", tr("Compare live"),
                         tr("Compare this one record with the source and the target as they are now"))),
      send(makeAction("sendRecord", tr("Send now"), tr("Send this one record to the target"))),
      story(makeAction("toStory", tr("Show story"), tr("Show this record's versions, and what was sent and answered"))),
      m_workspace(workspace), m_notice(notice)
{
    connect(pull, &QAction::triggered, this, &RecordActions::pullNow);
    connect(send, &QAction::triggered, this, &RecordActions::sendNow);
    connect(compare, &QAction::triggered, this, [this] {
        (new LiveComparisonDialog(m_workspace, m_subject->record,
                                  tr("%1 in \"%2\"").arg(m_subject->label, m_subject->record.strategy),
                                  m_notice->window()))
            ->open();
    });
    connect(story, &QAction::triggered, this,
            [this, &navigator] { navigator.go(Destination::storyOf(m_subject->record)); });
    showEnabled();
}

QAction* RecordActions::makeAction(const char* name, const QString& text, const QString& tip)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setStatusTip(tip);
    return action;
}

void RecordActions::setSubject(const std::optional<Subject>& subject)
{
    m_subject = subject;
    showEnabled();
}

void RecordActions::offerIn(QWidget* view) const
{
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->addActions({story, compare, pull, send});
}

void RecordActions::showEnabled()
{
    story->setEnabled(m_subject.has_value());
    compare->setEnabled(m_subject.has_value());
    pull->setEnabled(m_subject && !m_isBusy);
    send->setEnabled(m_subject && m_subject->delivers && !m_isBusy);
}

void RecordActions::pullNow()
{
    m_isBusy = true;
    showEnabled();
    m_notice->say(Tone::Accent, tr("Pulling %1…").arg(m_subject->label));
    whenDone(m_workspace.reconciliation().pullRecord(m_subject->record.strategy, m_subject->record.recordId), this,
             [this, code = m_subject->label](const Result<Run>& run) {
                 m_isBusy = false;
                 showEnabled();
                 if (m_notice->check(run))
                     m_notice->sayDone(tr("%1: %2").arg(code, pulledRecordText(*run)),
                                       run->counts.pulled() > 0 ? Tone::Good : Tone::Warning);
             });
}

void RecordActions::sendNow()
{
    m_isBusy = true;
    showEnabled();
    m_notice->say(Tone::Accent, tr("Sending %1…").arg(m_subject->label));
    whenDone(m_workspace.deliveries().sendNow(m_subject->record.strategy, m_subject->record.recordId), this,
             [this](const Result<SingleSend>& sent) {
                 m_isBusy = false;
                 showEnabled();
                 if (!m_notice->check(sent))
                     return;
                 if (sent->hasArrived() || !sent->request)
                     return m_notice->sayDone(sent->sentence().text(), sent->hasArrived() ? Tone::Good : Tone::Bad);
                 m_notice->say(Tone::Bad, sent->sentence().text(), tr("See the request"),
                               [this, request = *sent->request] {
                                   m_notice->clear();
                                   (new RequestDialog(request, m_notice->window()))->open();
                               });
             });
}

} // namespace tidemark::ui
