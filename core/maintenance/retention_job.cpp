#include "core/maintenance/retention_job.h"

#include "core/hub/maintenance/pruning.h"
#include "core/workspace/leftovers.h"

namespace tidemark {

Result<> RetentionJob::perform(Database& database, const WorkspaceStatus& overall)
{
    TM_TRY(const std::optional<Instant> last, database.read([&] { return lastPruned(database); }));
    // The first day passes without, so that there is time to choose a retention for history that was kept so far.
    if (!last)
        return database.write([&] { notePruned(database, overall.now); });
    if (hasTasks() || std::chrono::abs(overall.now - *last) < 24h)
        return {};
    m_tasks[0] = {overall.now, m_workers.run(Workers::Lane::Waiting, [this, now = overall.now](Database& own) {
                      removeLeftovers(m_workers);
                      return prune(own, now, m_workers.stopToken());
                  })};
    return {};
}

void RetentionJob::settle(Database& database, qint64 /*id*/, const Instant& began, const Result<Storage>& pruned)
{
    if (pruned && pruned->surplusRows() > 0)
        m_log(pruned->pruningSentence(true));
    if (pruned || pruned.error().kind == Error::Kind::Cancelled)
        return;
    m_log(pruned.error().what);
    qCWarning(schedulerLog).noquote() << "pruning failed:" << logText(pruned.error());
    notePruned(database, began); // So that it is tried tomorrow, and not at every tick.
}

} // namespace tidemark
