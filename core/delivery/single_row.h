#pragma once

#include "core/delivery/delivery_job.h"
#include "core/state/delivery/single_send.h"

namespace tidemark {

/// Sending one record on a person's request. Each function runs inside a transaction.

/// Makes its row owed, also where the target has it or has refused it. Fails, saying why, where it must not be sent.
/// The caller holds the strategy's lock.
Result<> oweNow(Database& database, const DeliveryJob& job, qint64 recordId);

SingleSend outcomeOfSending(Database& database, const Run& run, qint64 recordId);

/// A test shows a response so that the target's id and success fields can be picked from it. This reads the kept
/// responses by the fields that the strategies have now, so that a tested row is linked, and is never sent as new
/// again.
void rereadTestReplies(Database& database);

} // namespace tidemark
