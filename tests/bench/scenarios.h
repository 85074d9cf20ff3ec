#pragma once

#include "tests/bench/lab.h"

/// Each prints its figures. `rows` is the size of the ledger, for those that it matters to.
namespace tidemark::bench {

/// An init, beside a bare loop that keeps no history.
void benchInit(int rows);
/// From a mapped hub to PostgreSQL: reconciling, delivering, and then small changes.
void benchChain(int rows);
/// The console during the init of a busy ledger, and on its rows afterwards.
void benchConsole(int rows);
void benchQuota(int rows);
void benchDetails(int rows);
/// The calls of an init of 30 pages, where proving it whole is dear.
void benchCalls(int rows);
/// One daemon, with 20 ledgers at their full quota.
void benchLedgers(int rows);
/// Mapping, comparing and exporting, at ten times the length, and as many cells in wider rows.
void benchWidth(int rows);
/// Lookups by a value that all rows share, long orders, and the write-ahead log.
void benchExtremes(int rows);
void benchHttpDelivery(int rows);
/// The charts and an idle daemon, on a month of 50 strategies.
void benchMonth(int rows);
void benchManyRuns(int rows);

} // namespace tidemark::bench
