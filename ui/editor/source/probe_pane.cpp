#include "ui/editor/source/probe_pane.h"

#include "core/probe/bindings.h"
#include "core/service/probe_service.h"
#include "core/service/workspace.h"
#include "ui/editor/source/findings_view.h"
#include "ui/editor/source/preview_rows.h"
#include "ui/editor/source/proposal_bar.h"
#include "ui/editor/source/reply_tree.h"
#include "ui/widgets/banner.h"

#include <QPlainTextEdit>
#include <QProgressBar>
#include <QShortcut>
#include <QTabWidget>

namespace tidemark::ui {

ProbePane::ProbePane(Workspace& workspace, std::function<Strategy()> draft, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_draft(std::move(draft)),
      m_test(button(tr("Test"), "test", ButtonStyle::Primary, "play")),
      m_probe(button(tr("Probe"), "probe", ButtonStyle::Plain, "search")),
      m_cancel(button(tr("Cancel"), "cancelExplore")), m_status(paragraph({}, TextStyle::Muted)),
      m_progress(new QProgressBar), m_banner(new Banner("exploreBanner")), m_proposals(new ProposalBar),
      m_tabs(new QTabWidget),
      m_reply(new ReplyTree(
          [this](const QStringList& keys) {
              const Strategy now = m_draft();
              std::vector<ReplyTree::Offer> offers;
              for (const Proposal& binding : bindingsFor(m_preview, now, keys))
                  offers.push_back({binding, binding.isMetBy(now, *m_preview.type)});
              return offers;
          },
          tr("Test shows the response here. It needs only a path or a table, and suggests the other settings."))),
      m_hint(paragraph(tr("Click a field, or press Return on it, to use it in the strategy."), TextStyle::Muted)),
      m_rows(new PreviewRows), m_request(codeView("request", tr("Request"))), m_findings(new FindingsView)
{
    const QKeySequence testKeys(Qt::CTRL | Qt::Key_Return);
    m_test->setToolTip(tr("Read one or two pages (%1)").arg(testKeys.toString(QKeySequence::NativeText)));
    m_probe->setToolTip(tr("Test how the API behaves"));
    m_status->setObjectName("exploreStatus");
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(10 * theme::gap);
    m_progress->setAccessibleName(tr("Waiting for the source"));
    addTabs();
    setLayout(
        column({row({m_test, m_probe, {m_status, 1}, m_progress, m_cancel}), m_banner, m_proposals, {m_tabs, 1}}));

    auto* shortcut = new QShortcut(this);
    shortcut->setKeys({testKeys, QKeySequence(Qt::CTRL | Qt::Key_Enter)});
    connect(shortcut, &QShortcut::activated, m_test, &QPushButton::click);
    connect(m_test, &QPushButton::clicked, this, &ProbePane::test);
    connect(m_probe, &QPushButton::clicked, this, &ProbePane::probe);
    connect(m_cancel, &QPushButton::clicked, this, &ProbePane::cancel);
    connect(m_reply, &ReplyTree::chosen, this, &ProbePane::proposed);
    connect(m_findings, &FindingsView::chosen, this, &ProbePane::proposed);
    connect(m_proposals, &ProposalBar::chosen, this, [this](const Proposal& proposals) {
        m_test->setFocus();
        m_banner->clear();
        m_status->setText(tr("Test again to read with these settings."));
        emit proposed(proposals);
    });
    clear();
}

ProbePane::~ProbePane()
{
    m_stop.request_stop();
}

void ProbePane::readTargetList()
{
    m_readsTarget = true;
    offerProbe(false);
}

void ProbePane::offerProbe(bool offers)
{
    m_probe->setVisible(offers);
    m_tabs->setTabVisible(m_tabs->indexOf(m_findings), offers);
}

void ProbePane::addTabs()
{

    m_request->setPlaceholderText(tr("Test shows each request here as it was sent, without its secrets."));
    m_request->setWordWrapMode(QTextOption::WrapAnywhere);
    m_tabs->setObjectName("exploreTabs");
    m_tabs->addTab(holder(column({{m_reply, 1}, m_hint})), tr("Reply"));
    m_tabs->addTab(m_rows, tr("Rows"));
    m_tabs->addTab(m_request, tr("Request"));
    m_tabs->addTab(m_findings, tr("Probe"));
}

void ProbePane::clear()
{
    cancel();
    showPreview({}, {});
    m_findings->setReport({});
    m_tabs->setCurrentIndex(0);
    m_status->setText(tr("Test the draft; nothing is stored."));
}

void ProbePane::draftChanged()
{
    const Strategy draft = m_draft();
    std::vector<Proposal> open = m_preview.proposals;
    std::erase_if(open, [&](const Proposal& proposal) { return !isOpen(proposal, draft); });
    m_proposals->setProposals(std::move(open));
    m_findings->markApplied(draft);
    if ((!m_preview.calls.empty() || !m_preview.rows.empty()) && m_cancel->isHidden() &&
        draft.wholeSource(*m_preview.type) != m_testedSource) {
        m_status->setText(tr("Edited since the last Test."));
        m_banner->clear();
    }
}

/// A setting that the user has changed since the test is theirs, and "Use these" must not overwrite it.
bool ProbePane::isOpen(const Proposal& proposal, const Strategy& draft) const
{
    const Json source = draft.wholeSource(*m_preview.type);
    return !proposal.isMetBy(draft, *m_preview.type) &&
           std::ranges::all_of(proposal.sourcePatch.members(), [&](const Json::Member& setting) {
               return source[setting.key] == m_testedSource[setting.key];
           });
}

std::stop_token ProbePane::begin(const QString& activity)
{
    m_stop = {};
    m_banner->clear();
    m_status->setText(activity);
    setBusy(true);
    return m_stop.get_token();
}

template <typename T, typename Show>
void ProbePane::finishWith(const Task<T>& task, Show show)
{
    whenDone(task, this, [this, show, stop = m_stop.get_token()](const Result<T>& outcome) {
        if (stop.stop_requested())
            return;
        setBusy(false);
        m_status->clear();
        show(outcome.value_or(T()));
        if (m_banner->check(outcome))
            m_status->setText(outcome->summary().text());
        draftChanged();
    });
}

void ProbePane::test()
{
    const Strategy draft = m_draft();
    const std::stop_token stop = begin(tr("Testing…"));
    finishWith(m_readsTarget ? m_workspace.probes().testAndTryPaging(draft, stop)
                             : m_workspace.probes().test(draft, stop),
               [this, draft](const Preview& preview) {
                   showPreview(preview, draft);
                   emit rowsRead(preview);
                   if (m_tabs->currentWidget() == m_findings)
                       m_tabs->setCurrentIndex(0);
               });
}

void ProbePane::probe()
{
    finishWith(m_workspace.probes().probe(m_draft(), begin(tr("Probing…"))), [this](const ProbeReport& report) {
        m_findings->setReport(report);
        m_tabs->setCurrentWidget(m_findings);
    });
}

void ProbePane::cancel()
{
    m_stop.request_stop();
    setBusy(false);
    m_status->setText(tr("Cancelled."));
}

void ProbePane::setBusy(bool busy)
{
    // The focus stays among these buttons, and does not fall to whatever follows the one that is disabled.
    const bool hadFocus = m_test->hasFocus() || m_probe->hasFocus() || m_cancel->hasFocus();
    m_progress->setVisible(busy);
    m_cancel->setVisible(busy);
    m_test->setEnabled(!busy);
    m_probe->setEnabled(!busy);
    if (hadFocus)
        (busy ? m_cancel : m_test)->setFocus();
}

void ProbePane::showPreview(const Preview& preview, const Strategy& tested)
{
    m_preview = preview;
    m_testedSource = tested.wholeSource(*preview.type);
    m_proposals->setProposals(preview.proposals);

    const std::optional<QStringList> rowKeys = keysToRows(preview, tested);
    m_reply->setReply(preview.reply, rowKeys ? *rowKeys + QStringList("0") : QStringList());
    m_hint->setHidden(preview.reply.isNull());
    m_rows->setRows(preview.rows,
                    preview.calls.empty() ? tr("Test shows the first rows here.") : tr("No rows were read."));

    QStringList requests;
    for (const SentCall& call : preview.calls)
        requests.append(call.requestText() + "\n\n→ " + call.outcome().text());
    m_request->setPlainText(requests.join("\n\n\n"));
    showTrouble();
}

void ProbePane::showTrouble()
{
    const std::optional<Error>& error = m_preview.error;
    if (error && error->kind == Error::Kind::BadData && m_preview.rows.empty() && !m_preview.proposals.empty())
        m_banner->say(Tone::Warning, error->what.text()); // The proposals below it are the advice.
    else if (error)
        m_banner->sayError(*error);
    else if (!m_preview.note.isEmpty() && m_readsTarget)
        m_banner->say(Tone::Warning, m_preview.note.text());
    else if (!m_preview.note.isEmpty())
        m_banner->say(Tone::Warning, m_preview.note.text(), tr("Probe"), [this] { m_probe->click(); });
    else
        m_banner->clear();
}

} // namespace tidemark::ui
