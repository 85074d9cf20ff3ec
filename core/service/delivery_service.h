#pragma once

#include "core/state/delivery/outbox.h"
#include "core/state/delivery/single_send.h"
#include "core/workspace/task.h"

namespace tidemark {

class Secrets;
class Workers;

/// Tells what each target has and is owed, and takes a person's decisions about it. RunService starts deliveries.
class DeliveryService {
public:
    DeliveryService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    Task<Outbox> outbox(const QString& strategy);
    /// What a delivery would send now, with up to `calls` calls of each action. It calls no target.
    Task<DryRun> dryRun(const QString& strategy, const RunRequest& request, int calls);

    /// Gives how many of the chosen rows the decision applied to. `targetId` is for one row that has Arrived.
    Task<qint64> decide(const QString& strategy, Decision decision, const RecordFilter& rows,
                        const QString& targetId = {});
    /// Says what the target is that has moved, so that deliveries can go on.
    Task<Confirmed> confirmTarget(const QString& strategy, MoveAnswer answer);
    /// Gives each stopped request a new trial, and their number.
    Task<qint64> resume(const QString& strategy);

    /// Lets what the change brake holds go with the next delivery, if it is still what was approved.
    Task<> approve(const QString& strategy, const PlanApproval& approval);

    /// Says that the rows of Outbox::revived are enabled in the target. Gives their number.
    Task<qint64> confirmEnabled(const QString& strategy);

    /// Delivers one record through every guard, also where the target has it or has refused it. A Test also resumes a
    /// stopped request, and its response is read again whenever the strategy is saved.
    Task<SingleSend> sendNow(const QString& strategy, qint64 recordId,
                             RunTrigger::Kind trigger = RunTrigger::Kind::Hand);

private:
    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
