#include "ui/pages/runs/run_detail.h"

#include "core/service/run_service.h"
#include "core/service/workspace.h"
#include "ui/dialogs/request_dialog.h"
#include "ui/pages/runs/narrowing_bar.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/tones.h"

#include <QTabWidget>

namespace tidemark::ui {

RunDetail::RunDetail(Workspace& workspace, Navigator& navigator, Banner* errors)
    : m_navigator(navigator), m_narrowing(new NarrowingBar("request", {tr("Any result"), tr("Succeeded"), tr("Failed")},
                                                           tr("Search addresses, headers and bodies"))),
      m_tabs(new QTabWidget), m_slices(new ListModel<SliceReport>(this, sliceColumns())),
      m_requests(new ListModel<RequestReport>(this, requestColumns(), &RequestReport::id)),
      m_setAside(new ListModel<SetAsideRow>(this, setAsideColumns()))
{
    m_slices->setStatus(5, [](const SliceReport& slice) { return toneOf(slice); });
    m_requests->setStatus(1, [](const RequestReport& request) { return toneOf(request); });
    const auto addTab = [this](KeyedModel* model, const char* name, const QString& title, const QString& placeholder) {
        auto* grid = new Grid(model, name, title);
        grid->setPlaceholder(placeholder);
        m_tabs->addTab(grid, title);
    };
    addTab(m_slices, "sliceGrid", tr("Evidence"), tr("No slice was read to the end, or the evidence has been pruned."));
    m_tabs->addTab(makeRequestsTab(workspace, errors), tr("Requests"));
    addTab(m_setAside, "setAsideGrid", tr("Set aside"), tr("No row was set aside."));
    m_tabs->setObjectName("evidenceTabs");
    m_rows->hide();
    setLayout(column({card(column({row({{column({m_title, m_facts}, 2), 1}, m_rows}), m_verdict, {m_tabs, 1}}))}));

    connect(m_rows, &QPushButton::clicked, this,
            [this] { m_navigator.go(Destination::rowsOf(m_run.strategy, m_run.kind, m_run.batch)); });
}

QWidget* RunDetail::makeRequestsTab(Workspace& workspace, Banner* errors)
{
    auto* grid = new Grid(m_requests, "requestGrid", tr("Requests"));
    grid->setPlaceholder(tr("No request matches, or the request log has been pruned."));
    QPushButton* inspect = button(tr("Inspect…"), "inspectRequest");
    inspect->setEnabled(false);
    connect(grid, &Grid::selectedRowChanged, inspect,
            [grid, inspect] { inspect->setEnabled(grid->selectedRow() >= 0); });
    connect(grid, &Grid::activated, inspect, &QPushButton::click);
    connect(inspect, &QPushButton::clicked, this, [=, this, &workspace] {
        RequestDialog::openFor(workspace.runs().request(m_requests->at(grid->selectedRow())->id), errors);
    });
    connect(m_narrowing, &NarrowingBar::changed, this, &RunDetail::requestFilterChanged);
    return holder(column({row({{m_narrowing, 1}, inspect}), {grid, 1}}, 6));
}

RequestFilter RunDetail::requestFilter() const
{
    return {static_cast<RequestFilter::Outcome>(m_narrowing->result()), m_narrowing->during(), m_narrowing->search()};
}

void RunDetail::showReport(const RunReport& report)
{
    const Run& run = report.run;
    if (std::exchange(m_run, run).batch != run.batch && !report.evidence.setAside.empty())
        m_tabs->setCurrentIndex(2);
    m_title->setText(tr("Batch %1: %2 of \"%3\"").arg(QString::number(run.batch), title(run.kind), run.strategy));
    QStringList facts{run.state == Run::State::Running ? progressText(run) : countsText(run)};
    if (run.window)
        facts.append(windowText(run.window));
    if (run.resumes)
        facts.append(tr("resumes batch %1").arg(*run.resumes));
    m_facts->setText(facts.join(" · "));

    const qint64 stored = run.kind == RunKind::Deliver || (run.kind == RunKind::Reconcile && run.verdict)
                              ? run.progress
                              : run.counts.added + run.counts.changed + run.counts.deleted;
    m_rows->setText(Message::tr("Open its %Ln row(s)", nullptr, stored).text());
    m_rows->setVisible(stored > 0);
    m_verdict->say(toneOf(run), accountOf(run));

    for (const int ofReads : {0, 2})
        m_tabs->setTabVisible(ofReads, run.kind != RunKind::Deliver);
    m_slices->setItems(report.evidence.slices);
    m_requests->setItems(report.evidence.requests);
    m_setAside->setItems(report.evidence.setAside);
    const QString all = countText(run.counts.requests);
    m_tabs->setTabText(
        1, tr("Requests (%1)")
               .arg(m_narrowing->isNarrowing() ? tr("%1 of %2").arg(countText(m_requests->rowCount()), all) : all));
    m_tabs->setTabText(2, tr("Set aside (%1)").arg(countText(run.counts.failed)));
}

} // namespace tidemark::ui
