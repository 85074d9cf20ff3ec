#include "ui/editor/mapping/mapping_pane.h"

#include "core/service/probe_service.h"
#include "core/service/workspace.h"
#include "ui/editor/draft/draft.h"
#include "ui/widgets/grid.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>

namespace tidemark::ui {
namespace {

using Mapped = MappingPreview::Row;

constexpr int verdictColumn = 1;

void showJson(QPlainTextEdit* view, const Json* json)
{
    const int scrolled = view->verticalScrollBar()->value();
    view->setPlainText(json ? QString::fromUtf8(json->toUtf8(Json::Layout::Indented)) : QString());
    view->verticalScrollBar()->setValue(scrolled);
}

} // namespace

MappingPane::MappingPane(Workspace& workspace, Draft& draft)
    : m_workspace(workspace), m_draft(draft), m_search(new QLineEdit),
      m_rows(new ListModel<Mapped>(this, MappingPreview::columns())),
      m_grid(new Grid(m_rows, "mappingGrid", tr("Records"))), m_mapped(codeView("mappedRow", tr("Mapped row"))),
      m_source(codeView("sourceRow", tr("Source row")))
{
    m_search->setObjectName("previewSearch");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Preview by code, name or ID"));
    m_search->setClearButtonEnabled(true);
    m_summary->setObjectName("previewSummary");
    m_reason->setObjectName("previewReason");
    m_reason->hide();
    m_grid->setSelectionMode(Grid::SingleSelection);
    m_rows->setStatus(verdictColumn, [](const Mapped& row) {
        return row.isHeld() ? Tone::Warning : row.isLeftOut() ? Tone::Neutral : Tone::Good;
    });
    auto* tabs = new QTabWidget;
    for (QPlainTextEdit* view : {m_mapped, m_source})
        tabs->addTab(view, view->accessibleName());
    setLayout(column({m_search, m_banner, {m_grid, 2}, m_summary, m_reason, {tabs, 3}}));

    connect(&draft, &Draft::changed, this, &MappingPane::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &MappingPane::refresh);
    connect(m_grid, &Grid::selectedRowChanged, this, &MappingPane::showRecord);
}

MappingPane::~MappingPane()
{
    m_stop.request_stop();
}

const Mapped* MappingPane::record() const
{
    return m_rows->at(m_grid->selectedRow());
}

void MappingPane::setSamples(const Preview& test)
{
    m_choice.samples = test.rows;
    m_choice.sampleZone = test.serverZone;
    refresh();
}

void MappingPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void MappingPane::refresh()
{
    if (!isVisible())
        return;
    m_loader.load(
        [this] {
            m_choice.search = m_search->text().trimmed();
            return m_workspace.probes().previewMapping(m_draft.strategy(), m_choice);
        },
        [this](const Result<MappingPreview>& preview) {
            if (m_banner->check(preview))
                showPreview(*preview);
        });
}

void MappingPane::showPreview(const MappingPreview& preview)
{
    m_doubts = preview.doubts;
    m_rows->setItems(preview.rows);
    showText(m_summary, preview.rows.empty() ? QString() : preview.summary().text());
    m_grid->setPlaceholder(preview.hasRecords ? tr("No record matches.") : QString());
    if (preview.hasRecords)
        m_banner->clear();
    else if (m_choice.samples.empty())
        m_banner->say(Tone::Accent,
                      tr("This strategy has no records yet. Test reads a few rows to preview, and stores none."),
                      tr("Test"), [this] { test(); });
    else
        m_banner->say(Tone::Accent, tr("This strategy has no records yet, so these rows are from the last Test."));
    if (m_grid->selectedRow() < 0)
        m_grid->selectRow(0);
    showRecord();
}

void MappingPane::showRecord()
{
    const Mapped* shown = record();
    showText(m_reason, shown && !shown->reason.isEmpty()
                           ? tr("%1: %2").arg(shown->outcome().text(), shown->reason.text())
                           : QString());
    showJson(m_mapped, shown ? &shown->mapped : nullptr);
    showJson(m_source, shown ? &shown->source : nullptr);
    emit recordChanged();
}

void MappingPane::test()
{
    const Strategy strategy = m_draft.strategy();
    m_banner->say(Tone::Accent, tr("Testing…"));
    whenDone(m_workspace.probes().test(m_draft.project().pullerOf(strategy), m_stop.get_token()), this,
             [this](const Result<Preview>& preview) {
                 if (preview && !preview->rows.empty())
                     return setSamples(*preview);
                 const std::optional<Error> error = preview ? preview->error : preview.error();
                 m_banner->say(Tone::Bad, error ? error->text() : tr("The source has no rows."), tr("Test"),
                               [this] { test(); });
             });
}

} // namespace tidemark::ui
