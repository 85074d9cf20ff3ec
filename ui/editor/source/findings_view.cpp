#include "ui/editor/source/findings_view.h"

#include "ui/widgets/controls.h"

#include <QScrollArea>

namespace tidemark::ui {

FindingsView::FindingsView()
{
    setLayout(column({}));
    setReport({});
}

void FindingsView::setReport(const ProbeReport& report)
{
    m_type = report.type;
    m_remedies.clear();
    delete m_area;

    QVBoxLayout* list = column({}, 12);
    if (report.findings.empty()) {
        list->addWidget(paragraph(tr("Probe makes at most %Ln read-only call(s) to test the API's time window, paging, "
                                     "order and clock, and how it handles disabled or undated rows.",
                                     nullptr, ProbeReport::callLimit),
                                  TextStyle::Muted));
    }
    std::vector<ProbeFinding> findings = report.findings;
    std::stable_partition(findings.begin(), findings.end(),
                          [](const ProbeFinding& finding) { return finding.tone == ProbeFinding::Tone::Problem; });
    for (const ProbeFinding& finding : findings)
        list->addLayout(addFinding(finding));
    list->addStretch();

    m_area = scrolling(column({card(list)}));
    m_area->setAccessibleName(tr("Findings"));
    m_area->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(m_area);
}

QLayout* FindingsView::addFinding(const ProbeFinding& finding)
{
    const Tone tones[] = {Tone::Good, Tone::Warning, Tone::Neutral};
    QVBoxLayout* words = column({row({label(title(finding.question), TextStyle::Heading),
                                      label(title(finding.tone), TextStyle::Muted), spring}),
                                 paragraph(finding.sentence.text())},
                                2);
    if (finding.proposal) {
        const QString action = finding.proposal->label.text();
        const Remedy remedy{*finding.proposal, button(tr("Apply"), "applyFinding"),
                            label(tr("Applied"), TextStyle::Muted)};
        remedy.apply->setAccessibleName(tr("Apply: %1").arg(action));
        remedy.applied->hide();
        connect(remedy.apply, &QPushButton::clicked, this,
                [this, proposal = remedy.proposal] { emit chosen(proposal); });
        words->addLayout(row({{paragraph(action, TextStyle::Muted), 1}, remedy.apply, remedy.applied}));
        m_remedies.push_back(remedy);
    }
    QVBoxLayout* mark = column({new IconLabel(18, statusIcon(tones[static_cast<int>(finding.tone)]))});
    mark->setContentsMargins(0, 2, 0, 0);
    mark->setAlignment(Qt::AlignTop);
    return row({mark, {words, 1}}, 10);
}

void FindingsView::markApplied(const Strategy& draft)
{
    for (const Remedy& remedy : m_remedies) {
        const bool isMet = remedy.proposal.isMetBy(draft, *m_type);
        remedy.apply->setHidden(isMet);
        remedy.applied->setHidden(!isMet);
    }
}

} // namespace tidemark::ui
