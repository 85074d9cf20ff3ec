#include "core/service/storage_service.h"

#include "core/hub/maintenance/pruning.h"
#include "core/workspace/leftovers.h"
#include "core/workspace/workers.h"

namespace tidemark {

Task<Retention> StorageService::retention()
{
    return m_workers.read([](Database& database) { return loadRetention(database); });
}

Task<> StorageService::setRetention(const Retention& retention)
{
    return m_workers.write([retention](Database& database) { saveRetention(database, retention); });
}

Task<Storage> StorageService::measure(const Retention& retention)
{
    return m_workers.run(Workers::Lane::Waiting, [this, retention](Database& database) {
        return database.read([&] { return measureStorage(database, retention, m_workers.now()); });
    });
}

Task<Storage> StorageService::prune(bool compacts)
{
    return m_workers.run(Workers::Lane::Waiting, [this, compacts](Database& database) -> Result<Storage> {
        removeLeftovers(m_workers);
        TM_TRY(Storage pruned, tidemark::prune(database, m_workers.now(), m_workers.stopToken()));
        if (!compacts)
            return pruned;
        TM_CHECK(database.compact());
        TM_TRY(Storage compacted, database.read([&] { return measureStorage(database, {}, m_workers.now()); }));
        compacted.surplus = std::move(pruned.surplus);
        return compacted;
    });
}

} // namespace tidemark
