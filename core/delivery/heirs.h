#pragma once

#include "core/delivery/delivery_job.h"

namespace tidemark {

/// Sees that disabling a record's row does not take it from another record that wants it, of this strategy or another.
class Heirs {
public:
    Heirs(Database& database, const DeliveryJob& job);

    /// Gives whether the row is to be left to one of them, and makes those owed again whose values it may not keep. It
    /// runs inside the caller's write transaction.
    bool inherit(const Sending& disabling);

private:
    bool hasTakenOver(qint64 sibling, const Output& heir, const Sending& disabling);

    Database& m_database;
    const Route& m_route;
    /// This strategy, and its siblings.
    std::vector<qint64> m_writers;
};

} // namespace tidemark
