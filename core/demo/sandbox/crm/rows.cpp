#include "core/demo/sandbox/crm/rows.h"

#include "core/demo/sandbox/retail.h"

namespace tidemark::sandbox::crm {
namespace {

/// The CRM has its own code for the yuan.
const char* currency(const Facts& facts)
{
    const int roll = facts.roll("currency", 20);
    return roll == 0 ? "USD" : roll == 1 ? "HKD" : "RMB";
}

QByteArray customer(const Facts& facts)
{
    const Json row = Json::object({
        {"customerId", facts.id},
        {"customerCode", facts.code("", 7)},
        {"customerName", retail::company(facts)},
        {"customerType", facts.roll("type", 5) == 0 ? 1 : 2},
        {"currency", currency(facts)},
        {"city", retail::city(facts)},
        {"creditLimit", Json::number(retail::money(250'050LL * (1 + facts.roll("credit", 40))))},
        {"active", facts.enabled},
        {"remark", facts.remark()},
        {"gmtCreate", chinaTime(facts.created)},
        {"gmtModified", chinaTime(facts.modified)},
    });
    return row.toUtf8();
}

Json customerDetail(const Facts& facts)
{
    return Json::object({{"address", retail::address(facts)}, {"phone", retail::phone(facts)}});
}

} // namespace

Shape customerShape()
{
    return {.name = "customer",
            .scale = {.materialsPerRow = 8},
            .firstId = 731'500'000'000'000'001,
            .idField = "customerId",
            .codeField = "customerCode",
            .hasDisabledRows = false,
            .row = customer,
            .detail = customerDetail};
}

} // namespace tidemark::sandbox::crm
