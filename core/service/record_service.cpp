#include "core/service/record_service.h"

#include "core/base/files.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/sheets/writer.h"
#include "core/workspace/mapped_work.h"

#include <QFileInfo>
#include <QSaveFile>

#include <set>

namespace tidemark {
namespace {

Result<RecordStore> recordsOf(Database& database, const QString& strategy)
{
    TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
    return RecordStore(database, found.id);
}

Result<RecordHistory> storyOf(Database& database, qint64 recordId)
{
    const std::optional<Record> record = loadRecord(database, recordId);
    if (!record)
        return invalid(Message::tr("The hub has no record with that ID."));
    RecordHistory story{{}, *record, loadHistory(database, recordId)};
    for (const Strategy& strategy : ProjectStore(database).load().strategies) {
        if (strategy.pulls() && RecordStore(database, strategy.id).find(record->sourceId) == recordId)
            story.strategy = strategy.name;
        if (const std::optional<Output> output = OutputStore(database, strategy.id).find(recordId)) {
            story.branches.push_back({strategy.name, strategy.target.connection(), *output,
                                      AttemptStore(database, strategy.id).ofRecord(recordId)});
        }
    }
    return story;
}

Result<> visitRecords(Database& database, const QString& strategy, const RecordFilter& filter,
                      const std::function<bool(const Record&)>& visit)
{
    TM_TRY(RecordStore records, recordsOf(database, strategy));
    for (const qint64 id : records.ids(filter)) {
        if (!visit(*records.load(id)))
            break;
    }
    return {};
}

Result<qint64> writeLines(Database& database, const QString& path, const QString& strategy, const RecordFilter& filter)
{
    QSaveFile file(path);
    qint64 count = 0;
    const auto write = [&](const Record& record) {
        ++count;
        return file.write(record.toJsonLine() + '\n') > 0;
    };
    if (file.open(QIODevice::WriteOnly))
        TM_CHECK(visitRecords(database, strategy, filter, write));
    if (!file.isOpen() || !file.commit())
        return cannotWrite(path, file.errorString());
    return count;
}

Result<qint64> writeSheet(Database& database, const QString& path, const QString& name, const RecordFilter& filter,
                          RecordView view)
{
    TM_TRY(const Strategy strategy, ProjectStore(database).strategy(name));
    const std::vector<RecordColumn> columns = recordColumns(view, ProjectStore(database).load(), strategy);
    TM_TRY(const std::unique_ptr<sheets::Writer> writer, sheets::Writer::create(path));
    TM_CHECK(writer->beginTable(name, headingsOf(columns)));
    RecordStore records(database, strategy.id);
    const std::vector<qint64> ids = records.ids(filter);
    for (const qint64 id : ids)
        TM_CHECK(writer->addRow(cellsOf(columns, *records.load(id))));
    return writer->finish().map([&] { return static_cast<qint64>(ids.size()); });
}

} // namespace

Task<RecordList> RecordService::list(const QString& strategy, const RecordFilter& filter)
{
    return m_workers.read([=](Database& database) -> Result<RecordList> {
        TM_TRY(RecordStore records, recordsOf(database, strategy));
        const RecordTally tally = records.tally();
        TM_TRY(std::vector<qint64> ids, records.idsOnTwoThreads(filter));
        return RecordList{std::move(ids), tally.live + tally.deleted};
    });
}

Task<std::vector<Record>> RecordService::load(const QString& strategy, const std::vector<qint64>& ids)
{
    return m_workers.read([=](Database& database) -> Result<std::vector<Record>> {
        TM_TRY(RecordStore store, recordsOf(database, strategy));
        std::vector<Record> records;
        for (const qint64 id : ids) {
            if (std::optional<Record> record = store.load(id))
                records.push_back(std::move(*record));
        }
        return records;
    });
}

Task<std::vector<qint64>> RecordService::named(const QString& strategy, const QString& codeOrId)
{
    return m_workers.read([=](Database& database) -> Result<std::vector<qint64>> {
        TM_TRY(RecordStore records, recordsOf(database, strategy));
        std::vector<qint64> ids = records.named(codeOrId);
        if (ids.empty())
            return invalid(Message::tr("No record has the code or ID \"%1\".").arg(codeOrId));
        return ids;
    });
}

Task<RecordHistory> RecordService::story(qint64 recordId)
{
    return m_workers.read([recordId](Database& database) { return storyOf(database, recordId); });
}

Task<RecordHistory> RecordService::story(const QString& strategy, const QString& sourceId)
{
    return m_workers.read([=](Database& database) -> Result<RecordHistory> {
        TM_TRY(RecordStore records, recordsOf(database, strategy));
        return storyOf(database, records.find(sourceId).value_or(0));
    });
}

Task<std::vector<RecordHistory>> RecordService::findHistories(const QString& codeOrId)
{
    return readMapped(m_workers, {}, [=](Database& database) -> Result<std::vector<RecordHistory>> {
        std::set<qint64> ids;
        for (const Strategy& strategy : ProjectStore(database).load().strategies) {
            for (const qint64 id :
                 codeOrId.isEmpty() ? std::vector<qint64>() : RecordStore(database, strategy.id).named(codeOrId))
                ids.insert(id);
        }
        if (ids.empty() && loadRecord(database, codeOrId.toLongLong()))
            ids.insert(codeOrId.toLongLong());
        std::vector<RecordHistory> stories;
        for (const qint64 id : ids) {
            TM_TRY(stories.emplace_back(), storyOf(database, id));
        }
        return stories;
    });
}

Task<> RecordService::forEach(const QString& strategy, const RecordFilter& filter,
                              const std::function<bool(const Record&)>& visit)
{
    return readMapped(m_workers, strategy,
                      [=](Database& database) { return visitRecords(database, strategy, filter, visit); });
}

Task<qint64> RecordService::exportTo(const QString& path, const QString& strategy, const RecordFilter& filter,
                                     RecordView view)
{
    return readMapped(m_workers, strategy, [=](Database& database) {
        const bool isSheet = QStringList{"csv", "tsv", "xlsx"}.contains(QFileInfo(path).suffix().toLower());
        return isSheet ? writeSheet(database, path, strategy, filter, view)
                       : writeLines(database, path, strategy, filter);
    });
}

} // namespace tidemark
