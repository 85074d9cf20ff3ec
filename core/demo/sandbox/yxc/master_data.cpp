#include "core/demo/sandbox/retail.h"
#include "core/demo/sandbox/yxc/rows.h"

namespace tidemark::sandbox::yxc {
namespace {

QByteArray material(const Facts& facts)
{
    // A benchmark lists a million of these, and filling in text is several times faster than building a Json.
    static const QString pattern =
        R"({"id":"%1","number":"%2","name":"%3","model":"%4","barcode":"%5","help_code":"",)"
        R"("parent_id":"%6","parent_number":"%7","parent_name":"%8","brand_id":"","brand_number":"","brand_name":"%9",)"
        R"("base_unit_id":"%10","base_unit_number":"%11","base_unit_name":"%11","purchase_unit_id":"%10",)"
        R"("stock_id":"","stock_number":"","stock_name":"","producing_pace":"%12","pro_license":"","check_type":"1",)"
        R"("is_asst_attr":false,"is_batch":false,"is_kf_period":false,"is_multi_unit":false,"is_serial":false,)"
        R"("is_show_aux_barcode":false,"is_weight":false,"is_self_restraint":"false",)"
        R"("mul_label":[],"units":[],"url":"","remark":"%13"})";
    const retail::Goods goods = retail::goods(facts);
    return pattern
        .arg(QString::number(facts.id), materialCode(facts), goods.name, goods.size, retail::barcode(facts),
             QString::number(firstCategoryId + goods.category), categoryCode(facts.other(goods.category)),
             retail::category(goods.category), goods.brand, QString::number(firstUnitId + goods.unit),
             retail::unit(goods.unit), retail::city(facts), facts.remark())
        .toUtf8();
}

Json materialDetail(const Facts& facts)
{
    const retail::Goods goods = retail::goods(facts);
    const Json prices = Json::object({
        {"price_unit_name", retail::unit(goods.unit)},
        {"price_retail_price", retail::money(goods.priceInCents)},
        {"price_purchase_price", retail::money(goods.priceInCents * 7 / 10)},
    });
    Json detail = Json::object({{"enable", enableText(facts)}, {"price_entity", Json::array({prices})}});
    for (const char* listOnly : {"base_unit_number", "brand_name", "brand_number", "parent_name", "units", "url"})
        detail.set(listOnly, Json());
    return detail;
}

Json contacts(const Facts& facts, const char* desk)
{
    return Json::array({Json::object({
        {"contact_person", desk},
        {"mobile", encrypted(facts, retail::phone(facts))},
        {"phone", ""},
        {"email", encrypted(facts, facts.code("desk", 4) + "@sandbox.invalid")},
        {"contact_address", encrypted(facts, retail::address(facts))},
        {"is_default_linkman", true},
    })});
}

Json bankAccount(const Facts& facts)
{
    return encrypted(facts, facts.code("0000", 12));
}

QByteArray customer(const Facts& facts)
{
    const Json row = Json::object({
        {"id", QString::number(facts.id)},
        {"number", customerCode(facts)},
        {"name", retail::shop(facts)},
        {"group_name", retail::channel(retail::channelOf(facts))},
        {"c_level_id", ""},
        {"enable", enableText(facts)},
        {"remark", facts.remark()},
    });
    return row.toUtf8();
}

Json customerDetail(const Facts& facts)
{
    return times(facts).merged(Json::object({
        {"city_name", retail::city(facts)},
        {"addr", encrypted(facts, retail::address(facts))},
        {"bank_account", bankAccount(facts)},
        {"credit_limit", retail::money(500'000LL * (1 + facts.roll("credit", 20)))},
        {"bomentity", contacts(facts, "门店收货处")},
    }));
}

QByteArray supplier(const Facts& facts)
{
    const Json row = Json::object({
        {"id", QString::number(facts.id)},
        {"number", supplierCode(facts)},
        {"name", retail::company(facts)},
        {"group_id", ""},
        {"group_number", ""},
        {"group_name", ""},
        {"invoice_name", retail::company(facts)},
        {"taxpayer_no", ""},
        {"rate", "13"},
        {"bank", ""},
        {"bank_account", bankAccount(facts)},
        {"account_open_addr", ""},
        {"bom_entity", Json::array()},
        {"remark", facts.remark()},
    });
    return row.toUtf8();
}

Json supplierDetail(const Facts& facts)
{
    Json detail = Json::object({
        {"enable", enableText(facts)},
        {"bom_entity", contacts(facts, "销售部")},
        {"account_entity", Json::array({Json::object({{"income_acc_no", bankAccount(facts)}})})},
    });
    for (const char* listOnly : {"account_open_addr", "bank", "bank_account", "invoice_name", "rate"})
        detail.set(listOnly, Json());
    return detail;
}

} // namespace

std::vector<List> masterDataLists()
{
    return {
        {{.name = "material",
          .firstId = firstMaterialId,
          .row = material,
          .detail = materialDetail,
          .sortField = "name",
          .sortKey = [](const Facts& facts) { return retail::goods(facts).name; }},
         EnableParameter::OneZeroOrAll},
        {{.name = "customer",
          .scale = {.materialsPerRow = 8},
          .firstId = firstCustomerId,
          .row = customer,
          .detail = customerDetail,
          .sortField = "number",
          .sortKey = customerCode},
         EnableParameter::OneZeroOrAll},
        {{.name = "supplier",
          .scale = {.materialsPerRow = 100},
          .firstId = firstSupplierId,
          .row = supplier,
          .detail = supplierDetail},
         EnableParameter::OneZeroOrAll},
    };
}

} // namespace tidemark::sandbox::yxc
