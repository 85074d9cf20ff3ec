#include "core/demo/sandbox/galaxy/forms.h"

#include "core/base/json_parser.h"
#include "core/demo/sandbox/retail.h"

namespace tidemark::sandbox::galaxy {
namespace {

constexpr const char* organisation = "100";

QByteArray row(const Facts& facts, Json fields)
{
    constexpr QStringView dateFormat = u"yyyy-MM-dd'T'HH:mm:ss.zzz";
    fields.set("FDescription", facts.remark());
    fields.set("FDocumentStatus", "C");
    fields.set("FForbidStatus", facts.enabled ? "A" : "B");
    fields.set("FCreateDate", chinaTime(facts.created, dateFormat));
    fields.set("FModifyDate", chinaTime(facts.modified, dateFormat));
    return fields.toUtf8();
}

QByteArray customer(const Facts& facts)
{
    return row(facts, Json::object({{"FCUSTID", facts.id},
                                    {"FNumber", facts.code("CUST", 6)},
                                    {"FName", retail::company(facts)},
                                    {"FShortName", retail::company(facts).left(4)},
                                    {"FADDRESS", retail::address(facts)},
                                    {"FUseOrgId.FNumber", organisation}}));
}

QByteArray material(const Facts& facts)
{
    const retail::Goods goods = retail::goods(facts);
    return row(facts, Json::object({{"FMATERIALID", facts.id},
                                    {"FNumber", facts.code("01.", 7)},
                                    {"FName", goods.name},
                                    {"FSpecification", goods.size},
                                    {"FBaseUnitId.FNumber", facts.other(goods.unit).code("DW", 3)},
                                    {"FMaterialGroup.FName", retail::category(goods.category)},
                                    {"FUseOrgId.FNumber", organisation}}));
}

QByteArray currency(const Facts& facts)
{
    const retail::Currency currency = retail::currency(facts.serial);
    return row(facts, Json::object({{"FCURRENCYID", facts.id},
                                    {"FNumber", facts.code("PRE", 3)},
                                    {"FName", currency.name},
                                    {"FCode", currency.code},
                                    {"FPRICEDIGITS", 4},
                                    {"FAMOUNTDIGITS", 2}}));
}

QByteArray unit(const Facts& facts)
{
    return row(
        facts,
        Json::object({{"FUNITID", facts.id}, {"FNumber", facts.code("DW", 3)}, {"FName", retail::unit(facts.serial)}}));
}

Shape shape(const char* name, const char* key, Scale scale, QByteArray (*makeRow)(const Facts&))
{
    return {.name = name, .scale = scale, .firstId = 100'001, .idField = key, .codeField = "FNumber", .row = makeRow};
}

} // namespace

std::optional<QString> Form::field(const QString& name) const
{
    const Json sample = parseStoredJson(shape.row({}));
    for (const Json::Member& member : sample.members()) {
        if (member.key.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return member.key;
    }
    return std::nullopt;
}

const std::vector<Form>& forms()
{
    static const std::vector<Form> all{
        {"BD_Customer", shape("customer", "FCUSTID", {.materialsPerRow = 8}, customer)},
        {"BD_MATERIAL", shape("material", "FMATERIALID", {.materialsPerRow = 4}, material)},
        {"BD_Currency", shape("currency", "FCURRENCYID", Scale::fixed(retail::currencyCount), currency)},
        {"BD_UNIT", shape("unit", "FUNITID", Scale::fixed(retail::unitCount), unit)},
    };
    return all;
}

} // namespace tidemark::sandbox::galaxy
