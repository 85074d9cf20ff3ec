#include "core/service/record_service.h"

#include "core/base/files.h"
#include "core/base/output_path.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/record_scan.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/view_store.h"
#include "core/mapping/mapper.h"
#include "core/sheets/writer.h"
#include "core/state/records/run_text.h"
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

Result<ViewStore> viewsOf(Database& database, const QString& strategy)
{
    TM_TRY(const Strategy found, ProjectStore(database).strategy(strategy));
    return ViewStore(database, found.id);
}

/// One strategy's records, with all that it takes to go through them.
struct Browsing {
    Project project;
    Strategy strategy;
    RecordScan scan;

    static Result<Browsing> of(Database& database, const Workers& workers, const QString& name,
                               const SharedProgress& progress)
    {
        Project project = ProjectStore(database).load();
        TM_TRY(Strategy strategy, ProjectStore(database).strategy(name));
        const QTimeZone zone = project.zoneOfRows(strategy);
        RecordScan scan(database, strategy.id, zone, progress, workers.stopToken());
        return Browsing{std::move(project), std::move(strategy), std::move(scan)};
    }
};

template <typename Work>
auto browseNow(Database& database, const Workers& workers, const QString& strategy, const SharedProgress& progress,
               const Work& work)
{
    qint64 strategyId = 0;
    std::optional<Matches> fresh;
    auto found = database.read([&] {
        return Browsing::of(database, workers, strategy, progress).and_then([&](Browsing&& browsing) {
            auto result = work(database, browsing);
            strategyId = browsing.strategy.id;
            fresh = browsing.scan.freshMatches();
            return result;
        });
    });
    if (fresh) // They only save time.
        std::ignore = database.write([&] { MatchStore(database, strategyId).save(*fresh); });
    return found;
}

/// Out of the lane in which pages read, since it may take long. Mapping is brought up to date first if the view, or
/// `other`, depends on it.
template <typename Work>
auto browse(Workers& workers, const QString& strategy, const RecordView& view, const RecordField& other,
            const SharedProgress& progress, Work work)
{
    const auto isMapped = [](const RecordField& field) { return field.kind == RecordField::Kind::Mapped; };
    const bool needsMapping = isMapped(other) || std::ranges::any_of(view.tests, isMapped, &FieldTest::field);
    return workers.run(Workers::Lane::Waiting, [=, &workers](Database& database) {
        return (needsMapping ? catchUpMapping(database, strategy, workers.stopToken()) : Result<>()).and_then([&] {
            return browseNow(database, workers, strategy, progress, work);
        });
    });
}

void explainHold(Database& database, const Project& project, const Strategy& strategy, const Record& record,
                 RecordHistory::Branch& branch)
{
    if (const Result<Route> route = Route::of(strategy, project)) {
        const Mapper::Outcome outcome = Mapper(database, project, *route).map(record);
        branch.awaited = outcome.awaited;
        branch.lacksEntry =
            std::ranges::any_of(outcome.unmapped, [](const InboxStore::Entry& entry) { return entry.value.holdsRows; });
    }
}

Result<RecordHistory> storyOf(Database& database, qint64 recordId)
{
    const std::optional<Record> record = loadRecord(database, recordId);
    if (!record)
        return invalid(Message::tr("The hub has no record with that ID."));
    RecordHistory story{{}, *record, loadHistory(database, recordId)};
    const Project project = ProjectStore(database).load();
    for (const Strategy& strategy : project.strategies) {
        if (RecordStore(database, strategy.id).find(record->sourceId) != recordId)
            continue;
        if (strategy.hasOwnRecords())
            story.strategy = strategy.name;
        const std::optional<Output> output = OutputStore(database, strategy.id).find(recordId);
        RecordHistory::Branch branch{strategy.name, strategy.target.connection(), output.value_or(Output()),
                                     AttemptStore(database, strategy.id).ofRecord(recordId),
                                     ComparisonStore(database).driftOf(strategy.id, recordId)};
        if (branch.output.state() == Output::State::Held)
            explainHold(database, project, strategy, *record, branch);
        if (output || !branch.drift.empty())
            story.branches.push_back(std::move(branch));
    }
    return story;
}

Result<> writeLines(RecordScan& scan, const std::vector<qint64>& ids, const QString& path)
{
    TM_CHECK(checkOutputPath(path));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    TM_CHECK(scan.forEach(ids, FieldReader::ofEverything(), [&](const Record& record) -> Result<> {
        if (file.write(record.toJsonLine() + '\n') < 0)
            return cannotWrite(path, file.errorString());
        return {};
    }));
    if (!file.commit())
        return cannotWrite(path, file.errorString());
    return {};
}

/// Without a mapping, the usual columns say only what the hub knows of each record, so the source's fields follow.
Result<std::vector<RecordField>> exportedFields(Browsing& browsing, std::vector<RecordField> fields)
{
    if (!browsing.strategy.fields.members().empty() ||
        fields != FieldCatalogue(browsing.project, browsing.strategy).fieldsOf(StandardView::Pulled))
        return fields;
    TM_TRY(const QStringList paths, browsing.scan.sourcePaths(0));
    for (const QString& path : paths)
        fields.push_back({RecordField::Kind::Source, path});
    return fields;
}

Result<> writeSheet(Browsing& browsing, const std::vector<qint64>& ids, const std::vector<RecordField>& shown,
                    const QString& path)
{
    TM_TRY(const std::vector<RecordField> fields, exportedFields(browsing, shown));
    TM_TRY(const std::unique_ptr<sheets::Writer> writer, sheets::Writer::create(path));
    TM_CHECK(writer->beginTable(browsing.strategy.name,
                                headingsOf(FieldCatalogue(browsing.project, browsing.strategy).columnsFor(fields))));
    const FieldReader reader(fields);
    TM_CHECK(browsing.scan.forEach(ids, reader,
                                   [&](const Record& record) { return writer->addRow(reader.cellsOf(record)); }));
    return writer->finish();
}

} // namespace

Json FoundRecord::toJson() const
{
    return Json::object({{"strategy", strategy},
                         {"id", record.sourceId},
                         {"hub_id", record.id},
                         {"number", record.number},
                         {"name", record.name}});
}

std::vector<Column<FoundRecord>> FoundRecord::columns()
{
    return {{Message::tr("Strategy"), &FoundRecord::strategy},
            {Message::tr("Code"), [](const FoundRecord& found) { return found.record.number; }},
            {Message::tr("Name"), [](const FoundRecord& found) { return found.record.name; }},
            {Message::tr("ID at source"), [](const FoundRecord& found) { return found.record.sourceId; }},
            {Message::tr("State"), [](const FoundRecord& found) { return stateText(found.record); }}};
}

Task<RecordList> RecordService::list(const QString& strategy, const RecordView& view, const SharedProgress& progress)
{
    return browse(m_workers, strategy, view, view.filter.order.by, progress,
                  [view](Database& database, Browsing& browsing) -> Result<RecordList> {
                      const RecordTally tally = RecordStore(database, browsing.strategy.id).tally();
                      TM_TRY(std::vector<qint64> ids, browsing.scan.ids(view));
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

Task<std::vector<FoundRecord>> RecordService::find(const QString& text, int limit)
{
    return m_workers.read([text = text.trimmed(), limit](Database& database) {
        std::vector<FoundRecord> found;
        QSet<qint64> met;
        const auto add = [&](const Strategy& strategy, const std::vector<qint64>& ids) {
            for (const qint64 id : ids) {
                if (std::ssize(found) < limit && !met.contains(id))
                    found.push_back({strategy.name, *loadRecord(database, id)});
                met.insert(id);
            }
        };
        const std::vector<Strategy> strategies =
            text.isEmpty() ? std::vector<Strategy>() : ProjectStore(database).load().strategies;
        for (const Strategy& strategy : strategies)
            add(strategy, RecordStore(database, strategy.id).named(text));

        // A few of each first, so that one large strategy cannot hide the others.
        std::vector<std::pair<const Strategy*, std::vector<qint64>>> partial;
        for (const Strategy& strategy : strategies) {
            if (strategy.hasOwnRecords())
                partial.emplace_back(&strategy, RecordStore(database, strategy.id).ids({.search = text}, limit));
        }
        for (std::size_t place = 0; place < static_cast<std::size_t>(limit); ++place) {
            for (const auto& [strategy, ids] : partial) {
                if (place < ids.size())
                    add(*strategy, {ids[place]});
            }
        }
        return found;
    });
}

Task<FieldCatalogue> RecordService::catalogue(const QString& strategy, qint64 sample, const SharedProgress& progress)
{
    return browse(m_workers, strategy, {}, {}, progress, [sample](Database&, Browsing& browsing) {
        return browsing.scan.sourcePaths(sample).map(
            [&](const QStringList& paths) { return FieldCatalogue(browsing.project, browsing.strategy, paths); });
    });
}

Task<ValueCounts> RecordService::values(const QString& strategy, const RecordView& view, const RecordField& field,
                                        const SharedProgress& progress)
{
    return browse(m_workers, strategy, view, field, progress,
                  [=](Database&, Browsing& browsing) { return browsing.scan.values(view, field); });
}

Task<std::vector<RecordView>> RecordService::views(const QString& strategy)
{
    return m_workers.read([=](Database& database) {
        return viewsOf(database, strategy).map([](ViewStore&& store) { return store.all(); });
    });
}

Task<> RecordService::saveView(const QString& strategy, const RecordView& view)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<> {
        TM_CHECK(database.write(
            [&] { return viewsOf(database, strategy).map([&](ViewStore&& store) { store.save(view); }); }));
        // So that it is quick from the first time that it is opened.
        if (const RecordView slow{.tests = slowTestsOf(view)}; !slow.tests.empty())
            std::ignore = browseNow(database, m_workers, strategy, {},
                                    [&](Database&, Browsing& browsing) { return browsing.scan.ids(slow); });
        return {};
    });
}

Task<> RecordService::removeView(const QString& strategy, const QString& name)
{
    return m_workers.write([=](Database& database) -> Result<> {
        TM_TRY(ViewStore store, viewsOf(database, strategy));
        if (!store.remove(name))
            return invalid(Message::tr("There is no saved view \"%1\".").arg(name));
        return {};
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

Task<> RecordService::forEach(const QString& strategy, const RecordView& view,
                              const std::function<bool(const Record&)>& visit)
{
    return readMapped(m_workers, strategy, [=, this](Database& database) -> Result<> {
        TM_TRY(Browsing browsing, Browsing::of(database, m_workers, strategy, {}));
        TM_TRY(const std::vector<qint64> ids, browsing.scan.ids(view));
        RecordStore records(database, browsing.strategy.id);
        for (const qint64 id : ids) {
            if (!visit(*records.load(id)))
                break;
        }
        return {};
    });
}

Task<qint64> RecordService::exportTo(const QString& path, const QString& strategy, const RecordView& view,
                                     const SharedProgress& progress)
{
    return readMapped(m_workers, strategy, [=, this](Database& database) -> Result<qint64> {
        const bool isSheet = !QStringList{"jsonl", "ndjson", "json"}.contains(QFileInfo(path).suffix().toLower());
        if (const Result<> named = sheets::Writer::checkName(path); isSheet && !named)
            return invalid(named.error().what, Message::tr("Use the extension .xlsx, .csv, .tsv or .jsonl."));
        TM_TRY(Browsing browsing, Browsing::of(database, m_workers, strategy, progress));
        TM_TRY(const std::vector<qint64> ids, browsing.scan.ids(view));
        TM_CHECK(isSheet ? writeSheet(browsing, ids, view.columns, path) : writeLines(browsing.scan, ids, path));
        return std::ssize(ids);
    });
}

} // namespace tidemark
