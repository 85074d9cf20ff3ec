#include "core/reconcile/repair.h"

#include "core/connectors/connector.h"
#include "core/delivery/delivery_job.h"
#include "core/http/network_transport.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/link_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/record_writer.h"
#include "core/hub/records/run_store.h"
#include "core/mapping/catch_up.h"
#include "core/reconcile/barrier_release.h"
#include "core/reconcile/repair_plan.h"
#include "core/reconcile/snapshot.h"
#include "core/sync/deletions.h"
#include "core/sync/detail_reader.h"

namespace tidemark {
namespace {

constexpr qsizetype repairsInTransaction = 2000;

class Repairer {
public:
    Repairer(const ReconcileJob& job, const ReconcileSetup& setup, Journal& journal, RepairActions actions)
        : m_job(job), m_setup(setup), m_database(setup.database), m_journal(journal), m_strategy(job.route.strategy),
          m_actions(std::move(actions))
    {
    }

    Result<std::vector<qint64>> repair(const RepairRequest& request)
    {
        const RepairPlan& plan = m_actions.plan;
        Run& run = m_journal.run();
        run.differences = plan.pulls + plan.deletions + plan.equal + std::max(plan.sends, plan.links - plan.equal);
        TM_CHECK(m_journal.commit());
        if (plan.pulls + plan.deletions > 0)
            TM_CHECK(pullAgain(request));
        run.state = Run::State::Done;
        run.verdict = m_journal.verdict();
        TM_CHECK(m_journal.commit([&] {
            repairOutputs();
            releaseBarrierBy(m_database, request.batch, std::ssize(m_actions.links));
        }));
        std::vector<qint64>& records = m_actions.deliveries;
        std::ranges::sort(records);
        records.erase(std::unique(records.begin(), records.end()), records.end());
        if (records.empty() || !m_job.route.target->deletes())
            return records;
        // Where disabling deletes the row, that is left to a delivery that a person has asked for.
        TM_CHECK(catchUpMapping(m_database, m_strategy.name, m_setup.stop));
        return m_database.read([&] {
            std::erase_if(records, [&](qint64 id) {
                return OutputStore(m_database, m_strategy.id).find(id)->mapped.wish == Output::Wish::Withdraw;
            });
            return records;
        });
    }

private:
    /// From a fresh read, since the comparison's rows may be older than what pulls have brought since.
    Result<> pullAgain(const RepairRequest& request)
    {
        const ReconcileJob::Access& access = *m_job.source;
        const Job& job = *access.list;
        TM_TRY(const std::unique_ptr<Snapshot> source, Snapshot::take(access, std::nullopt, m_setup, m_journal));
        TM_TRY(const std::unique_ptr<Transport> network, openNetwork(access.connection.network()));
        const std::unique_ptr<PagedSource> api =
            Connector::of(access.connection)
                .openSource(job, m_setup.environmentFor(*network, access.secret), m_journal, 0);
        DetailReader details(m_database, job, *api);

        for (qsizetype first = 0; first < m_actions.pulls.size(); first += repairsInTransaction) {
            TM_TRY(Fresh fresh, source->database().read([&] {
                return freshRows(*source, m_actions.pulls.mid(first, repairsInTransaction));
            }));
            if (job.strategy.fetchDetails)
                TM_CHECK(details.addTo(fresh.rows));
            if (job.strategy.decrypt)
                std::ranges::for_each(fresh.rows, [&](Row& row) { api->decrypt(row); });
            TM_CHECK(m_journal.commit([&] { store(fresh); }));
        }
        return source->database().read([&] {
            return m_journal.commit([&] {
                // The comparison missed them twice, and this read is the third.
                Missing missing{m_actions.deletions, m_actions.mayBeUnread || !source->isProven()};
                std::erase_if(missing.ids, [&](qint64 id) {
                    const Record record = *loadRecord(m_database, id);
                    return record.current.deleted || source->has(record.sourceId) || source->leavesOut(record);
                });
                applyDeletions(m_database, job, missing, request.confirmedDeletions, m_journal.run());
                if (m_journal.run().counts.held > 0)
                    m_journal.warn(heldDeletionsWarning(m_journal.run().counts.held));
                else if (m_job.target)
                    std::ranges::copy(missing.ids, std::back_inserter(m_actions.deliveries));
            });
        });
    }

    struct Fresh {
        std::vector<Row> rows;
        QSet<QString> undatedIds;
    };

    Fresh freshRows(Snapshot& source, const QStringList& ids) const
    {
        Fresh fresh;
        for (const QString& id : ids) {
            const std::optional<Snapshot::Sighting> seen = source.find(id);
            if (!seen)
                continue;
            fresh.rows.push_back(seen->record.listRow(m_job.source->list->source.id));
            if (seen->record.undated)
                fresh.undatedIds.insert(fresh.rows.back().id.text());
        }
        return fresh;
    }

    void store(const Fresh& fresh)
    {
        Run& run = m_journal.run();
        RecordWriter writer(m_database, datasetOf(m_database, m_strategy.id), run.batch, m_setup.clock.now());
        for (const Row& row : fresh.rows) {
            const RecordWriter::Stored stored =
                writer.store(row, [&](qint64) { return fresh.undatedIds.contains(row.id.text()) && !row.modified; });
            ++(stored.change == RecordWriter::Change::Added     ? run.counts.added
               : stored.change == RecordWriter::Change::Changed ? run.counts.changed
                                                                : run.counts.unchanged);
            if (m_job.target)
                m_actions.deliveries.push_back(stored.recordId);
        }
        writer.finish();
    }

    void repairOutputs()
    {
        OutputStore outputs(m_database, m_strategy.id);
        for (const qint64 id : m_actions.recreations) {
            Output output = *outputs.find(id);
            output.forgetTarget();
            outputs.saveDelivery(output);
            LinkStore(m_database).markDependantsStale({m_strategy.id, id});
        }
        for (const qint64 id : m_actions.resends) {
            Output output = *outputs.find(id);
            output.oweAgain();
            outputs.saveDelivery(output);
        }
        for (const RepairActions::Link& link : m_actions.links) {
            log({.recordId = link.recordId,
                 .action = WriteAction::Update,
                 .digest = link.equalDigest,
                 .targetId = link.targetId,
                 .outcome = DeliveryAttempt::Outcome::Accepted,
                 .answer = link.equalDigest
                               ? Message::tr("Nothing was sent: the target had an equal row, which was adopted.")
                               : Message::tr("Nothing was sent: the target had a matching row, which was linked.")});
        }
        for (const qint64 id : m_actions.doubts) {
            log({.recordId = id,
                 .outcome = DeliveryAttempt::Outcome::Unknown,
                 .answer = Message::tr(
                     "Nothing was sent: the target may have it already, as a duplicate or under another code.")});
        }
    }

    /// What was learnt of the target is kept as a sending, so that the record's story tells of it.
    void log(DeliveryAttempt learnt)
    {
        const Output output = *OutputStore(m_database, m_strategy.id).find(learnt.recordId);
        learnt.batch = m_journal.run().batch;
        learnt.at = m_setup.clock.now();
        learnt.versionBatch = output.versionBatch;
        learnt.body = output.mapped.body;
        learnt.dictionaries = output.mapped.dictionaries;
        AttemptStore attempts(m_database, m_strategy.id);
        attempts.add({&learnt, 1});
        attempts.settle({&learnt, 1});
    }

    const ReconcileJob& m_job;
    const ReconcileSetup& m_setup;
    Database& m_database;
    Journal& m_journal;
    const Strategy& m_strategy;
    RepairActions m_actions;
};

} // namespace

Result<Repaired> performRepair(const ReconcileJob& job, const RepairRequest& request, const ReconcileSetup& setup)
{
    Database& database = setup.database;
    const Strategy& strategy = job.route.strategy;
    TM_CHECK(catchUpMapping(database, strategy.name, setup.stop));
    RepairActions actions;
    TM_TRY(Run run, database.write([&]() -> Result<Run> {
        TM_TRY(const Comparison comparison, ComparisonStore(database).load(request.batch));
        TM_TRY(Run begun, RunStore(database).start(strategy.id, RunKind::Repair, setup.clock.now()));
        if (strategy.delivers() && comparison.against.sides.back() != Side::Source)
            TM_CHECK(DeliveryJob::of(database, strategy.name).and_then([&](const DeliveryJob& delivery) {
                return delivery.claimTarget(database);
            }));
        TM_TRY(actions, RepairActions::of(database, job.route, comparison, request));
        return begun;
    }));
    Journal journal(database, setup.clock, std::move(run), setup.observer);
    const Result<std::vector<qint64>> deliveries = Repairer(job, setup, journal, std::move(actions)).repair(request);
    if (!deliveries) {
        journal.stopFor(deliveries.error());
        std::ignore = journal.commit();
    }
    return Repaired{journal.run(), deliveries.value_or(std::vector<qint64>())};
}

} // namespace tidemark
