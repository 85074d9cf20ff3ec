#pragma once

#include "core/connectors/call_environment.h"
#include "core/http/call_budget.h"
#include "core/http/pacer.h"
#include "core/project/connection/connection.h"

/// What the calls to one ledger share beyond a run, in small files.
namespace tidemark {

/// Empty for no folder.
QString stateFile(const QString& folder, const char* purpose, const QByteArray& owner);

Pacer pacerOf(const Connection& connection, const CallEnvironment& environment);
/// The folders are those of a CallEnvironment.
BudgetCounter budgetCounterOf(const Connection& connection, const QString& stateFolder, const QString& paceFolder,
                              Clock& clock);

} // namespace tidemark
