#include "tests/scenarios/delivery_chain.h"

#include "core/base/json_parser.h"
#include "core/delivery/deliverer.h"
#include "core/http/network_transport.h"
#include "core/service/delivery_service.h"

namespace tidemark::test {

DeliveryChain::DeliveryChain(int rows, QString strategy) : Rig(deliveringLedger(rows)), m_strategy(std::move(strategy))
{
    m_clock.set(systemClock().now() + 10min); // So that what it sends follows what is pulled.
    init(m_strategy);
}

Outbox DeliveryChain::outbox()
{
    return must(await(workspace().deliveries().outbox(m_strategy)));
}

qint64 DeliveryChain::decide(Decision decision, const RecordFilter& rows, const QString& id)
{
    return must(await(workspace().deliveries().decide(m_strategy, decision, rows, id)));
}

void DeliveryChain::editCustomers(int first, int count, const Json& patch)
{
    const std::vector<Record> all = records(m_strategy);
    for (int i = first; i < first + count; ++i)
        crm().edit(all.at(i).sourceId, patch);
    pull(m_strategy);
}

void DeliveryChain::answerWith(const sandbox::Reply& reply)
{
    sandbox().intercept([reply](const sandbox::Request& request) {
        return request.path.startsWith(u"/cloud") ? std::optional(reply) : std::nullopt;
    });
}

Result<Run> DeliveryChain::tryToSend(const RunRequest& request)
{
    const auto database = must(Database::open(workspace().hubPath()));
    const DeliveryJob job = must(database->read([&] { return DeliveryJob::of(*database, m_strategy); }));
    const auto network = must(openNetwork(job.connection.network()));
    return performDelivery(job, request,
                           {*database, {*network, m_clock, sandbox().secret("cloud"), m_state.path(), {}}});
}

QString DeliveryChain::mismatch(const QString& kind)
{
    QHash<QString, Json> active;
    for (const sandbox::cloud::Item& item : cloud().rows(kind)) {
        if (item.active)
            active.insert(item.id, item.fields);
    }
    for (const Record& record : records(m_strategy)) {
        if (record.current.enabled && !record.current.deleted &&
            active.take(record.output->targetId) != parseStoredJson(record.output->mapped.body))
            return "the cloud lacks " + record.toJsonLine();
    }
    return active.isEmpty() ? QString() : "only the cloud has " + active.begin()->toUtf8();
}

} // namespace tidemark::test
