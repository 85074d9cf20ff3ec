#pragma once

#include "app/cli/output.h"
#include "app/cli/session.h"
#include "app/cli/syntax.h"

/// Each function adds a group of commands to the program.
namespace tidemark::cli {

void addProjectCommands(Syntax& program);
void addMoveCredentialsCommand(Syntax& secret);
void addConnectionCommands(Syntax& program);
void addRecipeCommands(Syntax& program);
void addStatusCommands(Syntax& program);
void addStrategyCommands(Syntax& program);
void addSourceCommands(Syntax& program);
void addTargetCommands(Syntax& program);
void addDictionaryCommands(Syntax& program);
void addDictionaryEditCommands(Syntax& dictionary);
void addProbeCommands(Syntax& program);
void addPreviewCommand(Syntax& program);
void addReadCommands(Syntax& program);
void addDeliveryCommands(Syntax& program);
void addReconcileCommands(Syntax& program);
void addWatermarkCommands(Syntax& program);
void addRecordCommands(Syntax& program);
void addSingleRecordCommands(Syntax& program);
void addRunCommands(Syntax& program);
void addScheduleCommands(Syntax& program);
void addDaemonCommands(Syntax& program);
void addServiceCommands(Syntax& program);
void addOverviewCommands(Syntax& program);
void addAlertCommands(Syntax& program);
void addRolloutCommands(Syntax& program);
void addStorageCommands(Syntax& program);
void addMaintenanceCommands(Syntax& program);
void addCronCommand(Syntax& program);
void addCheckCommand(Syntax& program);
void addSandboxCommand(Syntax& program);
void addDemoCommand(Syntax& program);

} // namespace tidemark::cli
