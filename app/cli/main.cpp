#include "app/cli/command.h"
#include "core/platform/service.h"
#include "core/service/program.h"

#include <QCoreApplication>

using namespace tidemark::cli;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tidemark::setUpProgram();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == tidemark::platform::service::ordersWord)
        return tidemark::platform::service::takeOrders(arguments.value(1));
    return static_cast<int>(Syntax::run(arguments, [](Syntax& program) {
        addProjectCommands(program);
        addConnectionCommands(program);
        addRecipeCommands(program);
        addProbeCommands(program);
        addPreviewCommand(program);
        addReadCommands(program);
        addDeliveryCommands(program);
        addReconcileCommands(program);
        addWatermarkCommands(program);
        addStatusCommands(program);
        addStrategyCommands(program);
        addSourceCommands(program);
        addTargetCommands(program);
        addDictionaryCommands(program);
        addRecordCommands(program);
        addSingleRecordCommands(program);
        addRunCommands(program);
        addScheduleCommands(program);
        addDaemonCommands(program);
        addServiceCommands(program);
        addOverviewCommands(program);
        addAlertCommands(program);
        addRolloutCommands(program);
        addStorageCommands(program);
        addMaintenanceCommands(program);
        addCronCommand(program);
        addCheckCommand(program);
        addSandboxCommand(program);
        addDemoCommand(program);
    }));
}
