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

constexpr std::size_t recordsAtOnce = 100;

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
    for (std::size_t first = 0; first < lacking.size(); first += recordsAtOnce) {
        std::vector<Record> records;
        std::vector<Row> rows;
        TM_CHECK(database.read([&] {
            for (const qint64 id : std::span(lacking).subspan(first, std::min(recordsAtOnce, lacking.size() - first)))
                rows.push_back(records.emplace_back(*loadRecord(database, id)).listRow(job.source.id));
        }));
        TM_CHECK(reader.addTo(rows, [&](std::size_t place, bool wasGiven) {
            Row& row = rows[place];
            const Record& record = records[place];
            if (reader.doubtsPath()) // It is asked for again once the path is corrected.
                return Result<>();
            if (job.strategy.decrypt)
                api.decrypt(row);
            return journal.commit([&] {
                if (record.current.detail.isEmpty())
                    details.markAsked(record.id);
                if (!wasGiven && !job.source.detail->isRare)
                    journal.warn(Message::tr("The source had no detail for some older rows."));
                if (!wasGiven)
                    return;
                RecordWriter writer(database, dataset, journal.run().batch, clock.now());
                const RecordWriter::Stored stored = writer.store(row, [&](qint64) { return record.undated; });
                writer.finish();
                journal.run().counts.changed += stored.change != RecordWriter::Change::None;
            });
        }));
    }
    return reader.finish(journal);
}

} // namespace tidemark
