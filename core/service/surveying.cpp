#include "core/service/surveying.h"

#include "core/base/json_parser.h"
#include "core/hub/project_store.h"
#include "core/hub/survey.h"
#include "core/service/strategy_lock.h"

namespace tidemark {

QString schedulerLockPath(const Workers& workers)
{
    return workers.stateFolder() + "/scheduler";
}

Result<Survey> takeSurvey(Database& database, const Workers& workers)
{
    settleAbandonedRuns(database, workers.stateFolder());
    TM_TRY(Survey survey, database.read([&] { return readSurvey(database, workers.now()); }));
    if (const std::optional<QByteArray> holder = FileLock::peek(schedulerLockPath(workers)))
        survey.scheduler = SchedulerInfo::fromJson(parseJson(*holder).value_or(Json()));
    return survey;
}

Result<StrategyStatus> statusIn(const Survey& survey, const QString& strategy)
{
    if (const StrategyStatus* status = survey.find(strategy))
        return *status;
    return fail(noSuchStrategy(strategy, survey.project.strategyNames()));
}

} // namespace tidemark
