#include "tests/scenarios/order_chain.h"

#include "core/delivery/deliverer.h"
#include "core/http/network_transport.h"
#include "core/service/delivery_service.h"
#include "core/service/reconcile_service.h"
#include "tests/scenarios/simulated_source.h"
#include "tests/support/json_text.h"

namespace tidemark::test {
namespace {

class EndedFlight final : public Transport::Flight {
public:
    explicit EndedFlight(Result<HttpReply> reply) : m_reply(std::move(reply)) {}
    Result<HttpReply> wait(std::stop_token /*stop*/) override { return m_reply; }

private:
    Result<HttpReply> m_reply;
};

sandbox::Options shopLedger(quint32 seed)
{
    sandbox::Options options = deliveringLedger(200);
    options.readsShop = true;
    options.seed = seed;
    return options;
}

QStringList linesIn(const Json& lines, const char* material, const char* quantity)
{
    QStringList all;
    for (const Json& line : lines.items())
        all.append(line[material].text() + " x " + Decimal::parse(line[quantity].text())->trimmed(0).text());
    all.sort();
    return all;
}

} // namespace

OrderChain::OrderChain(quint32 seed) : Rig(shopLedger(seed)), m_network(must(openNetwork({})))
{
    changeConnection("shop", R"({"calls_per_minute": 1000000})");
    m_clock.set(systemClock().now());
    init(strategy);
}

sandbox::Row OrderChain::orderOf(int place)
{
    const std::vector<sandbox::Row> found = orders().withCode(sale(place).number);
    if (found.size() != 1)
        abandon(QString("Galaxy has %1 orders with that number").arg(found.size()));
    return found.front();
}

void OrderChain::define(const QByteArray& patch)
{
    changeStrategy(strategy, jsonText(patch));
}

void OrderChain::editSale(int place, const Json& patch)
{
    sales().edit(sale(place).sourceId, patch);
    pull(strategy);
}

std::optional<Run> OrderChain::tryToSend(const RunRequest& request)
{
    const auto database = must(Database::open(workspace().hubPath()));
    const DeliveryJob job = must(database->read([&] { return DeliveryJob::of(*database, strategy); }));
    try {
        return must(performDelivery(
            job, request, {*database, {*this, m_clock, sandbox().secret(job.connection.name), m_state.path(), {}}}));
    } catch (const Killed&) {
        return std::nullopt;
    }
}

Run OrderChain::send(const RunRequest& request)
{
    const std::optional<Run> run = tryToSend(request);
    if (!run)
        abandon("The delivery was killed");
    return *run;
}

std::unique_ptr<Transport::Flight> OrderChain::send(const HttpRequest& request)
{
    const QString operation = request.address.path().remove(".common.kdsvc").replace(u'.', u'/').section(u'/', -1);
    const Fate its = fate ? fate(operation) : Fate::Whole;
    if (its == Fate::KillBefore)
        throw Killed();
    if (request.isWrite)
        writes.append(operation);
    if (its == Fate::Late && request.isWrite)
        m_late.push_back(request);

    Result<HttpReply> reply =
        its == Fate::LostBefore || its == Fate::Late ? HttpReply() : m_network->send(request)->wait({});
    if (its == Fate::KillAfter)
        throw Killed();
    if (its == Fate::EmptyAfter && reply)
        reply->body.clear();
    else if (its != Fate::Whole)
        reply = fail(request.isWrite ? Error::Kind::OutcomeUnknown : Error::Kind::Transient, Message::verbatim("lost"));
    return std::make_unique<EndedFlight>(std::move(reply));
}

void OrderChain::spoilNext(const QString& operation, Fate its)
{
    fate = [operation, its](const QString& called) mutable {
        return called == operation ? std::exchange(its, Fate::Whole) : Fate::Whole;
    };
}

void OrderChain::landLateCalls()
{
    for (const HttpRequest& request : std::exchange(m_late, {}))
        must(m_network->send(request)->wait({}));
}

Outbox OrderChain::outbox()
{
    return must(await(workspace().deliveries().outbox(strategy)));
}

qint64 OrderChain::decide(Decision decision, const RecordFilter& rows)
{
    return must(await(workspace().deliveries().decide(strategy, decision, rows)));
}

Comparison OrderChain::compare()
{
    const Run run = must(await(workspace().reconciliation().compare(strategy, {{Side::Target}})));
    if (run.error)
        abandon(run.error->text());
    return must(await(workspace().reconciliation().load(run.batch)));
}

Comparison OrderChain::repair(const Comparison& comparison, bool adopts)
{
    const RowChoice rows = adopts ? RowChoice{.onlyUnlinked = true} : RowChoice::drift();
    must(await(workspace().reconciliation().repair({comparison.run.batch, rows, adopts})));
    return compare();
}

QString OrderChain::mismatch()
{
    for (const Record& record : records(strategy)) {
        const std::vector<sandbox::Row> found = orders().withCode(record.number);
        const auto complaint = [&](const char* what) {
            return record.number + what + record.toJsonLine() + (found.empty() ? "" : found.front().text);
        };
        if (found.size() > 1)
            return complaint(" is doubled: ");
        const Json order = found.empty() ? Json() : found.front().fields();
        if (!record.isWantedDownstream()) {
            if (order["FCancelStatus"] == "A")
                return complaint(" is not voided: ");
            continue;
        }
        if (order["FDocumentStatus"] != "C" || order["FCancelStatus"] != "A")
            return complaint(" is not audited: ");
        if (linesIn(order["FSaleOrderEntry"], "FMaterialId.FNumber", "FQty") !=
            linesIn(record.current.row()["items"], "sku_id", "qty"))
            return complaint(" has other lines: ");
    }
    return {};
}

} // namespace tidemark::test
