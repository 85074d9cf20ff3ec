#include "ui/dialogs/live_comparison_dialog.h"

#include "core/report/reconcile_columns.h"
#include "core/service/delivery_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"
#include "ui/dialogs/request_dialog.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/tones.h"

#include <QHeaderView>
#include <QTabWidget>

namespace tidemark::ui {

LiveComparisonDialog::LiveComparisonDialog(Workspace& workspace, RecordReference record, const QString& title,
                                           QWidget* parent)
    : FormDialog(parent, tr("Live comparison"), title, tr("Compare again")), m_workspace(workspace),
      m_record(std::move(record)), m_requests(new ListModel<RequestReport>(this, requestColumns()))
{
    offerOnlyClosing();
    // Enter must not write to a target.
    m_submit->setDefault(false);
    m_requests->setStatus(1, [](const RequestReport& request) { return toneOf(request); });
    auto* requests = new Grid(m_requests, "liveRequests", tr("Requests"));
    connect(requests, &Grid::activated, this,
            [this](const QModelIndex& index) { (new RequestDialog(*m_requests->at(index.row()), this))->open(); });

    auto* tabs = new QTabWidget;
    tabs->setObjectName("liveTabs");
    tabs->addTab(m_table, tr("Fields"));
    tabs->addTab(requests, tr("Requests"));
    tabs->setFixedSize(900, 340);
    connect(m_requests, &KeyedModel::dataChanged, tabs,
            [this, tabs] { tabs->setTabText(1, tr("Requests (%1)").arg(m_requests->rowCount())); });
    m_form->addWideField("liveComparison", holder(column({m_verdict, tabs})));
    compare();
}

void LiveComparisonDialog::compare()
{
    m_submit->setEnabled(false);
    m_verdict->say(Tone::Accent, tr("Reading the source and the target…"));
    whenDone(m_workspace.reconciliation().compareRecord(m_record.strategy, m_record.recordId), this,
             [this](const Result<LiveComparison>& comparison) {
                 showComparison(comparison.value_or(LiveComparison()));
                 if (!comparison)
                     m_verdict->say(Tone::Bad, comparison.error().text());
             });
}

void LiveComparisonDialog::showComparison(const LiveComparison& comparison)
{
    using Line = LiveComparison::Line;
    const QString actions[] = {tr("Compare again"), tr("Pull this record again"), tr("Send this record now"),
                               tr("Create it in the target again…")};
    m_fix = comparison.fix;
    m_submit->setText(actions[static_cast<int>(m_fix)]);
    m_submit->setEnabled(true);
    m_verdict->say(comparison.agrees ? Tone::Good : Tone::Warning, comparison.text());
    m_requests->setItems(comparison.requests);

    // Anew, since a side that lacks the row has no column.
    delete m_grid;
    auto* lines = new ListModel<Line>(nullptr, liveColumns(comparison));
    lines->setStatus(
        0, [](const Line& line) { return line.sourceDiffers || line.targetDiffers ? Tone::Warning : Tone::Good; });
    m_grid = new Grid(lines, "liveFields", tr("Fields side by side"));
    lines->setParent(m_grid);
    m_table->layout()->addWidget(m_grid);
    lines->setItems(comparison.lines);
    m_grid->setWordWrap(true);
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_grid->verticalHeader()->setMinimumSectionSize(m_grid->verticalHeader()->defaultSectionSize());
    m_grid->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void LiveComparisonDialog::submit()
{
    using Fix = LiveComparison::Fix;
    if (m_fix == Fix::Recreate &&
        !confirm(this, tr("Create this row in the target again?"),
                 tr("Check the target first. A row that already exists there may be duplicated."), tr("Send as new")))
        return;
    m_banner->clear();
    m_submit->setEnabled(false);
    switch (m_fix) {
    case Fix::None:
        return compare();
    case Fix::Send:
        return send();
    case Fix::Pull:
        return whenDone(m_workspace.reconciliation().pullRecord(m_record.strategy, m_record.recordId), this,
                        [this](const Result<Run>& run) { finishFix(run.map(pulledRecordText)); });
    case Fix::Recreate:
        whenDone(m_workspace.deliveries().decide(m_record.strategy, Decision::Recreate, {.ids = {{m_record.recordId}}}),
                 this, [this](const Result<qint64>& decided) { decided ? send() : finishFix(fail(decided.error())); });
    }
}

void LiveComparisonDialog::send()
{
    whenDone(m_workspace.deliveries().sendNow(m_record.strategy, m_record.recordId), this,
             [this](const Result<SingleSend>& sent) {
                 finishFix(sent.map([](const SingleSend& one) { return one.sentence().text(); }));
             });
}

void LiveComparisonDialog::finishFix(const Result<QString>& outcome)
{
    m_banner->say(outcome ? Tone::Accent : Tone::Bad, outcome ? *outcome : outcome.error().text());
    compare();
}

} // namespace tidemark::ui
