#include "core/maintenance/support_bundle.h"

#include "core/hub/alerts/alert_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/evidence_store.h"
#include "core/hub/records/run_store.h"
#include "core/project/credentials/credential_mask.h"
#include "core/workspace/workers.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSysInfo>

namespace tidemark {
namespace {

constexpr int runsInBundle = 50;
constexpr std::size_t requestsInBundle = 20;
constexpr int alertsInBundle = 200;

/// Any argument of a message may quote a record or an answer about one, so only these are let through.
class Censor {
public:
    explicit Censor(const Project& project) : m_names(project.connectionNames() + project.strategyNames()) {}

    Message operator()(const Message& message) const
    {
        static const QRegularExpression statusOrTime(R"(\A(HTTP \d{3}|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|)\z)");
        return message.withArguments(
            [this](const QString& text) { return m_names.contains(text) || text.contains(statusOrTime) ? text : "…"; });
    }

private:
    QStringList m_names;
};

Json describeRun(Database& database, Run run, const Censor& censor)
{
    Evidence evidence = EvidenceStore(database).load(run.batch);
    evidence.setAside.clear();
    std::vector<RequestReport>& requests = evidence.requests;
    requests.erase(requests.begin(), requests.end() - std::ptrdiff_t(std::min(requests.size(), requestsInBundle)));
    for (RequestReport& request : requests) {
        request.url = request.body = "…";
        request.problem = censor(request.problem);
    }
    for (SliceReport& slice : evidence.slices)
        slice.reason = censor(slice.reason);
    std::ranges::transform(run.warnings, run.warnings.begin(), censor);
    run.doubt = censor(run.doubt);
    run.activity = censor(run.activity);
    if (run.error)
        run.error = {run.error->kind, censor(run.error->what), censor(run.error->advice)};
    return RunReport{run, evidence}.toJson();
}

void addHub(Database& database, Json& bundle)
{
    // The entries of dictionaries are codes of records, and are not loaded.
    Project project = ProjectStore(database).load();
    const Censor censor(project);
    Json runs = Json::array();
    for (Strategy& strategy : project.strategies) {
        strategy.unconverted = {}; // It is whatever a Qeasy export held.
        for (const Run& run : RunStore(database).list({.strategy = strategy.name, .limit = runsInBundle}))
            runs.append(describeRun(database, run, censor));
    }
    bundle.set("project", CredentialMask(project).masked(project.toJson()));
    bundle.set("runs", runs);
    bundle.set("alerts", Json::arrayOf(AlertStore(database).list(alertsInBundle), [&](Alert alert) {
                   alert.text = censor(alert.text);
                   return alert.toJson();
               }));
}

} // namespace

Json supportBundle(const Workers& workers, const std::vector<DoctorFinding>& findings)
{
    Json bundle = Json::object({{"tidemark", QCoreApplication::applicationVersion()},
                                {"qt", qVersion()},
                                {"system", QSysInfo::prettyProductName() + ", " + QSysInfo::currentCpuArchitecture()},
                                {"made_at", isoText(workers.now())},
                                {"doctor", Json::arrayOf(findings, &DoctorFinding::toJson)},
                                {"log", Json::arrayOf(workers.log().lines())}});
    // The doctor's findings say what is wrong with a hub that cannot be read.
    if (const Result<std::unique_ptr<Database>> hub = Database::openAsItIs(workers.hubPath()))
        std::ignore = (*hub)->read([&] { addHub(**hub, bundle); });
    return bundle;
}

} // namespace tidemark
