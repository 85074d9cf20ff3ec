#include "ui/editor/draft/draft_storage.h"

#include "core/service/strategy_service.h"
#include "core/service/workspace.h"

namespace tidemark::ui {

void saveDraft(Workspace& workspace, Draft& draft, Banner* errors, const std::function<void(bool)>& done)
{
    StrategyService& strategies = workspace.strategies();
    whenDone(strategies.save(draft.strategy(), draft.editedSharedVariables()), errors,
             [=, &strategies, &draft](const Result<>& saved) {
                 if (!errors->check(saved))
                     return done(false);
                 whenDone(strategies.overall(), errors, [=, &draft](const Result<WorkspaceStatus>& overall) {
                     if (errors->check(overall))
                         draft.markSaved(*overall);
                     done(overall.has_value());
                 });
             });
}

void reloadProject(Workspace& workspace, Draft& draft, Banner* errors, const std::function<void(bool)>& done)
{
    whenDone(workspace.strategies().overall(), errors, [=, &draft](const Result<WorkspaceStatus>& overall) {
        if (errors->check(overall))
            draft.setOverall(*overall);
        done(overall.has_value());
    });
}

} // namespace tidemark::ui
