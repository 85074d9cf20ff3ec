#pragma once

#include "core/probe/proposal.h"
#include "ui/widgets/controls.h"

namespace tidemark::ui {

/// The settings that a test proposes, with one button that takes them all. It is hidden while there are none.
class ProposalBar : public QFrame {
    Q_OBJECT

public:
    ProposalBar();

    void setProposals(std::vector<Proposal> proposals);

signals:
    /// All of them as one, so that one undo takes them back.
    void chosen(const tidemark::Proposal& proposals);

private:
    std::vector<Proposal> m_proposals;
    QLabel* m_left = paragraph();
    QLabel* m_right = paragraph();
};

} // namespace tidemark::ui
