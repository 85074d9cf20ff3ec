#include "ui/editor/source/proposal_bar.h"

namespace tidemark::ui {

ProposalBar::ProposalBar()
{
    setObjectName("proposals");
    restyle(this, "tone", "accent");
    QPushButton* use = button(tr("Use these"), "useProposals");
    for (QLabel* half : {m_left, m_right})
        half->setAlignment(Qt::AlignTop);
    setLayout(column(
        {row({label(tr("Found in the response"), TextStyle::Heading), spring, use}), row({{m_left, 1}, {m_right, 1}})},
        theme::gap / 2));
    layout()->setContentsMargins(12, theme::gap, theme::gap, theme::gap);
    connect(use, &QPushButton::clicked, this,
            [this] { emit chosen(Proposal::combined(Message::tr("Use the suggested settings"), m_proposals)); });
    hide();
}

void ProposalBar::setProposals(std::vector<Proposal> proposals)
{
    constexpr qsizetype mostInOneColumn = 3;
    m_proposals = std::move(proposals);
    QStringList lines;
    for (const Proposal& proposal : m_proposals)
        lines.append(visibleText(proposal.label.text()));
    const qsizetype split = std::max(mostInOneColumn, (lines.size() + 1) / 2);
    showText(m_left, lines.mid(0, split).join(u'\n'));
    showText(m_right, lines.mid(split).join(u'\n'));
    setHidden(lines.isEmpty());
}

} // namespace tidemark::ui
