#include "tests/scenarios/order_history.h"

namespace tidemark::test {

OrderHistory::OrderHistory(quint32 seed) : m_chain(seed), m_dice(seed)
{
    m_chain.define("{'condition': [[{'field': 'status', 'logic': 'eq', 'value': 'Confirmed'}]]}");
}

QString OrderHistory::play()
{
    using Fate = OrderChain::Fate;
    m_chain.fate = [this](const QString& operation) {
        const bool isRead = operation == u"ExecuteBillQuery" || operation == u"LoginBySign";
        return chance(isRead ? 2 : 25) ? static_cast<Fate>(m_dice.bounded(1, static_cast<int>(Fate::Late) + 1))
                                       : Fate::Whole;
    };
    for (int round = 0; round < 10; ++round) {
        if (chance(60))
            editShop();
        if (chance(10))
            m_chain.sandbox().expireTokens();
        if (chance(30))
            approvePlan();
        m_chain.tryToSend();
        if (chance(50))
            m_chain.landLateCalls();
        if (const QString done = harm(); !done.isEmpty())
            return done;
    }

    m_chain.fate = {};
    m_chain.landLateCalls();
    for (int round = 0; round < 3; ++round) {
        approvePlan();
        m_chain.send();
    }
    return m_chain.mismatch();
}

void OrderHistory::editShop()
{
    const std::vector<sandbox::Row> sales = m_chain.sales().rows();
    const auto any = [&] { return sales[m_dice.bounded(static_cast<int>(sales.size()))]; };
    for (int edits = m_dice.bounded(1, 4); edits > 0; --edits) {
        Json items = Json::array();
        for (int lines = m_dice.bounded(1, 4); lines > 0; --lines)
            items.append(any().fields()["items"].items().front().merged(Json::object({{"qty", m_dice.bounded(1, 4)}})));
        m_chain.sales().edit(any().id, chance(30) ? Json::object({{"status", "Cancelled"}})
                                                  : Json::object({{"status", "Confirmed"}, {"items", items}}));
    }
    m_chain.pull(OrderChain::strategy);
}

void OrderHistory::approvePlan()
{
    const BrakePlan plan = m_chain.outbox().plan;
    for (const Record& record : m_chain.records(OrderChain::strategy, {.outputStates = {Output::State::Braked}}))
        m_approved.insert(record.number);
    if (plan.canBeApproved())
        m_chain.tryToSend({.kind = RunKind::Deliver, .approval = plan.approval()});
}

QString OrderHistory::harm()
{
    for (const Record& record : m_chain.records(OrderChain::strategy)) {
        const std::vector<sandbox::Row> orders = m_chain.orders().withCode(record.number);
        if (orders.size() > 1)
            return record.number + " is doubled";
        if (!orders.empty() && orders.front().fields()["FCancelStatus"] == "B" && !m_approved.contains(record.number))
            return record.number + " was voided unasked";
    }
    return {};
}

} // namespace tidemark::test
