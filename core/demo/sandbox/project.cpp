#include "core/demo/sandbox/project.h"

#include "core/base/json_parser.h"
#include "core/demo/sandbox/credentials.h"
#include "core/demo/sandbox/shop/rows.h"

namespace tidemark::sandbox {
namespace {

constexpr int unlimitedPace = 1'000'000;
constexpr int briskPace = 6000;

constexpr const char* strategies = R"([
    {"name": "material", "connection": "erp", "preset": "material"},
    {"name": "customer", "connection": "erp", "preset": "customer"},
    {"name": "currency", "connection": "erp", "preset": "currency"},
    {"name": "sales-order", "connection": "erp", "preset": "sal_order", "fetch_details": true},
    {"name": "crm-customer", "connection": "crm", "source": {
        "method": "POST",
        "path": "/customer/query",
        "params": {"gmtModifiedBegin": "{{LAST_SYNC_TIME|datetime}}", "gmtModifiedEnd": "{{CURRENT_TIME|datetime}}"},
        "paging": {"style": "page", "page_param": "pageIndex", "size_param": "pageSize", "first": 0, "size": 50},
        "ok_when": {"field": "code", "equals": "0"},
        "rows": "data.list",
        "total": "data.total",
        "id": "customerId",
        "number": "customerCode",
        "name": "customerName",
        "modified": "gmtModified",
        "modified_fallback": "gmtCreate"}},
    {"name": "galaxy-material", "connection": "galaxy", "preset": "material"}
])";

} // namespace

Json projectFile(const QString& url, const Options& options)
{
    const Json erp = Json::object({
        {"name", nameOf(connectionNames, System::Yxc)},
        {"type", "kingdee-yxc"},
        {"base_url", url},
        {"client_id", account::yxcClientId},
        {"instance_id", account::yxcInstanceId},
        {"calls_per_minute", options.callsPerMinute > 0 ? options.callsPerMinute : unlimitedPace},
    });
    const Json crm = Json::object({
        {"name", nameOf(connectionNames, System::Rest)},
        {"type", "rest"},
        {"base_url", url},
        {"auth", Json::object({{"type", "bearer"}})},
        {"time_zone", "Asia/Shanghai"},
        {"calls_per_minute", briskPace},
    });
    const Json galaxy = Json::object({
        {"name", nameOf(connectionNames, System::Galaxy)},
        {"type", "kingdee-galaxy"},
        {"base_url", url},
        {"account_id", account::galaxyAccountId},
        {"user", account::galaxyUser},
        {"app_id", account::galaxyAppId},
        {"calls_per_minute", briskPace},
    });
    const Json cloud = Json::object({
        {"name", nameOf(connectionNames, System::Cloud)},
        {"type", "rest"},
        {"base_url", url},
        {"auth", Json::object({{"type", "bearer"}})},
        {"calls_per_minute", unlimitedPace},
    });
    Json connections = Json::array({erp, crm, galaxy, cloud});
    Json readers = parseStoredJson(strategies);
    if (options.readsShop) {
        const QString name = nameOf(connectionNames, System::Shop);
        connections.append(Json::object({{"name", name},
                                         {"type", "jushuitan"},
                                         {"base_url", url},
                                         {"app_key", account::shopAppKey},
                                         {"calls_per_minute", briskPace}}));
        readers.append(Json::object({{"name", "shop-sales"},
                                     {"connection", name},
                                     {"preset", "sales_out"},
                                     {"since", chinaTime(options.clock->now() - shop::history - 48h, u"yyyy-MM-dd")}}));
    }
    return Json::object({{"format", 1}, {"connections", connections}, {"strategies", readers}});
}

} // namespace tidemark::sandbox
