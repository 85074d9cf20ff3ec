#include "core/delivery/row_handover.h"

#include "core/base/json_parser.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/output_store.h"

namespace tidemark {

RowHandover::RowHandover(Database& database, const DeliveryJob& job)
    : m_database(database), m_route(job.route), m_writers{job.route.strategy.id}
{
    std::ranges::transform(siblingsOf(job.route, job.project), std::back_inserter(m_writers), &Strategy::id);
}

bool RowHandover::inherit(const DeliveryAttempt& disabling)
{
    bool isLeft = false;
    for (const qint64 writer : m_writers) {
        const bool isOwn = writer == m_route.strategy.id;
        OutputStore outputs(m_database, writer);
        for (Output& heir : outputs.rivalsFor(disabling.targetId, isOwn ? disabling.recordId : 0)) {
            if (!isOwn && hasTakenOver(writer, heir, disabling)) {
                isLeft = true;
                continue;
            }
            isLeft |= isOwn;
            heir.acceptedDigest = 0; // The row is about to go or, of two records' here, may be the other's.
            outputs.saveDelivery(heir);
        }
    }
    return isLeft;
}

/// One that wrote before may be out of use, and one that fills other columns does not decide whether the row stays.
bool RowHandover::hasTakenOver(qint64 sibling, const Output& heir, const DeliveryAttempt& disabling)
{
    const DeliveryAttempt theirs =
        AttemptStore(m_database, sibling).lastAccepted(heir.recordId).value_or(DeliveryAttempt());
    const DeliveryAttempt own =
        AttemptStore(m_database, m_route.strategy.id).lastAccepted(disabling.recordId).value_or(DeliveryAttempt());
    const TargetKey* key = m_route.target->key();
    const Json ownRow = parseStoredJson(own.body);
    const Json theirRow = parseStoredJson(theirs.body);
    const auto isWrittenOver = [&](const Json::Member& column) {
        return theirRow.find(column.key) && !(key && key->columns.contains(column.key));
    };
    return theirs.id > own.id && std::ranges::any_of(ownRow.members(), isWrittenOver);
}

} // namespace tidemark
