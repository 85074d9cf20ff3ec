#include "core/service/run_service.h"
#include "tests/bench/scenarios.h"
#include "tests/support/rig.h"

#include <numeric>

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

void benchDetails(int /*rows*/)
{
    Lab lab({.rows = 2000, .latency = 400ms});
    lab.define(R"("strategies": [{"name": "material", "connection": "erp", "preset": "material",
                                  "fetch_details": true}])");
    const Measured init = lab.measure({"init", "material"});
    report("Init of 2,000 rows with details, at 400 ms a call", init.seconds, "s");
    report("  share of 500 calls a minute, in pages and details",
           init.figure("pulled") * (1 + 1 / rowsInPage) / init.seconds * 60 / 5, "%");
    report("  calls throttled", lab.sandbox().throttledCalls(), "");
}

void benchCalls(int /*rows*/)
{
    Lab lab(test::quietLedger(3000));
    sandbox::Table& customers = lab.sandbox().table(sandbox::System::Rest, "customer");
    customers.add(1500 - customers.size());
    const Json project = lab.sandbox().project();
    const auto ofCrm = std::ranges::find(project["strategies"].items(), "crm-customer",
                                         [](const Json& one) { return one["name"].text(); });
    const Json patch = Json::object({{"total", Json()}, {"paging", Json::object({{"size", 50}})}});
    lab.define("\"strategies\": [" + ofCrm->merged(Json::object({{"source", patch}})).plainText() + u']');
    report("With no total", lab.measure({"init", "crm-customer"}).figure("requests"), "calls");

    std::atomic<quint32> calls = 0;
    lab.sandbox().intercept([&](const sandbox::Request&) {
        const quint32 call = ++calls;
        lab.materials().edit(lab.materials().anyId(call * 7919),
                             Json::object({{"name", QString::number(call * 7919)}}));
        lab.materials().add(1);
        return std::optional<sandbox::Reply>();
    });
    report("With an edit and a new row before each call", lab.measure({"init", "material"}).figure("requests"),
           "calls");
    lab.sandbox().intercept({});
}

void benchLedgers(int rows)
{
    constexpr int ledgers = 20;
    std::vector<std::unique_ptr<Lab>> labs;
    for (quint32 seed = 1; seed <= ledgers; ++seed) {
        Lab& lab = *labs.emplace_back(
            std::make_unique<Lab>(sandbox::Options{.seed = seed, .rows = 1, .latency = 400ms}, QString::number(seed)));
        // A variable is for one workspace's connection alone.
        const QString variable = "ERP_" + QString::number(seed);
        const Json erp = lab.sandbox().project()["connections"].items().front();
        for (Lab* user : {&lab, labs.front().get()})
            user->program().environment.insert(variable, lab.sandbox().secret("erp").reveal());
        lab.define(QString(R"("connections": [%1], "strategies": [{"name": "material", "connection": "erp",
            "preset": "material", "fields": {"code": "{{number}}", "name": "{{name}}", "size": "{{model}}"},
            "schedules": [{"action": "validate", "cron": "* * * * *"}]}])")
                       .arg(erp.merged(Json::object({{"secret_env", variable}})).plainText()));
        lab.measure({"init", "material"});
        lab.materials().add(rows - 1);
        labs.front()->measure({"workspace", "add", lab.workspace().folder()});
    }
    for (const std::unique_ptr<Lab>& lab : labs)
        lab->measure({"enable", "material"});

    test::Program& program = labs.front()->program();
    program.namesWorkspace = false;
    const std::unique_ptr<QProcess> daemon = program.start({"daemon"}, "exec >/dev/null");
    std::vector<Run> runs;
    for (const std::unique_ptr<Lab>& lab : labs) {
        std::vector<Run> own;
        while (own.empty() || own.back().state == Run::State::Running) {
            pause(own.empty() ? 200ms : 1s, {});
            own = test::must(await(lab->workspace().runs().list({.limit = 10, .kinds = {RunKind::Validate}})));
        }
        runs.push_back(own.back());
    }
    const auto secondsOf = [](const auto& time) { return std::chrono::duration<double>(time).count(); };
    const auto shareOf = [&](const Run& run) {
        return static_cast<double>(run.counts.requests) / secondsOf(run.updated - run.started) * 60 / 5;
    };
    const double seconds = secondsOf(systemClock().now() - std::ranges::min(runs, {}, &Run::started).started);
    report("Ledgers that were read completely",
           static_cast<double>(std::ranges::count(runs, Verdict::Complete, &Run::verdict)), "");
    report("  share of its quota, for the slowest", shareOf(std::ranges::min(runs, {}, shareOf)), "%");
    report("  and for the fastest", shareOf(std::ranges::max(runs, {}, shareOf)), "%");
    report("  calls throttled",
           std::accumulate(labs.begin(), labs.end(), 0,
                           [](int sum, const auto& lab) { return sum + lab->sandbox().throttledCalls(); }),
           "");
    report("The daemon", cpuSecondsOf(daemon->processId()) / seconds * 100, "% of a core");
    report("  peak memory", mibOf(daemon->processId(), "VmHWM"), "MiB");
    daemon->terminate();
    daemon->waitForFinished();
}

void benchHttpDelivery(int /*rows*/)
{
    report("One call at a time, at 100 ms a call", deliverCustomers(Json::object({{"parallel_calls", 1}})), "rows/s");
    report("With the default pace", deliverCustomers(Json::object()), "rows/s");
}

} // namespace tidemark::bench
