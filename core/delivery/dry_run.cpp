#include "core/delivery/dry_run.h"

#include "core/connectors/target.h"
#include "core/delivery/batch_builder.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/delivery/trial_store.h"
#include "core/hub/records/record_store.h"

namespace tidemark {
namespace {

using Action = WriteAction;
using State = Output::State;

PlannedCall plan(Database& database, const DeliveryJob& job, const std::vector<Output>& outputs)
{
    QStringList codes;
    for (const Output& output : outputs)
        codes.append(loadRecord(database, output.recordId)->number);
    const DeliveryBatch batch = batchOf(database, job.route, outputs, newCallKey());
    PlannedCall planned = Target::of(job.route).preview(job.connection, batch);
    planned.codes = codes;
    return planned;
}

} // namespace

DryRun planDelivery(Database& database, const DeliveryJob& job, const RunRequest& request, int calls)
{
    OutputStore outputs(database, job.route.strategy.id);
    DryRun dryRun{.held = outputs.count(State::Held)};
    if (!job.route.target)
        return dryRun;
    const Barrier barrier = RouteStore(database, job.route.strategy.id).barrier();
    dryRun.braked = outputs.counts(barrier).braked;

    std::vector<qint64> troubled = outputs.recordsIn(State::Unanswered);
    for (const qint64 id : request.newOnly ? std::vector<qint64>() : outputs.recordsIn(State::Refused))
        troubled.push_back(id);
    for (const auto& [action, count] :
         {std::pair(Action::Disable, &dryRun.disables), std::pair(Action::Update, &dryRun.updates),
          std::pair(Action::Create, &dryRun.creates)}) {
        if (barrier.holds(action))
            continue;
        if (const std::optional<Error> stop =
                TrialStore(database, job.route.strategy.id, *job.route.target).stopOf(action)) {
            if (outputs.countWaiting(action) > 0)
                dryRun.stops.push_back(*stop);
            continue;
        }
        const int size = job.route.target->rowsInCall(action);
        *count = outputs.countWaiting(action);
        std::vector<Output> shown = outputs.waiting(action, 0, size * calls);
        for (const qint64 id : troubled) {
            const Output output = *outputs.find(id);
            *count += output.owed() == action;
            if (output.owed() == action && std::ssize(shown) < qint64{size} * calls)
                shown.push_back(output);
        }
        for (std::ptrdiff_t first = 0; first < std::ssize(shown); first += size) {
            dryRun.calls.push_back(plan(
                database, job, {shown.begin() + first, shown.begin() + std::min(first + size, std::ssize(shown))}));
        }
    }
    return dryRun;
}

} // namespace tidemark
