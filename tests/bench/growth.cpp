#include "core/demo/sandbox/server.h"
#include "tests/bench/scenarios.h"
#include "tests/support/rig.h"

namespace tidemark::bench {
namespace {

/// A lab whose lists all have the same rows, each made from its place.
class ListLab : public Lab {
public:
    ListLab(int rows, const std::function<Json(int place)>& fieldsAt)
        : Lab(test::quietLedger(0)), m_server([=](const sandbox::Request& request) {
              const int size = request.query["size"].toInt();
              const int first = (std::max(request.query["page"].toInt(), 1) - 1) * size;
              Json page = Json::array();
              for (int place = first; place < std::min(first + size, rows); ++place)
                  page.append(fieldsAt(place).merged(Json::object({{"id", place}, {"code", QString::number(place)}})));
              return sandbox::Reply::json(Json::object({{"total", rows}, {"rows", page}}));
          })
    {
        test::must(m_server.listen(0));
        define(R"("connections": [{"name": "api", "type": "rest", "calls_per_minute": 1000000, "base_url": ")" +
               m_server.url() + "\"}]");
    }

    /// `more` are further members of the strategy.
    void defineList(const QString& name, const QString& more = {})
    {
        define(QString(R"("strategies": [{%1 "name": "%2", "connection": "api", "source": {"path": "/", "rows": "rows",
            "total": "total", "id": "id", "number": "code",
            "paging": {"style": "page", "page_param": "page", "size_param": "size", "size": 50}}}])")
                   .arg(more.isEmpty() ? more : more + u',', name));
    }

private:
    sandbox::Server m_server;
};

void measureShape(int rows, int width)
{
    ListLab lab(rows, [width](int place) {
        Json row = Json::object();
        for (int field = 1; field < width; ++field)
            row.addMember("f" + QString::number(field), "v" + QString::number(place + field));
        return row;
    });
    lab.defineList("wide");
    lab.measure({"init", "wide"});
    Json fields = Json::object({{"code", "{{code}}"}});
    for (int field = 1; field < width; ++field)
        fields.addMember("out" + QString::number(field), "{{f" + QString::number(field) + "}}");
    report(QString("Mapping %1 rows of %2 fields").arg(rows).arg(width),
           secondsFor([&] { lab.defineList("wide", "\"fields\": " + fields.plainText()); }), "s");
    const QString file = lab.program().file("rows.csv", {});
    report("  exporting them", lab.measure({"records", "wide", "--out", file}).seconds, "s");
    report("  comparing them with that file", lab.measure({"reconcile", "wide", "--against", file}).seconds, "s");
}

void measureSharedLookup(int rows)
{
    ListLab lab(rows, [](int) { return Json::object({{"group", "x"}}); });
    lab.defineList("found");
    lab.defineList("seeking", R"("fields": {"code": "{{group|lookup:found,CODE,group}}"})");
    lab.measure({"init", "seeking"});
    report(QString("Init of %1 rows, which as many look up by one value").arg(rows),
           lab.measure({"init", "found"}).seconds, "s");
}

void measureDelivery(test::DatabaseServer& server, int orders, int lines)
{
    Json all = Json::array();
    for (int line = 0; line < lines; ++line) {
        all.append(Json::object(
            {{"no", line}, {"name", "material " + QString::number(line)}, {"qty", "1.5"}, {"price", "12.30"}}));
    }
    ListLab lab(orders, [&](int) { return Json::object({{"lines", all}}); });
    server.sql("TRUNCATE orders");
    lab.defineList("orders", R"("fields": {"code": "{{code}}", "lines": "{{lines}}"}, "target": {"table": "orders",
        "key": "code", "connection": ")" +
                                 lab.connectTo(server) + "\"}");
    report(QString("Init of %1 orders of %2 lines").arg(orders).arg(lines), lab.measure({"init", "orders"}).peakMiB,
           "MiB");
    const Measured delivery = lab.measure({"deliver", "orders"});
    report("  delivering them to PostgreSQL", delivery.seconds, "s");
    report("  peak memory", delivery.peakMiB, "MiB");
    report("  peak memory of comparing them with the table",
           lab.measure({"reconcile", "orders", "--against", "target"}).peakMiB, "MiB");
}

void measureLog()
{
    Lab lab(test::deliveringLedger(20'000));
    const Json cloud = lab.sandbox().project()["connections"].items().back();
    lab.define("\"connections\": [" + cloud.merged(Json::object({{"calls_per_minute", 1'000'000}})).plainText() + u']');
    lab.measure({"init", "customer"});
    report("The write-ahead log of a delivery, one row to a call", lab.measure({"deliver", "customer"}).logMiB, "MiB");
    report("  the hub", mibOfFile(lab.workspace().hubPath()), "MiB");
}

} // namespace

void benchWidth(int /*rows*/)
{
    for (const auto& [rows, width] : {std::pair(5000, 20), {50'000, 20}, {5000, 200}, {500, 2000}})
        measureShape(rows, width);
}

void benchExtremes(int /*rows*/)
{
    for (const int rows : {10'000, 40'000})
        measureSharedLookup(rows);
    test::DatabaseServer server(DatabaseLogin::Engine::PostgreSql);
    server.sql("CREATE TABLE orders (code text PRIMARY KEY, lines json)");
    for (const int orders : {600, 2400})
        measureDelivery(server, orders, 1000);
    measureLog();
}

} // namespace tidemark::bench
