#include "core/mapping/twin_finder.h"

#include "core/base/json_diff.h"
#include "core/base/json_parser.h"
#include "core/hub/output_store.h"
#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/model/identity.h"

namespace tidemark {
namespace {

/// A code that more records share does not name one thing.
constexpr int mostWithOneCode = 8;

Identity placeOf(const Route& route, const Project& project)
{
    const Identity whole = Identity::of(*route.target, *project.findConnection(route.target->connection));
    return {whole.server, whole.place, whole.tenant, {}, whole.account};
}

bool isIdOf(const Record& record, const Json& value)
{
    return value.text() == record.sourceId || value.text() == QString::number(record.id);
}

} // namespace

std::vector<const Strategy*> siblingsOf(const Route& route, const Project& project)
{
    const auto isWrittenAlike = [&](const Strategy& other) {
        const auto isEqual = [&](const char* key) { return other.target[key] == route.strategy.target[key]; };
        // Many APIs have one path, and name the operation in the body.
        return other.id != route.strategy.id && isEqual("table") && isEqual("path") && isEqual("body");
    };
    std::vector<const Strategy*> siblings;
    for (const Strategy& other : project.strategies) {
        if (!route.target || !isWrittenAlike(other))
            continue;
        if (const Result<Route> theirs = Route::of(other, project);
            theirs && theirs->target && placeOf(*theirs, project) == placeOf(route, project))
            siblings.push_back(&other);
    }
    return siblings;
}

TwinFinder::TwinFinder(Database& database, const Project& project, const Route& route)
    : m_database(database), m_route(route)
{
    if (!route.target)
        return;
    m_table = std::get_if<TableTarget>(&route.target->kind);
    const bool doubles = !route.target->isIdempotent(Sending::Action::Create);
    if (doubles && OutputStore(database, route.strategy.id).hasRowsSent())
        m_writers.push_back({&route.strategy, datasetOf(database, route.strategy.id)});
    for (const Strategy* sibling : doubles || m_table ? siblingsOf(route, project) : std::vector<const Strategy*>())
        m_writers.push_back({sibling, datasetOf(database, sibling->id)});
}

std::optional<TwinFinder::Twin> TwinFinder::of(const Record& record, const Output& output)
{
    if (m_writers.empty())
        return std::nullopt;
    const Json row = parseStoredJson(output.mapped.body);
    for (const Writer& writer : m_writers) {
        const bool isOwn = writer.strategy->id == m_route.strategy.id;
        for (const qint64 id : candidates(writer, record, row)) {
            const Output theirs = OutputStore(m_database, writer.strategy->id).find(id).value_or(Output());
            // Another strategy may send its row at any time.
            if (theirs.presence != Output::Presence::Live && (isOwn || theirs.mapped.wish != Output::Wish::Send))
                continue;
            if (Json otherRow = parseStoredJson(theirs.mapped.body);
                isTwin(record, row, *loadRecord(m_database, id), otherRow))
                return Twin{isOwn ? QString() : writer.strategy->name, std::move(otherRow)};
        }
    }
    return std::nullopt;
}

std::vector<qint64> TwinFinder::candidates(const Writer& writer, const Record& record, const Json& row)
{
    KeyStore keys(m_database, writer.dataset);
    std::vector<qint64> ids =
        record.number.isEmpty() ? std::vector<qint64>() : keys.withCode(record.number, mostWithOneCode + 1);
    if (ids.size() > mostWithOneCode)
        ids.clear();
    if (const std::optional<qint64> same =
            writer.strategy->id == m_route.strategy.id ? std::nullopt : keys.withSourceId(record.sourceId))
        ids.push_back(*same);
    if (m_table)
        std::ranges::copy(OutputStore(m_database, writer.strategy->id).recordsWith(m_table->idOf(row)),
                          std::back_inserter(ids));
    return ids;
}

bool TwinFinder::isTwin(const Record& record, const Json& row, const Record& other, const Json& otherRow) const
{
    if (m_table) { // Two strategies may well fill different columns of one row.
        const auto clashes = [&](const Json::Member& column) {
            const Json* theirs = otherRow.find(column.key);
            return theirs && theirs->plainText() != column.value.plainText();
        };
        return m_table->idOf(row) == m_table->idOf(otherRow) && std::ranges::any_of(row.members(), clashes);
    }
    return std::ranges::all_of(differences(row, otherRow), [&](const Difference& one) {
        return isIdOf(record, one.before) && isIdOf(other, one.after);
    });
}

} // namespace tidemark
