#include "tests/scenarios/simulated_ledger.h"

#include "core/base/json.h"

namespace tidemark::test {

void SimulatedLedger::add(int count, const QString& name)
{
    for (; count > 0; --count) {
        ++lastId;
        customers[lastId] = {++lastCode, name, lastId % 3};
    }
}

void SimulatedLedger::work(QRandomGenerator& dice)
{
    // Most of the work is on a few customers, so that their changes overtake each other.
    const auto any = [&](int among) { return std::next(customers.begin(), dice.bounded(among)); };
    for (int edits = dice.bounded(6); edits > 0; --edits)
        any(5)->second.name = "shop " + QString::number(dice.bounded(3));
    add(dice.bounded(2) * dice.bounded(8));
    if (dice.bounded(3) == 0)
        customers.erase(dice.bounded(2) == 0 ? any(5) : std::prev(customers.end()));
    if (dice.bounded(6) == 0) {
        for (auto one = any(static_cast<int>(customers.size())); one != customers.end(); ++one)
            ++one->second.code;
        ++lastCode;
    }
}

HttpReply SimulatedLedger::list() const
{
    Json rows = Json::array();
    for (const auto& [id, customer] : customers) {
        rows.append(Json::object({{"id", id},
                                  {"code", QString::number(customer.code)},
                                  {nameField, customer.name},
                                  {"kind", customer.kind}}));
    }
    return {200, {}, Json::object({{"total", customers.size()}, {"rows", rows}}).toUtf8()};
}

} // namespace tidemark::test
