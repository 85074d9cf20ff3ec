#include "core/reconcile/comparer.h"

#include "core/base/json_parser.h"
#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/run_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/mapping/catch_up.h"
#include "core/reconcile/barrier_release.h"
#include "core/reconcile/row_comparator.h"
#include "core/sync/detail_reader.h"

#include <unordered_set>

namespace tidemark {
namespace {

constexpr std::size_t rowsInTransaction = 5000;
constexpr qsizetype bytesInTransaction = 8 << 20;
constexpr std::size_t commitsBetweenRests = 4;
constexpr int rowsSampled = 200;

/// A ledger's records that no record of the hub may be are other people's, and no difference. Gives their number.
qint64 dropOthers(std::vector<Pair>& pairs, const std::vector<Candidate>& own, const std::vector<Candidate>& theirs,
                  const LedgerRules& ledger)
{
    // Master data has one code in each organisation, but a second document under one number is a duplicate.
    std::unordered_set<std::string_view> numbers;
    for (const Candidate& row : own) {
        if (ledger.holdsDocuments)
            numbers.insert(row.key);
    }
    return static_cast<qint64>(std::erase_if(pairs, [&](const Pair& pair) {
        return pair.hub < 0 && pair.hint == Pair::Hint::None && !numbers.contains(theirs[pair.other].key);
    }));
}

class Comparer {
public:
    /// `reader` is a second connection to the hub, so that rows are compared while those before them are committed.
    Comparer(const ReconcileJob& job, const ReconcileSetup& setup, Journal& journal, Database& reader)
        : m_job(job), m_setup(setup), m_reader(reader), m_journal(journal),
          m_strategy(job.route.strategy), m_result{.against = job.against}
    {
    }

    Result<> compare()
    {
        TM_CHECK(m_journal.commit());
        // A file that cannot be used is found before any quota is spent.
        if (m_job.against.sides.back() != Side::Source)
            TM_CHECK(readDownstream());
        if (m_job.source)
            TM_CHECK(readSource());
        m_journal.enterStage(Message::tr("Comparing the rows."));
        TM_CHECK(onBothHubs([this] { lineUp(); }));

        m_journal.run().counted = std::ssize(m_lineUp);
        for (std::size_t end = 0, commits = 1; end < m_lineUp.size(); ++commits) {
            TM_CHECK(m_setup.clock.sleep(1ms, m_setup.stop));
            std::vector<ComparedRow> rows;
            TM_CHECK(onBothHubs([&] { rows = compareFrom(end); }));
            TM_CHECK(m_journal.settle());
            m_journal.commitBehind([rows = std::move(rows), end](Database& hub, Run& run) {
                for (const ComparedRow& row : rows)
                    ComparisonStore(hub).addRow(run.batch, row);
                run.progress = static_cast<qint64>(end);
            });
            // The write-ahead log can start over only while nobody reads.
            if (commits % commitsBetweenRests == 0)
                TM_CHECK(m_journal.settle());
        }
        TM_CHECK(m_journal.settle());
        Run& run = m_journal.run();
        run.state = Run::State::Done;
        run.verdict = m_journal.verdict();
        run.counted = run.progress = m_rows;
        m_result.run = run;
        return m_journal.commit([this] {
            ComparisonStore(m_setup.database).finish(m_result);
            releaseBarrierBy(m_setup.database, m_result.run.batch, 0);
        });
    }

private:
    struct Place {
        std::string key;
        RowComparator::Subject subject;
    };

    /// Reads one state of the hub, and of the source's snapshot.
    Result<> onBothHubs(const std::function<void()>& work)
    {
        const auto onHub = [&] { return m_reader.read(work); };
        return m_source ? m_source->database().read(onHub) : onHub();
    }

    Result<> readDownstream()
    {
        m_journal.enterStage(
            Message::tr("Reading %1.").arg(m_job.target ? m_job.target->connection.name : m_job.against.text()));
        TM_TRY(const QStringList fields, m_reader.read([this] { return fieldsOf(m_reader, m_strategy); }));
        TM_TRY(m_downstream, DownstreamRows::read(m_job, fields, m_setup, m_journal, m_reader));
        const Layout& layout = m_downstream->layout;
        m_result.fields = layout.fields();
        m_result.key = layout.key;
        m_result.otherColumns = layout.columns;
        for (const Message& note : m_downstream->notes)
            m_journal.warn(note);
        if (const std::optional<Message> gap = layout.gap(m_job))
            m_journal.warn(*gap);
        return {};
    }

    Result<> readSource()
    {
        m_journal.enterStage(Message::tr("Reading %1.").arg(m_job.source->connection.name));
        TM_TRY(const auto watermark,
               m_reader.read([this] { return WatermarkStore(m_reader, m_strategy.id).current(); }));
        TM_TRY(const Snapshot::Details details, m_reader.read([this] {
            const Source& source = m_job.source->list->source;
            const auto hidesEdits = [&](qint64 id) {
                return listHidesEdits(source, loadRecord(m_reader, id)->listRow(source.id));
            };
            const std::vector<qint64> some =
                RecordStore(m_reader, m_strategy.id).ids({RecordFilter::State::Live}, rowsSampled);
            return !some.empty() && std::ranges::all_of(some, hidesEdits) ? Snapshot::Details::Fetch
                                                                          : Snapshot::Details::Skip;
        }));
        TM_TRY(m_source, Snapshot::take(*m_job.source, watermark, m_setup, m_journal, details));
        bool lacksAny = false;
        TM_CHECK(onBothHubs([&] {
            lacksAny = std::ranges::any_of(
                RecordStore(m_reader, m_strategy.id).ids({RecordFilter::State::Live}), [this](qint64 id) {
                    return !m_source->has(sourceIdOf(m_reader, id)) && !m_source->leavesOut(*loadRecord(m_reader, id));
                });
        }));
        return lacksAny ? m_source->readAgain() : Result<>();
    }

    RowComparator newComparator()
    {
        return {m_reader, m_job, m_source.get(), m_downstream ? &*m_downstream : nullptr, m_journal.run().started};
    }

    /// By key, with the rows that only the source has among the others.
    void lineUp()
    {
        RecordStore records(m_reader, m_strategy.id);
        std::vector<Place> places;
        if (!m_downstream)
            records.forEachCode([&](qint64 id, const QString& code) { places.push_back({code.toStdString(), {id}}); });
        for (const qint64 id : m_source ? m_source->ids() : std::vector<qint64>()) {
            if (!records.find(sourceIdOf(m_source->database(), id)))
                places.push_back({m_source->at(id).record.number.toStdString(), {.sighting = id}});
        }
        std::ranges::stable_sort(places, {}, &Place::key);
        auto next = places.begin();
        if (m_downstream) {
            pairUp([&](const std::string& key, const RowComparator::Subject& subject) {
                for (; next != places.end() && next->key < key; ++next)
                    m_lineUp.push_back(next->subject);
                m_lineUp.push_back(subject);
            });
        }
        for (; next != places.end(); ++next)
            m_lineUp.push_back(next->subject);
    }

    /// Gives `take` the pairs in the order of their keys.
    void pairUp(const std::function<void(const std::string&, const RowComparator::Subject&)>& take)
    {
        RowComparator comparator = newComparator();
        const Layout& layout = m_downstream->layout;
        const RowComparator::OwnSide side = comparator.takeOwnSide();
        const std::vector<qint64>& ids = side.recordIds;
        const std::vector<Candidate>& own = side.candidates;
        const QHash<qint64, QString> partners = ComparisonStore(m_reader).partners(m_strategy.id);
        const auto partnerOf = [&](int place) {
            const QString key = partners.value(ids[place]);
            return (layout.key.size() == 1 ? m_job.rules.ruleFor(layout.key.first()).normalised(key) : key)
                .toStdString();
        };
        const std::vector<Candidate> theirs = std::exchange(m_downstream->candidates, {});
        std::vector<Pair> pairs =
            pairRows(own, theirs, {partnerOf, [&](int place) { return comparator.formerKeys(ids[place]); }});
        const auto keyOfPair = [&](const Pair& pair) -> const std::string& {
            return pair.hub < 0 ? theirs[pair.other].key : own[pair.hub].key;
        };
        std::ranges::stable_sort(pairs, {}, keyOfPair);
        if (const LedgerRules* ledger = m_job.ledger())
            m_result.others = dropOthers(pairs, own, theirs, *ledger);
        m_lineUp.reserve(pairs.size());
        for (const Pair& pair : pairs) {
            const bool isStranger = pair.hub < 0;
            take(keyOfPair(pair), {isStranger ? 0 : ids[pair.hub], 0, pair,
                                   isStranger && pair.suggested >= 0 ? ids[pair.suggested] : 0});
        }
    }

    /// As many as one transaction should take. `place` moves on past them.
    std::vector<ComparedRow> compareFrom(std::size_t& place)
    {
        const std::size_t end = std::min(place + rowsInTransaction, m_lineUp.size());
        RowComparator comparator = newComparator();
        std::vector<ComparedRow> rows;
        rows.reserve(end - place);
        for (qsizetype bytes = 0; place < end && bytes < bytesInTransaction; ++place) {
            std::optional<ComparedRow> row = comparator.compare(m_lineUp[place]);
            if (!row)
                continue;
            if (const LedgerRules* ledger = m_job.ledger(); ledger && ledger->holdsDocuments)
                comparator.addTo(m_result.tieOut, m_lineUp[place]);
            row->position = m_rows++;
            if (isDrift(row->match()))
                row->note = ComparisonStore(m_reader).noteFor(m_strategy.id, *row);
            m_journal.run().differences += isDrift(row->match());
            ++m_result.matches[row->match()];
            // A source's rows need not all have the same members.
            if (!m_downstream && (row->position < rowsSampled || row->match() != Match::Same)) {
                addMembers(m_result.fields, parseStoredJson(row->hub));
                addMembers(m_result.fields, parseStoredJson(row->others.front().row));
            }
            bytes += row->hub.size() + row->others.back().row.size();
            rows.push_back(std::move(*row));
        }
        return rows;
    }

    const ReconcileJob& m_job;
    const ReconcileSetup& m_setup;
    Database& m_reader;
    Journal& m_journal;
    const Strategy& m_strategy;
    std::unique_ptr<Snapshot> m_source;
    std::optional<DownstreamRows> m_downstream;
    std::vector<RowComparator::Subject> m_lineUp;
    qint64 m_rows = 0;
    Comparison m_result;
};

} // namespace

QStringList fieldsOf(Database& database, const Strategy& strategy)
{
    QStringList fields;
    addMembers(fields, strategy.fields);
    for (const qint64 id :
         fields.isEmpty() ? RecordStore(database, strategy.id).ids({}, rowsSampled) : std::vector<qint64>())
        addMembers(fields, loadRecord(database, id)->current.row());
    return fields;
}

Result<Run> performComparison(const ReconcileJob& job, const ReconcileSetup& setup)
{
    Database& database = setup.database;
    const Strategy& strategy = job.route.strategy;
    TM_CHECK(catchUpMapping(database, strategy.name, setup.stop));
    TM_TRY(Run run, database.write([&] {
        Result<Run> begun = RunStore(database).start(strategy.id, RunKind::Reconcile, setup.clock.now(), job.trigger);
        ComparisonStore(database).dropRows(strategy.id, false);
        return begun;
    }));
    Journal journal(database, setup.clock, std::move(run), setup.observer);
    const Result<> outcome = Database::open(database.path()).and_then([&](const std::unique_ptr<Database>& reader) {
        return Comparer(job, setup, journal, *reader).compare();
    });
    if (!outcome) {
        journal.run().differences = 0;
        journal.stopFor(outcome.error());
        std::ignore = journal.commit();
    }
    return journal.run();
}

} // namespace tidemark
