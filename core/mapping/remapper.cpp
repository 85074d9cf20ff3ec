#include "core/mapping/remapper.h"

#include "core/hub/delivery/route_store.h"
#include "core/hub/records/record_store.h"

#include <QDeadlineTimer>

#include <future>

namespace tidemark {
namespace {

constexpr std::size_t recordsInStretch = 512;
constexpr qsizetype bytesInStretch = 1 << 20;
constexpr Millis longestTransaction = 400ms;

OutputInserter::Pace paceFor(const Strategy& strategy)
{
    const bool looksIntoItself =
        std::ranges::any_of(referencesOf(strategy, FilterStep::Filter::Lookup), [&](const Route::Reference& reference) {
            return Lookup::of(reference.step).strategy == strategy.name;
        });
    return looksIntoItself ? OutputInserter::Pace::OneByOne : OutputInserter::Pace::InBulk;
}

} // namespace

Remapper::Remapper(Database& database, const Project& project, const Route& route, Mapper& mapper)
    : m_database(database), m_mapper(mapper), m_strategy(route.strategy.id), m_outputs(database, m_strategy),
      m_inserter(database, m_strategy, paceFor(route.strategy)), m_editFinder(database, project, m_strategy),
      m_duplicates(database, project, route),
      m_mayHaveForgotten(route.target && route.target->canRepeatChanges() &&
                         RouteStore(database, m_strategy).unsure() == Unsure::AfterRestore)
{
}

/// Where it can, another thread maps one stretch while this one stores the stretch before it.
void Remapper::mapSome(RecordFeed& backlog, const std::stop_token& stop)
{
    const bool mapsAhead = backlog.records.size() > recordsInStretch && m_mapper.loadIntoMemory();
    const auto mapAhead = [this, mapsAhead](Stretch stretch) {
        stretch.outcomes.resize(stretch.records.size());
        for (std::size_t place = 0; mapsAhead && place < stretch.records.size(); ++place) {
            // The row has been written out, and is freed fastest by the thread that made it.
            if ((stretch.outcomes[place] = m_mapper.mapInMemory(stretch.records[place])))
                stretch.outcomes[place]->fields = {};
        }
        return stretch;
    };

    const QDeadlineTimer deadline(longestTransaction);
    std::span<const qint64> rest = backlog.records;
    std::future<Stretch> ahead;
    while (!rest.empty() && (!ahead.valid() || (!stop.stop_requested() && !deadline.hasExpired()))) {
        Stretch next{loadForMapping(m_database, rest.first(std::min(rest.size(), recordsInStretch)), bytesInStretch)};
        rest = rest.subspan(next.records.size());
        std::future<Stretch> before = std::exchange(
            ahead, std::async(mapsAhead ? std::launch::async : std::launch::deferred, mapAhead, std::move(next)));
        if (before.valid())
            store(before.get(), backlog.isOfAll);
    }
    if (ahead.valid())
        store(ahead.get(), backlog.isOfAll);
    m_inserter.flush();
    backlog.cutTo(backlog.records.size() - rest.size());
}

void Remapper::store(Stretch stretch, bool followsEdit)
{
    std::vector<qint64> ids;
    std::ranges::transform(stretch.records, std::back_inserter(ids), &Record::id);
    const QHash<qint64, Output> olds = m_outputs.findAll(ids);
    InboxStore inbox(m_database);
    for (std::size_t place = 0; place < stretch.records.size(); ++place) {
        const Record& record = stretch.records[place];
        if (!m_done.insert(record.id))
            continue;
        std::optional<Mapper::Outcome>& outcome = stretch.outcomes[place];
        if (!outcome)
            outcome = m_mapper.map(record);
        if (const auto old = olds.constFind(record.id); old != olds.cend()) {
            storeAgain(record, *outcome, *old, followsEdit);
            inbox.clear(m_strategy, record.id);
        } else {
            storeFirst(record, *outcome);
        }
        for (const InboxStore::Entry& entry : outcome->unmapped)
            inbox.add(m_strategy, record.id, entry);
        for (const Mapper::Claim& claim : outcome->claims)
            inbox.claimCode(claim.dictionaryId, claim.key, m_mapper.dataset(), record.id);
    }
}

void Remapper::storeFirst(const Record& record, Mapper::Outcome& outcome)
{
    Output output{record.id, record.current.batch, std::move(outcome.mapped)};
    // Most rows are new ones, and this spares them a second visit.
    if (output.owed() && !m_duplicates.of(record, output))
        output.clearance = Output::Clearance::Harmless;
    m_inserter.add(output, outcome.links);
}

void Remapper::storeAgain(const Record& record, Mapper::Outcome& outcome, const Output& old, bool followsEdit)
{
    Output output = old;
    output.versionBatch = record.current.batch;
    const bool isNews = output.remap(std::move(outcome.mapped));
    const bool isByEdit = isNews && (followsEdit || m_outputs.isStaleByEdit(record.id));
    if (isByEdit)
        noteEdit(old, output);
    if (isNews && old.clearance == Output::Clearance::Braked)
        RouteStore(m_database, m_strategy).askForWeighing();
    m_outputs.saveMapped(output);
    const bool isNewVersion = old.versionBatch != output.versionBatch;
    if (m_mayHaveForgotten && isNewVersion && output.state() == Output::State::Sent) {
        output.oweAgain();
        m_outputs.saveDelivery(output);
    }

    LinkStore links(m_database);
    links.replace({m_strategy, record.id}, outcome.links);
    const bool hasChanged =
        isNewVersion || old.mapped.body != output.mapped.body || old.mapped.wish != output.mapped.wish;
    if (hasChanged && !outcome.links.provides.empty())
        links.markDependantsStale({m_strategy, record.id}, isByEdit ? Staleness::ByEdit : Staleness::ByRecords);
}

/// A second try at a braked edit leaves the blame with the first, whose earlier version is the one to go back to.
void Remapper::noteEdit(const Output& old, Output& output)
{
    const bool isSecondTry =
        old.edit && old.clearance == Output::Clearance::Braked && old.mapped.wish == output.mapped.wish;
    const bool isAtOdds = output.owed() || output.mapped.wish == Output::Wish::Hold;
    if (isAtOdds && !isSecondTry) // Also where the target lacks the row, since its create may be under way.
        output.edit = m_editFinder.editBetween(old.mapped, output.mapped);
}

} // namespace tidemark
