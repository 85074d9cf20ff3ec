#include "ui/editor/target/target_pane.h"

#include "core/probe/target_proposals.h"
#include "ui/editor/draft/draft.h"
#include "ui/editor/source/probe_pane.h"

namespace tidemark::ui {

TargetPane::TargetPane(Workspace& workspace, Draft& draft, const SendPane::Save& save)
    : m_sender(new SendPane(workspace, draft, save))
{
    setObjectName("targetTests");
    const auto reader = [&draft] { return readBackDraft(draft.strategy(), draft.project()); };
    auto* readBack = new ProbePane(workspace, [reader] { return reader().value_or(Strategy()); });
    readBack->setObjectName("readBack");
    readBack->readTargetList();
    addTab(m_sender, tr("Send one row"));
    addTab(readBack, tr("Read it back"));

    const auto follow = [=, this] {
        setTabVisible(indexOf(readBack), reader().has_value());
        readBack->draftChanged();
    };
    connect(&draft, &Draft::changed, this, follow);
    connect(readBack, &ProbePane::proposed, this, [reader, &draft](const Proposal& proposal) {
        const Proposal forList = forTargetList(proposal, reader().value_or(Strategy()));
        draft.change([&](Strategy& strategy) { forList.applyTo(strategy); });
    });
    follow();
}

} // namespace tidemark::ui
