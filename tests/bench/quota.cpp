#include "core/service/run_service.h"
#include "tests/bench/scenarios.h"
#include "tests/support/rig.h"

namespace tidemark::bench {
namespace {

constexpr double rowsInPage = 100;

void reportQuota(Lab& lab, double seconds, double calls, double rows)
{
    report("  share of 500 calls a minute", calls / seconds * 60 / 5, "%");
    report("  more calls than pages", (calls / (rows / rowsInPage) - 1) * 100, "%");
    report("  calls throttled", lab.sandbox().throttledCalls(), "");
}

double deliverCustomers(const Json& pace)
{
    sandbox::Options options = test::deliveringLedger(2000);
    options.latency = 100ms;
    Lab lab(options);
    const Json cloud = lab.sandbox().project()["connections"].items().back().merged(pace);
    lab.define("\"connections\": [" + cloud.plainText() + u']');
    lab.measure({"init", "customer"});
    const Measured delivery = lab.measure({"deliver", "customer"});
    return delivery.figure("sent") / delivery.seconds;
}

} // namespace

void benchQuota(int rows)
{
    {
        Lab lab({.rows = rows, .latency = 400ms});
        const Measured init = lab.measure({"init", "material"});
        report("Init at 400 ms a call", init.seconds, "s");
        reportQuota(lab, init.seconds, init.figure("requests"), init.figure("pulled"));
    }
    const int rowsEach = rows / 2;
    Lab lab({.rows = rowsEach, .latency = 400ms});
    lab.define(R"("strategies": [{"name": "second", "connection": "erp", "preset": "material"},
                                 {"name": "third", "connection": "erp", "preset": "material"}])");
    double calls = 0;
    const double seconds = secondsFor([&] {
        const std::array here{lab.workspace().runs().start("second", {RunKind::Init}),
                              lab.workspace().runs().start("third", {RunKind::Init})};
        calls = lab.measure({"init", "material"}).figure("requests");
        for (const Task<Run>& run : here)
            calls += static_cast<double>(test::must(await(run)).counts.requests);
    });
    report("Three strategies in two processes", seconds, "s");
    reportQuota(lab, seconds, calls, 3 * rowsEach);
}

void benchHttpDelivery(int /*rows*/)
{
    report("One call at a time, at 100 ms a call", deliverCustomers(Json::object({{"parallel_calls", 1}})), "rows/s");
    report("With the default pace", deliverCustomers(Json::object()), "rows/s");
}

} // namespace tidemark::bench
