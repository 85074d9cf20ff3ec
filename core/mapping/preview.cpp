#include "core/mapping/preview.h"

#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/mapping/mapper.h"

namespace tidemark {
namespace {

Problems doubtsOn(const Route& route, const std::vector<MappingPreview::Row>& rows)
{
    Problems doubts;
    for (const Mapping::Use& use : route.mapping.uses()) {
        const FieldPath path(use.placeholder.variable);
        const QString first = path.keys().value(0);
        const bool isKnown =
            variables::ofMapping().contains(first) ||
            std::ranges::find(route.variables, first, &Variable::name) != route.variables.end() ||
            std::ranges::any_of(rows, [&](const MappingPreview::Row& row) { return path.find(row.source); });
        if (!isKnown && !rows.empty())
            doubts.push_back({use.place, Message::tr("none of these rows has a field \"%1\"").arg(path.text())});
    }
    return doubts;
}

} // namespace

Json MappingPreview::Row::toJson() const
{
    return Json::object({{"number", number},
                         {"mapped", mapped},
                         {"held", wish == Output::Wish::Hold},
                         {"reason", reason.isEmpty() ? Json() : Json(reason.text())}});
}

Result<MappingPreview> previewMapping(Database& database, Strategy strategy, const QString& search, int limit,
                                      const std::vector<Json>& samples)
{
    const Project project = ProjectStore(database).load();
    strategy.target = {};
    TM_TRY(const Route route, Route::of(strategy, project));

    std::vector<Record> records;
    const RecordFilter filter{.state = RecordFilter::State::Live, .search = search};
    for (const qint64 id : RecordStore(database, project.pullerOf(strategy).id).ids(filter, limit))
        records.push_back(*loadRecord(database, id));
    if (records.empty() && search.isEmpty()) {
        for (const Json& sample : samples)
            records.push_back(
                {.number = FieldPath(route.codeField).in(sample).text(), .current = {.payload = sample.toUtf8()}});
    }

    MappingPreview preview;
    Mapper mapper(database, project, route);
    mapper.searchRecords();
    for (const Record& record : records) {
        Mapper::Outcome outcome = mapper.map(record);
        preview.rows.push_back({record.number, record.name, record.current.row(), std::move(outcome.fields.row),
                                std::move(outcome.fields.problems), outcome.mapped.wish, outcome.mapped.reason});
    }
    preview.doubts = doubtsOn(route, preview.rows);
    return preview;
}

} // namespace tidemark
