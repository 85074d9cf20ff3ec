#include "ui/guide/mapping_step.h"

#include "ui/editor/draft/draft_storage.h"
#include "ui/editor/draft/problem_list.h"
#include "ui/editor/mapping/pair_list.h"
#include "ui/editor/target/target_pane.h"

namespace tidemark::ui {

MappingStep::MappingStep(Workspace& workspace, GuideState& state)
    : GuideStep(workspace, state), m_draft(state.overall, *state.overall.project.findStrategy(state.delivering.name)),
      m_pairs(new PairList(state.pairs)),
      m_tests(new TargetPane(workspace, m_draft, [this](const std::function<void()>& then) { save(then); })),
      m_problems(new ProblemList)
{
    setContent(tr("Check what fills each field of \"%1\" in the target. Then send one row, and use what its response "
                  "suggests.")
                   .arg(state.delivering.name),
               row({{card(column({{m_pairs, 1}, m_disabled, m_problems})), 1}, {m_tests, 1}}, 12));
    connect(m_pairs, &PairList::edited, this, &MappingStep::takePairs);
    connect(&m_draft, &Draft::changed, this, [this] {
        m_problems->showAll(m_draft.problems(), {});
        m_notice->clear();
    });
    m_draft.change([&](Strategy& strategy) { strategy = state.delivering; });
    m_pairs->setHidden(state.pairs.pairs.empty());
    if (m_pairs->isHidden())
        m_disabled->setText(tr("The strategy keeps its fields. To change them, use the editor afterwards."));
    else
        takePairs();
}

MappingStep::~MappingStep()
{
    // They hold on to the draft, so they go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MappingStep::takePairs()
{
    m_draft.change([this](Strategy& strategy) {
        strategy.fields = {};
        m_pairs->pairs().applyTo(strategy);
    });
    Problems toldElsewhere;
    showText(m_disabled, m_draft.route(toldElsewhere).leavesOutDisabled()
                             ? tr("Disabled records are not sent, since no field carries their state.")
                             : QString());
}

void MappingStep::save(const std::function<void()>& then)
{
    // With no fields, the source's whole row would be sent.
    if (m_draft.value("fields").isNull() && !m_pairs->isHidden())
        return stop(tr("Choose a source field for at least one of the target's fields."));
    if (const Problems problems = m_draft.problems(); !problems.empty())
        return stop(problems.front().message().text());
    setEnabled(false);
    saveDraft(m_workspace, m_draft, m_notice, [=, this](bool isSaved) {
        setEnabled(true);
        isSaved ? then() : emit stopped();
    });
}

void MappingStep::finish()
{
    const SendPane& sending = m_tests->sendPane();
    const auto anyway = [this] { save([this] { emit done(Id::Schedule); }); };
    const StrategyStatus* status = m_draft.overall().find(m_state.delivering.name);
    const bool isProven =
        status && status->lastDelivery && status->lastDelivery->delivery.sent > 0 && m_pairs->isHidden();
    if (!sending.hasBeenAnswered() && !isProven)
        return stop(tr("No row has reached the target yet. Send one to test the mapping."), anyway);
    if (sending.hasOpenProposals())
        return stop(tr("Press \"Use these\". Without them, a refusal can pass for a success, or a row cannot be "
                       "changed later."),
                    anyway);
    if (sending.lacksUpdates())
        return stop(tr("Choose how to change a row. Without that, a row that changes cannot be sent again."), anyway);
    if (const Strategy strategy = m_draft.strategy();
        !strategy.target.canBeReadBack() && !m_draft.value("target.upsert").isTrue()) {
        m_tests->showReadBack();
        return stop(tr("Test how the target is read back, and press \"Use these\". Without that, rows that the target "
                       "already has are created a second time."),
                    anyway);
    }
    anyway();
}

} // namespace tidemark::ui
