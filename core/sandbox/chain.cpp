#include "core/sandbox/chain.h"

#include "core/base/json_parser.h"
#include "core/sandbox/table.h"

namespace tidemark::sandbox {
namespace {

constexpr const char* dictionaries = R"([
    {"name": "customer_type", "entries": {"1": "VIP", "2": "普通"}},
    {"name": "currency", "entries": {"RMB": "CNY", "USD": "USD", "HKD": "HKD"}}
])";

constexpr const char* fieldsByStrategy = R"({
    "material": {"code": "{{number}}", "name": "{{name|trim}}", "size": "{{model}}", "barcode": "{{barcode}}",
                 "category": "{{parent_name}}", "unit": "{{base_unit_name}}"},
    "customer": {"code": "{{number|dict:customer_code}}", "name": {"$value": "{{name|trim}}", "$required": true},
                 "channel": "{{group_name}}"},
    "crm-customer": {"code": "{{customerCode}}", "name": "{{customerName|trim}}",
                     "category": "{{customerType|dict:customer_type}}", "currency": "{{currency|dict:currency}}",
                     "credit_limit": "{{creditLimit|decimal:2}}"},
    "sales-order": {"code": "{{bill_no}}", "date": "{{bill_date|date}}", "customer_id": "{{customer_id|lookup:customer}}",
                    "amount": "{{total_amount|decimal:2}}",
                    "lines": {"$each": "material_entity",
                              "$item": {"material": "{{LINE.material_number}}", "quantity": "{{LINE.qty}}"}}}
})";

constexpr const char* inBatches = R"({
    "connection": "cloud", "path": "/cloud/KIND/batch", "body": {"items": "{{ROWS}}"}, "upsert": true,
    "disable": {"path": "/cloud/KIND/batch-disable", "body": {"items": "{{ROWS}}"}, "item": {"id": "{{TARGET_ID}}"}},
    "ok_when": {"field": "code", "equals": "0"},
    "batch": {"size": 100, "results": "data.results", "ok_when": {"field": "status", "equals": "0"}, "id": "id"}
})";

constexpr const char* oneByOne = R"({
    "connection": "cloud", "path": "/cloud/KIND", "body": {"data": "{{ROW}}"},
    "update": {"method": "PUT", "path": "/cloud/KIND/{{TARGET_ID}}", "body": {"data": "{{ROW}}"}},
    "disable": {"path": "/cloud/KIND/{{TARGET_ID}}/disable"},
    "ok_when": {"field": "code", "equals": "0"}, "id": "data.id", "idempotency_header": "Idempotency-Key"
})";

Json targetOf(const QString& strategy)
{
    const bool isMaterial = strategy == u"material";
    const char* kind = isMaterial ? "materials" : strategy == u"sales-order" ? "orders" : "customers";
    return parseStoredJson(QByteArray(isMaterial ? inBatches : oneByOne).replace("KIND", kind));
}

Json customerCodes(const Table& customers)
{
    Json entries = Json::object();
    int serial = 0;
    for (const Row& row : customers.rows())
        entries.addMember(row.fields()["number"].text(), "MC" + QString::number(++serial).rightJustified(6, u'0'));
    return Json::object({{"name", "customer_code"}, {"entries", entries}});
}

} // namespace

Json withChain(Json project, const Table& customers)
{
    const Json fields = parseStoredJson(fieldsByStrategy);
    project.set("strategies", Json::arrayOf(project["strategies"].items(), [&](Json strategy) {
                    if (const QString name = strategy["name"].text(); fields.find(name)) {
                        strategy.set("fields", fields[name]);
                        strategy.set("target", targetOf(name));
                    }
                    return strategy;
                }));
    Json all = parseStoredJson(dictionaries);
    all.append(customerCodes(customers));
    project.set("dictionaries", all);
    return project;
}

} // namespace tidemark::sandbox
