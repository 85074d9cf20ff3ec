#include "tests/scenarios/chain_history.h"

#include "core/base/files.h"
#include "core/connectors/rest/rest_connector.h"
#include "core/delivery/decisions.h"
#include "core/delivery/deliverer.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/trial_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/run_store.h"
#include "core/maintenance/backup.h"
#include "core/mapping/catch_up.h"
#include "core/mapping/change_brake.h"
#include "tests/support/test.h"

namespace tidemark::test {
namespace {

using State = Output::State;

const QString strategyName = "customers";
constexpr qint64 strategyId = 1;

class AnsweredFlight final : public Transport::Flight {
public:
    explicit AnsweredFlight(Result<HttpReply> reply) : m_reply(std::move(reply)) {}
    Result<HttpReply> wait(std::stop_token /*stop*/) override { return m_reply; }

private:
    Result<HttpReply> m_reply;
};

/// The hub then never keeps what the guard relies on.
const std::map<Guard, std::string> sabotage{
    {Guard::ChangeBrake, "BEFORE INSERT ON source_field BEGIN SELECT RAISE(IGNORE); END"},
    {Guard::SourceIdentity, "BEFORE UPDATE OF source ON dataset BEGIN SELECT RAISE(IGNORE); END"},
    {Guard::WaitAfterRestore, "BEFORE UPDATE OF unsure ON strategy BEGIN SELECT RAISE(IGNORE); END"},
    {Guard::StopAtFirstCall, "BEFORE INSERT ON trial WHEN new.stop NOTNULL BEGIN SELECT RAISE(IGNORE); END"},
    {Guard::FollowLateCalls, "AFTER UPDATE OF late_until_ms ON output WHEN new.late_until_ms NOTNULL BEGIN UPDATE "
                             "output SET late_until_ms = NULL WHERE id = new.id; END"},
    {Guard::DoubtAfterRefusedRepeat,
     "AFTER UPDATE OF answer ON output WHEN new.answer LIKE '%retry was refused%' BEGIN UPDATE output SET setback = "
     "3, state = 6, answer = NULL, late_until_ms = NULL WHERE id = new.id; END"}};

Connection connectionTo(const QString& name, const QString& host)
{
    return {.name = name,
            .baseUrl = QUrl("https://" + host + ".invalid"),
            .type = &restConnector().type(),
            .callsPerMinute = 1'000'000'000,
            .parallelCalls = 3};
}

Json onlyWhere(const char* field, const char* value)
{
    return Json::array({Json::array({Json::object({{"field", field}, {"logic", "eq"}, {"value", value}})})});
}

} // namespace

ChainHistory::ChainHistory(quint32 seed, Guard missing)
    : m_dice(seed), m_missing(missing), m_shop(seed * 7 + 1, m_clock)
{
    must(makePrivateFolder(m_workers.stateFolder()));
    m_database = must(Database::open(m_workers.hubPath()));
    m_database->execute("PRAGMA synchronous = OFF"); // A kill here takes no disk cache with it.
    if (sabotage.contains(missing))
        m_database->execute("CREATE TRIGGER sabotage " + sabotage.at(missing));
    m_ledger.add(m_dice.bounded(28, 40));
    m_otherLedger.add(60, "stranger");
}

QString ChainHistory::play()
{
    try {
        define(*m_database);
        run(RunKind::Init);
        m_shop.setTroubled(chance(50));
        run(RunKind::Deliver);
        for (int steps = 0; steps < 8; ++steps) {
            step();
            checkNoRowTwice();
        }
        finish();
    } catch (const Broken& broken) {
        if (const QString path = qEnvironmentVariable("TIDEMARK_KEEP_HUB"); !path.isEmpty())
            must(m_database->copyTo(path));
        return broken.promise;
    }
    return {};
}

std::unique_ptr<Transport::Flight> ChainHistory::send(const HttpRequest& request)
{
    if (!request.isWrite) {
        const bool isOther = request.address.host().startsWith(u"live");
        return std::make_unique<AnsweredFlight>((isOther ? m_otherLedger : m_ledger).list());
    }
    if (m_callsUntilEdit > 0 && --m_callsUntilEdit == 0)
        editDuringCall();
    Result<HttpReply> reply = m_shop.answer(request);
    if (m_missing == Guard::DoubtAfterGateway && reply && reply->status == 503)
        reply = fail(Error::Kind::Transient, Message::verbatim("taken for not sent"));
    if (m_missing == Guard::FailureInReply && reply)
        reply->body.replace(R"("success": false, "message": "保存失败")", R"("data": null)");
    return std::make_unique<AnsweredFlight>(std::move(reply));
}

void ChainHistory::step()
{
    m_clock.advance(Seconds(m_dice.bounded(10, 200)));
    m_shop.setTroubled(true);
    m_ledger.work(m_dice);
    const int event = m_dice.bounded(100);
    if (event < 15) {
        accident();
    } else if (event < 19) {
        misplaceIds();
    } else if (event < 25) {
        editOnPurpose();
    } else if (event < 31) {
        m_callsUntilEdit = m_dice.bounded(1, 3);
    } else if (event < 39) {
        m_hasBackup = backUpHub(m_workers, m_folder.filePath("backup.sqlite")).has_value();
    } else if (event < 55 && m_hasBackup) {
        restore();
    }
    readAndDeliver();
    m_callsUntilEdit = 0;
    m_shop.landLateCalls(60);
    if (chance(30))
        attend();
}

/// Something goes wrong, a delivery follows with nobody looking, and then it is put right.
void ChainHistory::accident()
{
    m_shop.landLateCalls();
    const Definitions sound = m_definitions;
    const SimulatedLedger ledger = m_ledger;
    const std::map<int, Json> before = m_shop.rows();
    const int which = m_dice.bounded(6);
    if (which < 2) {
        m_definitions.condition = which == 0 ? onlyWhere("Kind", "1") : onlyWhere("kind", "1");
    } else if (which == 2) {
        m_definitions.accounts = "wrong";
    } else if (which == 3) {
        m_definitions.ledgerHost = "live";
    } else if (which == 4) {
        m_ledger.nameField = "title";
    } else { // The ledger goes back to a backup, and gives the lost ids to others.
        for (auto one = std::next(m_ledger.customers.begin(), 10); one != m_ledger.customers.end(); ++one) {
            const int code = 1000 + ++m_strangers;
            one->second = {code, "stranger " + QString::number(code)};
        }
    }
    define(*m_database);
    readAndDeliver();

    const auto isHarmed = [&](const std::pair<const int, Json>& was) {
        const auto now = m_shop.rows().find(was.first);
        if (now == m_shop.rows().end())
            return ledger.customers.contains(was.second["ref"].text().toInt());
        return now->second != was.second &&
               (now->second["name"].isNull() || now->second["name"].text().startsWith(u"stranger") ||
                now->second["account"].text().startsWith(u"wrong"));
    };
    const qint64 harmed = std::ranges::count_if(before, isHarmed);
    if (harmed > std::max<qint64>(which == 2 ? 25 : 3, m_ledger.lastId / 10))
        throw Broken{QString("accident %1 harmed %2 rows").arg(which).arg(harmed)};
    const auto isOfOtherLedger = [&](const auto& row) { return row.second["ref"].text().toInt() > ledger.lastId; };
    if (std::ranges::any_of(m_shop.rows(), isOfOtherLedger))
        throw Broken{"rows of another ledger were delivered"};
    m_definitions = sound;
    m_ledger = ledger;
    define(*m_database);
}

void ChainHistory::misplaceIds()
{
    m_shop.setTroubled(false);
    m_shop.landLateCalls();
    const int lastOld = m_ledger.lastId;
    m_ledger.add(6);
    m_definitions.misplacesIds = true;
    defineAndConfirm();
    readAndDeliver();
    const auto isNew = [&](const auto& row) { return row.second["ref"].text().toInt() > lastOld; };
    if (std::ranges::count_if(m_shop.rows(), isNew) > 1)
        throw Broken{"rows were created that can never be updated"};
    attend();
    m_definitions.misplacesIds = false;
    defineAndConfirm();
}

void ChainHistory::editOnPurpose()
{
    const bool isOfBody = chance(50);
    ++(isOfBody ? m_definitions.envelope : m_definitions.edition);
    define(*m_database);
    if (m_missing == Guard::BodyIsOwed && isOfBody)
        m_database->execute("UPDATE output SET accepted_digest = digest, state = 8 WHERE presence = 1 AND wish = 1");
}

/// From another process, which maps the rows anew while the delivery has calls under way.
void ChainHistory::editDuringCall()
{
    const auto other = must(Database::open(m_workers.hubPath()));
    const QString before = other->query("SELECT fingerprint FROM route").all(&Rows::text).at(0);
    ++m_definitions.envelope;
    define(*other);
    if (m_missing == Guard::PauseOnEdit)
        other->execute("UPDATE route SET fingerprint = ?", {before});
}

void ChainHistory::restore()
{
    must(restoreHub(m_workers, m_folder.filePath("backup.sqlite")));
    define(*m_database);
}

void ChainHistory::finish()
{
    m_shop.setTroubled(false);
    m_shop.landLateCalls();
    m_clock.advance(Output::LateCall::longestDelay);
    readAndDeliver();
    run(RunKind::Deliver);
    m_endedUnaided = !waitsForAPerson();
    for (int visits = 0; waitsForAPerson(); ++visits) {
        if (visits == 4)
            throw Broken{"a person could not settle " + causes()};
        attend();
        run(RunKind::Deliver);
    }
    checkNoRowTwice();
    checkEqual();
}

void ChainHistory::define(Database& database)
{
    const Definitions& now = m_definitions;
    Dictionary accounts{.name = "account"};
    for (const QString kind : {"0", "1", "2"})
        accounts.entries.push_back({kind, now.accounts + kind});
    Json target = m_shop.target(Json::object({{"$merge", "{{ROW}}"}, {"envelope", now.envelope}}));
    if (now.misplacesIds)
        (m_shop.habits().takesBatches ? FieldPath("batch.id") : FieldPath("id")).put(target, "nowhere");
    if (m_missing == Guard::NoUnsafeHalving && m_shop.habits().takesBatches)
        FieldPath("batch.atomic").put(target, true);
    const Strategy strategy{
        .name = strategyName,
        .connection = "ledger",
        .source = Json::object(
            {{"path", "/customers"}, {"rows", "rows"}, {"total", "total"}, {"id", "id"}, {"number", "code"}}),
        .deletionBrakePercent = 100,
        .changeBrakePercent = m_missing == Guard::ChangeBrake ? 100 : Strategy().changeBrakePercent,
        .condition = now.condition,
        .fields = Json::object({{"ref", "{{SOURCE_ID}}"},
                                {"code", "{{code}}"},
                                {"name", "{{name}}"},
                                {"account", "{{kind|dict:account}}"},
                                {"edition", now.edition}}),
        .target = TargetDefinition(target)};
    const Project project{
        {connectionTo("ledger", now.ledgerHost), connectionTo("shop", "shop")}, {strategy}, {accounts}};
    must(database.write([&] { return ProjectStore(database).merge(project); }));
    must(catchUpMapping(database, {}, {}));
}

void ChainHistory::defineAndConfirm()
{
    Database& database = *m_database;
    define(database);
    must(database.write(
        [&] { must(DeliveryJob::of(database, strategyName)).identities(database).accept(Move::End::Target); }));
}

/// One that cannot begin has called nothing.
void ChainHistory::run(RunKind kind)
{
    Database& database = *m_database;
    const RunSetup setup{database, {*this, m_clock, {}, m_workers.stateFolder(), {}}};
    const RunRequest request{kind};
    try {
        std::ignore =
            kind == RunKind::Deliver
                ? performDelivery(must(database.read([&] { return DeliveryJob::of(database, strategyName); })), request,
                                  setup)
                : performRun(must(database.read([&] { return ProjectStore(database).job(strategyName); })), request,
                             setup);
    } catch (const Killed&) {
        m_clock.advance(1s);
    }
}

void ChainHistory::readAndDeliver()
{
    run(RunKind::Validate);
    run(RunKind::Deliver);
}

bool ChainHistory::waitsForAPerson()
{
    must(catchUpMapping(*m_database, {}, {}));
    return must(m_database->read([this] {
        const Barrier barrier = RouteStore(*m_database, strategyId).barrier();
        const DeliveryCounts counts = OutputStore(*m_database, strategyId).counts(barrier);
        const Route route = must(DeliveryJob::of(*m_database, strategyName)).route;
        return counts.braked + counts.failed + counts.held > 0 || !barrier.reasons().empty() ||
               !TrialStore(*m_database, strategyId, *route.target).stops().empty();
    }));
}

QString ChainHistory::causes()
{
    const auto list = [this] { return OutputStore(*m_database, strategyId).causes(3); };
    return Json::arrayOf(must(m_database->read(list)), &Cause::toJson).plainText();
}

void ChainHistory::attend()
{
    m_shop.landLateCalls();
    run(RunKind::Validate);
    Database& database = *m_database;
    must(catchUpMapping(database, {}, {}));
    const DeliveryJob job = must(database.read([&] { return DeliveryJob::of(database, strategyName); }));
    must(database.write([&] {
        RunStore(database).markInterrupted(strategyId);
        OutputStore outputs(database, strategyId);
        for (const qint64 id :
             RecordStore(database, strategyId).ids({.outputStates = {State::InDoubt, State::Unanswered}})) {
            // A target that remembers a refusal under its key never settles that call.
            if (const Output output = *outputs.find(id);
                output.state() == State::Unanswered && !output.answer.text().endsWith(u"bad row"))
                continue;
            const std::vector<int> there = m_shop.idsOf(sourceIdOf(database, id));
            must(applyDecision(database, job.route, there.empty() ? Decision::Retry : Decision::Arrived, {id},
                               there.empty() ? QString() : QString::number(there.front())));
        }
        for (const qint64 id : outputs.recordsIn(State::Refused)) {
            if (m_shop.idsOf(sourceIdOf(database, id)).empty())
                must(applyDecision(database, job.route, Decision::Recreate, {id}, {}));
        }
        // These two ask for a comparison with the target.
        TrialStore trials(database, strategyId, *job.route.target);
        if (RouteStore(database, strategyId).unsure() || !trials.stops().empty()) {
            adopt();
            RouteStore(database, strategyId).setUnsure({});
        }
        trials.resume();
    }));
    must(catchUpMapping(database, {}, {}));
    must(database.write([&] {
        ChangeBrake brake(database, job.project, job.route);
        return brake.approve(brake.plan().approval());
    }));
}

/// As a repair from a comparison does, and with the rows that only the target has removed by hand.
void ChainHistory::adopt()
{
    Database& database = *m_database;
    RecordStore records(database, strategyId);
    std::erase_if(m_shop.rows(), [&](const auto& row) { return !records.find(row.second["ref"].text()); });
    for (const qint64 id : records.ids({})) {
        OutputStore outputs(database, strategyId);
        Output output = *outputs.find(id);
        const std::vector<int> there = m_shop.idsOf(sourceIdOf(database, id));
        if (there.empty()) {
            output.forgetTarget();
            outputs.saveDelivery(output);
            continue;
        }
        DeliveryAttempt link{.recordId = id,
                             .at = m_clock.now(),
                             .action = WriteAction::Update,
                             .versionBatch = output.versionBatch,
                             .body = output.mapped.body,
                             .targetId = QString::number(there.front()),
                             .outcome = DeliveryAttempt::Outcome::Accepted};
        AttemptStore(database, strategyId).add({&link, 1});
        AttemptStore(database, strategyId).settle({&link, 1});
    }
}

Json ChainHistory::wantedRow(int id, const SimulatedLedger::Customer& customer) const
{
    return Json::object({{"ref", QString::number(id)},
                         {"code", QString::number(customer.code)},
                         {"name", customer.name},
                         {"account", m_definitions.accounts + QString::number(customer.kind)},
                         {"edition", m_definitions.edition},
                         {"envelope", m_definitions.envelope}});
}

void ChainHistory::checkNoRowTwice()
{
    for (const auto& [id, row] : m_shop.rows()) {
        if (m_shop.idsOf(row["ref"].text()).size() > 1)
            throw Broken{"the target has twice " + row.plainText()};
    }
}

void ChainHistory::checkEqual()
{
    std::map<int, Json> rest = m_shop.rows();
    for (const auto& [id, customer] : m_ledger.customers) {
        const std::vector<int> there = m_shop.idsOf(QString::number(id));
        const Json found = there.empty() ? Json() : rest.extract(there.front()).mapped();
        if (found != wantedRow(id, customer))
            throw Broken{"the target has " + QString::fromUtf8(found.toUtf8()) + " for " +
                         wantedRow(id, customer).plainText()};
    }
    if (!rest.empty())
        throw Broken{"only the target has " + rest.begin()->second.plainText()};
}

} // namespace tidemark::test
