#include "core/service/record_service.h"

#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/service/workers.h"

namespace tidemark {
namespace {

Result<RecordStore> recordsOf(Database& database, const QString& strategy)
{
    TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
    return RecordStore(database, found.id);
}

} // namespace

Task<RecordList> RecordService::list(const QString& strategy, const RecordFilter& filter)
{
    return m_workers.read([=](Database& database) -> Result<RecordList> {
        TM_TRY(RecordStore records, recordsOf(database, strategy));
        const RecordTally tally = records.tally();
        return RecordList{records.ids(filter), tally.live + tally.deleted};
    });
}

Task<std::vector<Record>> RecordService::load(const std::vector<qint64>& ids)
{
    return m_workers.read([ids](Database& database) {
        std::vector<Record> records;
        for (const qint64 id : ids) {
            if (std::optional<Record> record = loadRecord(database, id))
                records.push_back(std::move(*record));
        }
        return records;
    });
}

Task<std::vector<Version>> RecordService::history(qint64 recordId)
{
    return m_workers.read([recordId](Database& database) { return loadHistory(database, recordId); });
}

Task<> RecordService::forEach(const QString& strategy, const RecordFilter& filter,
                              const std::function<bool(const Record&)>& visit)
{
    return m_workers.read([=](Database& database) -> Result<> {
        TM_TRY(RecordStore records, recordsOf(database, strategy));
        for (const qint64 id : records.ids(filter)) {
            if (!visit(*loadRecord(database, id)))
                break;
        }
        return {};
    });
}

Task<std::vector<Version>> RecordService::history(const QString& strategy, const QString& sourceId)
{
    return m_workers.read([=](Database& database) -> Result<std::vector<Version>> {
        TM_TRY(RecordStore records, recordsOf(database, strategy));
        const std::optional<qint64> id = records.find(sourceId);
        if (!id)
            return fail(Error::Kind::Config,
                        Message::tr("\"%1\" has no record with the id %2.").arg(strategy, sourceId));
        return loadHistory(database, *id);
    });
}

} // namespace tidemark
