#pragma once

#include "core/report/attention.h"
#include "core/report/columns.h"

/// The tables about schedules and alerts that both the console and the command line show.
namespace tidemark {

std::vector<Column<StrategyStatus>> healthColumns();
std::vector<Column<StrategyStatus>> scheduleColumns();
std::vector<Column<SkippedTimes>> skippedColumns();
std::vector<Column<Alert>> alertColumns();
std::vector<Column<ChannelStatus>> channelColumns();
std::vector<Column<Notification>> notificationColumns();

/// The workspace's statuses, in run order.
std::vector<StrategyStatus> inRunOrder(const WorkspaceStatus& overall);

/// The health of several workspaces, a line each.
std::vector<Column<NamedStatus>> workspaceColumns();
/// What needs a person in it, the urgent first. For one that cannot be opened, that is the reason.
std::vector<Attention> needsOf(const NamedStatus& workspace);
/// How many of its strategies are in that state.
qint64 countIn(const NamedStatus& workspace, StrategyStatus::State state);

} // namespace tidemark
