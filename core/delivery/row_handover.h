#pragma once

#include "core/delivery/delivery_job.h"
#include "core/state/delivery/output.h"

namespace tidemark {

/// Sees that disabling a record's row does not take it from another record that wants it, of this strategy or another.
class RowHandover {
public:
    RowHandover(Database& database, const DeliveryJob& job);

    /// Gives whether the row is to be left to one of them, and makes those owed again whose values it may not keep. It
    /// runs inside the caller's write transaction.
    bool inherit(const DeliveryAttempt& disabling);

private:
    bool hasTakenOver(qint64 sibling, const Output& heir, const DeliveryAttempt& disabling);

    Database& m_database;
    const Route& m_route;
    /// This strategy, and its siblings.
    std::vector<qint64> m_writers;
};

} // namespace tidemark
