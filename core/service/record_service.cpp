#include "core/service/record_service.h"

#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/service/workers.h"

#include <QSaveFile>

namespace tidemark {
namespace {

Result<RecordStore> recordsOf(Database& database, const QString& strategy)
{
    TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
    return RecordStore(database, found.id);
}

Result<RecordStory> storyOf(Database& database, qint64 recordId)
{
    const std::optional<Record> record = loadRecord(database, recordId);
    if (!record)
        return fail(Error::Kind::Config, Message::tr("The hub has no record with that id."));
    return RecordStory{*record, loadHistory(database, recordId)};
}

Result<> visitRecords(Database& database, const QString& strategy, const RecordFilter& filter,
                      const std::function<bool(const Record&)>& visit)
{
    TM_TRY(RecordStore records, recordsOf(database, strategy));
    for (const qint64 id : records.ids(filter)) {
        if (!visit(*loadRecord(database, id)))
            break;
    }
    return {};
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

Task<RecordStory> RecordService::story(qint64 recordId)
{
    return m_workers.read([recordId](Database& database) { return storyOf(database, recordId); });
}

Task<RecordStory> RecordService::story(const QString& strategy, const QString& sourceId)
{
    return m_workers.read([=](Database& database) -> Result<RecordStory> {
        TM_TRY(RecordStore records, recordsOf(database, strategy));
        return storyOf(database, records.find(sourceId).value_or(0));
    });
}

Task<> RecordService::forEach(const QString& strategy, const RecordFilter& filter,
                              const std::function<bool(const Record&)>& visit)
{
    return m_workers.read([=](Database& database) { return visitRecords(database, strategy, filter, visit); });
}

Task<qint64> RecordService::exportTo(const QString& path, const QString& strategy, const RecordFilter& filter)
{
    return m_workers.read([=](Database& database) -> Result<qint64> {
        QSaveFile file(path);
        qint64 count = 0;
        const auto write = [&](const Record& record) {
            ++count;
            return file.write(record.toJsonLine() + '\n') > 0;
        };
        if (file.open(QIODevice::WriteOnly))
            TM_CHECK(visitRecords(database, strategy, filter, write));
        if (!file.isOpen() || !file.commit())
            return fail(Error::Kind::Storage, Message::tr("Cannot write %1: %2").arg(path, file.errorString()));
        return count;
    });
}

} // namespace tidemark
