#include "ui/dialogs/adoption.h"

#include "core/service/reconcile_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"

#include <QCoreApplication>

namespace tidemark::ui {

namespace {

struct Adoption {
    Q_DECLARE_TR_FUNCTIONS(Adoption)

public:
    void compare(const QString& strategy) const
    {
        notice->say(Tone::Accent, tr("Comparing with the target…"));
        whenDone(service.compare(strategy, {{Side::Target}}), notice, [self = *this](const Result<Run>& run) {
            if (self.hasEnded(run))
                self.offer({run->batch, {.onlyUnlinked = true}, true});
        });
    }

    void offer(const RepairRequest& request) const
    {
        whenDone(service.plan(request), notice, [self = *this, request](const Result<RepairPlan>& plan) {
            if (!self.notice->check(plan))
                return;
            self.notice->clear();
            const QString consequence =
                plan->text() + u'\n' +
                tr("Nothing is sent now. Linked rows that differ are updated by the next delivery.");
            if (confirm(self.notice->window(), tr("Adopt the target's rows?"), consequence, tr("Adopt")))
                self.adopt(request);
        });
    }

    void adopt(const RepairRequest& request) const
    {
        whenDone(service.repair(request), notice, [self = *this](const Result<RepairOutcome>& outcome) {
            if (!self.hasEnded(outcome.map(&RepairOutcome::last)))
                return;
            self.notice->sayDone(tr("The target's rows are linked to their records."));
            if (self.done)
                self.done();
        });
    }

    /// Says why not, where it has not ended well.
    bool hasEnded(const Result<Run>& run) const
    {
        if (notice->check(run) && run->state != Run::State::Done)
            notice->sayDone(accountOf(*run), Tone::Bad);
        return run && run->state == Run::State::Done;
    }

    ReconcileService& service;
    Banner* notice;
    std::function<void()> done;
};

} // namespace

void adoptTargetRows(Workspace& workspace, const QString& strategy, Banner* notice, const std::function<void()>& done)
{
    Adoption{workspace.reconciliation(), notice, done}.compare(strategy);
}

} // namespace tidemark::ui
