#include "core/demo/schedules.h"

#include "core/service/project_service.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"

namespace tidemark {

Result<> scheduleDemo(Workspace& workspace)
{
    const Schedule everyMinute{Schedule::Action::Pull, "* * * * *"};
    TM_TRY(const Project project, workspace.project().load().result());
    for (Strategy strategy : project.strategies) {
        const bool runs = strategy.name == u"currency" || strategy.name == u"crm-customer";
        strategy.schedules = {runs ? everyMinute : daytimePulls(), nightlyCompensation(), weeklyValidation()};
        strategy.deliversAfterPull = strategy.delivers();
        if (strategy.name == u"crm-customer") {
            strategy.dependsOn = {"currency"};
            strategy.alerts.silence = 1min;
        } else if (strategy.name == u"sales-order") {
            strategy.dependsOn = {"currency", "customer", "material"};
        }
        TM_CHECK(workspace.strategies().save(strategy).result());
    }
    for (const QString name : {"currency", "crm-customer"}) {
        TM_CHECK(workspace.runs().start(name, {RunKind::Init}).result());
        TM_CHECK(workspace.schedules().setEnabled(name, true).result());
    }
    return {};
}

} // namespace tidemark
