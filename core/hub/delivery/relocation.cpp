#include "core/hub/delivery/relocation.h"

#include "core/base/json_parser.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/link_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/delivery/risk_store.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/delivery/trial_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/hub/scheduling/rollout_store.h"
#include "core/hub/scheduling/schedule_store.h"

#include <QSet>

namespace tidemark {
namespace {

std::vector<qint64> takersOf(const Strategy& puller, const Project& project)
{
    std::vector<qint64> ids;
    for (const Strategy& strategy : project.strategies) {
        if (project.pullerOf(strategy).id == puller.id)
            ids.push_back(strategy.id);
    }
    return ids;
}

/// Each record's id is read anew from what the source last sent for it.
Result<> rekeyRecords(Database& database, const Job& job)
{
    KeyStore keys(database, datasetOf(database, job.strategy.id));
    QSet<QString> given;
    for (const qint64 id : RecordStore(database, job.strategy.id).ids({})) {
        const Record record = *loadRecord(database, id);
        const QString key = job.source.id.in(parseStoredJson(record.current.payload)).text();
        if (key.trimmed().isEmpty() || given.contains(key)) {
            return invalid(Message::tr("\"%1\" is not unique among the stored records of \"%2\", such as %3.")
                               .arg(job.source.id.text(), job.strategy.name, record.sourceId),
                           Message::tr("Restore the previous ID setting, or confirm the source as a new system."));
        }
        given.insert(key);
        keys.changeSourceId(id, record.sourceId, key);
    }
    return {};
}

Result<> keepSource(Database& database, const Project& project, const Move& move, Timestamp now)
{
    const Strategy& strategy = *project.findStrategy(move.strategy);
    TM_TRY(const Job job, Job::of(strategy, *project.findConnection(strategy.connection)));
    if (move.former.key != move.present.key) {
        TM_CHECK(rekeyRecords(database, job));
        for (const qint64 id : takersOf(strategy, project))
            RouteStore(database, id).mapAllAgain();
    }
    // Where only the server's address is another, the watermark speaks of the same rows.
    Job before = job;
    before.connection.baseUrl = QUrl(move.former.server);
    WatermarkStore watermarks(database, strategy.id);
    if (const std::optional<Watermark> last = watermarks.current();
        last && last->scope == before.scopeDigest() && last->scope != job.scopeDigest()) {
        watermarks.move({last->value,
                         now,
                         {},
                         Message::tr("The source has a new address").text(),
                         last->clockOffset,
                         job.scopeDigest()});
    }
    return {};
}

/// Each row's id in the table is worked out anew from what the table last took for it.
Result<> rekeyRows(Database& database, const Strategy& strategy, const TargetKey& key)
{
    OutputStore outputs(database, strategy.id);
    QSet<QString> given;
    for (const qint64 id : RecordStore(database, strategy.id).ids({})) {
        Output output = outputs.find(id).value_or(Output());
        if (output.presence == Output::Presence::Absent && output.state() != Output::State::Unanswered)
            continue;
        const std::optional<DeliveryAttempt> accepted = AttemptStore(database, strategy.id).lastAccepted(id);
        output.targetId = key.idOf(parseStoredJson(accepted.value_or(DeliveryAttempt()).body));
        const bool isLive = output.presence == Output::Presence::Live;
        if (output.state() == Output::State::Unanswered ||
            (isLive && (output.targetId.isEmpty() || given.contains(output.targetId)))) {
            return invalid(Message::tr("The key %1 is not unique among the rows that \"%2\" has delivered.")
                               .arg(key.columns.join(", "), strategy.name),
                           Message::tr("Deliver those columns with the previous key first, or confirm the target as a "
                                       "new system and adopt its rows."));
        }
        if (isLive)
            given.insert(output.targetId);
        outputs.saveDelivery(output);
    }
    LinkStore(database).markAllDependantsStale(strategy.id);
    return {};
}

void replaceTarget(Database& database, const Route& route)
{
    const qint64 id = route.strategy.id;
    OutputStore(database, id).forgetDeliveries();
    LinkStore(database).markAllDependantsStale(id);
    RiskStore(database, id).forgetAll();
    RouteStore(database, id).askForWeighing();
    RouteStore(database, id).forgetUnsure();
    TrialStore(database, id, *route.target).forgetAll();
    ComparisonStore(database).forget(id);
    for (const Named<Rollout::Step>& step : rolloutStepNames)
        RolloutStore(database, id).setMark(step.value, {});
    ScheduleStore(database).disable(id);
}

Result<> followTarget(Database& database, const Route& route, const Move& move, MoveAnswer answer)
{
    const TargetKey* key = route.target->key();
    if (answer == MoveAnswer::NewSystem)
        replaceTarget(database, route);
    else if (key && move.former.key != move.present.key)
        return rekeyRows(database, route.strategy, *key);
    return {};
}

} // namespace

Result<> relocate(Database& database, const Project& project, const Move& move, MoveAnswer answer, Timestamp now)
{
    const Strategy& strategy = *project.findStrategy(move.strategy);
    const bool isNew = answer == MoveAnswer::NewSystem;
    if (move.end == Move::End::Source && isNew) {
        forgetRecords(database, project, strategy);
    } else if (move.end == Move::End::Source) {
        TM_CHECK(keepSource(database, project, move, now));
    } else {
        TM_CHECK(Route::of(strategy, project).and_then([&](const Route& route) {
            return followTarget(database, route, move, answer);
        }));
    }
    IdentityStore identities(database, project, strategy);
    if (move.end == Move::End::Target)
        identities.noteWordOn(move, answer);
    identities.accept(move.end);
    return {};
}

void forgetRecords(Database& database, const Project& project, const Strategy& puller)
{
    std::vector<qint64> unsure = takersOf(puller, project);
    std::erase_if(unsure, [&](qint64 id) {
        return !OutputStore(database, id).hasDelivered() && !RouteStore(database, id).unsure();
    });
    for (const qint64 id : takersOf(puller, project))
        LinkStore(database).markAllDependantsStale(id);
    ProjectStore(database).startAfresh(puller);
    for (const qint64 id : unsure)
        RouteStore(database, id).setUnsure(Unsure::AfterNewSource);
}

} // namespace tidemark
