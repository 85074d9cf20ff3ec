#include "core/sync/older_details.h"

#include "core/base/json_parser.h"
#include "core/hub/alerts/activity_state_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/detail_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/record_writer.h"
#include "core/sync/detail_reader.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

std::vector<qint64> openRecords(Database& database, DetailStore& details, const Detail& detail)
{
    if (!detail.openWhen)
        return {};
    // Other characters may be escaped in JSON.
    static const QRegularExpression notPlain(R"(["\\\p{Cc}].*)");
    std::vector<qint64> ids = details.mentioning(QString(detail.openWhen->equals).remove(notPlain));
    std::erase_if(ids, [&](qint64 id) {
        return !detail.openWhen->holdsFor(parseStoredJson(loadRecord(database, id)->current.detail));
    });
    return ids;
}

} // namespace

Result<> fetchOlderDetails(Database& database, const Job& job, PagedSource& api, Journal& journal, Clock& clock,
                           const RecordSet& seen)
{
    TM_TRY(const qint64 dataset, database.read([&] { return datasetOf(database, job.strategy.id); }));
    DetailStore details(database, dataset);
    TM_TRY(std::vector<qint64> lacking, database.read([&] { return details.lacking(); }));
    TM_CHECK(database.read([&] {
        std::vector<qint64> outdated;
        // Until a validation has told whether their rows are gone.
        if (ActivityStateStore(database, job.strategy.id).load().wantsValidation)
            outdated = details.outdated();
        std::ranges::set_union(outdated, openRecords(database, details, *job.source.detail),
                               std::back_inserter(lacking));
    }));
    std::erase_if(lacking, [&](qint64 id) { return seen.contains(id); });
    if (!lacking.empty())
        journal.enterStage(Message::tr("Fetching the details of %Ln older row(s).", nullptr, std::ssize(lacking)));

    DetailReader reader(database, job, api);
    for (const qint64 id : lacking) {
        TM_TRY(const Record record, database.read([&] { return *loadRecord(database, id); }));
        Row row = record.listRow(job.source.id);
        TM_TRY(const bool hasDetail, reader.add(row));
        if (job.strategy.decrypt)
            api.decrypt(row);
        TM_CHECK(journal.commit([&] {
            if (record.current.detail.isEmpty())
                details.markAsked(id);
            if (!hasDetail)
                return journal.warn(Message::tr("The source had no detail for some older rows."));
            RecordWriter writer(database, dataset, journal.run().batch, clock.now());
            const RecordWriter::Stored stored = writer.store(row, [&](qint64) { return record.undated; });
            writer.finish();
            journal.run().counts.changed += stored.change != RecordWriter::Change::None;
        }));
    }
    return {};
}

} // namespace tidemark
